package format

import (
	"math/bits"
	"slices"

	"sangeo/internal/format/bounded"
	"sangeo/internal/format/notation"
)

// A tupleSet holds rows of values, each with a number. A map takes several times as
// long for a million rows, and cannot be emptied cheaply for each line.
//
// Where few rows are possible, each has its own place in a table. Others go in a hash table with
// open addressing.
type tupleSet struct {
	box    []bounded.Span // the range of each value, for the rows that have a place
	places []int32        // a row's number from 1, or 0

	room   int      // the number of rows that is expected
	slots  []uint64 // a row's hash, then its place in hashed from 1; 0 is free
	hashed []int    // each row's values, then its number
}

// reset empties the set, and makes room for so many rows of some variables.
func (s *tupleSet) reset(rows int, variables ...*notation.Variable) {
	const sparsest = 8
	s.room, s.box, s.slots, s.hashed = rows, s.box[:0], s.slots[:0], s.hashed[:0]
	possible := 1
	for _, v := range variables {
		s.box, possible = append(s.box, v.Span()), bounded.Times(possible, bounded.Plus(v.Most-v.Least, 1))
	}
	if possible > sparsest*rows {
		s.box, possible = s.box[:0], 0
	}
	s.places = zeroed(s.places, possible)
}

func zeroed[T any](old []T, length int) []T {
	if cap(old) < length {
		return make([]T, length)
	}
	clear(old[:length])
	return old[:length]
}

// place returns nil for a row that has none.
func (s *tupleSet) place(row []int) *int32 {
	if len(s.places) == 0 {
		return nil
	}
	at := 0
	for i, within := range s.box {
		if !within.Holds(row[i]) {
			return nil
		}
		at = at*(within.Most-within.Least+1) + row[i] - within.Least
	}
	return &s.places[at]
}

// slot returns the slot that holds a row, or else the free one where it belongs.
func (s *tupleSet) slot(row []int) (slot *uint64, hash uint64) {
	if len(s.hashed) >= len(s.slots)*3/4*(len(row)+1) {
		s.grow(len(row))
	}
	for _, value := range row {
		high, low := bits.Mul64(hash^uint64(value)^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
		hash = (high ^ low) * 0x8bb84b93962eacc9
	}
	hash >>= 32
	for at := hash; ; at++ {
		slot = &s.slots[at&uint64(len(s.slots)-1)]
		if *slot == 0 || *slot>>32 == hash && slices.Equal(s.hashed[uint32(*slot)-1:][:len(row)], row) {
			return slot, hash
		}
	}
}

func (s *tupleSet) grow(width int) {
	old := slices.Clone(s.slots)
	rows := max(s.room, len(old), 2)
	s.slots, s.hashed = zeroed(s.slots, 1<<bits.Len(uint(rows+rows/3))), slices.Grow(s.hashed, rows*(width+1))
	for _, slot := range old {
		for at := slot >> 32; slot != 0; at++ {
			if free := &s.slots[at&uint64(len(s.slots)-1)]; *free == 0 {
				*free, slot = slot, 0
			}
		}
	}
}

func (s *tupleSet) has(row []int) bool {
	if place := s.place(row); place != nil {
		return *place != 0
	}
	slot, _ := s.slot(row)
	return *slot != 0
}

// add returns the number that an equal row was given. A new row is given the one offered.
func (s *tupleSet) add(row []int, offered int) (number int, isNew bool) {
	if place := s.place(row); place != nil {
		if isNew = *place == 0; isNew {
			*place = int32(offered + 1)
		}
		return int(*place - 1), isNew
	}
	slot, hash := s.slot(row)
	if isNew = *slot == 0; isNew {
		*slot = hash<<32 | uint64(len(s.hashed)+1)
		s.hashed = append(append(s.hashed, row...), offered)
	}
	return s.hashed[int(uint32(*slot)-1)+len(row)], isNew
}

// insert reports whether the row is new.
func (s *tupleSet) insert(row []int) bool {
	_, isNew := s.add(row, 0)
	return isNew
}
