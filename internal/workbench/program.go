// Package workbench does what a front end asks: a request goes in, and a result comes out. It knows
// nothing of flags, terminals or standard output, and keeps no state, so calls may run at once.
// Each call that runs a program ends, with that program, when its context does.
package workbench

import (
	"context"

	"sangeo/internal/folder"
	"sangeo/internal/problem"
	"sangeo/internal/program"
	"sangeo/internal/text"
)

const megabyte = 1 << 20

// A Program is what a learner hands in.
type Program struct {
	Source  string   // a file, or "" for a command
	Command []string // runs in the present folder
	Tools   program.Options
}

func (p Program) build(ctx context.Context) (*program.Program, error) {
	if p.Source == "" {
		return program.Command(p.Command)
	}
	built, err := program.Build(ctx, p.Source, p.Tools)
	if err != nil && ctx.Err() != nil {
		return nil, msgInterruptedBuild.With()
	}
	return built, err
}

// judgeLimits are a problem's limits with the judge's allowance for a language.
func judgeLimits(p *problem.Problem, language program.Language) program.Limits {
	return language.Allow(program.Limits{Time: p.Limits.Time, Memory: int64(p.Limits.MemoryMB) * megabyte, NoExtraTime: p.Limits.NoExtraTime})
}

// A RunResult is what a program did on one input.
type RunResult struct {
	program.Outcome
	Limits   program.Limits
	Expected string
	Right    bool
}

// Run runs a program on one input, under the judge's limits. A source that does not compile gives
// a *program.CompileError.
func Run(ctx context.Context, p *problem.Problem, subject Program, input *problem.Instance) (result *RunResult, err error) {
	err = WithPrograms(ctx, p, folder.Options{Purpose: folder.Solving, Tools: subject.Tools}, func(p *problem.Problem) error {
		if p.Folder != nil {
			input = p.InstanceOf(input.String())
		}
		built, err := subject.build(ctx)
		if err != nil {
			return err
		}
		defer built.Close()
		result, err = runAndCompare(ctx, p, built, input)
		return err
	})
	return result, err
}

func runAndCompare(ctx context.Context, p *problem.Problem, built *program.Program, input *problem.Instance) (result *RunResult, err error) {
	result = &RunResult{Limits: judgeLimits(p, built.Language)}
	if result.Outcome, err = built.Run(ctx, []byte(input.String()), result.Limits); err != nil {
		return nil, err
	}
	if result.Expected, err = input.Answer(ctx, problem.SolveOptions{}); err != nil {
		return nil, err
	}
	result.Right = result.Status == program.Finished && problem.SameTokens(result.Expected, string(result.Stdout))
	if result.Status == program.Finished && !result.Right {
		result.Right, err = input.Accepts(ctx, result.Expected, result.Stdout)
	}
	return result, err
}

var msgInterruptedBuild = text.Entry{EN: "interrupted while compiling", KO: "컴파일하다 중단했습니다"}
