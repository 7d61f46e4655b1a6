package program

import (
	"bytes"
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// An Observation is what the usual build did on an input.
type Observation struct {
	Input, Expected, Actual string
	Answered                bool // it ran to its end, and Actual is all that it printed
	Crashed                 bool
}

// A Finding is undefined behaviour that a program was caught in, or is only suspected of.
type Finding struct {
	text.Message
	Caught bool
}

// Recheck repeats a run of a C or C++ program with the checked build, and is nil if that shows
// nothing or cannot be done. Any number of goroutines may call it.
func (p *Program) Recheck(ctx context.Context, usual Observation, limits Limits) *Finding {
	if p.BuildChecked(ctx); p.checked == nil {
		return nil
	}
	checked, err := p.checked.Run(ctx, []byte(usual.Input), checkedLimits(limits, usual))
	if err != nil {
		return nil
	}
	if fault, found := p.firstFault(string(checked.Stderr), usual.Crashed); found {
		return &Finding{p.describe(fault), true}
	}
	prints := func(output string) bool { return problem.SameTokens(string(checked.Stdout), output) }
	switch {
	case checked.Status != Finished || !usual.Answered || prints(usual.Actual):
		return nil
	case usual.Actual != usual.Expected && !prints(usual.Expected) && len(checked.Stdout) > 2*len(usual.Expected)+12:
		return nil // debug prints may hold clocks or addresses
	}
	caught := p.dependsOnGarbage(ctx, usual, checked, limits)
	switch suspicions := slices.Concat(p.compilerSuspicions()); {
	case len(suspicions) > 0:
		return &Finding{compilerSuspects.With("finding", suspicions[0]), caught}
	case caught:
		return &Finding{p.describe(fault{cause: usesGarbage.With()}), true}
	}
	return &Finding{answerDependsOnBuild.With("file", p.code.name), false}
}

// dependsOnGarbage tells a variable that is read before it has a value from the other reasons why
// two builds may disagree. A build that differs from the checked one only in filling variables with
// zeros must disagree with it, and give the usual answer or the right one.
func (p *Program) dependsOnGarbage(ctx context.Context, usual Observation, checked Outcome, limits Limits) bool {
	for _, r := range p.checkedRecipes() {
		r = p.asChosen(r)
		at := slices.Index(r.arguments, fillVariables)
		if at < 0 {
			continue
		}
		r.arguments[at] = "-ftrivial-auto-var-init=zero"
		folder, err := p.compile(ctx, r)
		if err != nil {
			continue
		}
		zeroed := p.twinIn(folder)
		defer zeroed.Close()
		o, err := zeroed.Run(ctx, []byte(usual.Input), checkedLimits(limits, usual))
		if err != nil || o.Status != Finished || bytes.Equal(o.Stdout, checked.Stdout) {
			return false
		}
		return problem.SameTokens(string(o.Stdout), usual.Actual) || problem.SameTokens(string(o.Stdout), usual.Expected)
	}
	return false
}

// Suspicion is what the compiler is sure of without a run, or nil. The line may never be reached.
func (p *Program) Suspicion() *Finding {
	if !p.isCOrCpp() {
		return nil
	}
	if sure, _ := p.compilerSuspicions(); len(sure) > 0 {
		return &Finding{Message: sure[0]}
	}
	return nil
}

// UndefinedOn runs the checked build on one input, and says what it was caught doing there. It is
// false for other languages, and where no such build can be made. Any number of goroutines may call it.
func (p *Program) UndefinedOn(ctx context.Context, input []byte, limits Limits) (finding text.Message, caught bool) {
	if found := p.Recheck(ctx, Observation{Input: string(input)}, limits); found != nil {
		return found.Message, found.Caught
	}
	return finding, false
}

// checkedLimits leave room for the checks' own memory, and time for a stack to fill.
func checkedLimits(limits Limits, usual Observation) Limits {
	roomier := Limits{Time: time.Second, Memory: 2*limits.Memory + 256*megabyte, Stack: limits.setting().stack}
	if usual.Crashed {
		roomier.Time *= 3
	}
	return roomier
}

// A warning is "FILE:LINE:COLUMN: warning: …" or, from MSVC, "FILE(LINE): warning C…".
var warningPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^sangeo_main\.[\w+]+[:(](\d+)[\d:,) ]*warning:? ([^'‘\n]*(?:['‘]([^'’\n]+))?.*)`)
})

// compilerSuspicions reads the usual build's warnings, in the words of GCC, Clang and MSVC.
func (p *Program) compilerSuspicions() (sure, doubtful []text.Message) {
	for _, match := range warningPattern().FindAllStringSubmatch(readLog(p.built), -1) {
		line, words, name := match[1], match[2], match[3]
		says := func(phrases ...string) bool { return containsAny(words, phrases...) }
		at := func(cause text.Message) text.Message {
			return undefinedAt.With("file", p.code.name, "line", line, "cause", cause)
		}
		garbage := usesGarbage.With()
		if name != "" && p.code.tokens.Mentions(name) { // the optimiser makes up names too
			garbage = usesUnset.With("name", name)
		}
		switch {
		case says("may be used uninitialized", "used uninitialized whenever", "C4701"):
			doubtful = append(doubtful, at(garbage))
		case says("is used uninitialized", "is uninitialized when used", "C4700"):
			sure = append(sure, at(garbage))
		case p.Language == Cpp && says("no return statement", "does not return a value ["): // C allows it
			sure = append(sure, at(lacksItsReturn.With()))
		case says("end of non-void function", "does not return a value", "C4715", "C4716"):
			doubtful = append(doubtful, at(lacksItsReturn.With()))
		}
	}
	return sure, doubtful
}

func containsAny(words string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(words, phrase) })
}
