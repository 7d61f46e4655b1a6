package lint

import (
	"context"
	"slices"

	"sangeo/internal/build"
	"sangeo/internal/problem"
	"sangeo/internal/run"
	"sangeo/internal/source"
	"sangeo/internal/text"
)

// LongWarnings says so where long has 32 bits here, as on Windows, and the judge's 64 change an answer.
// It builds the source again with long long, and repeats the runs.
func LongWarnings(ctx context.Context, p *build.Program, runs []Observation, limits run.Limits) []text.Message {
	if !p.Language.IsCOrCpp() || !hasShortLong(p.Executable) {
		return nil
	}
	edits := source.WidenLong(p.Source.Tokens)
	if edits == nil {
		return nil
	}
	wide, err := build.Text(ctx, p.Source.Name, source.Apply(p.Source.Text, edits), p.Options)
	if err != nil { // it changes no verdict, so it keeps its troubles to itself
		return nil
	}
	defer wide.Close()
	for _, usual := range runs {
		o, err := wide.Run(ctx, []byte(usual.Input), limits)
		if err != nil || o.Status != run.Finished || usual.Answered && problem.SameTokens(string(o.Stdout), usual.Actual) {
			continue
		}
		warning := longChangesAnswer
		if problem.SameTokens(string(o.Stdout), usual.Expected) {
			warning = longSpoilsAnswer
		}
		first := slices.IndexFunc(edits, func(edit source.Edit) bool { return edit.Token.Kind != source.String })
		return []text.Message{warning.With("file", p.Source.Name, "line", edits[first].Token.Line)}
	}
	return nil
}

var (
	longSpoilsAnswer = text.Entry{
		EN: "{file}:{line} uses long, which has 32 bits on this computer and 64 at the judge. With 64 bits the answer to this input is right. Write long long, which has 64 bits everywhere.",
		KO: "{file} {line}번째 줄의 long은 이 컴퓨터에서는 32비트, 채점 서버에서는 64비트입니다. 64비트로 계산하면 이 입력의 답이 맞습니다. 어디서나 64비트인 long long을 쓰세요.",
	}
	longChangesAnswer = text.Entry{
		EN: "{file}:{line} uses long, which has 32 bits on this computer and 64 at the judge, and that changes an answer. Write int for 32 bits, or long long for 64.",
		KO: "{file} {line}번째 줄의 long은 이 컴퓨터에서는 32비트, 채점 서버에서는 64비트라서 답이 달라집니다. 32비트는 int, 64비트는 long long으로 쓰세요.",
	}
)
