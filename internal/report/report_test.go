package report_test

import (
	"errors"
	"strings"
	"testing"

	"sangeo/internal/check"
	"sangeo/internal/problem"
	"sangeo/internal/problems"
	"sangeo/internal/report"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

func TestAGroupsHeadlineSaysThatPassesAreNarrow(t *testing.T) {
	for scope, want := range map[check.Scope]string{
		check.FullScope:     "1 of 2 passed (seed 7)",
		check.StoredTests:   "1 of 2 passed (seed 7) · Passed stored tests only",
		check.GuessedRanges: "1 of 2 passed (seed 7) · Passed within guessed ranges",
	} {
		members := []workbench.Member{
			{Result: &workbench.CheckResult{Report: &check.Report{Verdict: check.Passed, Scope: scope}}},
			{Err: errors.New("unreadable")},
		}
		if got := (report.Reader{Language: text.English}).Group(members, 7).Headline; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRulesAreNamedInTheReadersLanguageAndByIDInJSON(t *testing.T) {
	p, err := problems.All.Find("19237")
	if err != nil {
		t.Fatal(err)
	}
	reading := problem.Reading{{ID: "second-999"}}
	failure := &check.Trial{Verdict: check.WrongAnswer}
	failure.Instance = p.MustParse(p.Samples()[0])
	result := &workbench.CheckResult{
		Request: workbench.CheckRequest{Problem: p}, Misreadings: p.MisreadingsOf(reading),
		Report: &check.Report{Verdict: check.WrongAnswer, Counterexample: failure, Diagnosis: reading, Suspects: reading},
	}
	for _, language := range []text.Language{text.English, text.Korean} {
		reader, name := report.Reader{Language: language}, result.Misreadings[0].Name.In(language)
		said, row := reader.Check(result).Misreadings, reader.Group([]workbench.Member{{Result: result}}, 1).Members[0]
		for _, words := range []string{said[0].Heading, said[1].Heading, row.Finding} {
			if !strings.HasSuffix(words, ": "+name) {
				t.Errorf("%q does not name %q", words, name)
			}
		}
		if id := reader.CheckJSON(result).Diagnosis[0].ID; id != "second-999" {
			t.Errorf("the JSON has the id %q", id)
		}
	}
}
