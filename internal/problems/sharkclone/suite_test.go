package sharkclone

import "testing"

func TestSuiteTakesEveryRouteThatCanBeChosen(t *testing.T) {
	taken := map[[3]step]bool{}
	for _, fixed := range Problem.FixedCases() {
		for s := (&sea{start: *startOf(fixed.Instance.Values), rules: statement}); s.round < s.rounds; s.playRound() {
			ahead := *s
			ahead.moveEveryFish()
			best, _ := ahead.bestRoute()
			taken[best.steps] = true
		}
	}
	if len(taken) != 46 {
		t.Errorf("the suite takes %d routes, want 46", len(taken))
	}
}
