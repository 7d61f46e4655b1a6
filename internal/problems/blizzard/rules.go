package blizzard

import (
	"iter"
	"math"
	"slices"

	"sangeo/internal/format"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

const (
	empty   = 0
	longRun = 4 // the shortest that explodes
)

// rules are the parts of the statement.
type rules struct {
	directions     [4]grid.Point
	firstDirection int // its number in the input
	mostWaves      int
	shatterScores  int // what a shattered marble scores, for each unit of its kind

	room    func(cells int) int // how many marbles the line can hold
	wave    func(*game) []run   // the runs that explode next
	pair    func(run) (first, second int)
	regroup func(*game) []int
}

var statement = rules{
	directions:     grid.Sides,
	firstDirection: 1,
	mostWaves:      math.MaxInt,

	room:    func(cells int) int { return cells },
	wave:    (*game).longRuns,
	pair:    func(r run) (int, int) { return r.length, r.kind },
	regroup: (*game).pairs,
}

// A game is the state of a run of the rules.
type game struct {
	start
	spiral
	rules rules
	story story
	cast  int // how many have begun
	score int
}

// A run is a longest stretch of one kind in the line.
type run struct{ from, length, kind int }

func (r run) end() int { return r.from + r.length }

// runsOf yields a line's runs in order.
func runsOf(line []int) iter.Seq[run] {
	return func(yield func(run) bool) {
		from := 0
		for i, kind := range line {
			if i+1 == len(line) || line[i+1] != kind {
				if !yield(run{from, i + 1 - from, kind}) {
					return
				}
				from = i + 1
			}
		}
	}
}

func play(in *format.Input, r rules, told *problem.Story) problem.Prediction {
	return problem.Prints(startOf(in).play(r, told).score)
}

func (from start) play(r rules, told *problem.Story) *game {
	g := &game{start: from, spiral: newSpiral(from.size), rules: r, story: story{Story: told}}
	g.line = g.fitted(slices.Clone(from.line))
	g.story.begins(g)
	for g.cast < len(g.casts) && told.GoesOn() {
		g.cast++
		g.shatter(g.casts[g.cast-1])
		g.closeUp(phaseClosedUp)
		g.explode()
		regrouped := g.rules.regroup(g)
		g.story.regroups(g, regrouped)
		g.line = g.fitted(regrouped)
		g.story.ends(g)
	}
	return g
}

func (g *game) fitted(line []int) []int { return line[:min(len(line), g.rules.room(len(g.cells)))] }

func (g *game) shatter(c cast) {
	step := g.rules.directions[c.direction-g.rules.firstDirection]
	g.story.aims(g, step, c.distance)
	for distance := 1; distance <= c.distance; distance++ {
		if place := g.placeAt(step.Times(distance)); place < len(g.line) && g.line[place] != empty {
			g.story.shatters(g, place)
			g.score += g.rules.shatterScores * g.line[place]
			g.line[place] = empty
		}
	}
	g.story.show(g, phaseShattered)
}

func (g *game) closeUp(phase int) {
	g.line = slices.DeleteFunc(g.line, func(kind int) bool { return kind == empty })
	g.story.closesUp(g, phase)
}

func (g *game) explode() {
	for wave := 1; wave <= g.rules.mostWaves; wave++ {
		exploding := g.rules.wave(g)
		if len(exploding) == 0 {
			return
		}
		for _, r := range exploding {
			g.story.explodes(g, r, wave)
			g.score += r.length * r.kind
			clear(g.line[r.from:r.end()])
		}
		g.story.show(g, phaseExploded)
		g.closeUp(phaseExploded)
	}
}

func (g *game) longRuns() (long []run) {
	for r := range runsOf(g.line) {
		if r.length >= longRun {
			long = append(long, r)
		}
	}
	return long
}

func (g *game) pairs() []int {
	line := make([]int, 0, 2*len(g.line))
	for r := range runsOf(g.line) {
		first, second := g.rules.pair(r)
		line = append(line, first, second)
	}
	return line
}
