package view_test

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"sangeo/internal/problem"
	"sangeo/internal/text"
	"sangeo/internal/view/playback"
	"sangeo/internal/view/replay"
)

// Cases of 4193. The first two have the answers 2 and 4; the second has no route without its whirlpool.
const (
	openWater  = "2\n0 0\n0 0\n0 0\n1 1\n"
	onePassage = "4\n0 0 0 2\n1 1 1 0\n1 1 1 1\n1 1 1 1\n0 0\n1 3\n"
	threeCases = "3\n" + openWater + onePassage + openWater
)

// saved makes the page of a program that failed on threeCases.
func saved(t *testing.T, verdict, actual string, ids ...string) []byte {
	t.Helper()
	p := find(t, "4193")
	var out bytes.Buffer
	must(t, replay.Write(&out, replay.Options{
		Problem: p, Instance: p.MustParse(threeCases), Reading: problem.Misread(ids...),
		Language: text.English, Name: "Solution.java", Actual: actual, Verdict: name(verdict),
	}))
	return out.Bytes()
}

func TestASavedPageOpensOnTheCaseThatFailed(t *testing.T) {
	selected := regexp.MustCompile(` selected>(Case.*?)<`)
	for actual, want := range map[string]string{
		"#1 2\n#2 4\n#3 9\n":                "Case 3: wrong",
		"#1 2\r\n\r\n#2 5\r\n#3 9":          "Case 2: wrong",
		"#1 2\n":                            "Case 2",
		"#1 2 #2 4 #3 3":                    "Case 3",
		"debug\n#1 2\ndebug\n#2 40\n#3 2\n": "Case 2",
		"debug\n#1 2\n#2 4\n#3 2\n":         "Case 1",
		"":                                  "Case 1",
	} {
		equal(t, actual, string(selected.FindSubmatch(saved(t, "Wrong answer", actual))[1]), want)
	}
}

func TestASavedPageStatesTheVerdictAndWhoseRunItShows(t *testing.T) {
	holds(t, string(saved(t, "Time limit exceeded", "")), ">Time limit exceeded<", "(nothing)", "It is not a recording of your program.")
	holds(t, string(saved(t, "Runtime error", "#1 2\n")), ">Runtime error<", "Your program printed (all cases)", "#1 2\n#2 4\n#3 2<")
}

func TestAPageOffersAHundredCasesAroundItsOwn(t *testing.T) {
	p := find(t, "4193")
	inputs := []*problem.Instance{p.MustParse(threeCases), p.MustParse("150\n" + strings.Repeat(openWater, 150))}
	for number, ends := range map[int][]string{2: {"1", "100"}, 70: {"20", "119"}, 153: {"54", "153"}} {
		run, err := playback.NewRun(p, inputs, number, nil)
		must(t, err)
		content := string(page(t, run, text.English))
		equal(t, "cases", strings.Count(content, "<template "), 100)
		holds(t, content, `id="case-`+ends[0]+`"`, `id="case-`+ends[1]+`"`, "Others: replay --case N")
	}
}
