package cli

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"sangeo/internal/text"
	"sangeo/internal/view"
)

// savedFiles are the paths that --out wrote.
type savedFiles struct{ input, expected, actual, replay string }

func (s savedFiles) all() []string {
	return slices.DeleteFunc([]string{s.input, s.expected, s.actual, s.replay}, func(path string) bool { return path == "" })
}

// checkOutFolder refuses a useless --out before the check, not after it.
func checkOutFolder(folder string) error {
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return msgNotFolder.With("path", folder)
	}
	return nil
}

// save writes the counterexample under the first name that no file has yet.
func (r *checkRun) save(result *checked) (savedFiles, error) {
	failure := result.Counterexample
	var replay bytes.Buffer
	err := view.Replay(&replay, view.ReplayOptions{
		Problem: r.problem, Instance: failure.Instance, Reading: result.Diagnosis,
		Language: r.language, Name: filepath.Base(r.subjectName()), Actual: failure.Actual, Verdict: failure.Verdict.Name(),
	})
	if err != nil {
		return savedFiles{}, err
	}
	if err := os.MkdirAll(r.out, 0o777); err != nil {
		return savedFiles{}, err
	}
	for number := 1; ; number++ {
		stem := filepath.Join(r.out, r.problem.ID+"-"+strconv.Itoa(number))
		saved := savedFiles{stem + ".in", stem + ".expected", stem + ".actual", stem + ".html"}
		err := createAll(saved.all(), []string{failure.Input, failure.Expected, failure.Actual, replay.String()})
		if err == nil {
			return saved, nil
		}
		if !errors.Is(err, fs.ErrExist) {
			return savedFiles{}, err
		}
	}
}

func (r *checkRun) subjectName() string {
	if r.source != "" {
		return r.source
	}
	return r.argv[0]
}

var msgNotFolder = text.Entry{EN: "--out needs a folder, and {path} is a file", KO: "--out에는 폴더가 와야 하는데 {path}{은/는} 파일입니다"}
