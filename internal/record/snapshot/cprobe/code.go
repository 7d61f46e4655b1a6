package cprobe

import (
	"slices"

	"sangeo/internal/source"
)

// code is a source's tokens without the preprocessor's lines.
type code struct{ source.Tokens }

func readCode(text string) (c code) {
	directive := 0 // the line that a directive has reached
	for _, token := range source.Lex(text, source.C) {
		switch {
		case token.Text == "#":
			directive = token.Line
		case token.Line != directive:
			c.Tokens = append(c.Tokens, token)
		case token.Text == `\`:
			directive++
		}
	}
	return c
}

func (c code) isWord(i int) bool {
	return i >= 0 && i < len(c.Tokens) && c.Tokens[i].Kind == source.Word
}

func (c code) isAny(i int, texts ...string) bool { return slices.Contains(texts, c.At(i)) }

// closing is the bracket that matches the one at i, or i itself if that opens nothing.
func (c code) closing(i int) int {
	for depth := 0; i < len(c.Tokens); i++ {
		if c.isAny(i, "(", "[", "{") {
			depth++
		} else if c.isAny(i, ")", "]", "}") {
			depth--
		}
		if depth <= 0 {
			break
		}
	}
	return i
}

// next steps over one token, or over a pair of brackets.
func (c code) next(i int) int { return c.closing(i) + 1 }

// find is the first of the texts from i on, outside brackets. It stops at the end of those around i.
func (c code) find(i int, texts ...string) int {
	for i < len(c.Tokens) && !c.isAny(i, texts...) && !c.isAny(i, ")", "]", "}") {
		i = c.next(i)
	}
	return i
}

// joined reports whether the two marks at i spell one of the operators.
func (c code) joined(i int, operators ...string) bool {
	return i >= 0 && slices.Contains(operators, c.At(i)+c.At(i+1))
}
