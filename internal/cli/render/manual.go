package render

import (
	"sangeo/internal/report"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// Rules adds a problem's rules, with its first sample worked through.
func (p Page) Rules(doc report.Rules) {
	p.Banner(terminal.Bold, doc.Title+", "+doc.Judge)
	p.Say(doc.Link)
	p.sections(doc.Sections)
	column := func(heading text.Entry, content string) []string {
		return append([]string{p.Screen.Paint(terminal.Dim, p.word(heading))}, terminal.Lines(content)...)
	}
	p.Heading(report.HeadingExample)
	p.Block(terminal.Beside(6, column(report.HeadingInput, doc.Samples[0].Input), column(report.HeadingOutput, doc.Samples[0].Output)))
	p.Gap()
	p.Indented(doc.Example)
}

// Approach adds how to solve a problem. A pitfall comes with its id, which --misreading takes.
func (p Page) Approach(doc report.Approach) {
	p.Banner(terminal.Bold, doc.Title)
	p.sections(doc.Sections)
	if len(doc.Pitfalls) > 0 {
		p.Heading(report.HeadingPitfalls)
	}
	for _, pitfall := range doc.Pitfalls {
		p.Block([]string{p.Screen.Paint(terminal.Caution, pitfall.Heading) + " (" + pitfall.ID + ")"})
		p.parts("  ", pitfall)
		p.Gap()
	}
}

func (p Page) sections(sections []report.Section) {
	for _, section := range sections {
		if p.Heading(section.Heading); section.Code != "" {
			p.Verbatim(section.Code)
			p.Gap()
		}
		p.Indented(section.Prose)
	}
}
