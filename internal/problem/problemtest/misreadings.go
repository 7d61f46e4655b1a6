package problemtest

import (
	"testing"

	"sangeo/internal/problem"
)

// A Need is two readings that a suite must tell apart, and by how many inputs.
type Need struct {
	Name          string
	First, Second problem.Reading
	Inputs        int
}

// Unmet lists what a suite still lacks: three inputs that expose each variant of each misreading,
// and one that tells each two misreadings apart.
func Unmet(p *problem.Problem, suite []problem.Case) []Need {
	var needs []Need
	for i, misreading := range p.Misreadings() {
		for _, on := range misreading.Switches() {
			needs = append(needs, Need{misreading.ID, nil, problem.Reading{on}, 3})
		}
		for _, other := range p.Misreadings()[:i] {
			needs = append(needs, Need{other.ID + "-or-" + misreading.ID, problem.Misread(other.ID), problem.Misread(misreading.ID), 1})
		}
	}
	for _, fixed := range suite {
		if !fixed.Heavy {
			needs, _ = Meet(needs, fixed.Instance)
		}
	}
	return needs
}

// Meet counts an input towards some needs. It returns those that remain, and those that it served.
func Meet(needs []Need, instance *problem.Instance) (remaining, served []Need) {
	predictions := map[problem.Switch]problem.Prediction{}
	predict := func(reading problem.Reading) problem.Prediction {
		var key problem.Switch
		if reading != nil {
			key = reading[0]
		}
		if _, known := predictions[key]; !known {
			predictions[key] = instance.Play(reading, nil)
		}
		return predictions[key]
	}
	for _, need := range needs {
		if predict(need.First).Differs(predict(need.Second)) {
			need.Inputs--
			served = append(served, need)
		}
		if need.Inputs > 0 {
			remaining = append(remaining, need)
		}
	}
	return remaining, served
}

func checkMisreadings(t *testing.T, p *problem.Problem, suite []problem.Case) {
	for _, need := range Unmet(p, suite) {
		t.Errorf("the suite needs %d more inputs that tell %v from %v: run go generate", need.Inputs, need.Second, need.First)
	}
}
