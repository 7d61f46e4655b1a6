package boards

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"sangeo/internal/grid"
)

// A Cell is what a program printed for one cell. Cells with the same text are shared.
type Cell struct {
	Text   string
	Values []int
	Listed bool // it is written in brackets
	prose  bool // it is a word, so its line is no row
}

// The values that are not numbers. All are less than any number.
const (
	None   = math.MinInt + iota // None, null, inf, a dot
	Symbol                      // a letter or sign of the program's own
	firstArrow
)

// Arrow is the value of an arrow that points along a step.
func Arrow(step grid.Point) int { return firstArrow + (step.Row+1)*3 + step.Column + 1 }

// IsNumber tells numbers from None, Symbol and arrows.
func IsNumber(value int) bool { return value >= firstArrow+len(arrows) }

var arrows = [9]string{"↖", "↑^▲", "↗", "←<◀", "", "→>▶", "↙", "↓v▼", "↘"}

// Spell writes a value.
func Spell(value int) string {
	switch {
	case IsNumber(value):
		return strconv.Itoa(value)
	case value >= firstArrow:
		arrow, _ := utf8.DecodeRuneInString(arrows[value-firstArrow])
		return string(arrow)
	case value == Symbol:
		return "*"
	}
	return "."
}

var atomPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`-?\d+(?:\.0*\b|(?:\.\d+)?[eE]\+?\d+)?|[\pL_][\pL\d_$.]*\s*[=(\[{]|\pL+|[^\s,;:/()\[\]{}'"]`)
})

func newCell(text string) *Cell {
	cell := &Cell{Text: text, Listed: strings.ContainsAny(text, openers)}
	marks := 0
	for _, atom := range atomPattern().FindAllString(text, -1) {
		switch value, known := valueOf(atom); {
		case known:
			cell.Values = append(cell.Values, value)
		case utf8.RuneCountInString(atom) == 1:
			marks++
		case !cell.Listed:
			cell.prose = true
		}
	}
	if cell.prose = cell.prose || marks > 2 && !cell.Listed || text == "=" || isNumbering(text); marks > 0 && len(cell.Values) == 0 {
		cell.Values = []int{Symbol}
	}
	return cell
}

func valueOf(atom string) (value int, known bool) {
	if first := strings.TrimPrefix(atom, "-"); first != "" && '0' <= first[0] && first[0] <= '9' {
		if whole, err := strconv.Atoi(atom); err == nil && IsNumber(whole) {
			return whole, true
		}
		number, err := strconv.ParseFloat(atom, 64)
		if errors.Is(err, strconv.ErrRange) || math.Abs(number) > math.MaxInt/2 {
			return None, true
		}
		return int(number), true
	}
	switch strings.ToLower(atom) {
	case "true", "t", "o", "■":
		return 1, true
	case "false", "f", "□":
		return 0, true
	case "none", "null", "nil", "inf", "infinity", "max", "∞", ".", "·", "-", "_", "x":
		return None, true
	}
	for i, glyphs := range arrows {
		if utf8.RuneCountInString(atom) == 1 && strings.Contains(glyphs, atom) {
			return firstArrow + i, true
		}
	}
	return 0, false
}

// With writes other values in the manner of this cell, which must hold as many.
func (c *Cell) With(values []int) string {
	next := 0
	return atomPattern().ReplaceAllStringFunc(c.Text, func(atom string) string {
		if _, known := valueOf(atom); !known || next == len(values) {
			return atom
		}
		if next++; values[next-1] == c.Values[next-1] {
			return atom
		}
		return Spell(values[next-1])
	})
}

// isNumbering recognises "#1", which heads a case or its answer.
func isNumbering(text string) bool {
	return len(text) > 1 && text[0] == '#' && '0' <= text[1] && text[1] <= '9'
}

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }
