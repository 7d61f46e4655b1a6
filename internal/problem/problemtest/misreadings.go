package problemtest

import (
	"testing"

	"sangeo/internal/problem"
)

// leastExposing is how many inputs of the suite must expose each misreading.
const leastExposing = 3

func checkMisreadings(t *testing.T, p *problem.Problem, suite []problem.Case) {
	right := predictions(suite, nil)
	byID := map[string][]problem.Prediction{}
	for _, misreading := range p.Misreadings {
		if misreading.Seems.EN == "" || misreading.Rule.EN == "" || misreading.Where.EN == "" {
			t.Errorf("%s must say what the program does, what the rule says and where to look", misreading.ID)
		}
		for variant, on := range misreading.Switches() {
			misread := predictions(suite, problem.Reading{on})
			if count := differences(right, misread); count < leastExposing {
				t.Errorf("only %d inputs expose variant %d of %s", count, variant, misreading.ID)
			}
			if variant == 0 {
				byID[misreading.ID] = misread
			}
		}
	}
	for first := range byID {
		for second := range byID {
			if first < second && differences(byID[first], byID[second]) == 0 {
				t.Errorf("no input tells %s from %s", first, second)
			}
		}
	}
}

func predictions(suite []problem.Case, reading problem.Reading) []problem.Prediction {
	var all []problem.Prediction
	for _, fixed := range suite {
		if !fixed.Heavy {
			all = append(all, fixed.Instance.Play(reading, nil))
		}
	}
	return all
}

func differences(first, second []problem.Prediction) int {
	count := 0
	for i := range first {
		if first[i].Differs(second[i]) {
			count++
		}
	}
	return count
}
