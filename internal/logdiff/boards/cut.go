package boards

import (
	"slices"
	"strings"
)

// A Size is the rows and columns of the boards to look for.
type Size struct{ Rows, Columns int }

// A Board is one printed board, without its border or padding.
type Board struct {
	Size
	Line, LastLine int
	Heading        string // what was printed just before it, without numbers
	Cells          []*Cell
	Area           int // its cells as printed, padding included
	Paddings       int // how many different cells were left out as a border or padding
}

// A Layout settles what the text alone cannot.
type Layout struct {
	Origin   int  // the first row and column of a printed array that is larger than the board
	OneLine  bool // a list of lists is a whole board, not a row of pairs
	Grouping Grouping
}

// A Grouping says what a row with a multiple of the board's columns holds.
type Grouping int

// The groupings.
const (
	Padded Grouping = iota // one row and padding
	Beside                 // a row of each of several boards
	Tuples                 // several values for each cell
	Flat                   // every row of one board
)

// Layouts lists every layout, the likelier first.
func Layouts() (layouts []Layout) {
	for grouping := Padded; grouping <= Flat; grouping++ {
		for _, oneLine := range []bool{true, false} {
			layouts = append(layouts, Layout{1, oneLine, grouping}, Layout{0, oneLine, grouping})
		}
	}
	return layouts
}

type cutter struct {
	*Log
	Size
	Layout
	heading string
	boards  []*Board
}

// Cut returns the boards of one size, in the order of the log.
func (l *Log) Cut(size Size, layout Layout) []*Board {
	c := &cutter{Log: l, Size: size, Layout: layout}
	for lines := l.lines; len(lines) > 0; {
		taken := 1
		if !c.OneLine || !c.cutLine(lines[0]) {
			if taken = c.cutRows(lines); taken == 0 {
				if taken = 1; c.OneLine || !c.cutLine(lines[0]) {
					c.noteHeading(lines[0].text)
				}
			}
		}
		lines = lines[taken:]
	}
	return c.boards
}

func (c *cutter) noteHeading(text string) {
	const longest = 60
	if text != "" && (c.heading == "" || hasLetter(text)) {
		c.heading = template(text[:min(len(text), longest)])
	}
}

// cutLine takes the boards that stand whole on one line.
func (c *cutter) cutLine(l line) bool {
	before := len(c.boards)
	if c.Grouping == Flat && len(l.row) == c.Rows*c.Columns {
		c.heading += l.style
		c.add(slices.Collect(slices.Chunk(l.row, c.Columns)), l.number, l.number)
		return true
	}
	if strings.Count(l.text, "[")+strings.Count(l.text, "{")+strings.Count(l.text, "(") < c.Rows {
		return false
	}
	lists := groups(l.text)
	for _, list := range lists {
		if rows := c.table(items(list)); rows != nil {
			c.noteHeading(l.text[:strings.Index(l.text, lists[0])])
			c.add(rows, l.number, l.number)
			continue
		}
		for _, plane := range items(list) { // an array of boards
			c.add(c.table(items(plane)), l.number, l.number)
		}
	}
	if len(c.boards) == before && len(lists) > 1 { // print(*board)
		c.add(c.table(lists), l.number, l.number)
	}
	return len(c.boards) > before
}

// table reads lists as rows. It returns nil unless they are of one length and can hold a board.
func (c *cutter) table(lists []string) (rows [][]*Cell) {
	if len(lists) < c.Rows {
		return nil
	}
	for i, list := range lists {
		row := c.row(items(list))
		if i == 0 && len(row) <= 1 && len(lists) > c.Rows { // a placeholder for row 0
			row = nil
		} else if len(row) < c.Columns || len(rows) > 0 && rows[i-1] != nil && len(row) != len(rows[i-1]) {
			return nil
		}
		rows = append(rows, row)
	}
	if rows[0] == nil {
		return rows[1:]
	}
	return rows
}

func (c *cutter) isTable(l line) bool {
	return l.row != nil && l.row[0].Listed && l.row[len(l.row)-1].Listed && c.table(items(l.text)) != nil
}

func (c *cutter) rowOf(l line) []*Cell {
	if c.Grouping == Padded && len(l.barred) >= c.Columns {
		return l.barred
	}
	return l.row
}

// cutRows takes the boards in a run of like rows, and returns the number of lines that it took.
func (c *cutter) cutRows(lines []line) int {
	width := len(c.rowOf(lines[0]))
	var rows [][]*Cell
	for _, l := range lines {
		if width < c.Columns || len(c.rowOf(l)) != width || l.style != lines[0].style || c.OneLine && c.isTable(l) {
			break
		}
		rows = append(rows, c.rowOf(l))
	}
	if len(rows) < c.Rows {
		return 0
	}
	height, first := c.height(len(rows), width), 0
	if c.Origin == 1 {
		first = min(len(rows)%height, 1) // a line of column numbers
	}
	for ; first+height <= len(rows); first += height {
		c.heading += lines[0].style
		c.add(rows[first:first+height], lines[first].number, lines[first+height-1].number)
	}
	return len(rows)
}

// height is the rows that each board takes where boards follow each other without a break.
func (c *cutter) height(rows, width int) int {
	padded := c.Rows + width - c.Columns
	switch {
	case c.Grouping != Padded && width%c.Columns == 0:
	case rows%padded == 0:
		return padded
	case rows%c.Rows == 0:
	case width > c.Columns && rows < 2*padded:
		return rows
	case width > c.Columns:
		return padded
	}
	return c.Rows
}

func (c *cutter) add(rows [][]*Cell, line, lastLine int) {
	if rows == nil {
		return
	}
	for _, part := range c.ungroup(rows) {
		if cells, paddings := c.crop(part); cells != nil {
			c.boards = append(c.boards, &Board{c.Size, line, lastLine, c.heading, cells, len(part) * len(part[0]), paddings})
			c.heading = ""
		}
	}
}
