package web

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sangeo/internal/report"
)

func lastOf(rows []row, key string) string {
	index := slices.IndexFunc(rows, func(r row) bool { return r.Key == key })
	if index < 0 || rows[index].Last == nil {
		return ""
	}
	return string(rows[index].Last.Verdict) + " " + rows[index].Last.Source
}

func TestStoredWorkFolderOpens(t *testing.T) {
	s := serve(t)
	if got := lastOf(ask[[]row](s, "problems", nil), "19237"); got != "wrong-answer code/19237/2/main.py" {
		t.Errorf("19237: %q", got)
	}
	if got := lastOf(ask[[]row](s, "folders", nil), "./problems/sum"); got != "passed code/sum/main.py" {
		t.Errorf("sum: %q", got)
	}
	if page := ask[problemPage](s, "problem", args{"problem": "./problems/sum"}); !slices.Equal(page.Samples, []report.Sample{{Input: "3\n1 2 3\n", Output: "6\n"}}) {
		t.Errorf("sum opens as %+v", page)
	}
}

func TestVerdictsKeepWhatOthersWroteAndSurviveARestart(t *testing.T) {
	s := serve(t)
	before := s.read(verdictsFile) + `{"problem":"4193","sou`
	s.write(verdictsFile, before)
	must(t, s.folder.addVerdict(verdictLine{basis: basis{Problem: "4193", Source: "a.py"}, Verdict: "passed"}))
	s.stop()
	s = serveWith(t, Options{Folder: s.Folder()})
	if got := lastOf(ask[[]row](s, "problems", nil), "4193"); got != "passed a.py" || !strings.HasPrefix(s.read(verdictsFile), before) {
		t.Errorf("got %q from %s", got, s.read(verdictsFile))
	}
}

func TestNewCodeOverwritesNothing(t *testing.T) {
	s := serve(t)
	const cp949 = "# \xbb\xf3\xbe\xee\n"
	files := []args{file("main.py", cp949), file("main.py", s.read("code/19237/main.py")), file("민수/main.py", "")}
	got := ask[[]string](s, "save", args{"problem": "19237", "files": files})
	if want := []string{"code/19237/3/main.py", "code/19237/main.py", "code/19237/민수/main.py"}; !slices.Equal(got, want) {
		t.Fatalf("saved as %q", got)
	}
	if s.read(got[0]) != cp949 || s.read("code/19237/2/main.py") != "print(-1)\n" {
		t.Error("bytes were changed")
	}
	if starter := ask[struct{ File string }](s, "starter", args{"problem": "19237", "suffix": "py"}); starter.File != "code/19237/4/main.py" {
		t.Errorf("the starter is %s", starter.File)
	}
}

func TestFormatChangedOutsideIsNotOverwritten(t *testing.T) {
	s := serve(t)
	const key, name = "./problems/sum", "problems/sum/format.txt"
	was := ask[string](s, "format", args{"problem": key})
	s.write(name, was+"N odd\n")
	s.refuses("save-format", args{"problem": key, "text": "mine", "was": was}, "changed elsewhere")
	ask[string](s, "save-format", args{"problem": key, "text": "N\na[M]\n", "was": was + "N odd\n"})
	if page := ask[problemPage](s, "problem", args{"problem": key}); !strings.Contains(page.Fault, "line 2") {
		t.Errorf("a folder with a mistake opens as %+v", page)
	}
}

func TestAddingMakesAWholeProblemOrNothing(t *testing.T) {
	s := serve(t)
	s.refuses("add", args{"name": "sum", "samples": []report.Sample{{Input: "1", Output: "1"}}}, "already")
	s.refuses("add", args{"name": "new", "samples": []report.Sample{{Input: "1", Output: ""}}}, "nothing says what is right")
	s.refuses("add", args{"name": "new"}, "at least one sample")
	if entries, _ := os.ReadDir(s.folder.whole(problemsFolder)); len(entries) != 1 {
		t.Errorf("refusals left %v", entries)
	}
}

func TestListingManyFoldersRunsNothing(t *testing.T) {
	const count = 200
	s := serve(t)
	mark := filepath.Join(t.TempDir(), "ran")
	script := fmt.Sprintf("open(%q, 'w')\n", mark)
	for number := range count {
		s.write(fmt.Sprintf("testcase/boj/%d/correct.py", number), script)
	}
	s.write("testcase/boj/7/generator.py", script)
	s.write("testcase/boj/7/metadata.yaml", "title: 연구소\n")
	s.write("oj/test/sample-1.in", "1\n")
	s.write("oj/test/sample-1.out", "1\n")
	s.write("mine/input.in", "1\n")
	rows := ask[[]row](s, "folders", nil)
	if len(rows) != count+2 || rows[0].Key != "./problems/sum" || rows[1].Key != "./oj" || rows[2+7].Title != "연구소" {
		t.Errorf("%d rows, starting %v", len(rows), rows[:min(len(rows), 10)])
	}
	ask[problemPage](s, "problem", args{"problem": "./testcase/boj/7"})
	if _, err := os.Stat(mark); err == nil {
		t.Error("a folder's program ran")
	}
}

func TestRevealOpensOnlyFolders(t *testing.T) {
	opened := make(chan string, 1)
	s := serveWith(t, Options{Folder: t.TempDir(), Reveal: func(folder string) error { opened <- folder; return nil }})
	s.write("a/run.cmd", "")
	ask[any](s, "reveal", args{"path": "a/run.cmd"})
	if got := <-opened; got != s.folder.whole("a")+string(filepath.Separator) {
		t.Errorf("opened %s", got)
	}
}
