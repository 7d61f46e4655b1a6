package format

import "fmt"

// tree is "tree (a, b)": no edges make a cycle. N-1 such edges between N vertices join them all.
type tree struct{ from, to *Variable }

func (t *tree) uses() []use { return []use{t.from.asWhole(), t.to.asWhole()} }

// A forest leads from each vertex towards the one that stands for all that are joined to it.
type forest map[int]int

func (f forest) root(vertex int) int {
	for {
		parent, found := f[vertex]
		if !found {
			return vertex
		}
		if above, found := f[parent]; found {
			f[vertex] = above
		}
		vertex = f[vertex]
	}
}

// join reports whether two vertices were apart until now.
func (f forest) join(a, b int) bool {
	if a, b = f.root(a), f.root(b); a != b {
		f[b] = a
	}
	return a != b
}

func (t *tree) check(w *walker, c *constraint, report reporter) {
	from, first := w.whole(t.from)
	to, _ := w.whole(t.to)
	joined := forest{}
	for i := range from {
		if !joined.join(from[i], to[i]) {
			report(t.from, first+i, msgCycle.With("from", from[i], "to", to[i], "rule", c.words()))
		}
	}
}

// repair keeps every edge that it can before it draws the others again, so a shrunk tree keeps its shape.
func (t *tree) repair(r *repairer, _ *constraint) {
	from, first := r.whole(t.from)
	to, _ := r.whole(t.to)
	joined := forest{}
	var cycles []int
	for i := range from {
		if !joined.join(from[i], to[i]) {
			cycles = append(cycles, i)
		}
	}
	tries := 40 * len(from)
	for _, i := range cycles {
		for ; tries > 0 && *r.work <= mostWork && !joined.join(from[i], to[i]); tries-- {
			r.redraw(t.from, first+i)
			r.redraw(t.to, first+i)
		}
	}
}

func (t *tree) python(*constraint) string {
	return fmt.Sprintf("no_cycle(%s, %s)", pythonSince(t.from, t.from.wholeDepth()), pythonSince(t.to, t.to.wholeDepth()))
}
