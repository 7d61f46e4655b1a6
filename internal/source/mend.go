package source

import (
	"slices"
	"strings"
)

// A Draft is a source that is being made ready to submit. Its methods change only what has a plain
// shape, and keep every line's number. Whether the result compiles is for the caller to find out.
type Draft struct {
	text   string
	syntax Syntax
	tokens Tokens
	edits  []Edit
}

// NewDraft starts from the text.
func NewDraft(text string, syntax Syntax) *Draft {
	return &Draft{text: text, syntax: syntax, tokens: Lex(text, syntax)}
}

func (d *Draft) String() string { return d.text }

// apply makes the edits so far, so that the next step reads their result.
func (d *Draft) apply() { *d = *NewDraft(Apply(d.text, d.edits), d.syntax) }

func (d *Draft) offsets(s span) (from, to int) {
	last := d.tokens[s.to-1]
	return d.tokens[s.from].Offset, last.Offset + len(last.Text)
}

func (d *Draft) replace(s span, text string) {
	from, to := d.offsets(s)
	d.replaceBytes(from, to, text)
}

func (d *Draft) replaceBytes(from, to int, text string) {
	old := d.text[from:to]
	d.edits = append(d.edits, Edit{Token{Offset: from, Text: old}, text + strings.Repeat("\n", strings.Count(old, "\n"))})
}

// remove takes tokens out with the space after them, and with their indentation if the line is left empty.
func (d *Draft) remove(s span) {
	from, to := d.offsets(s)
	to = len(d.text) - len(strings.TrimLeft(d.text[to:], " \t"))
	if to == len(d.text) || d.text[to] == '\n' {
		from = len(strings.TrimRight(d.text[:from], " \t"))
	}
	d.replaceBytes(from, to, "")
}

// removeStatement leaves pass where a Python block might otherwise be empty.
func (d *Draft) removeStatement(s span) {
	t := d.tokens
	if d.syntax == Python && t.At(s.to) == ";" {
		s.to++
	}
	sharesLine := s.to < len(t) && t[s.to].Line == t[s.to-1].Line
	endsBlock := s.to == len(t) || t[s.to].Column < t[s.from].Column
	if d.syntax == Python && t.At(s.from-1) == ":" && endsBlock && !sharesLine {
		d.replace(s, "pass")
		return
	}
	d.remove(s)
}

// statementAt is the simple statement that holds token i. In Python it leaves out a semicolon after it.
func (t Tokens) statementAt(i int, syntax Syntax) span {
	if syntax != Python {
		s := span{t.startOfStatement(i, syntax), i}
		for s.to < len(t) && t.At(s.to-1) != ";" || s.to == i {
			s.to++
		}
		return s
	}
	line := t.indentedHeads(i)[0]
	s := line
	for at := line.from; at < line.to; at = t.closing(at) + 1 {
		opensBlock := t.At(at) == ":" && t[line.from:line.from+1].Mentions("if", "elif", "else", "try", "except", "finally", "def")
		switch {
		case at < i && (t.At(at) == ";" || opensBlock):
			s.from = at + 1
		case at > i && t.At(at) == ";":
			return span{s.from, at}
		}
	}
	return s
}

// spell joins tokens without spaces, to be compared with a shape.
func (t Tokens) spell(from, to int) string {
	var joined strings.Builder
	for i := from; i < to; i++ {
		joined.WriteString(t.At(i))
	}
	return joined.String()
}

// RemoveRedirects puts the standard streams back: where a redirect always runs or, if asked, everywhere.
func (d *Draft) RemoveRedirects(guardedToo bool) {
	// One at a time and from the end, since a block may be left empty only by the last to go.
	for i := len(Redirects(d.tokens, d.syntax)) - 1; i >= 0; i-- {
		redirects := Redirects(d.tokens, d.syntax)
		if i >= len(redirects) { // it went with another in its statement
			continue
		}
		redirect := redirects[i]
		isLog := redirect.Writes && !redirect.ReplacesStdout
		if isLog || redirect.Guarded && !guardedToo || redirect.Resource || slices.ContainsFunc(redirect.Literals, Literal.Device) {
			continue
		}
		statement := d.tokens.statementAt(redirect.call.from, d.syntax)
		switch d.syntax {
		case C:
			d.mendCRedirect(statement, redirect.call)
		case Java:
			d.mendJavaRedirect(statement, redirect.call)
		case Python:
			d.mendPythonRedirect(statement, redirect.call)
		}
		d.apply()
	}
}
