package cli

import (
	"io"
	"os"
	"runtime"

	"sangeo/internal/problem"
	"sangeo/internal/scan"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// standardInput is the FILE that stands for standard input.
const standardInput = "-"

// fileArgument returns the optional FILE after the problem.
func fileArgument(args []string) string {
	if len(args) == 0 {
		return standardInput
	}
	return args[0]
}

// open opens a FILE argument.
func (a *app) open(path string) (io.ReadCloser, error) {
	if path != standardInput {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return nil, msgFolder.With("path", path)
		}
		return os.Open(path)
	}
	if terminal.IsKeyboard(a.In) {
		a.note(msgPaste.With("keys", endOfInputKeys()))
	}
	if file, ok := a.In.(*os.File); ok { // scan reads a file faster than any other stream
		return file, nil
	}
	return io.NopCloser(a.In), nil
}

// load returns the bytes of a FILE argument, and a function to call when they are no longer needed.
func (a *app) load(path string) (data []byte, release func(), err error) {
	file, err := a.open(path)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	return scan.Load(file)
}

// readInputs reads every input in a file. It has shown the notes that it returns.
func (a *app) readInputs(p *problem.Problem, path string) ([]*problem.Instance, []text.Message, error) {
	data, release, err := a.load(path)
	if err != nil {
		return nil, nil, err
	}
	defer release()
	instances, notes, err := p.Parse(data)
	for _, note := range notes {
		a.note(note)
	}
	return instances, notes, err
}

// warnOfViolations shows the first few constraints that inputs break, and returns what it showed.
func (a *app) warnOfViolations(instances ...*problem.Instance) []text.Message {
	warnings := workbench.Violations(instances...)
	for _, warning := range warnings {
		a.warn(warning)
	}
	return warnings
}

func endOfInputKeys() string {
	if runtime.GOOS == "windows" {
		return "Ctrl+Z, Enter"
	}
	return "Ctrl+D"
}

var (
	msgPaste  = text.Entry{EN: "paste the input, then press {keys}", KO: "입력을 붙여 넣고 {keys} 키를 누르세요"}
	msgFolder = text.Entry{EN: "{path} is a folder, not a file", KO: "{path}{은/는} 파일이 아니라 폴더입니다"}
)
