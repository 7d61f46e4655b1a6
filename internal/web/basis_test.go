package web

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"sangeo/internal/check"
	"sangeo/internal/report"
)

const sumKey = "./problems/sum"

// pass records a pass of a source as it is now.
func (s *site) pass(problem, source string, scope check.Scope) {
	must(s.t, s.folder.addVerdict(verdictLine{s.folder.basesOf(problem, source)[0], check.Passed, scope, time.Now()}))
}

func (s *site) listed(key string) *lastVerdict {
	rows := append(ask[[]row](s, "problems", nil), ask[[]row](s, "folders", nil)...)
	return rows[slices.IndexFunc(rows, func(r row) bool { return r.Key == key })].Last
}

func TestAVerdictIsCurrentOnlyWhileItsBasisHolds(t *testing.T) {
	const source = "problems/sum/mine.py"
	for _, c := range []struct {
		path, content string // no content removes the file
		holds         bool
	}{
		{source, "import helper\nprint(2)\n", false},
		{source, "", false},
		{"problems/sum/helper.py", "N = 2\n", false},
		{"problems/sum/format.txt", "N\na[N]\n\n1 <= N <= 9\n1 <= a <= 99\n", false},
		{"problems/sum/correct.py", "print(0)\n", false},
		{"problems/sum/metadata.yaml", "isSpecialJudge: true\n", false},
		{"problems/sum/test/2.in", "1\n1\n", false},
		{"problems/sum/sample_1.out", "", false},
		{source, "import helper\n", true},
		{"problems/sum/other.py", "print(3)\n", true},
		{"problems/sum/.mine.py.swp", "x", true},
	} {
		s := serve(t)
		s.write(source, "import helper\n")
		s.write("problems/sum/helper.py", "N = 1\n")
		s.pass(sumKey, source, check.GuessedRanges)
		bases := s.folder.basesOf(sumKey, source)
		if c.content == "" {
			must(t, os.Remove(s.folder.whole(c.path)))
		} else {
			s.write(c.path, c.content)
		}
		want := map[bool]string{true: "Passed within guessed ranges", false: "Changed since its check"}[c.holds]
		if got := s.listed(sumKey); got.IsStale == c.holds || got.Label != want || got.Source != source {
			t.Errorf("%+v: the list has %+v", c, got)
		}
		if changed := ask[[]basis](s, "changed", args{"bases": bases}); (len(changed) == 0) != c.holds {
			t.Errorf("%+v: changed are %v", c, changed)
		}
	}
}

func TestKeepingAVerdictDoesNotOutdateAWorkFolderThatIsAProblem(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/work-folder/problems/sum")))
	s := serveWith(t, Options{Folder: dir})
	s.write("mine.py", "print(6)\n")
	s.pass("./.", "mine.py", check.FullScope)
	if got := s.listed("./."); got.IsStale {
		t.Errorf("%+v", got)
	}
}

func TestAVerdictOfAnEarlierReleaseIsShownButNotAsCurrent(t *testing.T) {
	if got := serve(t).listed(sumKey); !got.IsStale || got.Label != "Earlier: Passed" {
		t.Errorf("%+v", got)
	}
}

func TestAProblemThatIsAddedAgainInheritsNoVerdict(t *testing.T) {
	s := serve(t)
	before := s.read(verdictsFile)
	must(t, os.RemoveAll(s.folder.whole("problems/sum")))
	ask[any](s, "add", args{"name": "sum", "samples": []report.Sample{{Input: "3\n1 2 3\n", Output: "6\n"}}})
	if got := s.listed(sumKey); got != nil || s.listed("19237") == nil || !strings.HasPrefix(s.read(verdictsFile), before) {
		t.Errorf("the new problem has %+v, by\n%s", got, s.read(verdictsFile))
	}
}
