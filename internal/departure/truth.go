package departure

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

// A truth is a run by the rules. In a search, each case counts as one step. Where the rules backtrack,
// the steps of all branches count in turn.
type truth struct {
	input  *problem.Instance
	steps  [][]*moment // from the start, which is step 0
	whole  bool        // it reaches the end of the run
	output string

	lowest, highest []int // of each layer, or of the first field of its things
	lasting         []int // how long a Timer layer's new trail lasts
	crowded         int   // the most things on the board at once

	wanted     sync.Map // a []want by its wantedKey
	wantedSize atomic.Int64
}

// A moment is a frame, with what programs remember of the frames before it.
type moment struct {
	frame.Frame
	scene   *frame.Scene
	truth   *truth
	step    int               // its index in the truth
	things  [][][]frame.Thing // by layer and cell
	pieces  func() []int
	count   int     // of the things on the board
	history [][]int // by layer and cell: the last owner, or 1 + the step that laid a trail or brought a piece
}

// mostNumbers bounds the memory of a truth.
const mostNumbers = 3 << 20

// play runs the rules for at most some steps.
func play(scene *frame.Scene, input *problem.Instance, reading problem.Reading, steps int) *truth {
	layers := len(scene.Layers)
	t := &truth{input: input, lowest: make([]int, layers), highest: make([]int, layers), lasting: make([]int, layers)}
	if IsSearch(scene) {
		t.playSearches(scene, reading)
		return t
	}
	var last *moment
	room := mostNumbers
	t.whole = true
	t.output = eachFrame(scene, input.Cases()[0], reading, func(step int, f *frame.Frame) bool {
		if step == len(t.steps) {
			if t.whole = step <= steps && room > 0 && f.Window.Rows == 0; !t.whole {
				return false
			}
			t.steps = append(t.steps, nil)
		}
		last = t.newMoment(scene, f, last)
		room -= last.shareWith(t.lastMoment())
		last.step, t.steps[step] = step, append(t.steps[step], last)
		return true
	})
	return t
}

// eachFrame runs the rules, numbers each frame's step as a truth does, and returns the output.
func eachFrame(scene *frame.Scene, input *problem.Instance, reading problem.Reading, observe func(int, *frame.Frame) bool) string {
	step := 0
	return input.Explore(reading, func(f *frame.Frame) bool {
		if !scene.Backtracks {
			step = f.Step
		} else if f.Phase == 0 {
			step++
		}
		return observe(step, f)
	}).Output
}

func (t *truth) playSearches(scene *frame.Scene, reading problem.Reading) {
	const mostCases, mostCells = 200, 2500
	t.steps, t.whole = [][]*moment{nil}, true
	for _, one := range t.input.Cases() {
		var last *frame.Frame
		one.Play(reading, func(f *frame.Frame) bool { last = f; return f.Rows*f.Columns <= mostCells })
		if t.whole = last.Rows*last.Columns <= mostCells && len(t.steps) <= mostCases; !t.whole {
			return
		}
		t.steps = append(t.steps, []*moment{t.newMoment(scene, last, nil)})
	}
	t.output = t.input.Play(reading, nil).Output
}

func (t *truth) newMoment(scene *frame.Scene, f *frame.Frame, before *moment) *moment {
	layers := len(scene.Layers)
	m := &moment{Frame: *f, scene: scene, truth: t, things: make([][][]frame.Thing, layers), history: make([][]int, layers)}
	m.Events, m.Markings, m.pieces = nil, nil, sync.OnceValue(m.findPieces)
	if before != nil && slices.Equal(m.Order, before.Order) {
		m.Order = before.Order
	}
	note := func(layer, value int) {
		t.lowest[layer], t.highest[layer] = min(t.lowest[layer], value), max(t.highest[layer], value)
	}
	for i, layer := range scene.Layers {
		switch layer.Role {
		case frame.Things:
			m.things[i] = scene.ThingsByCell(f, i)
			for _, thing := range layer.EachThing(f.Layers[i]) {
				m.count++
				note(i, thing[0])
			}
			continue
		case frame.Owner, frame.Timer:
			m.remember(i, before)
		case frame.Piece:
			if i > 0 && scene.Layers[i-1].Spent {
				m.remember(i, before)
			}
		}
		for _, value := range f.Layers[i] {
			if value == layer.Blank() {
				continue
			}
			note(i, value)
			switch {
			case layer.Role == frame.Crowd:
				m.count += value
			case layer.Role == frame.Piece, layer.Role == frame.Cover:
				m.count++
			case layer.Role == frame.Timer && f.Phase == len(scene.Phases)-1:
				t.lasting[i] = max(t.lasting[i], value)
			}
		}
	}
	t.crowded = max(t.crowded, m.count)
	return m
}

func (m *moment) remember(layer int, before *moment) {
	history := make([]int, len(m.Layers[layer]))
	if before != nil {
		copy(history, before.history[layer])
	}
	for cell, value := range m.Layers[layer] {
		switch {
		case value == 0:
		case m.scene.Layers[layer].Role == frame.Owner:
			history[cell] = value
		case before == nil || value > before.Layers[layer][cell]:
			history[cell] = m.Step + 1
		}
	}
	m.history[layer] = history
}

// shareWith keeps one copy of what has not changed, and returns how many numbers are new.
func (m *moment) shareWith(before *moment) (fresh int) {
	for i := range m.Layers {
		if before != nil && slices.Equal(m.Layers[i], before.Layers[i]) {
			m.Layers[i], m.things[i] = before.Layers[i], before.things[i]
		} else {
			fresh += len(m.Layers[i]) + 3*len(m.things[i])
		}
		if before != nil && slices.Equal(m.history[i], before.history[i]) {
			m.history[i] = before.history[i]
		} else {
			fresh += len(m.history[i])
		}
	}
	return fresh + 100 // the moment itself
}

func (t *truth) lastStep() int { return len(t.steps) - 1 }

func (t *truth) lastMoment() *moment {
	for _, step := range slices.Backward(t.steps) {
		if len(step) > 0 {
			return step[len(step)-1]
		}
	}
	return nil
}

// endOf returns the state that a step leaves.
func (t *truth) endOf(step int) *moment { return t.at(step, math.MaxInt) }

// at returns the state after a phase, which a step may skip or repeat, or nil if there is no such step.
func (t *truth) at(step, phase int) *moment {
	if step < 0 || step >= len(t.steps) || t.steps[step] == nil {
		return nil
	}
	for _, m := range slices.Backward(t.steps[step]) {
		if m.Phase <= phase || step == 0 {
			return m
		}
	}
	return t.endOf(step - 1)
}

// isAsAtEndOf reports whether a layer holds what it does at the end of a step. A trail always counts
// as such, since programs renew and weaken it at any point between two moves.
func (m *moment) isAsAtEndOf(step, layer int) bool {
	role := m.scene.Layers[layer].Role
	return role == frame.Timer || role == frame.Owner || slices.Equal(m.Layers[layer], m.truth.endOf(step).Layers[layer])
}
