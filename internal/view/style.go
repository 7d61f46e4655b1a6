// Package view draws boards, as text and as SVG. It knows a problem only by the roles in its
// frame.Scene. Whole runs are for the packages under it, which the tests here try together.
package view

import (
	"strings"
	"sync"

	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// A Style says how to draw in a terminal.
type Style struct {
	Screen   terminal.Screen
	Language text.Language
	ASCII    bool // no symbols beyond ASCII; Korean words stay Korean
	Compact  bool // rows are only as tall as their contents, for a board that stands alone
}

var asciiSymbols = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(
		"↑", "^", "↓", "v", "←", "<", "→", ">", "↖", "<^", "↗", "^>", "↘", "v>", "↙", "<v",
		"≤", "<=", "≥", ">=", "×", "x", "²", "^2", "°", " deg", "…", "...", "·", "-", "–", "-", "—", "-",
		"‘", "'", "’", "'", "“", `"`, "”", `"`,
	)
})

// Word words a string, an entry or a message.
func (s Style) Word(phrase any) string { return s.symbols(text.Word(phrase, s.Language)) }

func (s Style) symbols(content string) string {
	if s.ASCII {
		return asciiSymbols().Replace(content)
	}
	return content
}

// Dim paints what matters less.
func (s Style) Dim(content string) string { return s.Screen.Paint(terminal.Dim, content) }

// columns is the width of prose that a page indents.
func (s Style) columns() int {
	const indent, narrowest = 2, 24
	return max(s.Screen.TextColumns()-indent, narrowest)
}

// Item words one item of a list, wrapped.
func (s Style) Item(phrase any) []string { return terminal.Wrap("- "+s.Word(phrase), s.columns()) }

// pieceColour tells neighbouring numbers apart. The number is always drawn too.
func pieceColour(number int) terminal.Style {
	colours := [...]terminal.Style{"31", "36", "33", "35", "32", "94"}
	return colours[hue(number, len(colours))]
}

func hue(number, hues int) int { return ((number-1)%hues + hues) % hues }
