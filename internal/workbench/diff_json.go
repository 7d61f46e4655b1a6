package workbench

import "sangeo/internal/text"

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

// JSON returns the result as scripts get it.
func (r *DiffResult) JSON(language text.Language) DiffJSON {
	scene := r.Request.Problem.Scene()
	report := DiffJSON{
		Problem: r.Request.Problem.ID, Agrees: r.Agrees(), Case: r.Case, Boards: r.Boards, Complete: r.Complete,
		Cells: []diffCellJSON{}, Reading: []diffUseJSON{}, Misreadings: append([]string{}, r.Misreadings...),
		Notes: text.All(r.Notes, language), Warnings: text.All(r.Warnings, language),
	}
	if r.CompileError != nil {
		report.CompilerOutput = r.CompileError.Output
		return report
	}
	report.Step = &r.Reached
	for _, use := range r.Reading {
		report.Reading = append(report.Reading,
			diffUseJSON{use.Variable, use.Line, use.Part + 1, use.Layer, use.Form, scene.Phases[use.Phase].ID, use.FirstStep})
	}
	if d := r.Departure; d != nil {
		report.Step, report.Layer, report.Phase, report.Cells = &d.Step, d.Layer, scene.Phases[d.Phase].ID, r.cellsJSON()
		report.Line, report.Variable, report.SourceLine = d.LogLine, d.Variable, d.Source.Wrote
	}
	return report
}

// cellsJSON gives a cell's content as a number, as a list, or as null if it holds nothing.
func (o *OwnRun) cellsJSON() (cells []diffCellJSON) {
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
