package check

import (
	"testing"

	"sangeo/internal/problem"
	"sangeo/internal/problems"
	"sangeo/internal/text"
)

func TestExplanationsThatAreAlikeGoByTheirNames(t *testing.T) {
	p := problems.All[0]
	a, b, c := p.Misreadings()[0], p.Misreadings()[1], p.Misreadings()[2]
	names, count := namesOf(p, []problem.Reading{problem.Misread(a.ID), {{ID: a.ID, Variant: 1}}, problem.Misread(b.ID, c.ID)})
	if got, want := names.In(text.Korean), a.Name.KO+"; "+b.Name.KO+" + "+c.Name.KO; got != want || count != 2 {
		t.Errorf("got %d in %q, want 2 in %q", count, got, want)
	}
}
