package adultshark

import (
	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/scan"
)

// reader builds an instance, noting its flaws on the way.
type reader struct {
	*scan.Reader
	*instance
	count int // M
	flaws problem.Flaws
}

func read(text *scan.Reader) (problem.Instance, error) {
	r := reader{Reader: text}
	for _, part := range []func() error{r.readHeader, r.readBoard, r.readFacings, r.readOrders} {
		if err := part(); err != nil {
			return nil, err
		}
	}
	if r.flaws == nil {
		r.flaws = r.boxedIn()
	}
	if r.flaws != nil {
		return nil, r.flaws.Along(r.outOfBounds())
	}
	return r.instance, nil
}

func (r *reader) readHeader() error {
	var header [3]int
	if !r.Record(header[:]) {
		return r.Fail(partHeader)
	}
	size, count, strength := header[0], header[1], header[2]
	for i, bound := range []*problem.Bound{&sizeBound, &sharksBound, &strengthBound} {
		if err := bound.Admit(r.Reader, header[i]); err != nil {
			return err
		}
	}
	if count > size*size {
		return r.Refuse(msgTooManySharks.With("count", count, "cells", size*size))
	}
	r.instance = &instance{size: size, strength: strength, headerLine: r.Line()}
	r.count = count
	return nil
}

func (r *reader) readBoard() error {
	r.board = make([]int32, 0, r.Room(r.size*r.size, 1))
	numbers := make([]int, r.size)
	for row := range r.size {
		if !r.Record(numbers) {
			return r.Fail(partRow.With("row", row+1))
		}
		r.rowLines = append(r.rowLines, r.Line())
		for _, number := range numbers {
			if number > r.count {
				r.flaws.Add(r.Line(), msgNoSuchShark.With("count", r.count, "number", number))
				number = 0
			}
			r.board = append(r.board, int32(number))
		}
	}
	r.placeSharks()
	return nil
}

func (r *reader) placeSharks() {
	r.sharks = make([]shark, r.count)
	placed := make([]bool, r.count)
	for index, number := range r.board {
		if number == 0 {
			continue
		}
		cell, shark := frame.PointAt(index, r.size), &r.sharks[number-1]
		if placed[number-1] {
			r.flaws.Add(r.rowLines[cell.Row], msgSharkTwice.With("shark", number, "first", r.rowLines[shark.cell.Row], "second", r.rowLines[cell.Row]))
		}
		shark.cell, placed[number-1] = cell, true
	}
	for i := range placed {
		if !placed[i] {
			r.flaws.Add(r.rowLines[r.size-1], msgSharkMissing.With("shark", i+1))
		}
	}
}

func (r *reader) readFacings() error {
	facings := make([]int, len(r.sharks))
	if !r.Record(facings) {
		return r.Fail(partFacings)
	}
	for i, facing := range facings {
		r.sharks[i].facing = r.direction(facing)
	}
	return nil
}

func (r *reader) readOrders() error {
	for i := range r.sharks {
		for facing := range r.sharks[i].orders {
			var numbers [4]int
			if digits, ok := r.Quad(); ok {
				numbers = [4]int{int(uint16(digits)), int(uint16(digits >> 16)), int(uint16(digits >> 32)), int(digits >> 48)}
			} else if !r.Record(numbers[:]) {
				return r.Fail(partOrder.With("shark", i+1, "facing", directionNames[facing]))
			}
			r.sharks[i].orders[facing] = r.order(&numbers, i+1, facing)
		}
	}
	return nil
}

func (r *reader) order(numbers *[4]int, sharkNumber, facing int) (o order) {
	seen := 0
	for i, number := range numbers {
		if o[i] = r.direction(number); int(o[i])+1 != number {
			continue
		}
		if seen&(1<<o[i]) != 0 {
			r.flaws.Add(r.Line(), msgRepeats.With("order", partOrder.With("shark", sharkNumber, "facing", directionNames[facing]), "direction", number))
		}
		seen |= 1 << o[i]
	}
	return o
}

func (r *reader) direction(number int) direction {
	if uint(number-1) >= 4 {
		r.noSuchDirection(number)
	}
	return direction(number-1) & 3
}

func (r *reader) noSuchDirection(number int) {
	r.flaws.Add(r.Line(), msgNoSuchDirection.With("number", number))
}
