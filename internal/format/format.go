// Package format is the notation in which an input's layout and constraints are declared once.
// A parsed Format reads, prints, validates, generates, shrinks and describes inputs.
//
// An Input keeps each variable's values in one flat list, in reading order. Everything that is done
// to an input is a walk over the layout, which works out the sizes as it goes; see walker.
package format

import (
	"slices"
	"strings"

	"sangeo/internal/scan"
	"sangeo/internal/text"
)

// A Format is a parsed format.txt. It never changes, so goroutines may share it.
type Format struct {
	Layout    []*Item
	Variables []*Variable // in reading order

	source      string
	layoutLines []string
	constraints []*constraint
	repeats     int
	alphabet    scan.Alphabet
	wording     Wording
}

// A Wording lets a problem put a message into its own terms. It is asked for a message's kind and
// variable, as in "twice board"; messages.go lists the kinds.
type Wording func(key string) (entry text.Entry, found bool)

// An Item is one part of the layout.
type Item struct {
	Kind     Kind
	Variable *Variable // of a Value
	Count    *Expr     // of a Repeat
	Body     []*Item   // of a Line or a Repeat; an empty line has none

	Inline    bool // a Repeat along one line
	Block     bool // a Repeat of an indented block
	Cases     bool // a Repeat of independent cases
	Continued bool // a Line whose text goes on with the next Line, once its sizes are known

	// A Repeat whose count is an Unstated name runs to the end of its word or line, if it is Inline.
	// Else it runs to a line of these words, or without any to the end of the input.
	Closing []string

	number    int         // of a Repeat, among all of them
	variables []*Variable // all within the item
	after     []*constraint
}

// A Kind is a kind of Item.
type Kind int

// The kinds of item.
const (
	Value Kind = iota
	Line
	Repeat
)

// A Variable is one name of the layout. It stands for many values if it is inside a Repeat.
type Variable struct {
	Name        string
	Repeats     []*Item  // around it, the outermost first
	Least, Most int      // over all valid inputs
	Symbols     []string // if not nil, a value is an index into these
	Packed      bool     // one character for each value, and no spaces
	Unstated    bool     // the count of the next Repeat, which the input's text does not hold

	counted   *Item // that Repeat
	index     int
	line      int     // of the format
	ancestors []*Item // the Lines and Repeats around it, and then its own item
	isSize    bool    // some Repeat's count depends on it
	hidden    bool    // while parsing: its Repeat has ended
	bounds    []bound
	moving    []movingBound
	unique    bool  // no two values of its array may be equal
	allowed   []int // nil unless its values are listed
	parity    *parity
	eachOnce  *eachOnce
	paper     int // its largest value in an input that can be worked on paper
}

// IsScalar reports whether the variable has one value in an input, or one in each case.
func (v *Variable) IsScalar() bool {
	return !slices.ContainsFunc(v.Repeats, func(repeat *Item) bool { return !repeat.Cases })
}

// isBeside reports whether two variables have their values in pairs.
func (v *Variable) isBeside(other *Variable) bool {
	depth := len(v.Repeats)
	return depth == len(other.Repeats) && (depth == 0 || v.Repeats[depth-1] == other.Repeats[depth-1])
}

// Variable finds a variable by name, or returns nil.
func (f *Format) Variable(name string) *Variable {
	for _, v := range f.Variables {
		if v.Name == name {
			return v
		}
	}
	return nil
}

// cases returns the Repeat of a layout that is just a count and that many cases, or nil.
func (f *Format) cases() *Item {
	if len(f.Layout) != 2 || !f.Layout[1].Cases || f.Layout[1].variables == nil {
		return nil
	}
	if len(f.Layout[0].variables) != 1 || f.Layout[1].Count.bare() != f.Variables[0] {
		return nil
	}
	return f.Layout[1]
}

// IsOpen reports whether the item is a Repeat whose count the input does not state.
func (item *Item) IsOpen() bool {
	return item.Kind == Repeat && item.Count.bare() != nil && item.Count.Variable.counted == item
}

func namesOf(variables []*Variable, separator string) string {
	names := make([]string, len(variables))
	for i, v := range variables {
		names[i] = v.Name
	}
	return strings.Join(names, separator)
}
