package swimfinal

import (
	"slices"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

type instance struct {
	pools     []pool
	countLine int
}

func series(pools ...pool) *instance { return &instance{pools: pools} }

func (in *instance) String() string {
	var out strings.Builder
	problem.WriteLine(&out, len(in.pools))
	for i := range in.pools {
		p := &in.pools[i]
		problem.WriteLine(&out, p.size)
		numbers := make([]int, p.size)
		for row := range p.size {
			for column := range numbers {
				numbers[column] = int(p.at(p.cell(row*p.size + column)))
			}
			problem.WriteLine(&out, numbers...)
		}
		problem.WriteLine(&out, p.start.Row, p.start.Column)
		problem.WriteLine(&out, p.goal.Row, p.goal.Column)
	}
	return out.String()
}

func (in *instance) Violations() []problem.Violation {
	found := casesBound.Check(nil, in.countLine, len(in.pools))
	for i := range in.pools {
		p := &in.pools[i]
		found = sizeBound.Check(found, int(p.sizeLine), p.size)
		if kind := p.at(p.start); kind != water {
			found = append(found, problem.Violation{Line: int(p.startLine), Text: msgNotWater.With("name", nameStart, "cell", label(p.start), "ground", groundNames[kind])})
		}
		if kind := p.at(p.goal); kind != water {
			found = append(found, problem.Violation{Line: int(p.goalLine), Text: msgNotWater.With("name", nameGoal, "cell", label(p.goal), "ground", groundNames[kind])})
		}
		if len(found) >= problem.MostViolations {
			break
		}
	}
	return found
}

func (in *instance) Cases() []problem.Instance {
	cases := make([]problem.Instance, len(in.pools))
	for i := range cases {
		cases[i] = series(in.pools[i : i+1]...)
	}
	return cases
}

func (in *instance) Then(next problem.Instance) problem.Instance {
	return series(slices.Concat(in.pools, next.(*instance).pools)...)
}

func (in *instance) Doubt() (reason text.Message, doubtful bool) {
	return msgStartIsGoal.With(), slices.ContainsFunc(in.pools, func(p pool) bool { return p.start == p.goal })
}

func (in *instance) Facts() []problem.Fact {
	largest := 0
	for i := range in.pools {
		largest = max(largest, in.pools[i].size)
	}
	return []problem.Fact{{Name: "T", Value: len(in.pools)}, {Name: "N", Value: largest}}
}
