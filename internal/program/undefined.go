package program

import (
	"bytes"
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"sangeo/internal/text"
)

// An Observation is what the usual build did on an input.
type Observation struct {
	Input, Expected, Actual string
	Answered                bool // it ran to its end, and Actual is all that it printed
	Crashed                 bool
}

// Undefined looks for undefined behaviour in a C or C++ program, in the compiler's warnings and
// by repeating runs with the checked build. It takes the runs in order, for as long as it has
// patience, and stops at the first finding. It changes no verdict, so it keeps its troubles to itself.
func (p *Program) Undefined(ctx context.Context, runs []Observation, limits Limits) (finding text.Message, found bool) {
	if !p.isCOrCpp() {
		return finding, false
	}
	const patience = 600 * time.Millisecond
	p.BuildChecked(ctx)
	sure, doubtful := p.compilerSuspicions()
	began := time.Now()
	for _, usual := range runs {
		if p.checked == nil || time.Since(began) > patience {
			break
		}
		o, err := p.checked.Run(ctx, []byte(usual.Input), checkedLimits(limits, usual))
		if err != nil {
			break
		}
		if finding, found = p.compare(usual, o, slices.Concat(sure, doubtful)); found {
			return finding, true
		}
	}
	if len(sure) > 0 {
		return sure[0], true
	}
	return finding, false
}

// UndefinedOn runs the checked build on one input, and says what it was caught doing there. It is
// false for other languages, and where no such build can be made. Any number of goroutines may call it.
func (p *Program) UndefinedOn(ctx context.Context, input []byte, limits Limits) (finding text.Message, caught bool) {
	if p.BuildChecked(ctx); p.checked == nil {
		return finding, false
	}
	o, err := p.checked.Run(ctx, input, checkedLimits(limits, Observation{}))
	if fault, found := p.firstFault(string(o.Stderr), false); err == nil && found {
		return p.describe(fault), true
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

// compare reads a checked run. A compiler suspects many a right program, so its suspicions count
// only once the two builds have parted ways.
func (p *Program) compare(usual Observation, checked Outcome, suspicions []text.Message) (text.Message, bool) {
	if fault, found := p.firstFault(string(checked.Stderr), usual.Crashed); found {
		return p.describe(fault), true
	}
	prints := func(output string) bool {
		return slices.EqualFunc(bytes.Fields(checked.Stdout), bytes.Fields([]byte(output)), bytes.Equal)
	}
	switch {
	case checked.Status != Finished || !usual.Answered || prints(usual.Actual):
		return text.Message{}, false
	case usual.Actual != usual.Expected && !prints(usual.Expected) && len(checked.Stdout) > 2*len(usual.Expected)+12:
		return text.Message{}, false // debug prints may hold clocks or addresses
	case len(suspicions) > 0:
		return compilerSuspects.With("finding", suspicions[0]), true
	}
	return answerDependsOnBuild.With("file", p.code.name), true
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
