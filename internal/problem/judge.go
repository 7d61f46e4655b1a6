package problem

import (
	"time"

	"sangeo/internal/text"
)

// A Judge is a site that grades programs, and what it demands of them.
type Judge struct {
	Name        text.Entry
	Short       string // as people write it before a problem's number
	Unknown     bool   // it may be any site, so only what all of them demand is held against a source
	JavaClass   string // the class that must hold main
	JavaRelease int    // the Java version it compiles with, or 0 if it offers current ones
	CppStandard string // such as "c++14", or "" if it offers current ones
	StackMB     int    // its stack, or 0 if that is as large as the memory limit

	TakesFunctions bool // it calls a solution function, and has some modules beyond Python's standard library

	HasPyPy       bool
	RefusedPython string // the modules and built-in functions that it refuses, between spaces

	Allowances map[string]Allowance // by a language's id; one that is not listed gets the limits for C++
}

// An Allowance turns the limits for C++ into another language's: each is multiplied, then added to.
type Allowance struct {
	TimeFactor   int
	ExtraTime    time.Duration
	MemoryFactor int
	ExtraMB      int
}

var (
	javaAllowance   = Allowance{2, time.Second, 2, 16}
	pythonAllowance = Allowance{3, 2 * time.Second, 2, 32}
	pypyAllowance   = Allowance{3, 2 * time.Second, 2, 128}

	// assumedAllowances go with Limits.ExtraTimeAssumed where a judge has none of its own.
	assumedAllowances = map[string]Allowance{
		"java": javaAllowance, "python": pythonAllowance, "pypy": pypyAllowance, "javascript": pythonAllowance,
	}
)

// The judges that problems come from. The allowances are those of testcase.ac, which has them for Baekjoon alone.
var (
	Baekjoon = Judge{
		Name: text.Entry{EN: "Baekjoon", KO: "백준"}, Short: "BOJ",
		JavaClass: "Main", JavaRelease: 11, HasPyPy: true,
		Allowances: map[string]Allowance{
			"java": javaAllowance, "python": pythonAllowance, "pypy": pypyAllowance,
			"javascript": {3, 2 * time.Second, 2, 0}, "go": {1, 2 * time.Second, 1, 512}, "rust": {1, 0, 1, 16},
		},
	}
	SWEA = Judge{
		Name: text.Entry{EN: "SW Expert Academy", KO: "SW Expert Academy"}, Short: "SWEA",
		JavaClass: "Solution", JavaRelease: 8, CppStandard: "c++14", StackMB: 1,
		HasPyPy: true, RefusedPython: "sys os open eval",
	}
	Programmers = Judge{
		Name:      text.Entry{EN: "Programmers", KO: "프로그래머스"},
		JavaClass: "Solution", TakesFunctions: true,
	}
	// Codetree's compilers are not known. Its times are those at which published submissions were stopped.
	Codetree = Judge{
		Name: text.Entry{EN: "Codetree", KO: "코드트리"}, JavaClass: "Main",
		Allowances: map[string]Allowance{
			"java": {3, 0, 2, 16}, "python": {5, 0, 2, 32}, "pypy": {5, 0, 2, 128}, "javascript": {3, 0, 2, 32},
		},
	}

	UnknownJudge = Judge{Name: text.Entry{EN: "the judge", KO: "채점 서버"}, Unknown: true, JavaClass: "Main"}
)

// CodetreeLimits are the site's usual limits. What it allows on each of its Samsung problems is not known.
var CodetreeLimits = Limits{Time: time.Second, MemoryMB: 80, Assumed: true}

// LimitsFor gives the problem's limits with its judge's allowance for a language, named by its id.
func (p *Problem) LimitsFor(language string) Limits {
	limits, allowances := p.Limits, p.Judge.Allowances
	if allowances == nil && limits.ExtraTimeAssumed {
		allowances = assumedAllowances
	}
	allowance, listed := allowances[language]
	if !listed {
		return limits
	}
	limits.MemoryMB = allowance.MemoryFactor*limits.MemoryMB + allowance.ExtraMB
	if !limits.NoExtraTime {
		limits.Time = time.Duration(allowance.TimeFactor)*limits.Time + allowance.ExtraTime
	}
	return limits
}
