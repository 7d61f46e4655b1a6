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

// A verdictLine is one line of the verdicts file. Lines are only ever added, so that an editor and
// a server cannot undo each other's work. One with no verdict sets the problem's earlier lines aside.
type verdictLine struct {
	basis
	Verdict check.Verdict `json:"verdict"`
	Scope   check.Scope   `json:"scope,omitempty"`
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

// verdicts are in the order of their checks. A line that cannot be read is passed over.
func (f *workFolder) verdicts() (all []verdictLine) {
	content, _ := f.verdictLines()
	for data := range bytes.Lines(bytes.TrimPrefix(content, []byte("\ufeff"))) {
		var one verdictLine
		if json.Unmarshal(data, &one) == nil {
			all = append(all, one)
		}
	}
	return all
}

func lastByProblem(verdicts []verdictLine) map[string]verdictLine {
	last := map[string]verdictLine{}
	for _, one := range verdicts {
		if last[one.Problem] = one; one.Verdict == "" {
			delete(last, one.Problem)
		}
	}
	return last
}

// forget keeps a new problem from inheriting the verdict of one that had its name. It is part of a change.
func (f *workFolder) forget(problem string) error {
	if _, found := lastByProblem(f.verdicts())[problem]; !found {
		return nil
	}
	return f.addVerdict(verdictLine{basis: basis{Problem: problem}, Time: time.Now().Truncate(time.Second)})
}

// addVerdict adds a whole line in one write. It is part of a change.
func (f *workFolder) addVerdict(one verdictLine) error {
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
