package workbench

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"sangeo/internal/text"
	"sangeo/internal/view"
)

// Replay makes the page that plays the counterexample.
func (r *CheckResult) Replay() (string, error) {
	name := r.Request.Program.Source
	if name == "" {
		name = r.Request.Program.Command[0]
	}
	var page strings.Builder
	failure := r.Counterexample
	options := view.ReplayOptions{
		Problem: r.Request.Problem, Instance: failure.Instance, Reading: r.Diagnosis,
		Language: r.Request.Language, Name: filepath.Base(name), Actual: failure.Actual, Verdict: failure.Verdict.Name(),
	}
	if options.Recording = r.Own.Recording(); options.Recording != nil {
		options.Case = r.Own.Case
	}
	err := view.Replay(&page, options)
	return page.String(), err
}

// Save writes the counterexample in a folder, under the first name that no file has yet.
func (r *CheckResult) Save(folder string) (paths []string, err error) {
	failure := r.Counterexample
	suffixes, contents := []string{".in", ".expected", ".actual"}, []string{failure.Input, failure.Expected, failure.Actual}
	if r.Request.Problem.Model != nil {
		replay, err := r.Replay()
		if err != nil {
			return nil, err
		}
		suffixes, contents = append(suffixes, ".html"), append(contents, replay)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	for number := 1; ; number++ {
		paths = nil
		for _, suffix := range suffixes {
			paths = append(paths, filepath.Join(folder, r.Request.Problem.ID+"-"+strconv.Itoa(number)+suffix))
		}
		if err := CreateAll(paths, contents); err == nil {
			return paths, nil
		} else if !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
	}
}

// checkOut refuses a useless folder before the check, not after it.
func (r CheckRequest) checkOut() error {
	if info, err := os.Stat(r.Out); err == nil && !info.IsDir() {
		return msgNotFolder.With("path", r.Out)
	}
	return nil
}

// CreateAll writes all of some new files, or none. If one exists, the error is fs.ErrExist.
func CreateAll(paths, contents []string) error {
	for i, path := range paths {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		created := paths[:i]
		if err == nil {
			created = paths[:i+1]
			_, err = file.WriteString(contents[i])
			err = errors.Join(err, file.Close())
		}
		if err != nil {
			for _, path := range created {
				_ = os.Remove(path)
			}
			return err
		}
	}
	return nil
}

var msgNotFolder = text.Entry{EN: "--out needs a folder, and {path} is a file", KO: "--out에는 폴더가 와야 하는데 {path}{은/는} 파일입니다"}
