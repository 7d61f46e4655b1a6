package workbench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSetPromisesKeepsTheRestOfTheFile(t *testing.T) {
	for before, kept := range map[string][]string{
		"":                   nil,
		"# only a comment\n": {"# only a comment"},
		"---\n# a comment\n": {"# a comment"},
		"{title: 미로}":        {"title: 미로"},
		"\ufeff# 위\r\ntitle: 미로 # 옆\r\ncodes:\r\n  a.py: pypy3\r\n":        {"# 위\n", "title: 미로 # 옆\n", "codes:\n  a.py: pypy3\n"},
		"# above\nisSpecialJudge: true # beside\ntimeLimitMs: 1000\n# end": {"# above", "# beside", "timeLimitMs: 1000", "# end"},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, metadataFile)
		if err := os.WriteFile(path, []byte(before), 0o666); err != nil {
			t.Fatal(err)
		}
		for _, want := range []Promises{{true, new(false)}, {false, new(true)}, {}, {true, nil}} {
			if err := SetPromises(dir, want); err != nil {
				t.Fatal(err)
			}
			after, _ := os.ReadFile(path)
			if got, err := ReadPromises(dir); err != nil || !got.equal(want) {
				t.Errorf("%q became %q, which does not say %+v: %v", before, after, want, err)
			}
			for _, part := range kept {
				if !strings.Contains(string(after), part) {
					t.Errorf("%q became %q, without %q", before, after, part)
				}
			}
		}
	}
}

func TestSetPromisesLeavesABrokenFileAlone(t *testing.T) {
	for _, broken := range []string{"title: [", "- a list", "isSpecialJudge: perhaps"} {
		path := filepath.Join(t.TempDir(), metadataFile)
		if err := os.WriteFile(path, []byte(broken), 0o666); err != nil {
			t.Fatal(err)
		}
		err := SetPromises(filepath.Dir(path), Promises{FormatIsComplete: true})
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), path) || string(after) != broken {
			t.Errorf("%q became %q: %v", broken, after, err)
		}
	}
}
