package program

import (
	"context"
	_ "embed"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"sangeo/internal/program/snapshot"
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
		return nil, cannotRecord.With("cause", err.Error()) // not a CompileError: the learner's source is sound
	}
	table, err := os.ReadFile(filepath.Join(folder, "sites"))
	if err != nil {
		return nil, cannotRecord.With("cause", err)
	}
	b := &probedBuild{original: p, files: p.files}
	if b.sites, err = snapshot.DecodeSites(string(table)); err != nil {
		return nil, cannotRecord.With("cause", err)
	}
	b.files.scripts = maps.Clone(p.files.scripts)
	b.files.scripts[recorder] = pythonRecorder
	b.cold = withVariable(func(ctx context.Context, s setting) (launch, error) {
		how, err := p.cold(ctx, s)
		how.argv = slices.Clone(how.argv)
		how.argv[slices.Index(how.argv, script)] = recorder
		return how, err
	}, "SANGEO_CODE="+filepath.Join(folder, "code"))
	return b.recorder(), nil
}
