package sharkclone

import (
	"testing"

	"sangeo/internal/problem/problemtest"
)

func TestContract(t *testing.T) { problemtest.Run(t, Problem) }

func BenchmarkSuite(b *testing.B) {
	for b.Loop() {
		suite()
	}
}
