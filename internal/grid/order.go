package grid

import "cmp"

// Compare is negative if the point comes first in reading order: by row, and then by column.
func (p Point) Compare(other Point) int {
	if p.Row != other.Row {
		return cmp.Compare(p.Row, other.Row)
	}
	return cmp.Compare(p.Column, other.Column)
}
