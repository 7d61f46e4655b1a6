// Package terminal holds what every view needs of a terminal: widths, colour, a progress line,
// and a safe way to show untrusted text.
package terminal

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Width is the number of columns that text takes. Hangul takes two; colour codes take none.
// Symbols of ambiguous width, such as arrows, count as one in every locale.
func Width(s string) int {
	columns, inEscape := 0, false
	for _, r := range s {
		switch {
		case r == '\x1b':
			inEscape = true
		case inEscape:
			inEscape = r != 'm'
		default:
			columns += runeWidth(r)
		}
	}
	return columns
}

func runeWidth(r rune) int {
	if r < unicode.MaxASCII {
		return 1
	}
	// A decomposed syllable's vowel and final, as in macOS file names, join its first letter.
	if unicode.In(r, unicode.Mn, unicode.Cf) || 0x1160 <= r && r <= 0x11ff {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// Pad fills text with spaces on the right.
func Pad(s string, columns int) string { return s + strings.Repeat(" ", max(columns-Width(s), 0)) }

// Wrap breaks text at spaces to fit the columns. The lines of a list item hang under its text.
func Wrap(s string, columns int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(s, "\n") {
		body := strings.TrimLeft(paragraph, " ")
		line := paragraph[:len(paragraph)-len(body)]
		hang, empty := line+strings.Repeat(" ", markerWidth(body)), true
		for word := range strings.SplitSeq(body, " ") {
			switch {
			case empty:
				line += word
			case Width(line)+1+Width(word) > columns:
				lines, line = append(lines, line), hang+word
			default:
				line += " " + word
			}
			empty = false
		}
		lines = append(lines, line)
	}
	return lines
}

func markerWidth(body string) int {
	marker, _, _ := strings.Cut(body, " ")
	if marker == "-" || len(marker) == 2 && unicode.IsDigit(rune(marker[0])) && marker[1] == '.' {
		return len(marker) + 1
	}
	return 0
}

// Beside sets blocks of lines next to each other, with a gap between them.
func Beside(gap int, blocks ...[]string) []string {
	var lines []string
	left := 0
	for _, block := range blocks {
		widest := 0
		for i, line := range block {
			if i == len(lines) {
				lines = append(lines, "")
			}
			lines[i] = strings.TrimRight(Pad(lines[i], left)+line, " ")
			widest = max(widest, Width(line))
		}
		left += widest + gap
	}
	return lines
}
