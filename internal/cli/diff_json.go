package cli

import (
	"sangeo/internal/logdiff"
	"sangeo/internal/text"
)

type diffJSON struct {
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

func (r *diffRun) emptyJSON() diffJSON {
	return diffJSON{
		Problem: r.problem.ID, Cells: []diffCellJSON{}, Reading: []diffUseJSON{}, Misreadings: []string{}, Notes: []string{},
		Warnings: text.All(r.warnings, r.language),
	}
}

func (r *diffRun) findingsJSON(findings []logdiff.Finding) diffJSON {
	scene, last, report := &r.problem.Scene, findings[len(findings)-1], r.emptyJSON()
	report.Agrees, report.Step, report.Case = last.Departure == nil, &last.Reached, last.Case
	report.Boards, report.Complete = agreeingBoards(findings), r.isComplete(findings)
	report.Misreadings, report.Notes = append(report.Misreadings, last.Misreadings...), text.All(r.notes(findings), r.language)
	for _, use := range last.Reading {
		report.Reading = append(report.Reading,
			diffUseJSON{use.Line, use.Part + 1, scene.Layers[use.Layer].ID, use.Form, scene.Phases[use.Phase].ID, use.FirstStep})
	}
	if d := last.Departure; d != nil {
		report.Step, report.Layer, report.Phase, report.Line = &d.Step, scene.Layers[d.Layer].ID, scene.Phases[d.Phase].ID, d.Line
		for _, cell := range d.Cells {
			report.Cells = append(report.Cells, diffCellJSON{cell.Row + scene.Origin, cell.Column + scene.Origin, cell.Expected, cell.Actual})
		}
	}
	return report
}
