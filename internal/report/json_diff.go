package report

import "sangeo/internal/workbench"

// DiffJSON is described in docs/json.md.
type DiffJSON struct {
	Problem        string         `json:"problem"`
	Agrees         bool           `json:"agrees"`
	Step           *int           `json:"step,omitempty"` // that departs, or the last that agrees
	Layer          string         `json:"layer,omitempty"`
	Phase          string         `json:"phase,omitempty"`
	Cells          []diffCellJSON `json:"cells"`
	Case           int            `json:"case,omitempty"`
	Line           int            `json:"line,omitempty"`
	Variable       string         `json:"variable,omitempty"`
	SourceLine     int            `json:"source_line,omitempty"`
	Boards         int            `json:"boards"`
	Complete       bool           `json:"complete"`
	Reading        []diffUseJSON  `json:"reading"`
	Misreadings    []string       `json:"misreadings"`
	Notes          []string       `json:"notes"`
	Warnings       []string       `json:"warnings"`
	CompilerOutput string         `json:"compiler_output,omitempty"`
}

type diffCellJSON struct {
	Row      int `json:"row"`
	Column   int `json:"column"`
	Expected any `json:"expected"`
	Actual   any `json:"actual"`
}

type diffUseJSON struct {
	Variable  string `json:"variable,omitempty"`
	Line      int    `json:"line"`
	Value     int    `json:"value"`
	Layer     string `json:"layer"`
	Form      string `json:"form"`
	Phase     string `json:"phase"`
	FirstStep int    `json:"first_step"`
}

// DiffJSON returns the result as scripts get it.
func (r Reader) DiffJSON(result *workbench.DiffResult) DiffJSON {
	scene := result.Request.Problem.Scene()
	report := DiffJSON{
		Problem: result.Request.Problem.ID, Agrees: result.Agrees(), Case: result.Case, Boards: result.Boards, Complete: result.Complete,
		Cells: []diffCellJSON{}, Reading: []diffUseJSON{}, Misreadings: append([]string{}, result.Misreadings...),
		Notes: []string{}, Warnings: r.words(result.Warnings),
	}
	if result.CompileError != nil {
		report.CompilerOutput = result.CompileError.Output
		return report
	}
	report.Step, report.Notes = &result.Reached, r.words(diffNotes(result))
	for _, use := range result.Reading {
		report.Reading = append(report.Reading,
			diffUseJSON{use.Variable, use.Line, use.Part + 1, use.Layer, use.Form, scene.Phases[use.Phase].ID, use.FirstStep})
	}
	if d := result.Departure; d != nil {
		report.Step, report.Layer, report.Phase, report.Cells = &d.Step, d.Layer, scene.Phases[d.Phase].ID, cellsJSON(&result.OwnRun)
		report.Line, report.Variable, report.SourceLine = d.LogLine, d.Variable, d.Source.Wrote
	}
	return report
}

// cellsJSON gives a cell's content as a number, as a list, or as null if it holds nothing.
func cellsJSON(o *workbench.OwnRun) (cells []diffCellJSON) {
	content := func(values []int) any {
		switch {
		case o.Departure.Listed || len(values) > 1:
			return append([]int{}, values...)
		case len(values) == 0:
			return nil
		}
		return values[0]
	}
	origin := o.Problem.Scene().Origin
	for _, cell := range o.Departure.Cells {
		cells = append(cells, diffCellJSON{cell.Row + origin, cell.Column + origin, content(cell.Expected), content(cell.Actual)})
	}
	return cells
}

// departureJSON is described in docs/json.md.
type departureJSON struct {
	Case     int            `json:"case"`
	Step     int            `json:"step"`
	Phase    string         `json:"phase"`
	Layer    string         `json:"layer"`
	Variable *string        `json:"variable"`
	Line     *int           `json:"line"`
	Cells    []diffCellJSON `json:"cells"`
}

func departureJSONOf(o *workbench.OwnRun) *departureJSON {
	if o == nil || o.Departure == nil {
		return nil
	}
	d := o.Departure
	made := &departureJSON{Case: o.Case, Step: d.Step, Phase: o.Problem.Scene().Phases[d.Phase].ID, Layer: d.Layer, Cells: cellsJSON(o)}
	if d.Variable != "" {
		made.Variable = &d.Variable
	}
	if d.Source.Wrote > 0 {
		made.Line = &d.Source.Wrote
	}
	return made
}
