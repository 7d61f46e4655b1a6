package main

import (
	"slices"
	"strings"
	"testing"
)

func keysOf(t *testing.T, language, source string) []string {
	t.Helper()
	var keys []string
	for _, m := range mutantsOf(source, syntaxFor(t, language)) {
		keys = append(keys, m.key)
	}
	return keys
}

func syntaxFor(t *testing.T, language string) *syntax {
	t.Helper()
	chosen, err := chooseSyntaxes(language)
	if err != nil {
		t.Fatal(err)
	}
	return chosen[0]
}

func TestMutants(t *testing.T) {
	for _, test := range []struct {
		name, language, source string
		want                   []string
	}{
		{"bounds", "cpp", "while (a <= b) {", []string{"while (a «<= → <» b) {", "while (a «<= → ==» b) {"}},
		{"templates are no comparisons", "cpp", "vector<vector<int>> f() {", nil},
		{"signs and constants", "java", "f(-0) {", []string{"f(«- → »0) {", "f(-«0 → 1») {", "f(-«0 → (-1)») {"}},
		{"digits in names", "java", "class A1 {", nil},
		{"comments and preamble", "cpp", "#include <a1>\nusing namespace std;\n// a + 1\n", nil},
		{"strings", "python", `say("# 1 + 2")  # 3`, []string{`«say("# 1 + 2") → pass»`}},
		{"floor division is no comment", "python", "for x in a // 2:", []string{"for x in a // «2 → 3»:", "for x in a // «2 → 1»:"}},
		{"a guard", "cpp", "  if (f(a)) continue;", []string{
			"if (f(a)) «continue → break»;", "if («f(a) → true») continue;", "if («f(a) → false») continue;", "«if (f(a)) continue; → ;»",
		}},
		{"a condition", "python", "if f(a) or b:", []string{"if f(a) «or → and» b:", "if «f(a) or b → True»:", "if «f(a) or b → False»:"}},
		{"a statement over lines is kept", "python", "a = [\n    b,\n]\n", nil},
		{"equal lines", "python", "f()\nf()\n", []string{"«f() → pass»", "«f() → pass» (2)"}},
	} {
		if got := keysOf(t, test.language, test.source); !slices.Equal(got, test.want) {
			t.Errorf("%s:\n got %q\nwant %q", test.name, got, test.want)
		}
	}
}

func TestAMutantChangesOnePlace(t *testing.T) {
	got := mutantsOf("# 상어\ndef f():\n    return a + b  # sum\n", syntaxFor(t, "python"))
	want := []mutant{
		{3, "return a «+ → -» b", "# 상어\ndef f():\n    return a - b  # sum\n"},
		{3, "«return a + b → pass»", "# 상어\ndef f():\n    pass  # sum\n"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestKeysSurviveMovedLines(t *testing.T) {
	before := keysOf(t, "cpp", "int a = b + 1;\n")
	after := keysOf(t, "cpp", "// new\nvoid f() {\n    int a = b + 1;\r\n}\n")
	if len(before) == 0 || !slices.Equal(before, after) {
		t.Errorf("before %q\nafter %q", before, after)
	}
}

func TestParseEquivalents(t *testing.T) {
	got, err := parseEquivalents("# note\nWhy.\n\tone\n\ttwo\n\nBecause.\n  three\n")
	if err != nil || len(got) != 3 || got["two"] != "Why." || got["three"] != "Because." {
		t.Errorf("got %q, %v", got, err)
	}
	for list, want := range map[string]string{
		"Why.\n\tone\n\n\ttwo\n": "line 4: a mutant needs a reason",
		"Why.\n\tone\n\tone\n":   "line 3: this mutant is listed twice",
	} {
		if _, err := parseEquivalents(list); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", list, err, want)
		}
	}
}
