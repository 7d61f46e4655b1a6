package playback

import (
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// Outputs are what the rules print for a case, and what a reading does.
type Outputs struct {
	Right string
	Wrong problem.Prediction
}

func outputsOf(input *problem.Instance, reading problem.Reading) Outputs {
	o := Outputs{Right: input.Solve()}
	if o.Wrong.Output = o.Right; len(reading) > 0 {
		o.Wrong = input.Play(reading, nil)
	}
	return o
}

// Differ reports whether the reading is known to print something else.
func (o Outputs) Differ() bool {
	return !o.Wrong.NoEvidence && !problem.SameTokens(o.Right, o.Wrong.Output)
}

// LinePerCase takes each case's outputs from the whole input's, where they have their true case
// numbers and state can leak. It returns nil unless each case prints one line.
func LinePerCase(input *problem.Instance, reading problem.Reading) []Outputs {
	cases := len(input.Cases())
	if cases == 1 || IsHuge(input) {
		return nil
	}
	whole := outputsOf(input, reading)
	right, wrong := terminal.Lines(whole.Right), terminal.Lines(whole.Wrong.Output)
	if len(right) != cases || len(wrong) != cases {
		return nil
	}
	each := make([]Outputs, cases)
	for i := range each {
		each[i] = Outputs{right[i] + "\n", problem.Prediction{Output: wrong[i] + "\n"}}
	}
	return each
}

// caseOutputs takes one case, and what linePerCase gave for its input.
func caseOutputs(one *problem.Instance, each []Outputs, index int, reading problem.Reading) Outputs {
	alone := outputsOf(one, reading)
	if each == nil {
		return alone
	}
	each[index].Wrong.NoEvidence = alone.Wrong.NoEvidence
	return each[index]
}

// TellingCase returns the first case, counted from 1, whose output a reading changes, or else 1.
func TellingCase(inputs []*problem.Instance, reading problem.Reading) int {
	number := 0
	for _, input := range inputs {
		cases := input.Cases()
		if len(reading) == 0 || len(inputs) == 1 && len(cases) == 1 || IsHuge(input) {
			break
		}
		each := LinePerCase(input, reading)
		for i, one := range cases {
			alone := outputsOf(one, reading)
			if number++; alone.Differ() || each != nil && each[i].Differ() && !alone.Wrong.NoEvidence {
				return number
			}
		}
	}
	return 1
}

func (r *Run) Misreadings() []*problem.Misreading { return r.Problem.MisreadingsOf(r.Reading) }

// Remarks say why a misreading shows no steps of its own.
func (r *Run) Remarks() []text.Message {
	var remarks []text.Message
	hasSteps := false
	for _, misreading := range r.Misreadings() {
		switch misreading.Kind {
		case problem.OfOutput:
			remarks = append(remarks, msgOfOutput.With("name", misreading.Name))
		case problem.OfState:
			remarks = append(remarks, msgOfState.With("name", misreading.Name))
		default:
			hasSteps = true
		}
	}
	if hasSteps && !r.Paired() {
		return append(remarks, msgNeverParts.With())
	}
	return remarks
}

// MisreadOutput words what the reading prints.
func (r *Run) MisreadOutput() any {
	output := strings.TrimSuffix(r.Outputs.Wrong.Output, "\n")
	if r.Outputs.Wrong.NoEvidence {
		return msgNoOutput
	}
	for _, misreading := range r.Misreadings() {
		if misreading.Kind != problem.OfRules && r.Parting == nil && r.Outputs.Differ() {
			return msgSomeOutput.With("output", output)
		}
	}
	return output
}

// The labels that every way of showing a run uses.
var (
	LabelRight       = text.Entry{EN: "By the rules", KO: "규칙대로"}
	LabelWrong       = text.Entry{EN: "Misread", KO: "오해한 대로"}
	LabelRule        = text.Entry{EN: "The rule", KO: "올바른 규칙"}
	LabelOutput      = text.Entry{EN: "Right output", KO: "정답"}
	LabelWrongOutput = text.Entry{EN: "Misread output", KO: "오해했을 때의 출력"}
	LabelEnded       = text.Entry{EN: "ended at {step}", KO: "{step}에서 끝남"}
	LabelParting     = text.Entry{EN: "the first difference", KO: "처음 달라지는 순간"}
)

var (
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
