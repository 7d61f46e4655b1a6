package departure

import (
	"slices"
	"strings"

	"sangeo/internal/departure/prints"
)

// mostInStep is how many boards one print statement may print in a step.
const mostInStep = 16

// rhythms lists the values of site.every, the simplest first.
func rhythms() []int {
	all := []int{1, byHeading}
	for every := 2; every <= mostInStep; every++ {
		all = append(all, every)
	}
	return append(all, fromEnd)
}

// inBestRhythm keeps, of one print statement's matches, those that agree on how many boards it prints
// in a step. The rhythm that explains the most boards wins, and of equals the simplest.
func inBestRhythm(matches []*match) []*match {
	bySite, explained := map[site]int{}, map[int]int{}
	for _, c := range matches {
		byChance := c.isDetail() || !c.isExact() && (c.shape != rows || c.allHeld() < 2)
		gain := max(0, c.allHeld()-bySite[c.sites[0]]) * toInt(!byChance)
		bySite[c.sites[0]] += gain
		explained[c.sites[0].every] += gain
	}
	best := 0
	for _, every := range rhythms() {
		if boards, tried := explained[every]; tried && (best == 0 || boards > explained[best]) {
			best = every
		}
	}
	return slices.DeleteFunc(matches, func(c *match) bool { return c.sites[0].every != best })
}

// addPrints makes each print statement a variable, with a site for every rhythm that it may have.
// If the log is too long, it returns how many lines were read.
func (r *run) addPrints(log string, asOne bool) (cutAfter int) {
	const mostStatements = 40
	first := r.at(min(1, r.lastStep()), 0)
	printed, cutAfter := prints.Read(withoutTrace(log), prints.Options{Rows: first.Rows, Columns: first.Columns, Directions: first.scene.Directions})
	headings := map[string][]int{}
	for i := range printed {
		p := &printed[i]
		name := " " + p.Statement // which no variable's name starts with
		if asOne {
			name, _, _ = strings.Cut(p.Statement, " ")
			name = " " + name
		}
		if _, known := headings[name]; !known && len(headings) == mostStatements {
			continue
		} else if !known && !asOne {
			r.labels[name] = p.Label
		}
		r.variables[name], headings[name] = append(r.variables[name], change{p.Line, &p.Value}), append(headings[name], p.Heading)
	}
	for name, numbers := range headings {
		r.addSites(name, numbers)
	}
	r.cut = r.cut || cutAfter > 0
	return cutAfter
}

func (r *run) addSites(name string, headings []int) {
	boards := r.variables[name]
	numbered := slices.IsSorted(headings) && len(slices.Compact(slices.Clone(headings))) == len(headings) && headings[len(headings)-1] >= 0
	for _, every := range rhythms() {
		for i, b := range boards {
			at, count := site{print: name, every: every}, 0
			switch {
			case every == byHeading && numbered && headings[i] >= 0:
				count = headings[i]
			case every == fromEnd && r.whole && i >= len(boards)-1-r.lastStep():
				count = r.lastStep() - (len(boards) - 1 - i)
			case every > 1 && r.steps[0] == nil && len(boards) <= r.lastStep():
				continue // no more than a table for each case
			case every > 0 && i/every <= r.lastStep():
				at.first, count = i%every, i/every+1
			default:
				continue
			}
			r.visits[at] = append(r.visits[at], visit{b.time, count})
		}
	}
}
