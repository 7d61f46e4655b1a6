package process

import (
	"runtime"
	"slices"
	"testing"
)

func TestTheProbeGetsEverywhereWithoutASandbox(t *testing.T) {
	want := []string{"write", "truncate", "delete", "create", "network"}
	if runtime.GOOS == "windows" {
		want = want[:4]
	}
	if escapes, err := runProbe(t.Context(), false); err != nil || !slices.Equal(escapes, want) {
		t.Errorf("got %v, %v", escapes, err)
	}
}
