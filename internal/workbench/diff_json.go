package workbench

import "sangeo/internal/text"

// DiffJSON is described in docs/diff.md.
type DiffJSON struct {
	Problem        string         `json:"problem"`
	Agrees         bool           `json:"agrees"`
	Step           *int           `json:"step,omitempty"` // that departs, or the last that agrees
	Layer          string         `json:"layer,omitempty"`
	Phase          string         `json:"phase,omitempty"`
	Cells          []diffCellJSON `json:"cells"`
	Case           int            `json:"case,omitempty"`
	Line           int            `json:"line,omitempty"`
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
			diffUseJSON{use.Line, use.Part + 1, scene.Layers[use.Layer].ID, use.Form, scene.Phases[use.Phase].ID, use.FirstStep})
	}
	if d := r.Departure; d != nil {
		report.Step, report.Layer, report.Phase, report.Line = &d.Step, scene.Layers[d.Layer].ID, scene.Phases[d.Phase].ID, d.Line
		for _, cell := range d.Cells {
			report.Cells = append(report.Cells, diffCellJSON{cell.Row + scene.Origin, cell.Column + scene.Origin, cell.Expected, cell.Actual})
		}
	}
	return report
}
