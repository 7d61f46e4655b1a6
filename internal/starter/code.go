package starter

import (
	"fmt"
	"strings"
	"unicode"
)

// code is indented source text.
type code struct {
	strings.Builder
	indent int
	marker string // starts a comment
}

func (c *code) line(format string, args ...any) { c.lines(fmt.Sprintf(format, args...)) }

// lines writes fixed text, of any number of lines.
func (c *code) lines(source string) {
	for line := range strings.SplitSeq(source, "\n") {
		if line != "" {
			c.WriteString(strings.Repeat("    ", c.indent) + line)
		}
		c.WriteByte('\n')
	}
}

// under writes an opening line and what is indented under it, and closes a brace that it opened.
func (c *code) under(opening string, body func()) {
	c.lines(opening)
	c.indent++
	body()
	c.indent--
	if strings.HasSuffix(opening, "{") {
		c.lines("}")
	}
}

// comment keeps a problem's prose from acting as code: Java reads \u anywhere, Python takes "coding:"
// for an encoding, and C++ joins the next line to a last backslash. A last byte of Hangul that is
// read as CP949 would swallow the line break too, so every comment ends with a full stop.
func (c *code) comment(prose string) {
	prose = strings.Join(strings.FieldsFunc(prose, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	prose = strings.NewReplacer(`\u`, `\ u`, "coding:", "coding :", "coding=", "coding =").Replace(prose)
	c.lines(c.marker + " " + strings.TrimSuffix(prose, ".") + ".")
}
