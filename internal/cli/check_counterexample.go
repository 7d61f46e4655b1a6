package cli

import (
	"slices"

	"sangeo/internal/check"
	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/workbench"
)

// counterexample sets the input beside the outputs and its board, or above them on a narrow screen.
func (r *checkRun) counterexample(screen terminal.Screen, failure *check.Trial) []string {
	const gap = 4
	titled := func(style terminal.Style, title text.Entry, lines []string) []string {
		return append([]string{screen.Paint(style, r.word(title))}, lines...)
	}
	input := titled(terminal.Bold, headingCounterexample, r.inputLines(failure.Input))
	if failure.Verdict == check.UndefinedBehaviour { // the two outputs are the same
		return input
	}
	room := screen.TextColumns() - widest(input) - gap - 2

	expected, actual := r.outputLines(failure)
	right := terminal.Beside(gap, titled(terminal.Good, workbench.HeadingExpected, expected), titled(terminal.Bad, workbench.HeadingActual, actual))
	if widest(right) > room {
		return slices.Concat(input, []string{""}, right)
	}
	if boards := r.boards(screen, failure.Instance, room); boards != nil {
		right = slices.Concat(right, []string{""}, boards)
	}
	return terminal.Beside(gap, input, right)
}

// boards draws the start of each case, if there is room.
func (r *checkRun) boards(screen terminal.Screen, instance *problem.Instance, room int) []string {
	const mostBoards = 2
	cases := instance.Cases()
	if len(cases) > mostBoards || !r.request.Problem.HasRules() {
		return nil
	}
	screen.Columns = room
	style := view.Style{Screen: screen, Language: r.language, Compact: true}
	var starts []*frame.Frame
	var boards [][]string
	for _, one := range cases {
		one.Play(nil, func(start *frame.Frame) bool {
			starts, boards = append(starts, start), append(boards, view.Board(r.request.Problem.Scene(), start, style))
			return false
		})
	}
	drawn := terminal.Beside(2, boards...)
	if widest(drawn) > room || len(drawn) > mostInputLines {
		return nil
	}
	return append(drawn, view.Legend(r.request.Problem.Scene(), starts, style)...)
}
