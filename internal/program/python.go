package program

import (
	"context"
	"os"
	"strings"
)

// checkPython reports a syntax error as Python does, without a traceback of our own.
const checkPython = `import sys
sys.excepthook = lambda kind, error, _: sys.__excepthook__(kind, error.with_traceback(None), None)
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`

func (p *Program) buildPython(ctx context.Context) error {
	p.files.script = withoutEncodingLine(p.code.copy())
	env := []string{
		"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHONDONTWRITEBYTECODE=1",
		"PYTHONHASHSEED=0", // so that a seed repeats a run
		"PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONWARNINGS", "PYTHONHOME", "PYTHONPATH", "PYTHON_COLORS=0",
	}
	if p.code.usesNeighbour(".py", "import", "from") { // last, so that a stray queue.py hides nothing
		env = append(env, "PYTHONPATH="+strings.Join(append(p.tool.ModulePath, p.code.folder), string(os.PathListSeparator)))
	}
	p.cold = func(_ context.Context, s setting) (launch, error) {
		return launch{argv: []string{p.tool.Path, p.code.copyName}, env: append(unbufferedIf(s.merge), env...)}, nil
	}
	r := recipe{
		files:     map[string]string{p.code.copyName: p.files.script},
		arguments: []string{"-S", "-c", checkPython, p.code.copyName},
		env:       env,
	}
	_, err := p.compileSource(ctx, r, "")
	return err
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
