package format

import "sangeo/internal/text"

// A walker goes through a layout and an input's values together. Reading, printing, checking,
// generating and shrinking are each one walk with their own hooks, any of which may be nil.
type walker struct {
	*Input
	next    []int   // for each variable, the index of its next value
	begun   [][]int // for each variable and each Repeat around it, that index when the Repeat began
	counts  []int   // for each Repeat, its count when it last began
	turns   []int   // for each Repeat around the place where the walk stands, its turn from 0
	taken   int     // values, in all
	idle    int     // turns that held no value
	stopped bool
	singly  bool // a row's values are taken one by one, each in a turn of its own

	tallies []tally  // for each variable, once a total is asked for
	seen    tupleSet // these are room for the rules to work in
	rowRoom []int

	report    reporter // of collect, with its arguments
	checking  *constraint
	collected *Violations

	onLine    func(line *Item)
	onLineEnd func(line *Item)
	onClosing func(repeat *Item)
	onValues  func(v *Variable, count int) // before they are passed, so it may append them
	onTurn    func(repeat *Item, turn int) // before each turn, and once more after the last
	onRule    func(c *constraint)
}

// mostIdleTurns stops a walk over a huge count of nothing, which no text bounds.
const mostIdleTurns = 1_000_000

func newWalker(in *Input) *walker {
	f := in.format
	w := &walker{Input: in, next: make([]int, len(f.Variables)), begun: make([][]int, len(f.Variables)), counts: make([]int, f.repeats)}
	for i, v := range f.Variables {
		w.begun[i] = make([]int, len(v.Repeats))
	}
	return w
}

func (w *walker) walk(items []*Item) {
	for _, item := range items {
		if w.stopped {
			return
		}
		switch item.Kind {
		case Value:
			w.take(item.Variable, 1)
		case Line:
			w.walkLine(item)
		case Repeat:
			if w.walkRepeat(item, w.count(item)); item.Closing != nil && w.onClosing != nil && !w.stopped {
				w.onClosing(item)
			}
		}
		w.applyRules(item)
	}
}

func (w *walker) applyRules(item *Item) {
	for _, c := range item.after {
		if w.onRule != nil && !w.stopped {
			w.onRule(c)
		}
	}
}

func (w *walker) take(v *Variable, count int) {
	if w.onValues != nil {
		w.onValues(v, count)
	}
	w.next[v.index] += count
	w.taken += count
}

func (w *walker) walkLine(line *Item) {
	if w.onLine != nil {
		w.onLine(line)
	}
	if w.walk(line.Body); w.onLineEnd != nil {
		w.onLineEnd(line)
	}
}

func (w *walker) count(repeat *Item) int {
	count, _ := repeat.Count.value(w)
	return max(count, 0)
}

func (w *walker) walkRepeat(repeat *Item, count int) {
	depth := len(w.turns)
	w.counts[repeat.number] = count
	for _, v := range repeat.variables {
		w.begun[v.index][depth] = w.next[v.index]
	}
	if only := repeat.Body[0]; repeat.Inline && len(repeat.Body) == 1 && (only.after == nil || only.Variable.Packed) && !w.singly {
		w.takeRow(only, count)
		return
	}
	w.turns = append(w.turns, 0)
	for turn := 0; !w.stopped; turn++ {
		if w.turns[depth] = turn; w.onTurn != nil {
			w.onTurn(repeat, turn)
		}
		if turn >= w.counts[repeat.number] {
			break
		}
		before := w.taken
		if w.walk(repeat.Body); w.taken == before {
			w.idle++
			w.stopped = w.stopped || w.idle > mostIdleTurns
		}
	}
	w.turns = w.turns[:depth]
}

// takeRow takes a whole row of one variable at once, which is most of a large input.
func (w *walker) takeRow(value *Item, count int) {
	w.take(value.Variable, count)
	if value.after == nil || w.stopped {
		return
	}
	next := &w.next[value.Variable.index]
	end := *next
	for *next -= count; *next < end; {
		*next++
		w.applyRules(value)
	}
}

// setLatest changes the value that a variable had last.
func (w *walker) setLatest(v *Variable, value int) { w.change(v, w.next[v.index]-1, value) }

// latest returns the value that a variable had last.
func (w *walker) latest(v *Variable) int { return w.values[v.index][w.next[v.index]-1] }

// since returns a variable's values since its Repeat at a depth began, and the index of the first.
func (w *walker) since(v *Variable, depth int) (values []int, first int) {
	end := w.next[v.index]
	if first = end - 1; depth < len(v.Repeats) {
		first = w.begun[v.index][depth]
	}
	return w.values[v.index][first:end], first
}

// whole returns the array of a variable that was read last.
func (w *walker) whole(v *Variable) (values []int, first int) { return w.since(v, v.wholeDepth()) }

// turnArguments bind i, j and k in a problem's own wording to the turns of the Repeats around.
func (w *walker) turnArguments(arguments ...any) []any {
	for depth, name := range []string{"i", "j", "k"}[:min(len(w.turns), 3)] {
		arguments = append(arguments, name, w.turns[depth]+1)
	}
	return arguments
}

func (w *walker) outOfRange(c *constraint, v *Variable, value int) text.Message {
	return w.format.word("range", v, msgOutOfRange).With("name", v.Name, "value", v.token(value), "rule", c.words())
}

func (w *walker) twice(c *constraint, v *Variable, value string, first, second int) text.Message {
	return w.format.word("twice", v, msgTwice).With(w.turnArguments("rule", c.words(), "value", value, "first", w.line(v, first), "second", w.line(v, second))...)
}
