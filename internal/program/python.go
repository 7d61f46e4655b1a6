package program

import (
	"cmp"
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// checkPython reports a syntax error as Python does, without a traceback of our own.
const checkPython = `import sys
sys.excepthook = lambda kind, error, _: sys.__excepthook__(kind, error.with_traceback(None), None)
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`

//go:embed support/runner.py
var pythonRunner string

const pythonRunnerName = "sangeo_runner.py"

func (p *Program) buildPython(ctx context.Context) error {
	script, env := p.code.copyName, p.pythonEnvironment()
	p.files.scripts = map[string]string{script: withoutEncodingLine(p.code.copy()), pythonRunnerName: pythonRunner}
	cold := []string{p.tool.Path, script}
	if runtime.GOOS != "linux" && p.code.tokens.Mentions("setrecursionlimit") { // the main thread's stack is small there
		cold = []string{p.tool.Path, pythonRunnerName, "once", script}
	}
	p.cold = func(_ context.Context, s setting) (launch, error) {
		return launch{argv: cold, env: append(unbufferedIf(s.merge), env...)}, nil
	}
	if p.code.tokens.Mentions("multiprocessing", "concurrent") {
		p.writable = semaphores()
	}
	// A runner does not end a case's child processes.
	if !p.code.tokens.Mentions("subprocess", "multiprocessing", "concurrent", "fork", "popen", "system") {
		p.warm = func(context.Context, setting) (launch, error) {
			mode := cmp.Or(p.options.pythonMode, p.pythonMode())
			return launch{argv: []string{p.tool.Path, pythonRunnerName, mode, script}, env: append(unbufferedIf(false), env...)}, nil
		}
	}
	check := recipe{files: p.files.scripts, arguments: []string{"-S", "-c", checkPython, script}, env: env}
	_, err := p.compileSource(ctx, check, "")
	return err
}

// UnderPyPy builds the same source for PyPy, for the caller to close. It is nil for a command, and
// where PyPy is not installed or cannot take the source.
func (p *Program) UnderPyPy(ctx context.Context) *Program {
	if p.code == nil {
		return nil
	}
	pypy, _ := Build(ctx, filepath.Join(p.code.folder, p.code.name), Options{PyPy: true, Foreign: p.options.Foreign})
	return pypy
}

// pythonMode is a fresh namespace for each case, which is several times quicker than a fork,
// until the program shows that it needs a process of its own.
func (p *Program) pythonMode() string {
	if p.spoiled.Load() && runtime.GOOS != "windows" {
		return "fork"
	}
	return "inline"
}

func (p *Program) pythonEnvironment() []string {
	env := []string{
		"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHONDONTWRITEBYTECODE=1", "PYTHON_COLORS=0",
		"PYTHONHASHSEED=0", // so that a seed repeats a run
		"PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONWARNINGS", "PYTHONHOME", "PYTHONPATH",
	}
	if p.code.neighbours(".py", "import", "from") != nil { // last, so that a stray queue.py hides nothing
		env = append(env, "PYTHONPATH="+strings.Join(append(p.tool.ModulePath, p.code.folder), string(os.PathListSeparator)))
	}
	return env
}

func unbufferedIf(merged bool) []string {
	if merged {
		return []string{"PYTHONUNBUFFERED=1"}
	}
	return []string{"PYTHONUNBUFFERED"}
}

// withoutEncodingLine drops a "# coding: cp949" comment, since our copy is in UTF-8.
func withoutEncodingLine(script string) string {
	lines := strings.SplitN(script, "\n", 3)
	for i, line := range lines[:min(2, len(lines))] {
		if strings.HasPrefix(strings.TrimSpace(line), "#") && strings.Contains(line, "coding") {
			lines[i] = "#"
		}
	}
	return strings.Join(lines, "\n") + "\n"
}
