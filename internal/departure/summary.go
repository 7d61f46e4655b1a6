package departure

import (
	"cmp"
	"slices"
	"strings"

	program "sangeo/internal/run"
)

// sumUp fills in what agrees.
func (v *verdict) sumUp() {
	f, last := v.finding, sighting{}
	type source struct {
		variable string
		at       site
	}
	boards := map[source]int{}
	for _, r := range v.results {
		key := source{variable: r.variable}
		if isPrint(r.variable) {
			key.at = r.sites[0]
		}
		boards[key] = max(boards[key], r.held)
		if !r.lone && (last.moment == nil || r.last.step > last.step) {
			last = r.last
		}
	}
	for name, printed := range v.subject.variables {
		isBoard := isPrint(name) && len(printed[0].value.Items) >= v.subject.lastMoment().Rows
		if isBoard && !slices.ContainsFunc(v.results, func(r result) bool { return r.variable == name }) && (f.Unread == 0 || printed[0].time < f.Unread) {
			f.Unread = printed[0].time
		}
	}
	for _, held := range boards {
		f.Boards += held
	}
	if f.Case = v.caseOf(last.step); last.moment != nil {
		f.Reached, f.Complete = last.moment.Step, v.subject.whole && last.step == v.subject.lastStep()
		if v.scene.Backtracks {
			v.sumUpBranches(last)
		}
		if f.Crash != nil && f.Crash.Step == last.step { // a part of that step may well agree
			f.Reached, f.Complete = max(0, f.Reached-1), false
		}
	}
	for i, layer := range v.scene.Layers {
		if v.matters(i) && !v.sees(i, func(result) bool { return true }) {
			f.Unseen = append(f.Unseen, layer.Name)
		}
	}
	if last.moment != nil && (f.Complete || !v.scene.Backtracks) && !slices.ContainsFunc(v.results, func(r result) bool { return r.failure != nil || r.stopped }) {
		v.judgeEnding(last.step)
	}
}

// judgeEnding is for a run whose state agrees as far as it was seen.
func (v *verdict) judgeEnding(reached int) {
	f, run := v.finding, v.subject
	f.GoesOn = f.Complete && f.Unseen == nil && len(run.turns()) > reached+1 && slices.ContainsFunc(v.results, func(r result) bool { return r.showsStart(run) })
	// If the state is wrong on other inputs, that is more likely to be the fault here too, in a way unseen.
	isSound := !slices.ContainsFunc(v.results, func(r result) bool { return r.failures() > 0 })
	seenToEnd := !f.Complete || IsSearch(v.scene) || v.seesEndOf(reached)
	endsLater := !f.Complete && slices.ContainsFunc(v.results, func(r result) bool { // in a step that no site sees
		left := r.finalBoard(run)
		return !r.lone && r.fits(left, run.lastMoment()) && !r.fits(left, run.endOf(reached))
	})
	f.ToItsEnd = isSound && seenToEnd && !endsLater && run.outcome.Status == program.Finished && !run.cut && (run.whole || reached < run.lastStep()-1)
}

// reading lists every print, and for each quantity the variable that shows it best.
func (v *verdict) reading() (uses []Use) {
	results := slices.Clone(v.results)
	rank := func(r result) []int {
		return []int{toInt(v.first == nil || r.match != v.first.match), toInt(r.isSecondary()), strings.Count(r.variable, "."), -r.last.step, len(r.variable)}
	}
	slices.SortStableFunc(results, func(a, b result) int { return slices.Compare(rank(a), rank(b)) })
	for _, r := range results {
		use := v.use(r)
		if !slices.ContainsFunc(uses, func(other Use) bool {
			return other.Line == use.Line && (other.Name == use.Name || (r.isRough() || r.derived) && other.Variable == use.Variable)
		}) {
			uses = append(uses, use)
		}
	}
	slices.SortStableFunc(uses, func(a, b Use) int { return cmp.Or(a.Line-b.Line, toInt(a.Line > 0)*(a.Part-b.Part)) })
	return uses
}

func (v *verdict) use(r result) Use {
	use := Use{Layer: r.quantity.id, Name: r.name, Form: r.id, FormName: r.label, Phase: r.phase, Part: r.index()}
	if r.takes == tally {
		use.Form, use.FormName = [...]string{"counts", "counts-from-1"}[r.skip], formCounts
	}
	if !isPrint(r.variable) {
		use.Variable, use.FirstStep = r.code(), 1+r.offset
	} else if visits := v.subject.visits[r.sites[0]]; len(visits) > 0 {
		use.Line, use.FirstStep = visits[0].time, max(0, visits[0].count+r.offset)
	}
	return use
}
