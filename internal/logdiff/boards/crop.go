package boards

import (
	"slices"
	"strings"
)

// ungroup takes apart rows that hold several boards, or several values for each cell.
func (c *cutter) ungroup(rows [][]*Cell) [][][]*Cell {
	const mostGrouped = 4
	times := len(rows[0]) / c.Columns
	if times < 2 || times > mostGrouped || len(rows[0])%c.Columns != 0 || c.Grouping != Beside && c.Grouping != Tuples {
		return [][][]*Cell{rows}
	}
	parts := make([][][]*Cell, times)
	for _, row := range rows {
		if c.Grouping == Tuples {
			row = c.tuples(row, times)
		}
		for i, piece := range slices.Collect(slices.Chunk(row, c.Columns)) {
			parts[i] = append(parts[i], piece)
		}
	}
	return slices.DeleteFunc(parts, func(part [][]*Cell) bool { return part == nil })
}

func (c *cutter) tuples(row []*Cell, length int) (joined []*Cell) {
	for tuple := range slices.Chunk(row, length) {
		texts := make([]string, length)
		for i, cell := range tuple {
			texts[i] = cell.Text
		}
		joined = append(joined, c.cell(strings.Join(texts, ",")))
	}
	return joined
}

// crop leaves out a border or padding. It returns nil if what lies outside is too varied for that.
func (c *cutter) crop(rows [][]*Cell) (cells []*Cell, paddings int) {
	const widestBorder, mostPaddings = 2, 2
	spareRows, spareColumns := len(rows)-c.Rows, len(rows[0])-c.Columns
	top, left := min(c.Origin, spareRows), min(c.Origin, spareColumns)
	cells, padding := make([]*Cell, 0, c.Rows*c.Columns), map[*Cell]bool{}
	var last *Cell // spares the map most of a wide padding
	for r, row := range rows {
		for column, cell := range row {
			if top <= r && r < top+c.Rows && left <= column && column < left+c.Columns {
				cells = append(cells, cell)
			} else if cell != last {
				padding[cell], last = true, cell
			}
		}
	}
	if max(spareRows, spareColumns) > widestBorder && len(padding) > mostPaddings {
		return nil, 0
	}
	return cells, len(padding)
}

// Same reports whether two cuts of one log found the same boards.
func Same(a, b []*Board) bool {
	return slices.EqualFunc(a, b, func(a, b *Board) bool { return a.Line == b.Line && slices.Equal(a.Cells, b.Cells) })
}
