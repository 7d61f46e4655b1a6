package cli

import (
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/departure"
	"sangeo/internal/frame"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/workbench"
)

// tellOwnRun is the part of check's report that comes from the program's own state.
func (a *app) tellOwnRun(page *terminal.Page, own *workbench.OwnRun) {
	if own == nil || own.Headline() == nil {
		return
	}
	page.Gap()
	page.Banner(terminal.Bold, a.sentences(own.Headline()))
	a.showOwnRun(page, own, false)
	for _, doubt := range own.Doubts() {
		page.Gap()
		page.Indented(doubt)
	}
}

func (a *app) sentences(messages []text.Message) string {
	return terminal.Safe(strings.Join(text.All(messages, a.language), " "))
}

// showOwnRun draws both boards, the code, and what should have happened.
func (a *app) showOwnRun(page *terminal.Page, own *workbench.OwnRun, ascii bool) {
	d := own.Departure
	if d != nil && d.Rows > 0 {
		actual := workbench.HeadingYourBoard.With("variable", terminal.Safe(d.Variable))
		if d.Variable == "" {
			actual = workbench.HeadingPrintedBoard.With()
		}
		boards := boardPair{d, page.Screen, own.Problem.Scene().Origin}
		left, right := boards.draw(a.word(workbench.HeadingRightBoard), d.Expected), boards.draw(a.word(actual), d.Actual)
		both := terminal.Beside(4, left, right)
		if widest(both)+2 >= max(page.Screen.Columns, page.Screen.TextColumns()) {
			both = slices.Concat(left, []string{""}, right)
		}
		page.Gap()
		page.Block(both)
	}
	if excerpt := own.Excerpt(); excerpt != nil {
		if page.Gap(); d != nil && d.Source.Wrote == 0 {
			page.Indented(msgCodeThatRan)
		}
		page.Block(codeLines(page.Screen, excerpt))
	}
	if d != nil && d.Events != nil {
		page.Heading(workbench.HeadingShouldHappen.With("step", own.StepName(d.Step)))
		events := &frame.Frame{Events: d.Events[:min(len(d.Events), departure.ShownEvents)]}
		page.Block(view.Events(events, view.Style{Screen: page.Screen, Language: a.language, ASCII: ascii}))
		if more := len(d.Events) - departure.ShownEvents; more > 0 {
			page.Indented(msgMoreEvents.With("count", more))
		}
	}
}

func codeLines(screen terminal.Screen, excerpt []workbench.CodeLine) (lines []string) {
	width := len(strconv.Itoa(excerpt[len(excerpt)-1].Number))
	for _, line := range excerpt {
		code := []rune(terminal.Safe(line.Text))
		if room := screen.TextColumns() - width - 8; len(code) > room && room > 3 {
			code = append(code[:room-3], []rune("...")...)
		}
		shown := terminal.Pad(strconv.Itoa(line.Number), width) + " | " + string(code)
		if line.Marked {
			lines = append(lines, screen.Paint(terminal.Bad, "> "+shown))
		} else {
			lines = append(lines, "  "+shown)
		}
	}
	return lines
}

// A boardPair draws a departure's two boards alike.
type boardPair struct {
	*departure.Departure
	screen terminal.Screen
	origin int
}

// draw marks departing cells with stars, since the learner's own cells may hold brackets. Of a large
// board it draws the part around the first of them.
func (b boardPair) draw(heading string, cells [][]int) []string {
	const side = 12
	first := b.Cells[0]
	top, left := max(0, min(first.Row-side/2, b.Rows-side)), max(0, min(first.Column-side/2, b.Columns-side))
	rows, columns := min(side, b.Rows), min(side, b.Columns)
	marked := map[int]bool{}
	for _, cell := range b.Cells {
		marked[cell.Index(b.Columns)] = true
	}
	margin := len(strconv.Itoa(top+rows-1+b.origin)) + 1
	lines := []string{b.screen.Paint(terminal.Bold, heading), terminal.Pad("", margin+1)}
	for row := top; row < top+rows; row++ {
		lines = append(lines, b.screen.Paint(terminal.Dim, terminal.Pad(strconv.Itoa(row+b.origin), margin)+"|"))
	}
	for column := left; column < left+columns; column++ {
		label := strconv.Itoa(column + b.origin)
		width := len(label)
		for row := top; row < top+rows; row++ {
			at := row*b.Columns + column
			width = max(width, len(workbench.CellText(b.Departure, b.Expected[at])), len(workbench.CellText(b.Departure, b.Actual[at])))
		}
		lines[1] += b.screen.Paint(terminal.Dim, terminal.Pad(" "+label, width+2))
		for row := range rows {
			at := (top+row)*b.Columns + column
			content := " " + workbench.CellText(b.Departure, cells[at])
			if marked[at] {
				content = b.screen.Paint(terminal.Bad, "*"+content[1:]+"*")
			}
			lines[row+2] += terminal.Pad(content, width+2)
		}
	}
	return lines
}

var (
	msgCodeThatRan = text.Entry{EN: "This code ran then:", KO: "그때 실행된 코드입니다."}
	msgMoreEvents  = text.Entry{EN: "and {count} more", KO: "그 밖에 {count}개"}
)
