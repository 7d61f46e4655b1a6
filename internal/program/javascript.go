package program

import (
	"context"
	"fmt"
	"runtime"
	"slices"
)

func (p *Program) buildJavaScript(ctx context.Context) error {
	r := p.recipe("--check", p.code.copyName)
	p.files.scripts = r.files
	r.env = []string{"NODE_OPTIONS"}
	p.cold = func(_ context.Context, s setting) (launch, error) {
		return launch{argv: slices.Concat([]string{p.tool.Path}, nodeFlags(s), []string{p.code.copyName}), env: r.env}, nil
	}
	_, err := p.compileSource(ctx, r, "")
	return err
}

// nodeFlags keep V8's idea of the stack within the real one, which only Linux lets us choose freely.
func nodeFlags(s setting) []string {
	flags := []string{fmt.Sprintf("--max-old-space-size=%d", s.memory/megabyte)}
	switch runtime.GOOS {
	case "windows":
		return flags
	case "darwin":
		s.stack = min(s.stack, 60*megabyte)
	}
	return append(flags, fmt.Sprintf("--stack-size=%d", s.stack/10*9>>10))
}
