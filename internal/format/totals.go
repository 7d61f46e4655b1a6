package format

// A tally is what a walk knows of an array, so that a constraint on each line need not go through it again.
type tally struct {
	first, length int // the values that it is about
	sum           int
	summed        bool
	counts        map[int]int
	all           *tupleSet // every value, numbered for allCounts
	allCounts     []int32
}

func (w *walker) tallyOf(v *Variable) (*tally, []int) {
	if w.tallies == nil {
		w.tallies = make([]tally, len(w.values))
	}
	values, first := w.whole(v)
	t := &w.tallies[v.index]
	if t.first != first || t.length != len(values) {
		*t = tally{first: first, length: len(values)}
	}
	return t, values
}

// change gives a value that the walk has passed another.
func (w *walker) change(v *Variable, index, value int) {
	if w.values[v.index][index] = value; w.tallies != nil {
		w.tallies[v.index].length = -1
	}
}

func (w *walker) sum(v *Variable) int {
	t, values := w.tallyOf(v)
	if !t.summed {
		for _, value := range values {
			t.sum = plus(t.sum, value)
		}
		t.summed = true
	}
	return t.sum
}

// occurrences counts one value at a time for the first few that are asked about, and then all at once.
func (w *walker) occurrences(v *Variable, counted int) int {
	const few = 8
	t, values := w.tallyOf(v)
	count, known := t.counts[counted]
	switch {
	case known:
		return count
	case t.all != nil && !t.all.has([]int{counted}):
		return 0
	case t.all != nil:
		number, _ := t.all.add([]int{counted}, 0)
		return int(t.allCounts[number])
	case len(t.counts) == few:
		t.all = &tupleSet{}
		t.all.reset(len(values), v)
		for i := range values {
			number, isNew := t.all.add(values[i:i+1], len(t.allCounts))
			if isNew {
				t.allCounts = append(t.allCounts, 0)
			}
			t.allCounts[number]++
		}
		return w.occurrences(v, counted)
	}
	for _, value := range values {
		if value == counted {
			count++
		}
	}
	if len(values) > few*few {
		if t.counts == nil {
			t.counts = map[int]int{}
		}
		t.counts[counted] = count
	}
	return count
}
