package problems_test

import (
	"testing"

	"sangeo/internal/problem/problemtest"
	"sangeo/internal/problems"
)

// One test binary serves all the problems, since linking one costs more than most of their tests.
func TestContract(t *testing.T) {
	for _, p := range problems.All {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			problemtest.Run(t, p)
		})
	}
}
