package cprobe

import (
	"hash/maphash"
	"math"

	"sangeo/internal/record/snapshot"
)

const (
	mostSpent    = 96 << 20 // bytes of memory, after which the rest of a recording is dropped
	valueSize    = 104
	changeSize   = 256 // a variable and its share of a snapshot
	readsPerByte = 4   // bytes that are only read count for a little, so that time is bounded too
)

// An unpacker undoes pack.h. Equal parts are made once and shared, so a board that changed in one
// cell costs one new row.
type unpacker struct {
	seed  maphash.Seed
	made  map[packedValue][]snapshot.Value
	spent int
}

type packedValue struct {
	shape  *shape
	length int
	hash   uint64
}

func newUnpacker() unpacker {
	return unpacker{seed: maphash.MakeSeed(), made: map[packedValue][]snapshot.Value{}}
}

func (u *unpacker) unpack(in *cursor, s *shape, length int) snapshot.Value {
	switch s.kind {
	case unknown:
		return snapshot.Value{}
	case number:
		return s.number(littleEndian(in.take(s.size)))
	}
	contents := *in
	s.skip(in, length)
	if in.broken {
		return snapshot.Value{}
	}
	key := packedValue{s, length, maphash.Bytes(u.seed, contents.rest[:len(contents.rest)-len(in.rest)])}
	kept, count := s.items(&contents, length)
	items, made := u.made[key]
	if !made {
		items = make([]snapshot.Value, kept)
		for i := range items {
			items[i] = u.unpack(&contents, s.item(i), length)
		}
		u.made[key], u.spent = items, u.spent+(kept+1)*valueSize
	}
	value := snapshot.Value{Kind: snapshot.List, Items: items, Fields: s.fields, Cut: kept < count}
	if s.fields != nil {
		value.Kind = snapshot.Object
	} else if s.unordered {
		value.Kind = snapshot.Set
	}
	return value
}

// items reads how many items were packed, and how many there were.
func (s *shape) items(in *cursor, length int) (kept, count int) {
	switch s.kind {
	case structure:
		return s.count, s.count
	case array:
		return min(s.count, length), s.count
	}
	count = in.word()
	return max(0, min(count, length, largestValue)), count
}

// largestValue is LARGEST_VALUE in recorder.c.
const largestValue = 128 << 10

func (s *shape) item(i int) *shape { return s.parts[min(i, len(s.parts)-1)].shape }

func (s *shape) skip(in *cursor, length int) {
	switch s.kind {
	case unknown:
	case number:
		in.take(s.size)
	default:
		kept, _ := s.items(in, length)
		if s.kind != structure && s.item(0).longest() <= length {
			in.take(kept * s.item(0).size)
			return
		}
		for i := 0; i < kept && !in.broken; i++ {
			s.item(i).skip(in, length)
		}
	}
}

func (s *shape) number(bits uint64) snapshot.Value {
	n := int(min(bits, math.MaxInt))
	switch spare := 64 - 8*s.size; s.encoding {
	case encodingSigned, encodingSignedChar:
		n = int(int64(bits<<spare) >> spare)
	case encodingFloat:
		if s.size == 4 {
			return wholeNumber(float64(math.Float32frombits(uint32(bits))))
		}
		return wholeNumber(math.Float64frombits(bits))
	}
	if s.character && n >= ' ' && n <= '~' {
		return snapshot.Value{Kind: snapshot.Text, Text: string(rune(n))}
	}
	return snapshot.Value{Kind: snapshot.Number, Number: n}
}

func wholeNumber(f float64) snapshot.Value {
	switch {
	case f >= math.MaxInt:
		return snapshot.Value{Kind: snapshot.Number, Number: math.MaxInt}
	case f <= math.MinInt:
		return snapshot.Value{Kind: snapshot.Number, Number: math.MinInt}
	case f == math.Trunc(f):
		return snapshot.Value{Kind: snapshot.Number, Number: int(f)}
	}
	return snapshot.Value{}
}
