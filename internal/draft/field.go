package draft

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// A field is one name of a settled layout, with all the values that the samples give it.
type field struct {
	name        string
	part        *part
	visible     []*field // the single values before it
	isSingle    bool
	isSize      bool
	inArray     bool
	isWord      bool // letters of unstated length
	isUnstated  bool // a count of turns
	countsCases bool
	isInHeader  bool      // a single value of the first line, or of each case's
	sides       [2]*field // of a board, where they are names

	wholes      []*whole
	symbols     []string // if not nil, a value is an index into these
	least, most int
	seen        map[int]int // how often each value is, up to mostKept values
}

// A whole is a field's values in one sample, or in one turn of its block.
type whole struct {
	scope   *scope
	words   []string
	values  []int
	lengths []int // of each line's array, or of each word
}

// A scope is one sample, or one turn of a block.
type scope struct {
	outer  *scope
	wholes map[*field]*whole
}

func (s *scope) whole(f *field) *whole {
	for ; s != nil; s = s.outer {
		if w := s.wholes[f]; w != nil {
			return w
		}
	}
	return &whole{}
}

// value returns a single value as it is where a whole stands.
func (w *whole) value(single *field) int { return w.scope.whole(single).values[0] }

func (f *field) take(s *scope, words ...string) *whole {
	w := s.wholes[f]
	if w == nil {
		w = &whole{scope: s}
		s.wholes[f], f.wholes = w, append(f.wholes, w)
	}
	w.words = append(w.words, words...)
	return w
}

// gather names a layout's values and reads the samples into them.
func gather(layout []*part, samples []sample) ([]*field, error) {
	fields := declare(layout, nil)
	for _, lines := range samples {
		c := cursor{lines: lines}
		gatherParts(layout, &c, &scope{wholes: map[*field]*whole{}})
	}
	for _, f := range fields {
		if err := f.settle(); err != nil {
			return nil, err
		}
	}
	name(layout, fields)
	return fields, nil
}

func gatherParts(parts []*part, c *cursor, s *scope) {
	for _, p := range parts {
		outer, turns := len(c.values), 0
		if p.body == nil {
			p.read(c, func(words []string) {
				p.takeRow(s, words)
				turns++
			})
		}
		for ; p.body != nil && p.goesOn(*c, turns); turns++ {
			gatherParts(p.body, c, &scope{s, map[*field]*whole{}})
			c.values = c.values[:outer]
		}
		if p.toEnd {
			p.turns.take(s, strconv.Itoa(turns))
		}
	}
}

func (p *part) takeRow(s *scope, words []string) {
	r := p.row
	array := words[r.lead : len(words)-r.tail]
	if r.packed {
		array = strings.Split(array[0], "")
	}
	for i, f := range p.fields {
		switch {
		case i < r.lead:
			f.take(s, words[i])
		case !f.inArray:
			f.take(s, words[len(words)-len(p.fields)+i])
		default:
			w := f.take(s)
			for at := i - r.lead; at < len(array); at += r.group {
				w.words = append(w.words, array[at])
			}
			w.lengths = append(w.lengths, len(array)/r.group)
		}
	}
}

var decimal = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^-?\d+\.\d+$`) })

// settle decides whether a field holds numbers, symbols or free words, and finds its values.
func (f *field) settle() error {
	const mostKept = 10_000
	words, count, isNumeric, longest := map[string]bool{}, 0, true, 0
	for _, w := range f.wholes {
		for _, word := range w.words {
			if count++; len(words) < mostKept {
				words[word] = true
			}
			if longest = max(longest, utf8.RuneCountInString(word)); numberOf(word) != notNumber {
				continue
			}
			if isNumeric = false; decimal().MatchString(word) {
				return msgDecimal.With("token", word)
			}
		}
	}
	// Commands such as push and pop come again and again, and names do not.
	const mostCommands = 12
	f.isWord = !isNumeric && !f.inArray && longest > 1 && (len(words) > mostCommands || 2*len(words) > count || f.isSingle)
	f.seen, f.least, f.most = map[int]int{}, -(notNumber + 1), notNumber
	indexes := map[string]int{}
	for _, w := range f.wholes {
		if f.isWord {
			w.spell()
		}
		for _, word := range w.words {
			value := numberOf(word)
			if !isNumeric {
				if _, known := indexes[word]; !known {
					indexes[word], f.symbols = len(f.symbols), append(f.symbols, word)
				}
				value = indexes[word]
			}
			if len(f.seen) < mostKept {
				f.seen[value]++
			}
			w.values, f.least, f.most = append(w.values, value), min(f.least, value), max(f.most, value)
		}
		w.words = nil
	}
	if len(f.seen) == 0 {
		return msgNoLayout.With()
	}
	return nil
}

// spell takes a whole's words apart into their letters.
func (w *whole) spell() {
	for _, word := range w.words {
		w.lengths = append(w.lengths, utf8.RuneCountInString(word))
	}
	w.words = strings.Split(strings.Join(w.words, ""), "")
}

func (f *field) token(value int) string {
	if f.symbols != nil {
		return f.symbols[value]
	}
	return strconv.Itoa(value)
}

func (f *field) isNumber() bool { return f.symbols == nil && !f.isPacked() }

func (f *field) isPacked() bool { return f.inArray && f.part.row.packed }

// all reports whether something holds of every whole.
func (f *field) all(holds func(w *whole) bool) bool {
	return !slices.ContainsFunc(f.wholes, func(w *whole) bool { return !holds(w) })
}

func (f *field) count() (values int) {
	for _, w := range f.wholes {
		values += len(w.values)
	}
	return values
}
