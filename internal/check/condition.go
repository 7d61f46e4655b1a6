package check

import (
	"context"
	"math"
	"slices"
	"strconv"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// A condition is mentioned only if chance would show it less often than this.
const coincidence = 0.001

// A condition holds for every failure.
type condition struct {
	words text.Message
	holds func(*Trial) bool
}

// sameCondition picks the condition that is least likely to hold for every failure by chance. It
// weighs the surveyed trials only, since shrinking chose the others for being near a failure.
func (inv *investigation) sameCondition(failures []*Trial) (hint text.Message, found bool) {
	isPlain := func(trial *Trial) bool { return trial.Instance.Values == nil }
	if inv.problem.Gaps.NoFormat || slices.ContainsFunc(inv.trials, isPlain) { // no names to speak of
		return hint, false
	}
	// A fault too rare for the survey still showed in the first failure and its neighbours.
	failed := max(len(inv.failuresAmong(inv.surveyed)), min(len(failures), 2))
	leastChance := coincidence
	for _, condition := range conditionsOf(failures, inv.best.Instance.FitsOnPaper()) {
		inside := 0
		for _, trial := range inv.surveyed {
			if condition.holds(trial) {
				inside++
			}
		}
		share := float64(inside+1) / float64(len(inv.surveyed)+1)
		if chance := math.Pow(share, float64(failed)); chance <= leastChance {
			hint, found, leastChance = hintOnlyWhen.With("condition", condition.words, "count", len(inv.surveyed)-inside), true, chance
		}
	}
	return hint, found
}

func afterFirstCase(ctx context.Context, failures []*Trial) bool {
	return len(failures) >= leastForPattern && !slices.ContainsFunc(failures, func(trial *Trial) bool {
		cases := trial.Instance.Cases()
		if len(cases) == 1 {
			return true
		}
		answer, err := cases[0].Answer(ctx, problem.SolveOptions{})
		first, actual := problem.Tokens(answer), problem.Tokens(trial.answer)
		return err != nil || trial.answered() && (len(actual) < len(first) || !slices.Equal(actual[:len(first)], first))
	})
}

// conditionsOf gives the tightest bounds on each measure that all the failures keep to. Of two that
// fit equally well, the later says more. A lower bound says nothing of a fault that shows on paper:
// nearly every fault needs an input that is not trivial.
func conditionsOf(failures []*Trial, showsOnPaper bool) []condition {
	var conditions []condition
	for i, named := range measures(failures[0]) {
		floor, ceiling := named.most, named.least
		for _, trial := range failures {
			floor, ceiling = min(floor, measures(trial)[i].most), max(ceiling, measures(trial)[i].least)
		}
		reaches := func(trial *Trial) bool { return measures(trial)[i].most >= floor }
		dips := func(trial *Trial) bool { return measures(trial)[i].least <= ceiling }
		if !showsOnPaper {
			conditions = append(conditions, condition{wordsAtLeast.With("name", named.name, "value", floor), reaches})
		}
		if floor == ceiling {
			conditions = append(conditions, condition{wordsEqual.With("name", named.name, "value", floor), func(trial *Trial) bool { return reaches(trial) && dips(trial) }})
		}
	}
	return conditions
}

// A measure has several values in an input of several cases, any of which may be the one that fails.
type measure struct {
	name        any
	least, most int
}

// measures are an input's facts, and the numbers in its answer.
func measures(trial *Trial) []measure {
	var all []measure
	for _, fact := range trial.Instance.Values.Facts() {
		all = append(all, measure{fact.Name, fact.Value, fact.Value})
	}
	answer := measure{wordsAnswer, math.MaxInt, math.MinInt}
	for _, token := range problem.Tokens(trial.Expected) {
		if number, err := strconv.Atoi(token); err == nil {
			answer.least, answer.most = min(answer.least, number), max(answer.most, number)
		}
	}
	return append(all, answer)
}
