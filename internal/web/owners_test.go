package web

import (
	"fmt"
	"strings"
	"testing"

	"sangeo/internal/check"
)

func TestThisProblemsSourcesComeFirstAndOthersAreAskedAbout(t *testing.T) {
	s := serve(t)
	want := map[string]string{ // the problem that the question names
		"code/19237/main.py": "own", "code/19237/2/main.py": "own", "boj/p19237.py": "own", "mine.py": "own",
		"code/4193/a.py": "4193", "code/sum/a.py": "sum", "problems/sum/a.py": "sum", "swea4193/a.py": "4193", "theirs.py": "23290",
		"code/week3/a.py": "none", "192370.py": "none",
	}
	for name := range want {
		s.write(name, "")
	}
	s.pass("23290", "theirs.py", check.FullScope)
	must(t, s.folder.addVerdict(verdictLine{basis: basis{Problem: "19237", Source: "mine.py"}, Verdict: check.WrongAnswer}))
	choices := ask[[]choice](s, "sources", args{"problem": "19237"})
	if len(choices) != len(want) {
		t.Fatalf("%+v", choices)
	}
	for i, got := range choices {
		owner := want[got.Path]
		isAsked := strings.Contains(got.Question, "another problem, "+owner+".")
		if got.IsOwn != (owner == "own") || got.IsOwn != (i < 4) || isAsked == (owner == "own" || owner == "none") || isAsked != (got.Question != "") {
			t.Errorf("%d: %+v, want %s", i, got, owner)
		}
	}

	s.pass("19237", "mine.py", check.FullScope)
	for _, got := range ask[[]choice](s, "sources", args{"problem": "19237"}) {
		if (want[got.Path] == "none") != strings.Contains(got.Question, "this problem's pass") {
			t.Errorf("with a pass at stake: %+v", got)
		}
	}
}

func TestAListOfSourcesThatIsCutSaysSo(t *testing.T) {
	s := serve(t)
	for i := range 5000 {
		s.write(fmt.Sprint("many/", i, "x.py"), "")
	}
	listing := s.open("sources", args{"problem": "19237"})
	if got := string(listing.outcome().Result); strings.Count(got, `"path"`) != 5000 || !strings.Contains(got, "code/19237/main.py") {
		t.Errorf("listed %.200s", got)
	}
	if got := listing.next().Notice; !strings.Contains(got, "5002") {
		t.Errorf("the notice is %q", got)
	}
}
