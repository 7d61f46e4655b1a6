package problem_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

func TestSourceKeepsTheReadersComments(t *testing.T) {
	p := &problem.Problem{Examples: fstest.MapFS{
		"a.cpp": {Data: []byte("#include <map>\n  // en: One.\n  // ko: 하나.\nputs(\"// en: x\"); // plain\n")},
		"a.py":  {Data: []byte("# en: One.\n# ko: 하나.\npass")},
	}}
	for _, test := range []struct {
		name     string
		language text.Language
		want     string
	}{
		{"a.cpp", text.English, "#include <map>\n  // One.\nputs(\"// en: x\"); // plain\n"},
		{"a.cpp", text.Korean, "#include <map>\n  // 하나.\nputs(\"// en: x\"); // plain\n"},
		{"a.py", text.English, "# One.\npass"},
		{"a.py", text.Korean, "# 하나.\npass"},
	} {
		if got, err := p.Source(test.name, test.language); err != nil || got != test.want {
			t.Errorf("%s in %s: got %q, %v; want %q", test.name, test.language, got, err, test.want)
		}
	}
}

func TestSourceNamesWhatIsAbsent(t *testing.T) {
	for _, p := range []*problem.Problem{{ID: "7"}, {ID: "7", Examples: fstest.MapFS{}}} {
		if _, err := p.Source("solution.py", text.English); err == nil || !strings.Contains(err.Error(), "7 comes without solution.py") {
			t.Errorf("got %v", err)
		}
	}
}
