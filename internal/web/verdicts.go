package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"time"

	"sangeo/internal/check"
)

// A verdictLine is one line of the verdicts file. Lines are only ever added, so that two servers,
// or an editor and a server, cannot undo each other's work.
type verdictLine struct {
	Problem string        `json:"problem"`
	Source  string        `json:"source"`
	Verdict check.Verdict `json:"verdict"`
	Time    time.Time     `json:"time"`
}

func (f *workFolder) verdictLines() ([]byte, error) {
	if info, err := f.stat(verdictsFile); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, msgNotFile.With("path", verdictsFile)
	}
	return f.root.ReadFile(verdictsFile)
}

// lastVerdicts are by problem. A line that cannot be read is passed over.
func (f *workFolder) lastVerdicts() map[string]verdictLine {
	last := map[string]verdictLine{}
	content, _ := f.verdictLines()
	for data := range bytes.Lines(bytes.TrimPrefix(content, []byte("\ufeff"))) {
		var one verdictLine
		if json.Unmarshal(data, &one) == nil && one.Verdict.Name().EN != "" {
			last[one.Problem] = one
		}
	}
	return last
}

// addVerdict adds a whole line in one write.
func (f *workFolder) addVerdict(one verdictLine) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	old, err := f.verdictLines()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	data, err := json.Marshal(one)
	if err != nil {
		return err
	}
	if len(old) > 0 && old[len(old)-1] != '\n' {
		data = append([]byte("\n"), data...)
	}
	file, err := f.root.OpenFile(verdictsFile, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(append(data, '\n'))
	return errors.Join(err, file.Close())
}
