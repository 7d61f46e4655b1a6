package raindance

import (
	"testing"

	"sangeo/internal/problem"
	"sangeo/internal/problem/problemtest"
)

func TestContract(t *testing.T) { problemtest.Run(t, Problem) }

func TestWaterThatOverflowsIsNoEvidence(t *testing.T) {
	reading := problem.Misread("adds-diagonal-amounts")
	if !problemtest.Draw(t, Problem, "overcast", 1).Play(reading, nil).NoEvidence {
		t.Error("a sum that programs cannot hold was predicted")
	}
	if Problem.MustParse(Problem.Samples()[0]).Play(reading, nil).NoEvidence {
		t.Error("a small sum was not predicted")
	}
}
