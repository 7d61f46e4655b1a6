package record

import (
	"context"
	_ "embed"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"sangeo/internal/build"
	"sangeo/internal/record/snapshot"
	"sangeo/internal/run"
)

var (
	//go:embed support/instrument.py
	pythonInstrumenter string
	//go:embed support/record.py
	pythonRecorderSource string
)

func pythonRecorder(ctx context.Context, p *build.Program) (*Recorder, error) {
	const instrumenter, recorder = "sangeo_instrument.py", "sangeo_record.py"
	script := p.Source.CopyName
	folder, err := p.Compiler.Compile(ctx, build.Recipe{
		Files:     map[string]string{script: p.Files.Scripts[script], instrumenter: pythonInstrumenter},
		Arguments: []string{"-S", instrumenter, script},
		Env:       p.PythonEnvironment(),
	})
	if err != nil {
		return nil, cannotRecord.With("cause", err.Error()) // not a CompileError: the learner's source is sound
	}
	table, err := os.ReadFile(filepath.Join(folder, "sites"))
	if err != nil {
		return nil, cannotRecord.With("cause", err)
	}
	b := &probedBuild{original: p, plan: p.Plan}
	if b.sites, err = snapshot.DecodeSites(string(table)); err != nil {
		return nil, cannotRecord.With("cause", err)
	}
	b.plan.Files.Scripts = maps.Clone(p.Files.Scripts)
	b.plan.Files.Scripts[recorder] = pythonRecorderSource
	b.plan.Warm = nil
	b.plan.Cold = withVariable(func(ctx context.Context, s run.Setting) (run.Launch, error) {
		how, err := p.Cold(ctx, s)
		how.Argv = slices.Clone(how.Argv)
		how.Argv[slices.Index(how.Argv, script)] = recorder
		return how, err
	}, "SANGEO_CODE="+filepath.Join(folder, "code"))
	return b.recorder(), nil
}
