package workbench

import (
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// Violations words the first few constraints that inputs break.
func Violations(inputs ...problem.Instance) (warnings []text.Message) {
	const mostShown = 5
	for _, input := range inputs {
		for _, violation := range input.Violations() {
			warnings = append(warnings, violation.Message())
		}
		if len(warnings) > mostShown {
			return append(warnings[:mostShown], msgMoreViolations.With())
		}
	}
	return warnings
}

// ValidCases makes cases for a check. It refuses an invalid input, which must not count against a program.
func ValidCases(name string, inputs []problem.Instance) (cases []problem.Case, err error) {
	for _, input := range inputs {
		if violations := input.Violations(); len(violations) > 0 {
			return nil, msgInvalidInput.With("path", name, "violations", problem.Flaws(violations))
		}
		cases = append(cases, problem.Case{Name: name, Instance: input})
	}
	return cases, nil
}

var (
	msgMoreViolations = text.Entry{
		EN: "more constraints are broken; sangeo validate lists them",
		KO: "어긋난 제한이 더 있습니다. sangeo validate로 모두 볼 수 있습니다",
	}
	msgInvalidInput = text.Entry{
		EN: "{path} is not a valid input, so it cannot count against a program:\n{violations}",
		KO: "{path}{은/는} 문제의 제한에 어긋나서 채점에 쓸 수 없습니다:\n{violations}",
	}
)
