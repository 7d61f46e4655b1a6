package program

import (
	"context"
	_ "embed"
	"maps"
	"path/filepath"
	"slices"
)

var (
	//go:embed support/instrument.py
	pythonInstrumenter string
	//go:embed support/record.py
	pythonRecorder string
)

func (p *Program) pythonRecorder(ctx context.Context) (*Recorder, error) {
	const instrumenter, recorder = "sangeo_instrument.py", "sangeo_record.py"
	script := p.code.copyName
	folder, err := p.compile(ctx, recipe{
		files:     map[string]string{script: p.files.scripts[script], instrumenter: pythonInstrumenter},
		arguments: []string{"-S", instrumenter, script},
		env:       p.pythonEnvironment(),
	})
	if err != nil {
		return nil, cannotRecord.With("cause", err)
	}
	b := &probedBuild{original: p, files: p.files}
	b.files.scripts = maps.Clone(p.files.scripts)
	b.files.scripts[recorder] = pythonRecorder
	b.cold = withVariable(func(ctx context.Context, s setting) (launch, error) {
		how, err := p.cold(ctx, s)
		how.argv = slices.Clone(how.argv)
		how.argv[slices.Index(how.argv, script)] = recorder
		return how, err
	}, "SANGEO_CODE="+filepath.Join(folder, "code"))
	return b.recorder(folder)
}
