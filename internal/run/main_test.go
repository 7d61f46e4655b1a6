package run_test

import (
	"context"
	"testing"

	"sangeo/internal/build"
	"sangeo/internal/build/buildtest"
	"sangeo/internal/run"
)

const megabyte = 1 << 20

func TestMain(m *testing.M) { buildtest.Main(m) }

// inMode holds a Python program's warm runner to "inline" or "fork". Any other mode leaves it free.
func inMode(mode string, p *build.Program) *build.Program {
	if warm := p.Warm; warm != nil && (mode == "inline" || mode == "fork") {
		p.Warm = func(ctx context.Context, s run.Setting) (run.Launch, error) {
			s.Spoiled = mode == "fork"
			return warm(ctx, s)
		}
	}
	return p
}
