package cprobe

import (
	"debug/dwarf"
	"math"
	"slices"
	"strings"
)

// A kind is how a value lies in memory. The list is the same in recorder.c.
type kind int

const (
	unknown kind = iota
	number
	structure
	array
	vector
	gnuBits // vector<bool> in libstdc++
	llvmBits
	gnuDeque
	llvmDeque
)

// DWARF's encodings of numbers.
const (
	encodingFloat      = 4
	encodingSigned     = 5
	encodingSignedChar = 6
)

// A shape is a type, as far as its values can be read.
type shape struct {
	kind  kind
	size  int    // in memory
	count int    // of an array's items, or a struct's fields
	parts []part // a struct's fields, or the one shape of a container's items

	encoding  int      // of a number
	character bool     // a plain char
	fields    []string // nil for a pair or a tuple
	unordered bool     // a priority queue
}

type part struct {
	*shape
	offset int
}

// longest is the length of its longest array, if it is nothing but numbers without gaps. While no
// list need be cut, such a value is packed by one copy.
func (s *shape) longest() int {
	longest, end := 0, 0
	switch s.kind {
	case number:
		return 0
	case array:
		return max(s.count, s.parts[0].longest())
	case structure:
		for _, field := range s.parts {
			if field.offset != end {
				return math.MaxInt32
			}
			longest, end = max(longest, field.longest()), end+field.size
		}
		if end == s.size {
			return longest
		}
	}
	return math.MaxInt32
}

// shapes remembers the shape of each type.
type shapes map[*entry]*shape

func (known shapes) of(t *entry) *shape {
	if t == nil {
		return &shape{}
	}
	if known[t] == nil {
		size, _ := t.number(dwarf.AttrByteSize)
		known[t] = &shape{size: size} // what a type that holds itself finds
		known[t] = known.read(t, size)
	}
	return known[t]
}

func (known shapes) read(t *entry, size int) *shape {
	switch t.Tag {
	case dwarf.TagBaseType, dwarf.TagEnumerationType:
		encoding, stated := t.number(dwarf.AttrEncoding)
		if !stated {
			encoding = encodingSigned
		}
		if size > 0 && size <= 8 {
			return &shape{kind: number, size: size, encoding: encoding, character: t.name() == "char"}
		}
	case dwarf.TagArrayType:
		return known.array(t)
	case dwarf.TagStructType, dwarf.TagClassType:
		if t.inLibrary() {
			s := *known.container(t)
			s.size = size
			return &s
		}
		return known.structure(t.members(), size)
	}
	return &shape{size: size}
}

func (known shapes) array(t *entry) *shape {
	s := known.of(t.typeOf())
	for _, dimension := range slices.Backward(t.children) {
		count, _ := dimension.number(dwarf.AttrCount)
		if last, stated := dimension.number(dwarf.AttrUpperBound); stated {
			count = last + 1
		}
		if count <= 0 || s.kind == unknown || int64(count)*int64(s.size) > math.MaxInt32 {
			return &shape{}
		}
		s = &shape{kind: array, size: count * s.size, count: count, parts: []part{{shape: s}}}
	}
	return s
}

func (known shapes) structure(members []member, size int) *shape {
	if len(members) == 0 {
		return &shape{size: size}
	}
	s := &shape{kind: structure, size: size, count: len(members)}
	for _, m := range members {
		s.parts, s.fields = append(s.parts, part{known.of(m.typeOf()), m.offset}), append(s.fields, m.name())
	}
	return s
}

// container reads a type of the standard library, whose private names tell libstdc++ from libc++.
func (known shapes) container(t *entry) *shape {
	switch template, _, _ := strings.Cut(t.name(), "<"); template {
	case "pair", "tuple":
		return known.tuple(t)
	case "array", "queue", "stack", "priority_queue":
		if inner := t.firstMember("_M_elems", "__elems_", "c"); inner != nil {
			s := *known.of(inner.typeOf())
			s.unordered = template == "priority_queue"
			return &s
		}
	case "vector":
		begin := t.firstMember("_M_start", "__begin_")
		bit := []part{{shape: &shape{kind: number, size: 1}}}
		switch {
		case begin == nil:
		case !strings.HasPrefix(t.name(), "vector<bool,"):
			return known.list(vector, begin.typeOf())
		case begin.name() == "_M_start":
			return &shape{kind: gnuBits, parts: bit}
		default:
			return &shape{kind: llvmBits, parts: bit}
		}
	case "deque":
		if blocks := t.firstMember("_M_map"); blocks != nil {
			return known.list(gnuDeque, blocks.typeOf().typeOf())
		}
		if blocks := t.firstMember("__first_"); blocks != nil {
			return known.list(llvmDeque, blocks.typeOf().typeOf())
		}
	}
	return &shape{}
}

func (known shapes) list(k kind, pointer *entry) *shape {
	if pointer == nil || known.of(pointer.typeOf()).kind == unknown {
		return &shape{}
	}
	return &shape{kind: k, parts: []part{{shape: known.of(pointer.typeOf())}}}
}

func (known shapes) tuple(t *entry) *shape {
	members := t.members()
	switch {
	case len(members) == 0:
	case members[0].name() == "__base_":
		members = members[0].typeOf().members()
	case members[0].name() == "_M_head_impl":
		slices.Reverse(members)
	}
	s := known.structure(members, 0)
	s.fields = nil
	return s
}
