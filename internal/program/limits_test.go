package program

import (
	"testing"
	"time"
)

func TestNoExtraTimeKeepsTheMemoryAllowance(t *testing.T) {
	for language, megabytes := range map[Language]int64{Cpp: 512, Java: 1040, Python: 1056, PyPy: 1152, JavaScript: 1056} {
		got := language.Allow(Limits{Time: time.Second, Memory: 512 * megabyte, NoExtraTime: true})
		if got.Time != time.Second || got.Memory != megabytes*megabyte {
			t.Errorf("%s gets %+v", language, got)
		}
	}
}
