package lint

import (
	"context"
	"strings"

	"sangeo/internal/build"
	"sangeo/internal/problem"
	"sangeo/internal/text"
	"sangeo/internal/toolchain"
)

// complaintIn is a compiler's first error, in the learner's file if it has one there. A warning is none.
func complaintIn(c *build.Source, output string) (complaint string) {
	for line := range strings.Lines(output) {
		switch {
		case !containsAny(line, ": error", ": fatal error"):
		case strings.HasPrefix(line, c.Name):
			return strings.TrimSpace(line)
		case complaint == "":
			complaint = strings.TrimSpace(line)
		}
	}
	return complaint
}

// objectToStandard says which standard to submit under or, where the judge has but one, what it refuses.
func objectToStandard(ctx context.Context, p *build.Program, judge *problem.Judge, found *Objections) {
	if p.Language != toolchain.Cpp || judge.CppStandard == "" {
		if complaint := complaintIn(p.Source, p.Dialect.Rejection); complaint != "" {
			found.add(false, submitUnder.With(
				"version", strings.ToUpper(p.Dialect.Standard), "usual", strings.ToUpper(p.Dialect.Usual), "complaint", complaint))
		}
		return
	}
	log, err := p.TryStandard(ctx, judge.CppStandard, false)
	if err != nil && p.Dialect.Lean {
		log, err = p.TryStandard(ctx, judge.CppStandard, true)
	}
	output, rejected := build.Rejection(err)
	warning, complaint := tooNew, complaintIn(p.Source, output)
	if !rejected {
		warning, complaint = newerSyntax, firstLineWith(p, log, "only available with", "-Wc++17-extensions", "-Wc++20-extensions")
	}
	if complaint != "" {
		found.add(rejected, warning.With("judge", judge.Name, "version", strings.ToUpper(judge.CppStandard), "complaint", complaint))
	}
}

// HeaderClashes are refusals for a clash with the whole of bits/stdc++.h that only the judge's
// standard has. They take long to find, and so suit a program that has passed.
func HeaderClashes(ctx context.Context, p *build.Program, judge *problem.Judge) []text.Message {
	if !p.Dialect.Lean || judge.CppStandard == "" {
		return nil
	}
	if _, err := p.TryStandard(ctx, judge.CppStandard, false); err != nil { // objectToStandard has seen to it
		return nil
	}
	_, err := p.TryStandard(ctx, judge.CppStandard, true)
	if output, _ := build.Rejection(err); complaintIn(p.Source, output) != "" {
		return []text.Message{tooNew.With("judge", judge.Name, "version", strings.ToUpper(judge.CppStandard), "complaint", complaintIn(p.Source, output))}
	}
	return nil
}

var (
	tooNew = text.Entry{
		EN: "{judge} is reported to use {version}, and this source does not compile as that: {complaint}",
		KO: "{judge}의 채점 환경은 {version}{으로/로} 알려져 있는데, 이 소스는 그 버전에서 컴파일되지 않습니다: {complaint}",
	}
	submitUnder = text.Entry{
		EN: "Submit this as {version}. As {usual} it does not compile: {complaint}",
		KO: "제출할 때 언어를 {version}{으로/로} 고르세요. {usual}에서는 컴파일 에러가 납니다: {complaint}",
	}
	newerSyntax = text.Entry{
		EN: "{judge} is reported to use {version}. This source compiles as that here, with a warning about newer syntax that an older compiler may refuse: {complaint}",
		KO: "{judge}의 채점 환경은 {version}{으로/로} 알려져 있습니다. 여기서는 그 버전으로 컴파일되지만, 오래된 컴파일러가 거부할 수 있는 새 문법이라는 경고가 납니다: {complaint}",
	}
)
