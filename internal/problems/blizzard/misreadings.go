package blizzard

import (
	"slices"

	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

var misreadings = []problem.Edit[rules]{
	{ID: "one-run-at-a-time", Apply: func(r *rules) {
		changeWave(r, func(_ *game, long []run) []run { return long[:min(len(long), 1)] })
	}},
	{ID: "last-run-explodes-late", Apply: func(r *rules) {
		changeWave(r, func(g *game, long []run) []run {
			if len(long) == 1 {
				return long
			}
			return withoutLastRun(g, long)
		})
	}},
	{ID: "last-run-never-explodes", Apply: func(r *rules) { changeWave(r, withoutLastRun) }},

	{ID: "last-run-dropped", Apply: func(r *rules) {
		changeRegrouped(r, func(_, after []int) []int { return after[:max(len(after)-2, 0)] })
	}},
	{ID: "old-tail-kept", Apply: func(r *rules) {
		changeRegrouped(r, func(before, after []int) []int { return append(after, before[min(len(after), len(before)):]...) })
	}},
	{ID: "empty-line-leaves-marble", Apply: func(r *rules) {
		changeRegrouped(r, func(before, after []int) []int {
			if len(before) == 0 {
				return []int{1}
			}
			return after
		})
	}},

	{ID: "last-cell-unused", Apply: func(r *rules) { r.room = func(cells int) int { return cells - 1 } }},
	// The line can double with each cast, so ten boards stand in for no limit.
	{ID: "overflow-kept", Apply: func(r *rules) { r.room = func(cells int) int { return 10 * (cells + 1) } }},

	{ID: "no-chain-reaction", Apply: func(r *rules) { r.mostWaves = 1 }},
	{ID: "shattered-marbles-score", Apply: func(r *rules) { r.shatterScores = 1 }},
	{ID: "pair-reversed", Apply: func(r *rules) { r.pair = func(r run) (int, int) { return r.kind, r.length } }},
	{ID: "directions-in-spiral-order", Apply: func(r *rules) { r.directions = [4]grid.Point{grid.Left, grid.Down, grid.Right, grid.Up} }},
}

func changeWave(r *rules, change func(g *game, long []run) []run) {
	wave := r.wave
	r.wave = func(g *game) []run { return change(g, wave(g)) }
}

func withoutLastRun(g *game, long []run) []run {
	return slices.DeleteFunc(long, func(r run) bool { return r.end() == len(g.line) })
}

func changeRegrouped(r *rules, change func(before, after []int) []int) {
	regroup := r.regroup
	r.regroup = func(g *game) []int { return change(g.line, regroup(g)) }
}
