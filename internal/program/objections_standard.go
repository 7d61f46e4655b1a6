package program

import (
	"context"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// complaintIn is a compiler's first error, in the learner's file if it has one there. A warning is none.
func (p *Program) complaintIn(output string) (complaint string) {
	for line := range strings.Lines(output) {
		switch {
		case !containsAny(line, ": error", ": fatal error"):
		case strings.HasPrefix(line, p.code.name):
			return strings.TrimSpace(line)
		case complaint == "":
			complaint = strings.TrimSpace(line)
		}
	}
	return complaint
}

// objectToStandard says which standard to submit under or, where the judge has but one, what it refuses.
func (p *Program) objectToStandard(ctx context.Context, judge *problem.Judge, found *Objections) {
	if p.Language != Cpp || judge.CppStandard == "" {
		if p.objection != "" {
			found.add(false, submitUnder.With(
				"version", strings.ToUpper(p.standard), "usual", strings.ToUpper(p.standards()[0]), "complaint", p.objection))
		}
		return
	}
	whole := p.syntaxRecipe(judge.CppStandard)
	folder, err := p.compile(ctx, p.asChosen(whole))
	if err != nil && p.lean {
		folder, err = p.compile(ctx, whole)
	}
	output, rejected := rejection(err)
	warning, complaint := tooNew, p.complaintIn(output)
	if !rejected {
		log := string(p.inLearnersTerms([]byte(readLog(folder)), folder))
		warning, complaint = newerSyntax, p.firstLineWith(log, "only available with", "-Wc++17-extensions", "-Wc++20-extensions")
	}
	if complaint != "" {
		found.add(rejected, warning.With("judge", judge.Name, "version", strings.ToUpper(judge.CppStandard), "complaint", complaint))
	}
}

// HeaderClashes are refusals for a clash with the whole of bits/stdc++.h that only the judge's
// standard has. They take long to find, and so suit a program that has passed.
func (p *Program) HeaderClashes(ctx context.Context, judge *problem.Judge) []text.Message {
	if !p.lean || judge.CppStandard == "" {
		return nil
	}
	whole := p.syntaxRecipe(judge.CppStandard)
	if _, err := p.compile(ctx, p.asChosen(whole)); err != nil { // objectToStandard has seen to it
		return nil
	}
	_, err := p.compile(ctx, whole)
	if output, _ := rejection(err); p.complaintIn(output) != "" {
		return []text.Message{tooNew.With("judge", judge.Name, "version", strings.ToUpper(judge.CppStandard), "complaint", p.complaintIn(output))}
	}
	return nil
}

var (
	submitUnder = text.Entry{
		EN: "Submit this as {version}. As {usual} it does not compile: {complaint}",
		KO: "제출할 때 언어를 {version}{으로/로} 고르세요. {usual}에서는 컴파일 에러가 납니다: {complaint}",
	}
	newerSyntax = text.Entry{
		EN: "{judge} is reported to use {version}. This source compiles as that here, with a warning about newer syntax that an older compiler may refuse: {complaint}",
		KO: "{judge}의 채점 환경은 {version}{으로/로} 알려져 있습니다. 여기서는 그 버전으로 컴파일되지만, 오래된 컴파일러가 거부할 수 있는 새 문법이라는 경고가 납니다: {complaint}",
	}
)
