package check_test

import (
	"testing"
	"time"

	"sangeo/internal/check"
	"sangeo/internal/problem"
	"sangeo/internal/toolchain"
)

func TestEachJudgeGivesItsOwnAllowances(t *testing.T) {
	type secondsAndMegabytes map[toolchain.Language][2]int64
	none := secondsAndMegabytes{toolchain.Cpp: {2, 512}, toolchain.Java: {2, 512}, toolchain.Python: {2, 512}, toolchain.Go: {2, 512}}
	for name, test := range map[string]struct {
		judge  *problem.Judge
		limits problem.Limits
		want   secondsAndMegabytes
	}{
		"Baekjoon": {&problem.Baekjoon, problem.Limits{}, secondsAndMegabytes{
			toolchain.C: {2, 512}, toolchain.Cpp: {2, 512}, toolchain.Other: {2, 512}, toolchain.Java: {5, 1040}, toolchain.Python: {8, 1056}, toolchain.PyPy: {8, 1152},
			toolchain.JavaScript: {8, 1024}, toolchain.Go: {4, 1024}, toolchain.Rust: {2, 528},
		}},
		"no extra time": {&problem.Baekjoon, problem.Limits{NoExtraTime: true}, secondsAndMegabytes{toolchain.Java: {2, 1040}, toolchain.Go: {2, 1024}}},
		"SWEA":          {&problem.SWEA, problem.Limits{}, none},
		"unknown":       {&problem.UnknownJudge, problem.Limits{}, none},
		"assumed": {&problem.SWEA, problem.Limits{ExtraTimeAssumed: true}, secondsAndMegabytes{
			toolchain.Java: {5, 1040}, toolchain.Python: {8, 1056}, toolchain.PyPy: {8, 1152}, toolchain.JavaScript: {8, 1056}, toolchain.Go: {2, 512},
		}},
	} {
		test.limits.Time, test.limits.MemoryMB = 2*time.Second, 512
		for language, want := range test.want {
			got := check.LimitsOn(&problem.Problem{Judge: test.judge, Limits: test.limits}, language)
			if got.Time != time.Duration(want[0])*time.Second || got.Memory != want[1]<<20 {
				t.Errorf("%s: %s gets %+v", name, language, got)
			}
		}
	}
}
