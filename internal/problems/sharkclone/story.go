package sharkclone

import (
	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

const (
	phaseCopied = iota
	phaseFishMoved
	phaseSharkMoved
	phaseScentFaded
	phaseCopiesAppeared
)

var scene = frame.Scene{
	Origin:     origin,
	Directions: fishSteps[:],
	Phases: []frame.Phase{
		phaseCopied:         {ID: "copied"},
		phaseFishMoved:      {ID: "fish-moved"},
		phaseSharkMoved:     {ID: "shark-moved"},
		phaseScentFaded:     {ID: "scent-faded"},
		phaseCopiesAppeared: {ID: "copies-appeared"},
	},
	Layers: []frame.Layer{
		{ID: "fish", Role: frame.Crowd},
		{ID: "shark", Role: frame.Piece, Symbol: "S"},
		{ID: "scent", Role: frame.Timer},
		{ID: "fish-count", Role: frame.Count, Hidden: true},
	},
}

// A story tells a run, if anybody watches it.
type story struct {
	*problem.Story
	path []grid.Point
}

func (t *story) begins(s *sea) {
	if t.Story != nil {
		t.Tell("start", "count", s.school.total(), "cell", s.shark).At(s.shark)
		t.show(s, phaseCopiesAppeared)
	}
}

func (t *story) show(s *sea, phase int) {
	if t.Story == nil {
		return
	}
	t.sumUp(s, phase)
	fish, shark, counts := make([]int, 0, cells*len(fishSteps)), make([]int, cells), make([]int, cells)
	for index := range s.school {
		fish, counts[index] = append(fish, s.school[index][:]...), s.school.count(cellAt(index))
	}
	shark[s.shark.Index(size)] = 1
	t.Show(frame.Frame{Step: s.round, Phase: phase, Rows: size, Columns: size, Layers: [][]int{fish, shark, s.scent[:], counts}, Path: t.path})
	t.path = nil
}

// sumUp tells what a phase has done as a whole.
func (t *story) sumUp(s *sea, phase int) {
	switch total := s.school.total(); {
	case phase == phaseCopied:
		t.Tell("copy", "count", total)
	case phase == phaseScentFaded && !t.Told("fade"):
		t.Tell("no-fade")
	case phase == phaseCopiesAppeared && s.round > 0:
		t.Tell("appear", "count", s.copies.total(), "total", total)
		if s.round == s.rounds {
			t.Announce("finish", "total", total)
		} else if total > mostCounted {
			t.Announce("too-many")
		}
	}
}

func (t *story) swims(s *sea, f fish, count int) {
	if t.Story == nil {
		return
	}
	after, _ := s.turnUntilOpen(f)
	facing, way := fishSteps[f.facing].Arrow(), fishSteps[after.facing].Arrow()
	switch {
	case after == f:
		t.Announce("boxed-in", "count", count, "cell", f.cell, "facing", facing).At(f.cell)
	case way == facing:
		t.Tell("move", "count", count, "from", f.cell, "way", way, "to", after.cell).At(after.cell)
	default:
		t.Tell("turn", "count", count, "from", f.cell, "facing", facing, "obstacle", t.obstacle(s, f), "way", way, "to", after.cell).At(after.cell)
	}
}

func (t *story) obstacle(s *sea, f fish) text.Message {
	switch ahead := f.cell.Plus(fishSteps[f.facing]); {
	case !ahead.Inside(size, size):
		return t.Word("edge")
	case ahead == s.shark:
		return t.Word("shark")
	}
	return t.Word("scent")
}

func (t *story) sharkTakes(s *sea, best route, score int) {
	if t.Story == nil {
		return
	}
	var steps []text.Message
	for _, step := range best.steps {
		steps = append(steps, t.Word([...]string{up: "up", left: "left", down: "down", right: "right"}[step]))
	}
	t.path = append([]grid.Point{s.shark}, best.cells[:]...)
	t.Announce("route", "steps", steps, "cell", best.end(), "score", score).At(best.cells[:]...)
	var tied []route
	for route := range routesFrom(s.shark, dictionaryOrder) {
		if s.rules.score(s, route) == score {
			tied = append(tied, route)
		}
	}
	switch {
	case len(tied) == 1:
		t.Tell("ties/none")
	case tied[0] != best:
		t.Tell("ties/misread", "count", len(tied)-1)
	default:
		t.Tell("ties", "count", len(tied)-1)
	}
}

func (t *story) eats(cell grid.Point, count int) {
	if t.Story != nil {
		t.Tell("eat", "count", count, "cell", cell).At(cell)
	}
}

func (t *story) fades(s *sea) {
	for index := 0; t.Story != nil && index < cells; index++ {
		if s.scent[index] == 1 {
			t.Tell("fade", "cell", cellAt(index)).At(cellAt(index))
		}
	}
}
