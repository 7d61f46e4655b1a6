package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"sangeo/internal/problem"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// A showing is what trace and replay are asked to show.
type showing struct {
	command      *cobra.Command
	step, number int
	phase        string
	misreadings  []string
}

func (a *app) showingFlags(command *cobra.Command, s *showing, stepHelp text.Entry) {
	s.command = command
	command.Flags().IntVar(&s.step, "step", 0, a.word(stepHelp))
	command.Flags().IntVar(&s.number, "case", 0, a.word(flagShownCase))
	command.Flags().StringArrayVar(&s.misreadings, "misreading", nil, a.word(flagMisreading))
	a.completeFrom(command, "misreading", (*problem.Problem).MisreadingIDs)
}

// openRun reads the input and checks the flags against it. It has shown the warnings that it returns.
func (a *app) openRun(p *problem.Problem, path string, s *showing) (*workbench.TraceResult, []text.Message, error) {
	reading, err := parseReading(p, s.misreadings)
	if err != nil {
		return nil, nil, err
	}
	inputs, notes, err := a.readInputs(p, path)
	if err != nil {
		return nil, nil, err
	}
	warnings := append(notes, a.warnOfViolations(inputs...)...)
	request := workbench.TraceRequest{Problem: p, Inputs: inputs, Reading: reading, Phase: s.phase}
	if s.command.Flags().Changed("case") {
		request.Case = &s.number
	}
	if s.command.Flags().Changed("step") {
		request.Step = &s.step
	}
	run, err := workbench.Trace(request)
	if run != nil && run.Cases > 1 && request.Case == nil {
		a.note(msgOneOfCases.With("cases", run.Cases, "case", run.Case))
	}
	return run, warnings, err
}

// parseReading reads lists of ID or ID:VARIANT.
func parseReading(p *problem.Problem, lists []string) (problem.Reading, error) {
	var reading problem.Reading
	for _, list := range lists {
		list = problem.IDFor(list, p.Misreadings(), func(m problem.Misreading) (string, text.Entry) { return m.ID, m.Seems })
		for name := range strings.SplitSeq(list, ",") {
			on, err := parseSwitch(p, strings.TrimSpace(name))
			switch {
			case err != nil:
				return nil, err
			case slices.Contains(reading, on):
			case reading.Has(on.ID):
				return nil, msgTwoVariants.With("id", on.ID)
			default:
				reading = append(reading, on)
			}
		}
	}
	return reading, nil
}

func parseSwitch(p *problem.Problem, name string) (problem.Switch, error) {
	id, digits, hasVariant := strings.Cut(name, ":")
	misreading, err := p.Misreading(id)
	if err != nil {
		return problem.Switch{}, err
	}
	variant, err := strconv.Atoi(digits)
	switch {
	case !hasVariant || err == nil && 0 <= variant && variant <= misreading.Neighbours:
		return problem.Switch{ID: misreading.ID, Variant: variant}, nil
	case misreading.Neighbours == 0:
		return problem.Switch{}, msgNoVariants.With("id", misreading.ID, "variant", digits)
	}
	return problem.Switch{}, msgNoSuchVariant.With("id", misreading.ID, "variant", digits, "last", misreading.Neighbours)
}

var (
	flagShownCase  = text.Entry{EN: "show case `N` of the input, counted from 1", KO: "입력의 `N`번 케이스를 보여 줍니다 (1부터)"}
	flagMisreading = text.Entry{
		EN: "show misreading `ID` beside the right run; repeat it, or use commas, for several",
		KO: "규칙 오해 `ID`를 올바른 진행과 나란히 보여 줍니다 (여러 개는 쉼표로 구분)",
	}
	msgOneOfCases = text.Entry{
		EN: "the input holds {cases} cases, and this is case {case}; --case N shows another",
		KO: "케이스 {cases}개 중 {case}번을 보여 줍니다. 다른 케이스는 --case N으로 고르세요",
	}
	msgTwoVariants   = text.Entry{EN: "--misreading names two variants of {id}: choose one", KO: "--misreading에 {id}의 변형이 둘 있습니다. 하나만 골라 주세요"}
	msgNoVariants    = text.Entry{EN: `{id} has no variants: leave out ":{variant}"`, KO: `{id}에는 변형이 없습니다. ":{variant}" 부분을 빼 주세요`}
	msgNoSuchVariant = text.Entry{
		EN: `{id} has no variant "{variant}": its variants run from 0 to {last}`,
		KO: `{id}에 "{variant}" 변형은 없습니다. 변형은 0부터 {last}까지입니다`,
	}
)
