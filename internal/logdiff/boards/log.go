// Package boards finds the boards in a program's debug prints. It knows their size and nothing of
// their meaning, so where text can be cut in several ways it offers each as a Layout.
package boards

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Log is a program's output, cut into lines and cells.
type Log struct {
	lines []line
	cells map[string]*Cell
}

type line struct {
	number int
	text   string
	style  string  // the rows of one board share it
	row    []*Cell // nil for prose
	barred []*Cell // the row when only bars and tabs separate cells, if that differs
}

var colourPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`) })

// Read takes UTF-8 text with \n line endings.
func Read(content string) *Log {
	if strings.Contains(content, "\x1b") {
		content = colourPattern().ReplaceAllString(content, "")
	}
	log, texts := &Log{cells: map[string]*Cell{}}, strings.Split(content, "\n")
	for at := 0; at < len(texts); {
		count := wrappedLines(texts[at:])
		text := strings.TrimSpace(strings.Join(texts[at:at+count], " "))
		if !isGridLine(text) {
			log.lines = append(log.lines, log.newLine(at+1, text))
		}
		at += count
	}
	return log
}

// wrappedLines counts the lines of a list that pprint or NumPy has wrapped. Any other line is one.
func wrappedLines(texts []string) int {
	const longest = 500 // or a log of brackets that never close would take quadratic time
	depth := 0
	for i, text := range texts[:min(len(texts), longest)] {
		if i > 0 && text != "" && !strings.ContainsAny(text[:1], spaces+openers+closers) {
			break
		}
		if depth += depthOf(text); depth <= 0 {
			return i + 1
		}
		if i > 0 && text != "" && nesting(text[0]) > 0 && depthOf(text) > 0 {
			break
		}
	}
	return 1
}

// isGridLine recognises "+---+---+", which stands between the rows of one board.
func isGridLine(text string) bool {
	return strings.Count(text, "+") > 2 && strings.Contains(text, "-") && strings.Trim(text, "+-") == ""
}

func (l *Log) newLine(number int, text string) line {
	label, row := unlabel(text)
	made := line{number: number, text: text}
	if row = strings.TrimSuffix(row, ","); row == "" {
		return made
	}
	if label != "" {
		made.style = template(label)
	}
	texts := words(row)
	switch {
	case len(texts) != 1:
		if pieces := splitAt(row, bars); len(pieces) > 1 && len(pieces) != len(texts) {
			made.barred = l.row(pieces)
		}
	case strings.ContainsAny(row, openers):
		texts, made.style = items(row), made.style+"[]"
	default:
		texts, made.style = packed(row), made.style+"packed"
	}
	made.row = l.row(texts)
	return made
}

func (l *Log) row(texts []string) []*Cell {
	if len(texts) == 0 {
		return nil
	}
	row := make([]*Cell, len(texts))
	for i, text := range texts {
		if row[i] = l.cell(text); row[i].prose {
			return nil
		}
	}
	return row
}

func (l *Log) cell(text string) *Cell {
	cell, known := l.cells[text]
	if !known {
		cell = newCell(text)
		l.cells[text] = cell
	}
	return cell
}

// A Line is a line of the log that is not blank.
type Line struct {
	Number int
	Text   string
}

// Outside returns the lines that are part of no board.
func (l *Log) Outside(boards []*Board) (lines []Line) {
	for _, line := range l.lines {
		for len(boards) > 0 && boards[0].LastLine < line.number {
			boards = boards[1:]
		}
		if line.text != "" && (len(boards) == 0 || line.number < boards[0].Line) {
			lines = append(lines, Line{line.number, line.text})
		}
	}
	return lines
}

// Counter finds a heading such as "t = 20" whose number grows through the log, and returns its
// number for each board: -1 before the first. It returns nil if there is no such heading.
func (l *Log) Counter(boards []*Board) []int {
	type count struct{ line, value int }
	counts, order := map[string][]count{}, []string{}
	for _, line := range l.Outside(boards) {
		if digits := numberPattern().FindString(line.Text); digits != "" && line.Number < boards[len(boards)-1].Line {
			kind := template(line.Text[:strings.Index(line.Text, digits)])
			if counts[kind] == nil {
				order = append(order, kind)
			}
			value, _ := valueOf(digits)
			counts[kind] = append(counts[kind], count{line.Number, value})
		}
	}
	var best []count
	for _, kind := range order {
		if slices.IsSortedFunc(counts[kind], func(a, b count) int { return a.value - b.value }) &&
			(best == nil || counts[kind][len(counts[kind])-1].value-counts[kind][0].value > best[len(best)-1].value-best[0].value) {
			best = counts[kind]
		}
	}
	if best == nil {
		return nil
	}
	numbers, value := make([]int, len(boards)), -1
	for i, board := range boards {
		for ; len(best) > 0 && best[0].line < board.Line; best = best[1:] {
			value = best[0].value
		}
		numbers[i] = value
	}
	return numbers
}
