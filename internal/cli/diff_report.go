package cli

import (
	"slices"
	"strings"

	"sangeo/internal/departure"
	"sangeo/internal/program"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

func (r *diffRun) report(result *workbench.DiffResult) string {
	page := r.page()
	if result.CompileError != nil {
		lines := terminal.Lines(terminal.Safe(result.CompileError.Output))
		page.Banner(terminal.Bad, msgDiffCompileError)
		page.Block(lines[:min(len(lines), mostCompilerLines)])
		return page.String()
	}
	if result.Crash != nil {
		page.Banner(terminal.Bad, terminal.Safe(r.word(result.Crashed())))
	}
	if result.Departure != nil {
		r.tellDeparture(page, result)
	} else {
		r.tellAgreement(page, result)
	}
	heading := headingDiffReading
	if r.request.Log == nil {
		heading = headingDiffReadingRun
	}
	page.Heading(heading)
	page.Table(r.readingRows(result))
	for _, note := range result.Notes {
		page.Indented("- " + terminal.Safe(r.word(note)))
	}
	if slices.ContainsFunc(result.Reading, func(use departure.Use) bool { return use.Variable == "" }) {
		page.Indented(msgDiffOverride)
	}
	return page.String()
}

// tellAgreement calls it good news only if the run ended well too.
func (r *diffRun) tellAgreement(page *terminal.Page, result *workbench.DiffResult) {
	switch status := result.Outcome.Status; {
	case status == program.Crashed:
	case status != program.Finished:
		page.Banner(terminal.Bad, msgDiffUnfinished)
	case result.IsAnswerWrong():
		page.Banner(terminal.Bad, msgDiffWrongAnswer)
	case r.request.Log == nil:
		page.Banner(terminal.Good, msgDiffRunAgrees)
	default:
		page.Banner(terminal.Good, msgDiffAgrees)
	}
	reach := msgDiffStopsEarly
	if result.Complete {
		reach = msgDiffToTheEnd
	}
	if ending := result.Headline(); ending != nil && result.Crash == nil && r.request.Log == nil {
		page.Say(r.sentences(ending))
	} else {
		page.Say(reach.With("count", result.Boards, "step", result.StepName(result.Reached)))
	}
	r.showOwnRun(page, &result.OwnRun, r.ascii)
}

func (r *diffRun) tellDeparture(page *terminal.Page, result *workbench.DiffResult) {
	const mostCells, mostMisreadings = 6, 3
	d, origin := result.Departure, r.request.Problem.Scene().Origin
	cells := d.Cells
	if d.Variable != "" || cells[0].Unreached || d.Rows == 0 {
		page.Banner(terminal.Bad, r.sentences(result.Headline()))
		cells = cells[1:]
	} else {
		page.Banner(terminal.Bad, msgDiffDeparts.With("place", result.Place(), "layer", d.Name, "line", d.LogLine))
	}
	for _, cell := range cells[:min(len(cells), mostCells)] {
		page.Indented(msgDiffCell.With("cell", cell.Label(origin), "expected", workbench.CellText(d, cell.Expected), "printed", workbench.CellText(d, cell.Actual)))
	}
	if more := len(cells) - mostCells; more > 0 {
		page.Indented(msgDiffMoreCells.With("count", more))
	}
	r.showOwnRun(page, &result.OwnRun, r.ascii)
	if result.Misreadings != nil {
		page.Heading(headingDiffMisreadings)
		for _, id := range result.Misreadings[:min(len(result.Misreadings), mostMisreadings)] {
			misreading, _ := r.request.Problem.Misreading(id)
			page.Indented("- " + id + ": " + r.word(misreading.Seems))
		}
		page.Indented(msgDiffOnlyAHint)
	}
}

func (r *diffRun) readingRows(result *workbench.DiffResult) (rows [][]string) {
	scene := r.request.Problem.Scene()
	for _, use := range result.Reading {
		meaning, ids := []text.Message{use.Name.With(), use.FormName.With()}, use.Layer
		if use.Variable != "" {
			rows = append(rows, []string{terminal.Safe(use.Variable), strings.Join(text.All(meaning, r.language), ", ")})
			continue
		}
		where := msgDiffBoardAt.With("line", use.Line)
		if slices.ContainsFunc(result.Reading, func(other departure.Use) bool { return other.Line == use.Line && other.Part != use.Part }) {
			where = msgDiffValueAt.With("line", use.Line, "part", use.Part+1)
		}
		if len(scene.Phases) > 1 {
			meaning, ids = append(meaning, scene.Phases[use.Phase].Name.With()), ids+", "+scene.Phases[use.Phase].ID
		}
		if !departure.IsSearch(scene) {
			meaning = append(meaning, msgDiffFrom.With("step", result.StepName(use.FirstStep)))
		}
		rows = append(rows, []string{r.word(where), strings.Join(text.All(meaning, r.language), "; ") + " (" + ids + ")"})
	}
	return rows
}
