package terminal_test

import (
	"slices"
	"testing"

	"sangeo/internal/terminal"
)

func TestWidth(t *testing.T) {
	for content, want := range map[string]int{"shark": 5, "상어 1": 6, "→■": 2, "\x1b[1;31m틀림\x1b[0m": 4, "\u1109\u1161\u11bc": 2} {
		if got := terminal.Width(content); got != want {
			t.Errorf("%q takes %d columns, want %d", content, got, want)
		}
	}
}

func TestSafeShowsWhatATerminalWouldObey(t *testing.T) {
	got := terminal.Safe("a\x1b[2J\a\rb\xff\u202e\u009b상어\r\n")
	if want := `a\x1b[2J\x07\x0db\xff\u202e\u009b상어` + "\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWrapHangsListItemsAndCountsHangulTwice(t *testing.T) {
	if got, want := terminal.Wrap("1. 상어가 한 칸 간다", 12), []string{"1. 상어가 한", "   칸 간다"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBesideAlignsUnevenBlocks(t *testing.T) {
	got := terminal.Beside(2, []string{"반례", "1"}, []string{"a", "b", "c"})
	if want := []string{"반례  a", "1     b", "      c"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
