package render

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/report"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view"
)

// counterexample sets the input beside the outputs and its board, or above them on a narrow screen.
func (p Page) counterexample(failure *report.Counterexample) []string {
	const gap = 4
	titled := func(style terminal.Style, title text.Entry, lines []string) []string {
		return append([]string{p.Screen.Paint(style, p.word(title))}, lines...)
	}
	input := titled(terminal.Bold, headingCounterexample, p.inputLines(failure.Input))
	if failure.Outputs == nil {
		return input
	}
	room := p.Screen.TextColumns() - widest(input) - gap - 2

	expected, actual := p.outputLines(failure.Outputs)
	right := terminal.Beside(gap, titled(terminal.Good, report.HeadingExpected, expected), titled(terminal.Bad, report.HeadingActual, actual))
	if widest(right) > room {
		return slices.Concat(input, []string{""}, right)
	}
	if boards := p.boards(failure, room); boards != nil {
		right = slices.Concat(right, []string{""}, boards)
	}
	return terminal.Beside(gap, input, right)
}

// boards draws the start of each case, if there is room.
func (p Page) boards(failure *report.Counterexample, room int) []string {
	if failure.Drawn == nil {
		return nil
	}
	style := view.Style{Screen: p.Screen, Language: p.Language, Compact: true}
	style.Screen.Columns = room
	var starts []*frame.Frame
	var boards [][]string
	for _, one := range failure.Drawn {
		one.Play(nil, func(start *frame.Frame) bool {
			starts, boards = append(starts, start), append(boards, view.Board(failure.Problem.Scene(), start, style))
			return false
		})
	}
	drawn := terminal.Beside(2, boards...)
	if widest(drawn) > room || len(drawn) > mostInputLines {
		return nil
	}
	return append(drawn, view.Legend(failure.Problem.Scene(), starts, style)...)
}

var headingCounterexample = text.Entry{EN: "Input", KO: "반례"}
