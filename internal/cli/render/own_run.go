package render

import (
	"strconv"

	"sangeo/internal/departure"
	"sangeo/internal/frame"
	"sangeo/internal/report"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view"
)

// Diff adds the report of a comparison.
func (p Page) Diff(doc report.Diff) {
	if doc.Crash != "" {
		p.Banner(terminal.Bad, terminal.Safe(doc.Crash))
	}
	if doc.IsGoodNews {
		p.Banner(terminal.Good, doc.Headline)
	} else if doc.Headline != "" {
		p.Banner(terminal.Bad, terminal.Safe(doc.Headline))
	}
	if doc.ReadingHeading == "" { // nothing ran
		p.Block(p.firstLines(doc.CompilerOutput, mostCompilerLines, 1000))
		return
	}
	if doc.Extent != "" {
		p.Say(terminal.Safe(doc.Extent))
	}
	p.paragraphs("", doc.Cells...)
	if doc.Own != nil {
		p.ownRun(doc.Own)
	}
	if doc.Misreadings != nil {
		p.Heading(doc.MisreadingsHeading)
		p.paragraphs("- ", doc.Misreadings...)
		p.Indented(doc.MisreadingsRemark)
	}
	var rows [][]string
	for _, row := range doc.Reading {
		rows = append(rows, []string{terminal.Safe(row[0]), row[1]})
	}
	p.Heading(doc.ReadingHeading)
	p.Table(rows)
	p.paragraphs("- ", doc.Notes...)
	p.paragraphs("", doc.ReadingRemark)
}

// ownRun draws both boards, the code, and what should have happened.
func (p Page) ownRun(own *report.OwnRun) {
	if own.Boards != nil {
		p.Gap()
		p.Block(own.Boards.Text(p.Screen))
	}
	if own.Excerpt != nil {
		if p.Gap(); !own.Exact {
			p.Indented(msgCodeThatRan)
		}
		p.Block(codeLines(p.Screen, own.Excerpt))
	}
	if len(own.Events) == 0 {
		return
	}
	var told []frame.Event
	for _, event := range own.Events[:min(len(own.Events), departure.ShownEvents)] {
		told = append(told, frame.Event{Text: msgAsIs.With("words", event.Text), Notable: event.IsNotable})
	}
	p.Heading(own.EventsHeading)
	p.Block(view.EventLines(told, view.Style{Screen: p.Screen, Language: p.Language, ASCII: p.ASCII}, len(told)))
	if more := len(own.Events) - departure.ShownEvents; more > 0 {
		p.Indented(msgMoreEvents.With("count", more))
	}
}

func codeLines(screen terminal.Screen, excerpt []report.CodeLine) (lines []string) {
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

var (
	msgCodeThatRan = text.Entry{EN: "This code ran then:", KO: "그때 실행된 코드입니다."}
	msgMoreEvents  = text.Entry{EN: "and {count} more", KO: "그 밖에 {count}개"}
	msgAsIs        = text.Entry{EN: "{words}", KO: "{words}"}
)
