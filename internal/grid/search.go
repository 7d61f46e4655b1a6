package grid

// Unreached is the distance of a cell that no path leads to.
const Unreached = -1

// Distances counts the fewest steps from a cell to each other. Next takes one of the four steps, if
// it can be taken.
func Distances(rows, columns int, from Point, next func(cell, step Point) (Point, bool)) Board[int] {
	distances := Filled(rows, columns, Unreached)
	distances.Set(from, 0)
	for queue := []Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, step := range Sides {
			if to, open := next(queue[0], step); open && distances.At(to) == Unreached {
				distances.Set(to, distances.At(queue[0])+1)
				queue = append(queue, to)
			}
		}
	}
	return distances
}

// Distances counts the fewest steps from a cell to each other, over the cells whose values are open.
func (b Board[T]) Distances(from Point, open func(T) bool) Board[int] {
	return Distances(b.Rows, b.Columns, from, func(cell, step Point) (Point, bool) {
		to := cell.Plus(step)
		return to, b.Has(to) && open(b.At(to))
	})
}

// Nearest returns the first, in the order of the steps, of a cell's neighbours with the least distance.
// The cell itself need not have one.
func Nearest(distances Board[int], cell Point, steps [4]Point) (nearest Point, found bool) {
	for _, step := range steps {
		if next := cell.Plus(step); distances.Has(next) && distances.At(next) != Unreached && (!found || distances.At(next) < distances.At(nearest)) {
			nearest, found = next, true
		}
	}
	return nearest, found
}

// Groups splits a board into its connected groups of equal values.
func Groups(b Board[int]) (groups [][]Point) {
	seen := New[bool](b.Rows, b.Columns)
	for cell, value := range b.All() {
		if !seen.At(cell) {
			groups = append(groups, b.Flood(cell, seen, func(other int) bool { return other == value }))
		}
	}
	return groups
}
