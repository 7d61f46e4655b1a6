package workbench

import (
	"context"

	"sangeo/internal/check"
	"sangeo/internal/folder"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// Ready is a source made ready to submit: it compiles, the judge would run it, and it answers the
// samples. If that takes more than mechanical changes, the error says what must be mended by hand.
func Ready(ctx context.Context, p *problem.Problem, subject Program) (ready string, err error) {
	if subject.Source == "" {
		return "", msgReadyNeedsSource.With()
	}
	err = WithPrograms(ctx, p, folder.Options{Purpose: folder.Solving, Tools: subject.Tools}, func(p *problem.Problem) error {
		samples := p.FixedCases()[:len(p.Samples())]
		ready, err = check.Ready(ctx, check.ReadyRequest{Problem: p, Path: subject.Source, Tools: subject.Tools, Inputs: samples})
		return err
	})
	if err != nil && ctx.Err() != nil {
		return "", msgInterruptedBuild.With()
	}
	return ready, err
}

var msgReadyNeedsSource = text.Entry{
	EN: "--ready needs one source file",
	KO: "--ready에는 소스 파일 하나가 필요합니다",
}
