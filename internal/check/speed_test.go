package check

import (
	"testing"
	"time"
)

func TestTimesAreRounded(t *testing.T) {
	for length := time.Second; length < time.Minute; length += 7 * time.Millisecond {
		if got := Seconds(length); len(got) > len("59.99 s") || length < 10*time.Second && len(got) > len("9.99 s") {
			t.Fatalf("%v is written %s", length, got)
		}
	}
	if got := Seconds(2281 * time.Millisecond); got != "2.28 s" {
		t.Errorf("got %s", got)
	}
}

func TestAPassWithinAQuarterOfTheLimitIsClose(t *testing.T) {
	for slowest, want := range map[time.Duration]int{1499 * time.Millisecond: 0, 1500 * time.Millisecond: 1, 2 * time.Second: 1} {
		c := &checker{report: Report{Slowest: slowest}}
		c.Limits.Time = 2 * time.Second
		if c.warnIfClose(); len(c.report.Warnings) != want {
			t.Errorf("%v of 2 s got %v", slowest, c.report.Warnings)
		}
	}
}
