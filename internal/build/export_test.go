package build

import (
	"context"
	"time"
)

var AllHeadersShim = allHeadersShim

// CheckBare makes the checked build as a compiler without the checks' library would.
func (p *Program) CheckBare(ctx context.Context) error {
	folder, err := p.compileChecked(ctx, p.bareRecipe())
	p.seconds.checkedOnce.Do(func() { p.seconds.checked = p.Twin(folder, sanitizerSettings...) })
	return err
}

// CompileAnew compiles a C++ source past the cache.
func (p *Program) CompileAnew(ctx context.Context, lean bool) error {
	r := p.cRecipe(p.standards()[0], p.linkFlags(nil)...)
	if lean {
		r, _ = p.withLeanHeaders(r)
	}
	r.salt = time.Now().String()
	_, err := p.Compiler.Compile(ctx, r)
	return err
}
