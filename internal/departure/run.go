package departure

import (
	"cmp"
	"slices"

	"sangeo/internal/record/snapshot"
	program "sangeo/internal/run"
)

// A run is what a program held on one input. A print statement counts as a variable, whose values
// are the boards that it printed. Times only put things in order: a snapshot's index, or a log's line.
type run struct {
	*truth
	variables map[string][]change
	visits    map[site][]visit
	places    []snapshot.Site // the site of the snapshot at each time
	labels    map[string]string
	head      site // of the loop over steps, if that is known

	outcome  program.Outcome
	log      string
	cutAfter int    // the lines of the log that were read, if not all
	cut      bool   // the end of the run is missing
	answer   string // the last line printed, if it looks like an answer
	right    bool   // the answer is
	choice          // if it is a lesson
}

type change struct {
	time  int
	value *snapshot.Value
}

// A site is a place in the code, or a choice among the boards of one print statement.
type site struct {
	id int

	print        string
	every, first int // of every so many boards, the one at this index; or one of the constants
}

var nowhere = site{id: -1}

const (
	byHeading = -1 // every board, counted by the number in its heading
	fromEnd   = -2 // every board, so that the last one is the last step's
)

type visit struct{ time, count int }

func newRun(t *truth, recording *snapshot.Recording) *run {
	r := &run{truth: t, variables: map[string][]change{}, visits: map[site][]visit{}, labels: map[string]string{}, head: nowhere, cut: recording.Cut}
	for time, taken := range recording.Snapshots {
		at := site{id: taken.Site.ID}
		r.visits[at], r.places = append(r.visits[at], visit{time, taken.Visit}), append(r.places, taken.Site)
		for i := range taken.Changed {
			variable := &taken.Changed[i]
			r.variables[variable.Name] = append(r.variables[variable.Name], change{time, &variable.Value})
		}
	}
	return r
}

// isSurelyRight reports whether the answer is right, and a wrong run would hardly have given it.
func (r *run) isSurelyRight() bool { return r.right && !r.common && !r.lucky }

// turns lists the visits to the head of the loop over steps.
func (r *run) turns() []visit { return r.visits[r.head] }

// version returns the index of the change that a variable holds at a time, or -1.
func version(changes []change, time int) int {
	index, found := slices.BinarySearchFunc(changes, time, func(c change, time int) int { return c.time - time })
	if found {
		return index
	}
	return index - 1
}

// timeOf returns the time of a site's visit, if it was recorded.
func (r *run) timeOf(at site, count int) (time int, found bool) {
	index, found := slices.BinarySearchFunc(r.visits[at], count, func(v visit, count int) int { return v.count - count })
	if !found {
		return 0, false
	}
	return r.visits[at][index].time, true
}

// sitesOf lists the sites of some runs, in the order of their first visits.
func sitesOf(runs []*run) (sites []site) {
	known := map[site]bool{}
	for _, r := range runs {
		start := len(sites)
		for at := range r.visits {
			if !known[at] {
				known[at], sites = true, append(sites, at)
			}
		}
		slices.SortFunc(sites[start:], func(a, b site) int {
			return cmp.Or(r.visits[a][0].time-r.visits[b][0].time, a.every-b.every, cmp.Compare(a.print, b.print))
		})
	}
	return sites
}

func isPrint(variable string) bool { return variable[0] == ' ' }
