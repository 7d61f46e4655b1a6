package terminal

import (
	"strings"

	"sangeo/internal/text"
)

const indent = "  "

// A Page lays out prose in one language for one screen. Wherever it takes content, that may be a
// string, a catalogue entry or a message.
type Page struct {
	Screen   Screen
	Language text.Language
	lines    []string
}

// String returns the page so far.
func (p *Page) String() string { return strings.Join(p.lines, "\n") + "\n" }

// Gap leaves one empty line, except at the top or after another.
func (p *Page) Gap() {
	if len(p.lines) > 0 && p.lines[len(p.lines)-1] != "" {
		p.lines = append(p.lines, "")
	}
}

// Say adds a wrapped paragraph.
func (p *Page) Say(content any) { p.lines = append(p.lines, p.wrap(content, 0)...) }

// Banner adds a paragraph in a style.
func (p *Page) Banner(style Style, content any) {
	for _, line := range p.wrap(content, 0) {
		p.lines = append(p.lines, p.Screen.Paint(style, line))
	}
}

// Heading starts a part of the page.
func (p *Page) Heading(title any) {
	p.Gap()
	p.Banner(Bold, title)
}

// Section adds a heading and its text.
func (p *Page) Section(title, content any) {
	p.Heading(title)
	p.Indented(content)
}

// Indented adds a wrapped paragraph under a heading.
func (p *Page) Indented(content any) { p.Block(p.wrap(content, len(indent))) }

// Verbatim adds text under a heading without wrapping it.
func (p *Page) Verbatim(content string) { p.Block(Lines(content)) }

// Block adds lines under a heading as they are.
func (p *Page) Block(lines []string) {
	for _, line := range lines {
		p.lines = append(p.lines, strings.TrimRight(indent+line, " "))
	}
}

// Lines adds lines at the margin as they are.
func (p *Page) Lines(lines []string) { p.lines = append(p.lines, lines...) }

// Table aligns rows of equal length in columns, and wraps the last column.
func (p *Page) Table(rows [][]string) {
	if len(rows) == 0 {
		return
	}
	last := len(rows[0]) - 1
	widths := make([]int, last)
	for _, row := range rows {
		for i := range widths {
			widths[i] = max(widths[i], Width(row[i])+len(indent))
		}
	}
	for _, row := range rows {
		lead := ""
		for i, width := range widths {
			lead += Pad(row[i], width)
		}
		for _, line := range p.wrap(row[last], len(indent)+Width(lead)) {
			p.Block([]string{lead + line})
			lead = strings.Repeat(" ", Width(lead))
		}
	}
}

func (p *Page) wrap(content any, margin int) []string {
	const narrowest = 24
	return Wrap(text.Word(content, p.Language), max(p.Screen.TextColumns()-margin, narrowest))
}

// Lines splits text whose last line may or may not end in a line break, which may be CR LF.
func Lines(content string) []string {
	return strings.Split(strings.TrimSuffix(strings.ReplaceAll(content, "\r\n", "\n"), "\n"), "\n")
}
