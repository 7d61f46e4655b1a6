package report

import (
	"strings"

	"sangeo/internal/departure"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/workbench"
)

// An OwnRun is what a program's own state shows.
type OwnRun struct {
	Headline string   `json:"headline"`
	Doubts   []string `json:"doubts"`

	Boards *view.Pair `json:"-"` // by the rules and the program's, or nil

	EventsHeading string  `json:"events_heading"`
	Events        []Event `json:"events"`

	First   int        `json:"first"` // the lines to look at, or 0
	Last    int        `json:"last"`
	Exact   bool       `json:"exact"` // the first of them wrote the value, or crashed
	Excerpt []CodeLine `json:"-"`     // those lines, for where the whole source does not fit
}

// An Event is something that should have happened.
type Event struct {
	Text      string `json:"text"`
	IsNotable bool   `json:"-"`
}

// A CodeLine is a line of the program's source.
type CodeLine struct {
	Number int
	Text   string
	Marked bool
}

// OwnRun returns nil if there is nothing to say.
func (r Reader) OwnRun(own *workbench.OwnRun) *OwnRun {
	if !own.ShowsFault() {
		return nil
	}
	doc := &OwnRun{Headline: strings.Join(r.words(faultOf(own)), " "), Doubts: r.words(doubtsOf(own)), Events: []Event{}}
	if d := own.Departure; d != nil {
		doc.First, doc.Last, doc.Exact = d.Source.First, d.Source.Last, d.Source.Wrote > 0
		doc.EventsHeading = r.word(headingShouldHappen.With("step", own.StepName(d.Step)))
		for _, event := range d.Events {
			doc.Events = append(doc.Events, Event{r.word(event.Text), event.Notable})
		}
		doc.Boards = r.boards(d, own.Problem.Scene().Origin)
	} else if own.Crash != nil {
		doc.First, doc.Last, doc.Exact = own.Crash.Line, own.Crash.Line, true
	}
	doc.Excerpt = excerpt(own.Code, doc.First, doc.Last, doc.Exact)
	return doc
}

func (r Reader) boards(d *departure.Departure, origin int) *view.Pair {
	if d.Rows == 0 {
		return nil
	}
	mine := headingYourBoard.With("variable", d.Variable)
	if d.Variable == "" {
		mine = headingPrintedBoard.With()
	}
	pair := &view.Pair{Rows: d.Rows, Columns: d.Columns, Origin: origin, Headings: [2]string{r.word(headingRightBoard), r.word(mine)}}
	for side, cells := range [][][]int{d.Expected, d.Actual} {
		for _, values := range cells {
			pair.Cells[side] = append(pair.Cells[side], cellText(d, values))
		}
	}
	for _, cell := range d.Cells {
		pair.Marked = append(pair.Marked, cell.Point)
	}
	return pair
}

// excerpt returns some lines of a source in their context.
func excerpt(code []string, first, last int, marked bool) (lines []CodeLine) {
	const before, after, most = 3, 1, 14
	if first == 0 || first > len(code) {
		return nil
	}
	margin := -1
	for number := max(1, first-before); number <= min(len(code), last+after) && len(lines) < most; number++ {
		line := strings.TrimRight(strings.ReplaceAll(code[number-1], "\t", "    "), " ")
		if indent := len(line) - len(strings.TrimLeft(line, " ")); line != "" {
			lines = append(lines, CodeLine{number, line, marked && number == first})
			if margin < 0 || indent < margin {
				margin = indent
			}
		}
	}
	for i := range lines {
		lines[i].Text = lines[i].Text[margin:]
	}
	return lines
}

var (
	headingRightBoard   = text.Entry{EN: "By the rules", KO: "올바른 격자"}
	headingYourBoard    = text.Entry{EN: "Your {variable}", KO: "내 코드의 {variable}"}
	headingPrintedBoard = text.Entry{EN: "Printed", KO: "출력한 격자"}
	headingShouldHappen = text.Entry{EN: "What should happen: {step}", KO: "일어나야 하는 일: {step}"}
)
