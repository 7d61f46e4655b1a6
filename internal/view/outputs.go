package view

import (
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// outputs are what the rules print for a case, and what a reading does.
type outputs struct {
	right string
	wrong problem.Prediction
}

func outputsOf(input *problem.Instance, reading problem.Reading) outputs {
	o := outputs{right: input.Solve()}
	if o.wrong.Output = o.right; len(reading) > 0 {
		o.wrong = input.Play(reading, nil)
	}
	return o
}

func (o outputs) differ() bool {
	return !o.wrong.NoEvidence && !problem.SameTokens(o.right, o.wrong.Output)
}

// linePerCase takes each case's outputs from the whole input's, where they have their true case
// numbers and state can leak. It returns nil unless each case prints one line.
func linePerCase(input *problem.Instance, reading problem.Reading) []outputs {
	cases := len(input.Cases())
	if cases == 1 || isHuge(input) {
		return nil
	}
	whole := outputsOf(input, reading)
	right, wrong := terminal.Lines(whole.right), terminal.Lines(whole.wrong.Output)
	if len(right) != cases || len(wrong) != cases {
		return nil
	}
	each := make([]outputs, cases)
	for i := range each {
		each[i] = outputs{right[i] + "\n", problem.Prediction{Output: wrong[i] + "\n"}}
	}
	return each
}

// caseOutputs takes one case, and what linePerCase gave for its input.
func caseOutputs(one *problem.Instance, each []outputs, index int, reading problem.Reading) outputs {
	alone := outputsOf(one, reading)
	if each == nil {
		return alone
	}
	each[index].wrong.NoEvidence = alone.wrong.NoEvidence
	return each[index]
}

// TellingCase returns the first case, counted from 1, whose output a reading changes, or else 1.
func TellingCase(inputs []*problem.Instance, reading problem.Reading) int {
	number := 0
	for _, input := range inputs {
		cases := input.Cases()
		if len(reading) == 0 || len(inputs) == 1 && len(cases) == 1 || isHuge(input) {
			break
		}
		each := linePerCase(input, reading)
		for i, one := range cases {
			alone := outputsOf(one, reading)
			if number++; alone.differ() || each != nil && each[i].differ() && !alone.wrong.NoEvidence {
				return number
			}
		}
	}
	return 1
}

func (r *Run) misreadings() []*problem.Misreading { return r.problem.MisreadingsOf(r.reading) }

// remarks say why a misreading shows no steps of its own.
func (r *Run) remarks() []text.Message {
	var remarks []text.Message
	hasSteps := false
	for _, misreading := range r.misreadings() {
		switch misreading.Kind {
		case problem.OfOutput:
			remarks = append(remarks, msgOfOutput.With("name", misreading.Name))
		case problem.OfState:
			remarks = append(remarks, msgOfState.With("name", misreading.Name))
		default:
			hasSteps = true
		}
	}
	if hasSteps && !r.paired() {
		return append(remarks, msgNeverParts.With())
	}
	return remarks
}

// misreadOutput words what the reading prints.
func (r *Run) misreadOutput() any {
	output := strings.TrimSuffix(r.outputs.wrong.Output, "\n")
	if r.outputs.wrong.NoEvidence {
		return msgNoOutput
	}
	for _, misreading := range r.misreadings() {
		if misreading.Kind != problem.OfRules && r.parting == nil && r.outputs.differ() {
			return msgSomeOutput.With("output", output)
		}
	}
	return output
}

var (
	labelRight       = text.Entry{EN: "By the rules", KO: "규칙대로"}
	labelWrong       = text.Entry{EN: "Misread", KO: "오해한 대로"}
	labelRule        = text.Entry{EN: "The rule", KO: "올바른 규칙"}
	labelOutput      = text.Entry{EN: "Right output", KO: "정답"}
	labelWrongOutput = text.Entry{EN: "Misread output", KO: "오해했을 때의 출력"}
	labelEnded       = text.Entry{EN: "ended at {step}", KO: "{step}에서 끝남"}

	msgNeverParts = text.Entry{
		EN: "On this input the misreading changes no step, so only the right run is shown.",
		KO: "이 입력에서는 오해해도 과정이 달라지지 않아, 올바른 진행만 보여 줍니다.",
	}
	msgOfOutput = text.Entry{
		EN: "“{name}” has no steps of its own: the run is right, and only what is printed can be wrong.",
		KO: "“{name}”에는 따로 보여 줄 과정이 없습니다. 진행은 맞고 출력만 틀리는 경우입니다.",
	}
	msgOfState = text.Entry{
		EN: "“{name}” has no steps of its own: each case is right alone, and goes wrong only after another.",
		KO: "“{name}”에는 따로 보여 줄 과정이 없습니다. 케이스 하나만 돌리면 맞고, 이어서 돌릴 때만 틀리는 경우입니다.",
	}
	msgNoOutput   = text.Entry{EN: "undefined: programs differ from here on", KO: "정해지지 않음 (프로그램마다 다릅니다)"}
	msgSomeOutput = text.Entry{EN: "something else, such as {output}", KO: "{output} 같은 엉뚱한 값"}
)
