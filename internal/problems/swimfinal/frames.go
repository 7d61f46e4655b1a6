package swimfinal

import (
	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// origin is the number of the first row and column.
const origin = 0

// restingWhirlpool is the fourth look of the ground, after the statement's three.
const restingWhirlpool = whirlpool + 1

var scene = frame.Scene{
	Origin: origin,
	Step:   text.Entry{EN: "second {step}", KO: "{step}초"},
	Path:   text.Entry{EN: "the route so far", KO: "지나온 경로"},
	Phases: []frame.Phase{{ID: "arrived", Name: text.Entry{EN: "after the move", KO: "이동한 뒤"}}},
	Layers: []frame.Layer{
		{ID: "ground", Name: text.Entry{EN: "ground", KO: "지형"}, Role: frame.Ground, Tiles: []frame.Tile{
			water:            {Name: text.Entry{EN: "water", KO: "바다"}, Symbol: ".", Look: frame.Open},
			island:           {Name: text.Entry{EN: "island", KO: "섬"}, Symbol: "#", Look: frame.Solid},
			whirlpool:        {Name: text.Entry{EN: "whirlpool, spinning", KO: "도는 소용돌이"}, Symbol: "@", Look: frame.Danger},
			restingWhirlpool: {Name: text.Entry{EN: "whirlpool, at rest", KO: "잠잠한 소용돌이"}, Symbol: "o", Look: frame.Calm},
		}},
		{ID: "swimmer", Name: text.Entry{EN: "swimmer", KO: "선수"}, Role: frame.Piece, Symbol: "S"},
		{ID: "goal", Name: nameGoal, Role: frame.Mark, Symbol: "G"},
		{ID: "arrival", Name: text.Entry{EN: "earliest arrival", KO: "가장 이른 도착 시각"}, Role: frame.Arrival},
	},
}

// A film holds the layers that a race's frames share.
type film struct {
	size                             int
	spinning, resting, goal, arrival []int
}

func newFilm(r *race) *film {
	cells := r.size * r.size
	f := &film{r.size, make([]int, cells), make([]int, cells), make([]int, cells), make([]int, cells)}
	f.goal[r.goal.Index(r.size)] = 1
	for index, first := range r.arrivals {
		kind := r.at(r.cell(index))
		f.spinning[index], f.resting[index], f.arrival[index] = int(kind), int(kind), frame.NotReached
		if kind == whirlpool {
			f.resting[index] = int(restingWhirlpool)
		}
		if first != nil {
			f.arrival[index] = first.second
		}
	}
	return f
}

// frame shows the swimmer at the end of a path.
func (f *film) frame(second int, path []frame.Point) *frame.Frame {
	ground, swimmer := f.spinning, make([]int, f.size*f.size)
	if resting(second) {
		ground = f.resting
	}
	swimmer[path[len(path)-1].Index(f.size)] = 1
	return &frame.Frame{
		Step: second, Rows: f.size, Columns: f.size, Path: path,
		Layers: [][]int{ground, swimmer, f.goal, f.arrival},
	}
}
