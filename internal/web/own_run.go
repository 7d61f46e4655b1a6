package web

import (
	"slices"
	"strings"

	"sangeo/internal/departure"
	"sangeo/internal/workbench"
)

// An ownRun is what the program's own state shows, in words.
type ownRun struct {
	Headline string   `json:"headline"`
	Doubts   []string `json:"doubts"`

	Grids  []grid   `json:"grids"` // by the rules and the program's, or none
	Origin int      `json:"origin"`
	Marked [][2]int `json:"marked"`

	EventsHeading string   `json:"events_heading"`
	Events        []string `json:"events"`

	First int  `json:"first"` // the lines to look at, or 0
	Last  int  `json:"last"`
	Exact bool `json:"exact"` // the first of them wrote the value, or crashed
}

type grid struct {
	Heading string     `json:"heading"`
	Cells   [][]string `json:"cells"`
}

// ownRun returns nil if there is nothing to say.
func (c *call) ownRun(own *workbench.OwnRun) *ownRun {
	const mostCells, mostEvents = 10_000, 50
	if own == nil || own.Headline() == nil && own.Excerpt() == nil {
		return nil
	}
	shown := &ownRun{Headline: strings.Join(c.words(own.Headline()), " "), Doubts: c.words(own.Doubts()), Grids: []grid{}, Events: []string{}}
	d := own.Departure
	if d == nil {
		if own.Crash != nil {
			shown.First, shown.Last, shown.Exact = own.Crash.Line, own.Crash.Line, true
		}
		return shown
	}
	shown.First, shown.Last, shown.Exact = d.Source.First, d.Source.Last, d.Source.Wrote > 0
	shown.EventsHeading = c.word(workbench.HeadingShouldHappen.With("step", own.StepName(d.Step)))
	for _, event := range d.Events[:min(len(d.Events), mostEvents)] {
		shown.Events = append(shown.Events, c.word(event.Text))
	}
	if d.Rows == 0 || len(d.Expected) > mostCells {
		return shown
	}
	mine := workbench.HeadingYourBoard.With("variable", d.Variable)
	if d.Variable == "" {
		mine = workbench.HeadingPrintedBoard.With()
	}
	shown.Grids = []grid{{c.word(workbench.HeadingRightBoard), cellTexts(d, d.Expected)}, {c.word(mine), cellTexts(d, d.Actual)}}
	shown.Origin = own.Problem.Scene().Origin
	for _, cell := range d.Cells {
		shown.Marked = append(shown.Marked, [2]int{cell.Row, cell.Column})
	}
	return shown
}

func cellTexts(d *departure.Departure, cells [][]int) [][]string {
	texts := make([]string, len(cells))
	for i, values := range cells {
		texts[i] = workbench.CellText(d, values)
	}
	return slices.Collect(slices.Chunk(texts, d.Columns))
}
