package cli

import (
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/logdiff"
	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view"
)

func (r *diffRun) report(findings []logdiff.Finding) string {
	page, last := r.page(), findings[len(findings)-1]
	if last.Departure != nil {
		r.tellDeparture(page, last)
	} else {
		page.Banner(terminal.Good, msgDiffAgrees)
		reach := msgDiffStopsEarly.With("count", agreeingBoards(findings), "step", r.inCase(last, r.stepName(last.Reached)))
		if r.isComplete(findings) {
			reach = msgDiffToTheEnd.With("count", agreeingBoards(findings), "step", r.inCase(last, r.stepName(last.Reached)))
		}
		page.Say(reach)
	}
	page.Heading(headingDiffReading)
	page.Table(r.readingRows(last.Reading))
	for _, note := range r.notes(findings) {
		page.Indented("- " + terminal.Safe(r.word(note)))
	}
	page.Indented(msgDiffOverride)
	return page.String()
}

func (r *diffRun) tellDeparture(page *terminal.Page, finding logdiff.Finding) {
	const mostCells, mostMisreadings = 6, 3
	scene, d := &r.problem.Scene, finding.Departure
	title := view.Title(scene, &frame.Frame{Step: d.Step, Phase: d.Phase})
	page.Banner(terminal.Bad, msgDiffDeparts.With("place", r.inCase(finding, title), "layer", scene.Layers[d.Layer].Name, "line", d.Line))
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

	if events := eventsUpTo(d); events != nil {
		page.Heading(headingDiffEvents.With("step", r.stepName(d.Step)))
		page.Block(view.Events(&frame.Frame{Events: events}, view.Style{Screen: page.Screen, Language: r.language, ASCII: r.ascii}))
	}
	if finding.Misreadings != nil {
		page.Heading(headingDiffMisreadings)
		for _, id := range finding.Misreadings[:min(len(finding.Misreadings), mostMisreadings)] {
			misreading, _ := r.problem.Misreading(id)
			page.Indented("- " + id + ": " + r.word(misreading.Seems))
		}
		page.Indented(msgDiffOnlyAHint)
	}
}

// eventsUpTo gathers the step's events as far as the departure. Of very many, views tell the first
// few, so those about the departing cells then come first.
func eventsUpTo(d *logdiff.Departure) (events []frame.Event) {
	const many = 12
	for _, shown := range d.Frames {
		if events = append(events, shown.Events...); shown.Phase >= d.Phase && len(shown.Events) > 0 {
			break
		}
	}
	remoteness := func(event frame.Event) int {
		if slices.ContainsFunc(d.Cells, func(cell logdiff.Difference) bool { return slices.Contains(event.Cells, cell.Point) }) {
			return 0
		}
		return 1
	}
	if len(events) > many {
		slices.SortStableFunc(events, func(a, b frame.Event) int { return remoteness(a) - remoteness(b) })
	}
	return events
}

// drawCells marks departing cells with stars, since the learner's own cells may hold brackets.
func (r *diffRun) drawCells(screen terminal.Screen, heading text.Entry, d *logdiff.Departure, cells []string) []string {
	origin, marked := r.problem.Scene.Origin, map[int]bool{}
	for _, cell := range d.Cells {
		marked[cell.Index(d.Columns)] = true
	}
	for at := range cells { // the other layers of a pair; a search's later cells only follow from the first
		marked[at] = marked[at] || d.Expected[at] != d.Printed[at] && !logdiff.IsSearch(&r.problem.Scene)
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
	scene := &r.problem.Scene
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
		return view.Title(&r.problem.Scene, &frame.Frame{})
	}
	return r.problem.Scene.Step.With("step", step)
}

func (r *diffRun) inCase(finding logdiff.Finding, place text.Message) text.Message {
	if len(problem.Cases(r.instance)) == 1 {
		return place
	}
	return msgDiffInCase.With("case", finding.Case, "place", place)
}

func (r *diffRun) isComplete(findings []logdiff.Finding) bool {
	return (r.options.Case > 0 || len(findings) == len(problem.Cases(r.instance))) &&
		!slices.ContainsFunc(findings, func(finding logdiff.Finding) bool { return !finding.Complete })
}

func agreeingBoards(findings []logdiff.Finding) (count int) {
	for _, finding := range findings {
		count += finding.Boards
	}
	return count
}

// notes gathers each case's notes, without repeats.
func (r *diffRun) notes(findings []logdiff.Finding) (notes []text.Message) {
	for _, finding := range findings {
		for _, note := range finding.Notes {
			if !slices.ContainsFunc(notes, func(other text.Message) bool { return other.Error() == note.Error() }) {
				notes = append(notes, note)
			}
		}
	}
	last := findings[len(findings)-1]
	if cases := len(problem.Cases(r.instance)); r.options.Case == 0 && last.Departure == nil && len(findings) < cases {
		notes = append(notes, msgDiffSomeCases.With("shown", len(findings), "cases", cases))
	}
	return notes
}
