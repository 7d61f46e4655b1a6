package program

import (
	"testing"
	"time"

	"sangeo/internal/problem"
)

func TestEachJudgeGivesItsOwnAllowances(t *testing.T) {
	type secondsAndMegabytes map[Language][2]int64
	none := secondsAndMegabytes{Cpp: {2, 512}, Java: {2, 512}, Python: {2, 512}, Go: {2, 512}}
	for name, test := range map[string]struct {
		judge  *problem.Judge
		limits problem.Limits
		want   secondsAndMegabytes
	}{
		"Baekjoon": {&problem.Baekjoon, problem.Limits{}, secondsAndMegabytes{
			C: {2, 512}, Cpp: {2, 512}, Other: {2, 512}, Java: {5, 1040}, Python: {8, 1056}, PyPy: {8, 1152},
			JavaScript: {8, 1024}, Go: {4, 1024}, Rust: {2, 528},
		}},
		"no extra time": {&problem.Baekjoon, problem.Limits{NoExtraTime: true}, secondsAndMegabytes{Java: {2, 1040}, Go: {2, 1024}}},
		"SWEA":          {&problem.SWEA, problem.Limits{}, none},
		"unknown":       {&problem.UnknownJudge, problem.Limits{}, none},
		"assumed": {&problem.SWEA, problem.Limits{ExtraTimeAssumed: true}, secondsAndMegabytes{
			Java: {5, 1040}, Python: {8, 1056}, PyPy: {8, 1152}, JavaScript: {8, 1056}, Go: {2, 512},
		}},
	} {
		test.limits.Time, test.limits.MemoryMB = 2*time.Second, 512
		for language, want := range test.want {
			got := language.LimitsOn(&problem.Problem{Judge: test.judge, Limits: test.limits})
			if got.Time != time.Duration(want[0])*time.Second || got.Memory != want[1]*megabyte {
				t.Errorf("%s: %s gets %+v", name, language, got)
			}
		}
	}
}
