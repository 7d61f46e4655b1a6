package cli

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"sangeo/internal/check"
	"sangeo/internal/problem"
	"sangeo/internal/program"
	"sangeo/internal/terminal"
)

// A checkRun is one check command: its flags, and what they name.
type checkRun struct {
	*app
	problem *problem.Problem
	source  string   // the learner's file, or "" for a command
	argv    []string // the command after --

	options   check.Options
	tools     program.Options
	seed      seed
	shape     string
	inputs    []string
	timeLimit time.Duration
	memoryMB  int
	out       string
	watch     bool
	asJSON    bool

	repeatFlags []string // the flags that, with the seed, repeat this run
}

// A checked is a finished check, ready to show.
type checked struct {
	*check.Report
	language       program.Language
	limits         program.Limits
	compilerOutput string
	saved          savedFiles
}

func (a *app) checkCommand() *cobra.Command {
	r := &checkRun{app: a, options: check.Options{Jobs: runtime.GOMAXPROCS(0), Budget: 5 * time.Second, Cases: -1}}
	const line = "check PROBLEM SOURCE"
	var command *cobra.Command
	command = a.problemCommand(usage{line: line, short: helpCheck, long: helpCheckLong, least: 1, most: -1},
		func(p *problem.Problem, args []string) error {
			switch dash := command.ArgsLenAtDash(); {
			case dash == 1:
				r.argv = args
			case dash > 1:
				return msgSourceAndCommand.With()
			case len(args) > 1:
				return msgExtraArgument.With("argument", args[1], "usage", line)
			default:
				r.source = args[0]
			}
			r.problem, r.repeatFlags = p, repeatFlags(command.Flags())
			return r.run()
		})
	id := a.problems[0].ID
	command.Example = "sangeo check " + id + " Main.java\nsangeo check " + id + " main.py --watch\nsangeo check " + id + " -- ./a.out"
	r.addFlags(command)
	return command
}

func (r *checkRun) addFlags(command *cobra.Command) {
	const mostJobs, mostMegabytes = 256, 1 << 20
	flags := command.Flags()
	flags.SortFlags = false
	flags.Var(&r.seed, "seed", r.word(flagCheckSeed))
	flags.Var(span{&r.options.Budget, 0}, "budget", r.word(flagBudget))
	flags.Var(ranged{&r.options.Cases, 0, math.MaxInt32}, "cases", r.word(flagCases))
	flags.StringVar(&r.shape, "shape", "", r.word(flagCheckShape))
	flags.StringArrayVar(&r.inputs, "input", nil, r.word(flagInput))
	flags.Var(ranged{&r.options.Jobs, 1, mostJobs}, "jobs", r.word(flagJobs))
	flags.BoolVar(&r.options.Cold, "cold", false, r.word(flagCold))
	flags.Var(span{&r.timeLimit, time.Millisecond}, "time-limit", r.word(flagTimeLimit))
	flags.Var(ranged{&r.memoryMB, 1, mostMegabytes}, "memory-limit", r.word(flagMemoryLimit))
	flags.StringVar(&r.out, "out", "", r.word(flagOut))
	flags.BoolVar(&r.watch, "watch", false, r.word(flagWatch))
	r.jsonFlag(command, &r.asJSON)
	r.toolchainFlags(command, &r.tools)
	r.completeFrom(command, "shape", (*problem.Problem).ShapeNames)
}

func (r *checkRun) run() (err error) {
	r.options.Seed = r.seed.orFresh()
	if r.shape != "" {
		if r.options.Shape, err = findShape(r.problem, r.shape); err != nil {
			return err
		}
	}
	if r.options.Only, err = r.givenInputs(); err != nil {
		return err
	}
	if err := checkOutFolder(r.out); err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	if r.watch {
		return r.watchSource(ctx)
	}
	result, err := r.judge(ctx)
	if err != nil {
		return err
	}
	return r.show(result)
}

// givenInputs reads the --input files. An invalid input must not count against a program.
func (r *checkRun) givenInputs() (cases []problem.Case, err error) {
	for _, path := range r.inputs {
		instances, _, err := r.readInputs(r.problem, path)
		if _, named := errors.AsType[*fs.PathError](err); named {
			return nil, err
		} else if err != nil {
			return nil, msgUnusableInput.With("path", path, "why", err)
		}
		for _, instance := range instances {
			if violations := instance.Violations(); len(violations) > 0 {
				return nil, msgInvalidInput.With("path", path, "violations", problem.Flaws(violations))
			}
			cases = append(cases, problem.Case{Name: path, Instance: instance})
		}
	}
	return cases, nil
}

func (r *checkRun) judge(ctx context.Context) (*checked, error) {
	progress := terminal.NewProgress(r.Err)
	defer progress.Clear()
	subject, err := r.build(ctx)
	if rejected, ok := errors.AsType[*program.CompileError](err); ok {
		return &checked{Report: &check.Report{Verdict: check.CompileError, Seed: r.options.Seed, Hints: rejected.Hints}, compilerOutput: rejected.Output}, nil
	}
	if ctx.Err() != nil && err != nil {
		return nil, msgInterruptedBuild.With()
	} else if err != nil {
		return nil, err
	}
	defer subject.Close()

	options := r.options
	options.Limits = r.limits(subject.Language)
	options.Progress = func(stage check.Stage, runs int) {
		progress.Show(func() string { return r.word(msgProgress.With("stage", stageNames[stage], "count", runs)) })
	}
	report, err := check.Run(ctx, r.problem, subject, options)
	return &checked{Report: report, language: subject.Language, limits: options.Limits}, err
}

func (r *checkRun) build(ctx context.Context) (*program.Program, error) {
	if r.source == "" {
		return program.Command(r.argv)
	}
	return program.Build(ctx, r.source, r.tools)
}

// limits takes the flags as they are, without the language's allowance.
func (r *checkRun) limits(language program.Language) program.Limits {
	limits := judgeLimits(r.problem, language)
	if r.timeLimit > 0 {
		limits.Time = r.timeLimit
	}
	if r.memoryMB > 0 {
		limits.Memory = int64(r.memoryMB) * megabyte
	}
	return limits
}

// show prints the report even if the files cannot be saved.
func (r *checkRun) show(result *checked) (err error) {
	var saveErr error
	if r.out != "" && result.Counterexample != nil {
		result.saved, saveErr = r.save(result)
	}
	if r.asJSON {
		err = r.printJSON(r.checkJSON(result))
	} else {
		err = r.print(r.checkReport(result))
	}
	switch {
	case err != nil:
		return err
	case saveErr != nil:
		return msgNotSaved.With("why", saveErr)
	case result.Verdict != check.Passed:
		return errFailed
	}
	return nil
}
