package program

import "context"

// Ahead says which second builds the caller will ask for. One of them is begun beside the first
// build, when a core would be idle, and is found in the cache later.
type Ahead struct{ Checked, Recorder bool }

// buildAhead supposes that the source is sound under the first standard. If not, the work is lost.
func (p *Program) buildAhead(ctx context.Context) {
	ctx, p.stopAhead = context.WithCancel(ctx)
	likely := &Program{Language: p.Language, code: p.code, tool: p.tool, cache: p.cache, files: p.files, options: p.options, salt: p.salt, held: p.held}
	switch {
	case p.isCOrCpp() && p.options.Ahead.Checked:
		likely.standard, likely.lean = p.standards()[0], true
		p.ahead.Go(func() { likely.BuildChecked(ctx) })
	case p.Language == Java && p.options.Ahead.Recorder:
		p.ahead.Go(func() { _, _ = likely.Recorder(ctx) })
	}
}

// endBackground leaves nothing working in the cache.
func (p *Program) endBackground() {
	if p.stopAhead != nil {
		p.stopAhead()
	}
	p.ahead.Wait()
	p.background.Wait()
}
