package boards

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

const (
	openers = "([{"
	closers = ")]}"
	spaces  = " \t"
	bars    = "|;\t"
)

// nesting is how a byte changes the depth of brackets.
func nesting(char byte) int {
	switch char {
	case '(', '[', '{':
		return 1
	case ')', ']', '}':
		return -1
	}
	return 0
}

func depthOf(s string) (depth int) {
	for i := range len(s) {
		depth += nesting(s[i])
	}
	return depth
}

// splitAt cuts at the separators that stand outside brackets, and drops empty pieces.
func splitAt(s, separators string) (pieces []string) {
	depth, from := 0, 0
	for i := 0; i <= len(s); i++ {
		if i < len(s) {
			if depth += nesting(s[i]); depth > 0 || strings.IndexByte(separators, s[i]) < 0 {
				continue
			}
		}
		if piece := strings.TrimSpace(s[from:i]); piece != "" {
			pieces = append(pieces, piece)
		}
		from = i + 1
	}
	return pieces
}

// groups returns the outermost bracketed parts of s.
func groups(s string) (found []string) {
	depth, from := 0, 0
	for i := range len(s) {
		change := nesting(s[i])
		switch depth = max(depth+change, -1); {
		case depth < 0:
			depth = 0
		case change > 0 && depth == 1:
			from = i
		case change < 0 && depth == 0:
			found = append(found, s[from:i+1])
		}
	}
	return found
}

// items returns the elements of a list such as [1, 2], [1 2] or deque([1, 2]), or nil for no list.
func items(list string) []string {
	inner := groups(list)
	if len(inner) != 1 || !strings.HasSuffix(list, inner[0]) {
		return nil
	}
	content := inner[0][1 : len(inner[0])-1]
	if inner[0][0] == '(' && list != inner[0] && strings.HasPrefix(content, "[") {
		return items(content)
	}
	if pieces := splitAt(content, ","); len(pieces) > 1 {
		return pieces
	}
	return splitAt(content, spaces)
}

// words cuts a row that is no list into cells: "1 2", "1, 2", "1,4 0,0", "1/ 4  0/ 0" or "(1,4)(0,0)".
func words(row string) []string {
	var cells []string
	for _, piece := range splitAt(row, spaces+bars) {
		if last := len(cells) - 1; last >= 0 && joins(cells[last], piece) {
			cells[last] += " " + piece
		} else {
			cells = append(cells, piece)
		}
	}
	if len(cells) != 1 {
		return cells
	}
	if cells = splitAt(cells[0], ","); len(cells) == 1 && strings.Join(groups(row), "") == row {
		return groups(row)
	}
	return cells
}

func joins(left, right string) bool {
	const joiners = ",/:"
	isName := len(left) > 1 && 'A' <= left[0] && left[0] <= 'Z' && left != "None" && !strings.ContainsAny(left, closers)
	return strings.IndexByte(joiners, left[len(left)-1]) >= 0 || strings.IndexByte(joiners, right[0]) >= 0 ||
		isName && right[0] == '['
}

var labelPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:[^(\[{:=]*\pL[^(\[{:=]*(?:\[\d+\]\s*)?[:=]|\[?\d+\]?\s*:\s)\s*`)
})

// unlabel takes a label such as "row 2:" from the front of a row.
func unlabel(line string) (label, row string) {
	if strings.ContainsAny(line, ":=") && strings.Count(line, ":") < 2 {
		label = labelPattern().FindString(line)
	}
	if at := strings.IndexByte(line, '['); label == "" && at > 0 && line[at-1] == ' ' && len(groups(line)) == 1 {
		isProse := func(word string) bool { return newCell(word).prose }
		if slices.ContainsFunc(strings.Fields(line[:at]), isProse) {
			label = line[:at]
		}
	}
	return label, line[len(label):]
}

// packed cuts a row without separators, such as "0120" or "..#.", and leaves rules such as "-----".
func packed(row string) []string {
	if strings.Trim(row, "-=*~+_") == "" || strings.ContainsAny(row, openers+",=:") || row[0] == '-' ||
		hasLetter(strings.Map(func(r rune) rune {
			if strings.ContainsRune("TFOXSGoxv", r) {
				return -1
			}
			return r
		}, row)) {
		return nil
	}
	return strings.Split(row, "")
}

// template is a line without its numbers, so that headings of one kind are equal.
func template(line string) string {
	return numberPattern().ReplaceAllString(strings.Join(strings.Fields(line), ""), "#")
}

var numberPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+`) })
