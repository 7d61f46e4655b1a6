package workbench

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/atomicfile"
	"sangeo/internal/text"
	"sangeo/internal/view/replay"
)

// Replay makes the page that plays the counterexample.
func (r *CheckResult) Replay() (string, error) {
	name := r.Request.Program.Source
	if name == "" {
		name = r.Request.Program.Command[0]
	}
	var page strings.Builder
	failure := r.Counterexample
	options := replay.Options{
		Problem: r.Request.Problem, Instance: failure.Instance, Reading: r.Diagnosis,
		Language: r.Request.Language, Name: filepath.Base(name), Actual: failure.Actual, Verdict: failure.Verdict.Name(),
	}
	if options.Recording = r.Own.Recording(); options.Recording != nil {
		options.Case = r.Own.Case
	}
	err := replay.Write(&page, options)
	return page.String(), err
}

// Save writes the counterexample in a folder, under the first name that no file has yet.
func (r *CheckResult) Save(folder string) (paths []string, err error) {
	failure := r.Counterexample
	suffixes, contents := []string{".in", ".expected", ".actual"}, []string{failure.Input, failure.Expected, failure.Actual}
	if r.Request.Problem.HasRules() {
		replay, err := r.Replay()
		if err != nil {
			return nil, err
		}
		suffixes, contents = append(suffixes, ".html"), append(contents, replay)
	}
	for number := 1; ; number++ {
		var files []atomicfile.File
		paths = nil
		for i, suffix := range suffixes {
			name := r.Request.Problem.ID + "-" + strconv.Itoa(number) + suffix
			paths, files = append(paths, filepath.Join(folder, name)), append(files, atomicfile.File{Path: name, Content: contents[i]})
		}
		if slices.ContainsFunc(paths, exists) {
			continue
		}
		// What was found before Ctrl+C is still saved. Another check may take the name meanwhile.
		if err := atomicfile.Create(context.Background(), folder, files); err == nil {
			return paths, nil
		} else if !slices.ContainsFunc(paths, exists) {
			return nil, err
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// checkOut refuses a useless folder before the check, not after it.
func (r CheckRequest) checkOut() error {
	if info, err := os.Stat(r.Out); err == nil && !info.IsDir() {
		return msgNotFolder.With("path", r.Out)
	}
	return nil
}

var msgNotFolder = text.Entry{EN: "--out needs a folder, and {path} is a file", KO: "--out에는 폴더가 와야 하는데 {path}{은/는} 파일입니다"}
