package logdiff_test

import (
	"fmt"
	"strings"
	"testing"

	"sangeo/internal/logdiff"
)

func TestStartKeepsTheLongestRunAndCutsEndlessPrints(t *testing.T) {
	longest := strings.Repeat(strings.Repeat(strings.Repeat("12 ", 20)+"\n", 20)+"\n", 3*1000)
	if logdiff.Start(longest) != longest {
		t.Error("a thousand steps of three boards were cut")
	}
	var counting strings.Builder
	for i := range 200_000 {
		fmt.Fprintln(&counting, i, -i)
	}
	for name, log := range map[string]string{
		"lines": strings.Repeat("1\n", 1<<20), "one line": strings.Repeat("1 ", 1<<20), "counting": counting.String(),
	} {
		if start := logdiff.Start(log); len(start) > len(log)/4 || start != "" && !strings.HasSuffix(start, "\n") {
			t.Errorf("%s: kept %d bytes of %d", name, len(start), len(log))
		}
	}
}
