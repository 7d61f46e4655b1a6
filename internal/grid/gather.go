package grid

import "iter"

// Gather sorts things by cell, and yields the things of each cell that has any. It works on a board
// of empty lists, and leaves them empty but with their memory, so one board serves a whole run. It
// reads all the things before it yields, so the caller may then write over them.
func Gather[T any](board Board[[]T], things []T, cellOf func(T) Point) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		used := make([]*[]T, 0, len(things))
		for _, thing := range things {
			list := board.Ref(cellOf(thing))
			if len(*list) == 0 {
				used = append(used, list)
			}
			*list = append(*list, thing)
		}
		wanted := true
		for _, list := range used {
			wanted = wanted && yield(*list)
			*list = (*list)[:0]
		}
	}
}
