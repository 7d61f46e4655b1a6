package lint

import (
	"bytes"
	"cmp"
	"context"
	"regexp"
	"slices"
	"sync"
	"time"

	"sangeo/internal/build"
	"sangeo/internal/problem"
	"sangeo/internal/run"
	"sangeo/internal/text"
	"sangeo/internal/toolchain"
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

// Ahead begins the build that Recheck needs. It suits build.Options.Ahead.
func Ahead(ctx context.Context, p *build.Program) { p.Checked(ctx) }

// Recheck repeats a run of a C or C++ program with the checked build, and is nil if that shows
// nothing or cannot be done. Any number of goroutines may call it.
func Recheck(ctx context.Context, p *build.Program, usual Observation, limits run.Limits) *Finding {
	twin := p.Checked(ctx)
	if twin == nil {
		return nil
	}
	checked, err := twin.Run(ctx, []byte(usual.Input), checkedLimits(limits, usual))
	if err != nil {
		return nil
	}
	if fault, found := firstFault(p, twin, string(checked.Stderr), usual.Crashed); found {
		return &Finding{describe(p, fault), true}
	}
	prints := func(output string) bool { return problem.SameTokens(string(checked.Stdout), output) }
	switch {
	case checked.Status != run.Finished || !usual.Answered || prints(usual.Actual):
		return nil
	case usual.Actual != usual.Expected && !prints(usual.Expected) && len(checked.Stdout) > 2*len(usual.Expected)+12:
		return nil // debug prints may hold clocks or addresses
	}
	caught := dependsOnGarbage(ctx, p, usual, checked, limits)
	switch suspicions := slices.Concat(compilerSuspicions(p)); {
	case len(suspicions) > 0:
		return &Finding{compilerSuspects.With("finding", suspicions[0]), caught}
	case caught:
		return &Finding{describe(p, fault{cause: usesGarbage.With()}), true}
	}
	return &Finding{answerDependsOnBuild.With("file", p.Source.Name), false}
}

// dependsOnGarbage tells a variable that is read before it has a value from the other reasons why
// two builds may disagree. A build that differs from the checked one only in filling variables with
// zeros must disagree with it, and give the usual answer or the right one.
func dependsOnGarbage(ctx context.Context, p *build.Program, usual Observation, checked run.Outcome, limits run.Limits) bool {
	zeroed := p.Zeroed(ctx)
	if zeroed == nil {
		return false
	}
	defer zeroed.Close()
	o, err := zeroed.Run(ctx, []byte(usual.Input), checkedLimits(limits, usual))
	if err != nil || o.Status != run.Finished || bytes.Equal(o.Stdout, checked.Stdout) {
		return false
	}
	return problem.SameTokens(string(o.Stdout), usual.Actual) || problem.SameTokens(string(o.Stdout), usual.Expected)
}

// Suspicion is what the compiler is sure of without a run, or nil. The line may never be reached.
func Suspicion(p *build.Program) *Finding {
	if !p.Language.IsCOrCpp() {
		return nil
	}
	if sure, _ := compilerSuspicions(p); len(sure) > 0 {
		return &Finding{Message: sure[0]}
	}
	return nil
}

// checkedLimits leave room for the checks' own memory, and time for a stack to fill.
func checkedLimits(limits run.Limits, usual Observation) run.Limits {
	roomier := run.Limits{Time: time.Second, Memory: 2*limits.Memory + 256<<20, Stack: cmp.Or(limits.Stack, limits.Memory)}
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
func compilerSuspicions(p *build.Program) (sure, doubtful []text.Message) {
	for _, match := range warningPattern().FindAllStringSubmatch(p.CompilerLog(), -1) {
		line, words, name := match[1], match[2], match[3]
		says := func(phrases ...string) bool { return containsAny(words, phrases...) }
		at := func(cause text.Message) text.Message {
			return undefinedAt.With("file", p.Source.Name, "line", line, "cause", cause)
		}
		garbage := usesGarbage.With()
		if name != "" && p.Source.Tokens.Mentions(name) { // the optimiser makes up names too
			garbage = usesUnset.With("name", name)
		}
		switch {
		case says("may be used uninitialized", "used uninitialized whenever", "C4701"):
			doubtful = append(doubtful, at(garbage))
		case says("is used uninitialized", "is uninitialized when used", "C4700"):
			sure = append(sure, at(garbage))
		case p.Language == toolchain.Cpp && says("no return statement", "does not return a value ["): // C allows it
			sure = append(sure, at(lacksItsReturn.With()))
		case says("end of non-void function", "does not return a value", "C4715", "C4716"):
			doubtful = append(doubtful, at(lacksItsReturn.With()))
		}
	}
	return sure, doubtful
}
