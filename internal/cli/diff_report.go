package cli

import (
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/logdiff"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/workbench"
)

func (r *diffRun) report(result *workbench.DiffResult) string {
	page := r.page()
	switch {
	case result.CompileError != nil:
		lines := terminal.Lines(terminal.Safe(result.CompileError.Output))
		page.Banner(terminal.Bad, msgDiffCompileError)
		page.Block(lines[:min(len(lines), mostCompilerLines)])
		return page.String()
	case result.Departure != nil:
		r.tellDeparture(page, result)
	default:
		reach := msgDiffStopsEarly
		if result.Complete {
			reach = msgDiffToTheEnd
		}
		page.Banner(terminal.Good, msgDiffAgrees)
		page.Say(reach.With("count", result.Boards, "step", r.inCase(result, r.stepName(result.Reached))))
	}
	page.Heading(headingDiffReading)
	page.Table(r.readingRows(result.Reading))
	for _, note := range result.Notes {
		page.Indented("- " + terminal.Safe(r.word(note)))
	}
	page.Indented(msgDiffOverride)
	return page.String()
}

func (r *diffRun) tellDeparture(page *terminal.Page, result *workbench.DiffResult) {
	const mostCells, mostMisreadings = 6, 3
	scene, d := r.request.Problem.Scene(), result.Departure
	title := view.Title(scene, &frame.Frame{Step: d.Step, Phase: d.Phase})
	page.Banner(terminal.Bad, msgDiffDeparts.With("place", r.inCase(result, title), "layer", scene.Layers[d.Layer].Name, "line", d.Line))
	for _, cell := range d.Cells[:min(len(d.Cells), mostCells)] {
		at := cell.Index(d.Columns)
		page.Indented(msgDiffCell.With("cell", cell.Label(scene.Origin), "expected", shortCell(d.Expected[at]), "printed", shortCell(d.Printed[at])))
	}
	if more := len(d.Cells) - mostCells; more > 0 {
		page.Indented(msgDiffMoreCells.With("count", more))
	}
	page.Gap()
	expected, printed := r.drawCells(page.Screen, headingDiffExpected, d, d.Expected), r.drawCells(page.Screen, headingDiffPrinted, d, d.Printed)
	both := terminal.Beside(4, expected, printed)
	if room := max(page.Screen.Columns, page.Screen.TextColumns()); slices.ContainsFunc(both, func(line string) bool { return terminal.Width(line)+2 >= room }) {
		both = slices.Concat(expected, []string{""}, printed)
	}
	page.Block(both)

	if result.Events != nil {
		page.Heading(headingDiffEvents.With("step", r.stepName(d.Step)))
		page.Block(view.Events(&frame.Frame{Events: result.Events}, view.Style{Screen: page.Screen, Language: r.language, ASCII: r.ascii}))
	}
	if result.Misreadings != nil {
		page.Heading(headingDiffMisreadings)
		for _, id := range result.Misreadings[:min(len(result.Misreadings), mostMisreadings)] {
			misreading, _ := r.request.Problem.Misreading(id)
			page.Indented("- " + id + ": " + r.word(misreading.Seems))
		}
		page.Indented(msgDiffOnlyAHint)
	}
}

// drawCells marks departing cells with stars, since the learner's own cells may hold brackets.
func (r *diffRun) drawCells(screen terminal.Screen, heading text.Entry, d *logdiff.Departure, cells []string) []string {
	origin, marked := r.request.Problem.Scene().Origin, map[int]bool{}
	for _, cell := range d.Cells {
		marked[cell.Index(d.Columns)] = true
	}
	for at := range cells { // the other layers of a pair; a search's later cells only follow from the first
		marked[at] = marked[at] || d.Expected[at] != d.Printed[at] && !logdiff.IsSearch(r.request.Problem.Scene())
	}
	margin := len(strconv.Itoa(d.Rows-1+origin)) + 1
	lines := []string{screen.Paint(terminal.Bold, r.word(heading)), terminal.Pad("", margin+1)}
	for row := range d.Rows {
		lines = append(lines, screen.Paint(terminal.Dim, terminal.Pad(strconv.Itoa(row+origin), margin)+"|"))
	}
	for column := range d.Columns {
		label := strconv.Itoa(column + origin)
		width := len(label)
		for at := column; at < len(cells); at += d.Columns {
			width = max(width, terminal.Width(shortCell(d.Expected[at])), terminal.Width(shortCell(d.Printed[at])))
		}
		lines[1] += screen.Paint(terminal.Dim, terminal.Pad(" "+label, width+2))
		for row := range d.Rows {
			at := row*d.Columns + column
			content := " " + shortCell(cells[at])
			if marked[at] {
				content = screen.Paint(terminal.Bad, "*"+shortCell(cells[at])+"*")
			}
			lines[row+2] += terminal.Pad(content, width+2)
		}
	}
	return lines
}

func shortCell(cell string) string {
	const longest = 32
	if runes := []rune(cell); len(runes) > longest {
		cell = string(runes[:longest-3]) + "..."
	}
	return terminal.Safe(strings.ReplaceAll(cell, "\t", " "))
}

func (r *diffRun) readingRows(uses []logdiff.Use) (rows [][]string) {
	scene := r.request.Problem.Scene()
	for _, use := range uses {
		where := msgDiffBoardAt.With("line", use.Line)
		if use.Parts > 1 {
			where = msgDiffValueAt.With("line", use.Line, "part", use.Part+1)
		}
		meaning := []text.Message{scene.Layers[use.Layer].Name.With(), use.FormName.With()}
		ids := scene.Layers[use.Layer].ID
		if len(scene.Phases) > 1 {
			meaning, ids = append(meaning, scene.Phases[use.Phase].Name.With()), ids+", "+scene.Phases[use.Phase].ID
		}
		if !use.Timeless {
			meaning = append(meaning, msgDiffFrom.With("step", r.stepName(use.FirstStep)))
		}
		rows = append(rows, []string{r.word(where), strings.Join(text.All(meaning, r.language), "; ") + " (" + ids + ")"})
	}
	return rows
}

func (r *diffRun) stepName(step int) text.Message {
	if step <= 0 {
		return view.Title(r.request.Problem.Scene(), &frame.Frame{})
	}
	return r.request.Problem.Scene().Step.With("step", step)
}

func (r *diffRun) inCase(result *workbench.DiffResult, place text.Message) text.Message {
	if len(r.request.Input.Cases()) == 1 {
		return place
	}
	return msgDiffInCase.With("case", result.Case, "place", place)
}
