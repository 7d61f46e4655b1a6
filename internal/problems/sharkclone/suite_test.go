package sharkclone

import "testing"

func TestSuiteTakesEveryRouteThatCanBeChosen(t *testing.T) {
	taken := map[[3]step]bool{}
	for _, fixed := range suite() {
		in := fixed.Instance.(*instance)
		for s := newSea(in, switchesOf(nil), nil); s.round < in.rounds; s.playRound() {
			ahead := *s
			ahead.moveFish()
			best, _, _ := ahead.bestRoute()
			taken[best.steps] = true
		}
	}
	if len(taken) != 46 {
		t.Errorf("the suite takes %d routes, want 46", len(taken))
	}
}
