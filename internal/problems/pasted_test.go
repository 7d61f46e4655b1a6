package problems_test

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"sangeo/internal/problem/problemtest"
	"sangeo/internal/problems"
	"sangeo/internal/text"
)

type disguise func(clean string) string

func replacing(pairs ...string) disguise { return strings.NewReplacer(pairs...).Replace }

func between(before, after string) disguise {
	return func(clean string) string { return before + clean + after }
}

func prefixing(prefix string) disguise {
	return func(clean string) string { return prefix + strings.ReplaceAll(clean, "\n", "\n"+prefix) }
}

func encoded(as encoding.Encoding, inner disguise) disguise {
	return func(clean string) string {
		data, _ := as.NewEncoder().String(inner(clean))
		return data
	}
}

var disguises = map[string]disguise{
	"CRLF":               replacing("\n", "\r\n"),
	"CR":                 replacing("\n", "\r"),
	"trailing spaces":    replacing("\n", "  \n"),
	"blank lines":        replacing("\n", "\n\n"),
	"no final break":     strings.TrimSpace,
	"one line":           replacing("\n", " "),
	"a number a line":    replacing(" ", "\n"),
	"tabs":               replacing(" ", "\t"),
	"commas":             replacing(" ", ", "),
	"semicolons":         replacing(" ", ";"),
	"no-break spaces":    replacing(" ", "\u00a0"),
	"zero-width spaces":  replacing(" ", " \u200b"),
	"full width":         width.Widen.String,
	"BOM":                between("\ufeff", ""),
	"DOS end mark":       between("", "\x1a"),
	"code fence":         between("```text\n", "```\n"),
	"block comment":      between("/*\n", "*/\n"),
	"triple quotes":      between("data = '''\n", "'''\n"),
	"line comments":      prefixing("// "),
	"hash comments":      prefixing("# "),
	"quoted":             prefixing("> "),
	"English heading":    between("Sample Input 2\n", ""),
	"answer on its line": between("", "\nanswer: 12\n"),
	"answer below":       between("예제 입력 3\n", "예제 출력 3\n12\n"),
	"CP949":              encoded(korean.EUCKR, between("입력 1\n", "")),
	"UTF-16LE":           encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), replacing("\n", "\r\n")),
	"UTF-16BE":           encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), between("", "")),
}

func TestPastedInputReadsAsTheCleanOne(t *testing.T) {
	for _, p := range problems.All {
		random, _ := p.Shape("random")
		for seed := range uint64(20) {
			clean := problemtest.Draw(t, p, random.Name, seed).String()
			for name, disguise := range disguises {
				instances, _, err := p.Parse([]byte(disguise(clean)))
				if err != nil || len(instances) != 1 || instances[0].String() != clean {
					t.Fatalf("%s, %s: %v\n%s", p.ID, name, err, disguise(clean))
				}
			}
		}
	}
}

func TestLabelsBetweenExamples(t *testing.T) {
	p, _ := problems.All.Find("23290")
	const first, second = "2 2\n1 1 3\n2 4 1\n2 3\n", "1 1\n1 1 1\n4 4\n"
	for _, label := range []string{
		"답 4", "정답은 4입니다", "ans 4", "예제 2 (정답 2)", "틀린 결과가 나오는 케이스", "출력 1\n4", "<Sample Output 1>\n4\n<Sample Input 2>",
	} {
		instances, _, err := p.Parse([]byte(first + label + "\n" + second))
		if err != nil || len(instances) != 2 || instances[0].String() != first || instances[1].String() != second {
			t.Errorf("%q: %v, %v", label, instances, err)
		}
	}
}

func TestSkippedNumbersAreMentioned(t *testing.T) {
	p, data := readCase(t, "testdata/pasted/23290-answer-label.in")
	_, notes, _ := p.Parse(data)
	if said := text.All(notes, text.English); len(said) != 1 || said[0] != `line 6: skipped "정답 : 12"` {
		t.Errorf("the notes are %q", said)
	}
}

func TestUnreadableInputIsRefused(t *testing.T) {
	for _, refused := range []struct{ id, input, cause string }{
		{"23290", "", "the input is empty"},
		{"23290", "just words\n", "the input is empty"},
		{"23290", "\x7fELF\x02\x01\x01\x00\x00\x07", "binary data"},
		{"23290", "1 1\n1 1.5 1\n2 2\n", `line 2, column 3: expected a whole number, found the decimal "1.5"`},
		{"23290", "1 1\n1 1 1\n-2 2\n", `line 3, column 1: expected 0 or more, found the negative number "-2"`},
		{"23290", "1 99999999999999999999999\n1 1 1\n2 2\n", "line 1: the number 99999999999999999999999 is too long"},
		{"23290", "1 1\n1 5 1\n2 2\n", "line 2: column 5 is off the board"},
		{"4193", "1\n2\n0 0 0\n0 0\n0 0\n1 1\n", "line 3: it has 3 numbers, where 2 are expected"},
		{"4193", "1\n2\n0 0\n0 0\n0 0\n1 1\n2\n0 0\n0 0\n0 0\n1 1\n", "line 7"},
		{"19237", "2 5 1\n", "the board has only 4 cells"},
	} {
		p, _ := problems.All.Find(refused.id)
		if _, _, err := p.Parse([]byte(refused.input)); err == nil || !strings.Contains(err.Error(), refused.cause) {
			t.Errorf("%q: got %v, want %q", refused.input, err, refused.cause)
		}
	}
}

func TestAClaimedSizeAllocatesNothing(t *testing.T) {
	for id, claim := range map[string]string{"19237": "1000 1000000 5\n", "23290": "1000000 5\n", "4193": "1000000\n4096\n"} {
		p, _ := problems.All.Find(id)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := p.Parse([]byte(claim))
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; err == nil || allocated > 256<<10 {
			t.Errorf("%s: %d bytes allocated, error %v", id, allocated, err)
		}
	}
}

func TestAFloodOfOnesIsRefusedWithLittleMemory(t *testing.T) {
	for _, p := range problems.All {
		for _, one := range []string{"1 ", "1\n"} {
			flood := []byte(strings.Repeat(one, 1<<20))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, _, err := p.Parse(flood)
			runtime.ReadMemStats(&after)
			if allocated := after.TotalAlloc - before.TotalAlloc; err == nil || allocated > 100<<20 {
				t.Errorf("%s, %q: %d bytes allocated, error %v", p.ID, one, allocated, err)
			}
		}
	}
}

// FuzzParse demands that whatever is read prints back as the same input.
func FuzzParse(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*/*.in")
	for _, path := range paths {
		_, data := readCase(f, path)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, p := range problems.All {
			instances, _, err := p.Parse(data)
			if err != nil && text.Word(err, text.Korean) == "" || err == nil && len(instances) == 0 {
				t.Fatalf("%s: neither an input nor a cause", p.ID)
			}
			for _, instance := range instances {
				if again := p.MustParse(instance.String()); again.String() != instance.String() {
					t.Fatalf("%s: %q reads back as %q", p.ID, instance, again)
				}
				if len(instance.Violations()) == 0 && instance.Solve() != instance.Play(nil, nil).Output {
					t.Fatalf("%s: the solver and the rules disagree on %q", p.ID, instance)
				}
			}
		}
	})
}
