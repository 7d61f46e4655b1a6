package report

import (
	"strconv"
	"strings"

	"sangeo/internal/departure"
	"sangeo/internal/departure/prints"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// faultOf says where a run that shows its fault goes wrong.
func faultOf(o *workbench.OwnRun) (sentences []text.Message) {
	switch d := o.Departure; {
	case d != nil:
		sentences = append(sentences, departs(o))
		if source := d.Source; source.Wrote > 0 {
			sentences = append(sentences, msgWroteIt.With("line", source.Wrote))
		} else if d.Abandoned {
			sentences = append(sentences, msgAbandoned.With())
		} else if source.First > 0 {
			sentences = append(sentences, msgNeverWritten.With())
		}
		if d.Surplus {
			sentences = append(sentences, msgGoesOn.With("step", o.StepName(d.Step-1)))
		}
	case o.Crash != nil:
		return []text.Message{o.Crashed()}
	case o.GoesOn:
		return []text.Message{msgGoesOn.With("step", o.StepName(o.Reached))}
	case o.Complete:
		return []text.Message{msgRightToTheEnd.With("state", holders(o), "step", o.StepName(o.Reached))}
	default:
		return []text.Message{msgRightButShort.With("state", holders(o), "step", o.StepName(o.Reached), "last", o.StepName(o.LastStep))}
	}
	return sentences
}

// doubtsOf says what may make a departure later than the fault.
func doubtsOf(o *workbench.OwnRun) (doubts []text.Message) {
	if d := o.Departure; d != nil && d.Step > 1 && o.Unseen != nil {
		var layers []text.Message
		for _, layer := range o.Unseen {
			layers = append(layers, layer.With())
		}
		doubts = append(doubts, msgUnseen.With("layers", layers))
	} else if d != nil && d.MayBeLate {
		doubts = append(doubts, msgEndUnseen.With())
	}
	return doubts
}

func departs(o *workbench.OwnRun) text.Message {
	d := o.Departure
	cell, holder := d.Cells[0], holderVariable.With("variable", d.Variable, "layer", d.Name)
	if d.Variable == "" {
		holder = holderPrint.With("line", d.LogLine, "layer", d.Name)
	}
	sentence := msgHasAt
	switch {
	case cell.Unreached:
		sentence = msgMarksUnreached
	case d.Rows == 0:
		sentence = msgIs
	}
	return sentence.With("place", placeOf(o), "holder", holder, "cell", cell.Label(o.Problem.Scene().Origin),
		"actual", inWords(d, cell.Actual), "expected", inWords(d, cell.Expected))
}

func inWords(d *departure.Departure, values []int) any {
	if len(values) == 0 && !d.Listed {
		return wordNothing
	}
	return cellText(d, values)
}

// cellText writes one cell of a departure's boards.
func cellText(d *departure.Departure, values []int) string {
	const most = 10
	var words []string
	for _, value := range values[:min(len(values), most)] {
		if words = append(words, strconv.Itoa(value)); value == prints.Sign {
			words[len(words)-1] = "?"
		}
	}
	if len(values) > most {
		words = append(words, "...")
	}
	switch {
	case d.Listed || len(values) > 1:
		return "[" + strings.Join(words, ",") + "]"
	case len(values) == 0:
		return "."
	}
	return words[0]
}

// placeOf names the departure's case, step and phase.
func placeOf(o *workbench.OwnRun) text.Message {
	scene, d := o.Problem.Scene(), o.Departure
	place, phase := o.StepName(d.Step), scene.Phases[d.Phase].Name
	if len(d.Branch) > 1 {
		var cells []string
		for _, cell := range d.Branch {
			cells = append(cells, cell.Label(scene.Origin))
		}
		place = placeOnBranch.With("step", place, "cells", strings.Join(cells, " "))
	}
	switch {
	case len(scene.Phases) == 1 || d.Step == 0 || d.Surplus:
		return place
	case strings.HasPrefix(phase.EN, "after "):
		return placeAfter.With("step", place, "phase", phase)
	case d.Phase == len(scene.Phases)-1: // the fault may lie in any phase that was not seen by itself
		return placeAtEnd.With("step", place)
	}
	return placeIn.With("step", place, "phase", phase)
}

// holders names one variable for each layer, or else the prints.
func holders(o *workbench.OwnRun) text.Message {
	var names []string
	named := map[string]bool{}
	for _, use := range o.Reading {
		if name := "`" + use.Variable + "`"; use.Variable != "" && !named[use.Layer] && !named[name] {
			names, named[name] = append(names, name), true
		}
		named[use.Layer] = named[use.Layer] || use.Variable != ""
	}
	if names == nil {
		return stateOfPrints.With()
	}
	return stateOfVariables.With("names", strings.Join(names, ", "))
}

var (
	holderVariable = text.Entry{EN: "your `{variable}` ({layer})", KO: "`{variable}`({layer})"}
	holderPrint    = text.Entry{EN: "your print at line {line} of the output ({layer})", KO: "출력 {line}번째 줄의 격자({layer})"}
	wordNothing    = text.Entry{EN: "nothing", KO: "빈칸"}

	placeAfter    = text.Entry{EN: "{step}, {phase}", KO: "{step}, {phase}"}
	placeIn       = text.Entry{EN: "{step} ({phase})", KO: "{step}, {phase}"}
	placeAtEnd    = text.Entry{EN: "{step}, at its end", KO: "{step}{이/가} 끝난 뒤"}
	placeOnBranch = text.Entry{EN: "{step} of the branch {cells}", KO: "{cells} 순서로 가는 경우의 {step}"}

	msgHasAt = text.Entry{
		EN: "In {place}, {holder} has {actual} at {cell} where the rules have {expected}.",
		KO: "{place}: {holder}의 {cell} 값이 {actual}인데, 규칙대로라면 {expected}입니다.",
	}
	msgIs = text.Entry{
		EN: "In {place}, {holder} is {actual} where the rules have {expected}.",
		KO: "{place}: {holder} 값이 {actual}인데, 규칙대로라면 {expected}입니다.",
	}
	msgMarksUnreached = text.Entry{
		EN: "In {place}, {cell} is marked in {holder}, and cannot be reached.",
		KO: "{place}: 갈 수 없는 칸인 {cell}에 {holder}의 방문 표시가 있습니다.",
	}
	msgWroteIt      = text.Entry{EN: "Line {line} wrote it.", KO: "{line}번째 줄에서 쓴 값입니다."}
	msgNeverWritten = text.Entry{EN: "No line wrote the right value there.", KO: "올바른 값을 쓴 줄이 없습니다."}
	msgAbandoned    = text.Entry{
		EN: "The program ends there instead: look at how it decides that nothing is left to do.",
		KO: "프로그램은 이 단계를 마치지 않고 끝납니다. 더 할 일이 없다고 판단하는 부분을 살펴보세요.",
	}
	msgUnseen = text.Entry{
		EN: "Not found in the program, so the fault may be older: {layers}.",
		KO: "코드에서 찾지 못한 값이 있어 더 일찍 틀렸을 수도 있습니다: {layers}.",
	}
	msgEndUnseen = text.Entry{
		EN: "The end of the step before could not be compared, so the fault may be there.",
		KO: "바로 앞 단계의 끝은 비교하지 못해서 거기서 틀렸을 수도 있습니다.",
	}

	stateOfVariables = text.Entry{EN: "Your boards ({names})", KO: "내 코드의 격자({names})"}
	stateOfPrints    = text.Entry{EN: "Your printed boards", KO: "출력한 격자"}
	msgRightToTheEnd = text.Entry{
		EN: "{state} are right to the end, which is {step}. So the fault is in the ending or the output: when the loop stops, how the answer is counted, or what is printed.",
		KO: "{state}는 끝({step})까지 맞습니다. 틀린 곳은 종료 처리나 출력입니다. 반복문의 종료 조건, 답을 세는 부분, 마지막 출력을 살펴보세요.",
	}
	msgGoesOn = text.Entry{
		EN: "By the rules nothing more happens after {step}. The program's loop goes on, so look at how it decides that there is more to do.",
		KO: "규칙대로라면 {step} 이후에는 아무 일도 일어나지 않습니다. 그런데 프로그램의 반복문은 계속 돕니다. 할 일이 더 남았다고 판단하는 부분을 살펴보세요.",
	}
	msgRightButShort = text.Entry{
		EN: "{state} are right as far as {step}, and then the program ends, while the rules go on to {last}. So the fault is in the ending or the output: look at when the loop stops.",
		KO: "{state}는 {step}까지 맞지만 거기서 프로그램이 끝납니다. 규칙대로라면 {last}까지 진행합니다. 반복문의 종료 조건과 마지막 출력을 살펴보세요.",
	}
)
