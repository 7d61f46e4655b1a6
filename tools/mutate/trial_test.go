package main

import (
	"os"
	"strings"
	"testing"

	"sangeo/internal/problems"
)

func TestScoreDistrustsTheListOfEquivalents(t *testing.T) {
	killer := &probe{name: "five"}
	var out strings.Builder
	got := scoreOf(&out, []result{
		{mutant{key: "killed"}, crashed, killer},
		{mutant{key: "alive"}, survived, nil},
		{mutant{key: "same"}, survived, nil},
		{mutant{key: "found by search"}, survived, killer},
		{mutant{key: "killed by the suite"}, wrongAnswer, killer},
		{mutant{key: "broken"}, uncompiled, nil},
	}, map[string]string{"same": "Why.", "found by search": "Why.", "killed by the suite": "Why.", "gone": "Why."})
	if got.share() != 0.5 || got.equivalent != 1 || got.mislisted != 3 {
		t.Errorf("got %v, with %d mislisted\n%s", got, got.mislisted, &out)
	}
}

func TestEveryListedEquivalentIsAMutant(t *testing.T) {
	t.Chdir("../..")
	files, _ := os.ReadDir(equivalentsFolder)
	unread := len(files)
	for _, p := range problems.All {
		subjects, err := subjectsOf(p.ID, syntaxes)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range subjects {
			unread -= min(1, len(s.equivalents))
			for _, m := range mutantsOf(s.source, s.syntax) {
				delete(s.equivalents, m.key)
			}
			for key := range s.equivalents {
				t.Errorf("%s has no mutant %s", s.name, key)
			}
		}
	}
	if unread != 0 {
		t.Errorf("%d lists belong to no program", unread)
	}
}
