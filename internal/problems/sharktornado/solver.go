package sharktornado

import (
	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// margin is how far past the board sand can land.
const margin = 2

// A tray is the board within a margin that catches the lost sand, so no share needs a bounds check.
// With 1000 in every cell a move lifts about 5000, so 16 bits hold any amount.
type tray struct {
	size, width int
	sand        []uint16
}

func newTray(size int) *tray {
	width := size + 2*margin
	return &tray{size, width, make([]uint16, width*width)}
}

func (t *tray) row(row int) []uint16 { return t.sand[(row+margin)*t.width+margin:][:t.size] }

// fill reports whether the amounts are in range.
func (t *tray) fill(row int, amounts []int) bool {
	cells := t.row(row)[:len(amounts)]
	for i, amount := range amounts {
		if amount > mostSand {
			return false
		}
		cells[i] = uint16(amount)
	}
	return true
}

func (t *tray) solve(problem.SolveOptions) string {
	at := len(t.sand) / 2
	for leg := range 2*t.size - 1 {
		step := statement.legs[leg%len(statement.legs)]
		side := share{right: 1}.from(grid.Point{}, step)
		at = sweep(t.sand, at, step.Index(t.width), side.Index(t.width), min(leg/2+1, t.size-1))
	}
	for row := range t.size {
		clear(t.row(row))
	}
	lost := 0
	for _, amount := range t.sand {
		lost += int(amount)
	}
	return problem.Prints(lost).Output
}

// sweep makes the moves of one leg, and returns where it ends. No cell is entered twice, so it need
// not empty them.
func sweep(sand []uint16, at, ahead, side, moves int) int {
	for range moves {
		at += ahead
		lifted := uint32(sand[at])
		one, two, five, seven, ten := uint16(lifted/100), uint16(lifted/50), uint16(lifted/20), uint16(lifted*7/100), uint16(lifted/10)
		sand[at+ahead] += uint16(lifted) - five - 2*(one+two+seven+ten)
		sand[at+2*ahead] += five
		sand[at+ahead+side] += ten
		sand[at+ahead-side] += ten
		sand[at+side] += seven
		sand[at-side] += seven
		sand[at+2*side] += two
		sand[at-2*side] += two
		sand[at-ahead+side] += one
		sand[at-ahead-side] += one
	}
	return at
}

func solve(in *format.Input, options problem.SolveOptions) string {
	t := newTray(in.Int("N"))
	for row := range t.size {
		t.fill(row, in.Ints("A")[row*t.size:][:t.size])
	}
	return t.solve(options)
}

// readQuickly reads each row straight into the tray.
func readQuickly(r *problem.QuickReader) func(problem.SolveOptions) string {
	var size [1]int
	if !r.Sizes(size[:], "N") || size[0]%2 == 0 {
		return nil
	}
	t, amounts := newTray(size[0]), make([]int, size[0])
	for row := range t.size {
		if !r.Record(amounts) || !t.fill(row, amounts) {
			return nil
		}
	}
	if t.sand[len(t.sand)/2] != 0 {
		return nil
	}
	return t.solve
}
