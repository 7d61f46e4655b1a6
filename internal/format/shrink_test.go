package format_test

import (
	"slices"
	"testing"

	"sangeo/internal/format"
)

func TestShrinkingKeepsInputsValidAndReachesPaper(t *testing.T) {
	eachStored(t, func(t *testing.T, _ stored, f *format.Format) {
		for _, in := range draws(t, f, format.Light, 4) {
			printed, tried := in.String(), 0
			for smaller := range in.Smaller() {
				if requireSound(t, f, smaller); tried == 40 {
					break
				}
				tried++
			}
			if least := shrink(in, func(*format.Input) bool { return true }); least.Excess() > 0 || least.Size() > 40 {
				t.Errorf("shrinking ends at\n%s", least)
			}
			if in.String() != printed {
				t.Error("shrinking changed its input")
			}
		}
	})
}

func TestShrinkingKeepsWhatFails(t *testing.T) {
	for _, test := range []struct {
		name, source, input, want string
		fails                     func(*format.Input) bool
	}{
		{
			"a point follows its cell", "N\nb[N][N]\nr c\n\n2 <= N <= 9, 0 <= b <= 9, 1 <= r, c <= N",
			"4\n1 2 3 4\n5 6 1 8\n9 1 2 7\n3 3 3 3\n3 4\n", "2\n0 7\n0 0\n1 2\n",
			func(in *format.Input) bool { return in.Ints("b")[(in.Int("r")-1)*in.Int("N")+in.Int("c")-1] == 7 },
		},
		{
			"any case may go", "T cases until 0: N a[N]\n\n1 <= T, N <= 9, 0 <= a <= 9",
			"2 1 2\n3 4 7 5\n1 9\n0\n", "1 7\n0\n",
			func(in *format.Input) bool { return slices.Contains(in.Ints("a"), 7) },
		},
		{
			"sizes that are tied go together", "N M\na[N]\nb[M]\n\n1 <= N <= 9, M = N, 0 <= a, b <= 9",
			"3 3\n1 7 3\n4 5 6\n", "1 1\n7\n0\n",
			func(in *format.Input) bool { return slices.Contains(in.Ints("a"), 7) },
		},
		{
			"a word loses letters", "w[] packed\n\nw in a..z\nlen(w) <= 50", "sangeo\n", "g\n",
			func(in *format.Input) bool { return slices.Contains(in.Ints("w"), 'g'-'a') },
		},
	} {
		got := shrink(read(t, parse(t, test.source), test.input).Input, test.fails)
		if got.String() != test.want {
			t.Errorf("%s: shrinks to\n%s", test.name, got)
		}
	}
}
