package grid

// A Rectangle is the cells from its top left corner on.
type Rectangle struct {
	Corner        Point
	Rows, Columns int
}

// Square returns a rectangle with equal sides.
func Square(corner Point, size int) Rectangle { return Rectangle{corner, size, size} }

// Has reports whether a cell lies in the rectangle.
func (r Rectangle) Has(cell Point) bool { return cell.Minus(r.Corner).Inside(r.Rows, r.Columns) }

// Cells lists the cells in reading order.
func (r Rectangle) Cells() []Point {
	cells := make([]Point, r.Rows*r.Columns)
	for i := range cells {
		cells[i] = PointAt(i, r.Columns).Plus(r.Corner)
	}
	return cells
}

// Clockwise returns where a quarter turn of a square takes a cell. One outside it stays.
func (r Rectangle) Clockwise(cell Point) Point {
	if !r.Has(cell) {
		return cell
	}
	return cell.Minus(r.Corner).Clockwise(r.Rows).Plus(r.Corner)
}
