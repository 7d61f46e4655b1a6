// Package snapshot describes what a program's variables held while it ran. Every language's
// recorder produces these types, so what reads them knows no language.
package snapshot

import "slices"

// Options bound a recording.
type Options struct {
	// Visits is how many visits to each site are recorded. Later ones are passed over cheaply, so
	// a hot inner loop costs little, and the loop over steps is seen for its first steps.
	Visits int
	// Length is how many items of a list are kept. Oversized arrays are cut there. In Python
	// and Java, a set or a map keeps the square of that, which is an item for each cell.
	Length int
	// Sites, unless nil, are the only ones that get their Visits, so that a long run fits. The
	// others start as if they had had them.
	Sites []int
	// Follow names variables to record alone, after every statement that changes one of them,
	// however often its site is visited. That finds the line that wrote a value. Each
	// site's first Visits visits are there as well, changed or not.
	Follow []string
	// Until lists sites after whose Visits nothing more is needed. Python's recorder, which is the
	// slow one, stops there.
	Until []int
}

// Wants reports whether a site gets its Visits.
func (o Options) Wants(site int) bool { return o.Sites == nil || slices.Contains(o.Sites, site) }

// A Recording is one run, in order of time.
type Recording struct {
	Snapshots []Snapshot
	Cut       bool // it reached its limit of size, so the run's end is missing
}

// A Site is a place between two statements: after a statement, or where a loop's body or a
// function begins or ends.
type Site struct {
	ID       int // the same in every run of one source
	Line     int // of the statement that has just run; for a loop that has ended, its first line
	LastLine int // where that statement ends
	Function string
}

// A Snapshot is one visit to a site.
type Snapshot struct {
	Site  Site
	Visit int // counted from 1 for each site
	// Changed holds the variables in scope that differ from when they were last recorded.
	Changed []Variable
}

// A Variable is a global, static or local, under the name that the learner gave it.
type Variable struct {
	Name  string // a local's is "function.name"
	Value Value
}

// A Kind says what a Value is.
type Kind uint8

// The kinds of value.
const (
	Nothing Kind = iota // null, None, or what cannot be read
	Number              // also a boolean as 0 or 1, and a character that is no letter or sign
	Text
	List   // an array, tuple, vector or queue
	Set    // Items in no meaningful order
	Map    // Keys[i] leads to Items[i]
	Object // Fields[i] names Items[i]
)

// A Value is data of any shape.
type Value struct {
	Kind   Kind
	Cut    bool // a list, set or map had more items than were kept
	Number int  // an infinity is the largest or smallest int
	Text   string
	Items  []Value
	Keys   []Value
	Fields []string
}
