package check

import (
	"testing"
	"time"
)

func TestFirstStrayLine(t *testing.T) {
	for output, want := range map[string]int{
		"#1 4\n#2 5\n": 0, "#1 4\n#2 5": 0, "#1 4 \r\n#2  5\r\n\r\n": 0,
		"#1 4 #2 5 ": 1, "#1\n4\n#2\n5\n": 1, "\n#1 4\n#2 5\n": 1, "#1 4\n\n#2 5\n": 2,
	} {
		if got := firstStrayLine([]byte(output), "#1 4\n#2 5\n"); got != want {
			t.Errorf("%q strays on line %d, want %d", output, got, want)
		}
	}
}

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
