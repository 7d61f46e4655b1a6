package build

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"sangeo/internal/run"
	"sangeo/internal/run/process"
	"sangeo/internal/text"
	"sangeo/internal/toolchain"
)

// Command wraps a command line, which runs in the present folder.
func Command(argv []string) (*Program, error) {
	if len(argv) == 0 {
		return nil, noCommand.With()
	}
	path, err := exec.LookPath(argv[0])
	if err != nil && !errors.Is(err, exec.ErrDot) {
		return nil, unknownCommand.With("command", argv[0])
	}
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	p, arguments := newProgram(run.Plan{Language: toolchain.LanguageOfCommand(argv[0])}), slices.Clone(argv[1:])
	if p.Language != toolchain.Other && len(arguments) > 0 && toolchain.LanguageOfFile(arguments[0]) != toolchain.Other {
		if _, err := os.Stat(arguments[0]); err != nil { // a mistyped name must not pass for a crash
			return nil, cannotRead.With("cause", err)
		}
	}
	if filepath.Base(filepath.Dir(path)) == "shims" && (p.Language == toolchain.Python || p.Language == toolchain.PyPy) {
		// A pyenv shim takes several times as long as Python itself to start.
		if tool, err := toolchain.Local().Find(context.Background(), toolchain.Python, path); err == nil {
			path = tool.Path
		}
	}
	if err := p.confineCommand(context.Background(), path, argv); err != nil {
		return nil, err
	}
	p.Cold = func(_ context.Context, s run.Setting) (run.Launch, error) {
		var flags []string
		switch {
		case p.Language == toolchain.Java && !strings.Contains(strings.Join(arguments, " "), "-X"):
			flags = jvmFlags(s)
		case p.Language == toolchain.JavaScript:
			flags = nodeFlags(s)
		}
		return run.Launch{Argv: slices.Concat([]string{path}, flags, arguments), Env: unbufferedIf(s.Merge)}, nil
	}
	return p, nil
}

// confineCommand confines a command whose needs are known: a runtime of ours that shows that it can
// start so, or a compiled program. It may write in the present folder, where it runs.
func (p *Program) confineCommand(ctx context.Context, path string, argv []string) (err error) {
	if p.Confinement, err = run.MachineConfinement(ctx); err != nil || p.Confinement.IsOff() {
		return err
	}
	if p.Writable = []string{"."}; p.Language == toolchain.Python || p.Language == toolchain.PyPy {
		p.Writable = append(p.Writable, semaphores()...)
	}
	known := len(argv) == 1 && argv[0] != filepath.Base(argv[0]) && !isScript(path)
	if p.Language != toolchain.Other {
		question := "--version"
		if p.Language == toolchain.Java {
			question = "-version"
		}
		_, known, _ = process.Tool(ctx, process.Spec{Argv: []string{path, question}, Env: p.Confinement.Environment()}, p.Confinement.Sandbox(true))
	}
	if !known || runtime.GOOS == "windows" { // there the present folder would have to be labelled low
		p.Confinement = run.NoConfinement(commandUnknown.With())
	}
	return nil
}

func isScript(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, 2)
	_, _ = file.Read(start)
	return string(start) == "#!"
}

var (
	noCommand = text.Entry{
		EN: "no command follows `--`",
		KO: "`--` 뒤에 실행할 명령이 없습니다",
	}
	unknownCommand = text.Entry{
		EN: "cannot run {command}: it was not found, or is not executable",
		KO: "{command} 명령을 실행할 수 없습니다. 파일이 없거나 실행 파일이 아닙니다",
	}
	commandUnknown = text.Entry{
		EN: "This command after `--` is not confined. Give the source file to have it confined.",
		KO: "`--` 뒤에 적은 이 명령은 격리하지 않습니다. 격리하려면 소스 파일을 지정하세요.",
	}
)
