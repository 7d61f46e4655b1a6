package logdiff

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/logdiff/boards"
	"sangeo/internal/problem"
)

// mostValues bounds the memory of a recorded run. The longest valid runs need a sixth of it.
const mostValues = 30_000_000

// A run is the frames of one case under one reading of the rules.
type run struct {
	scene *frame.Scene
	steps [][]*moment // by step and phase; nil where a phase has no frame
	cut   bool        // it goes on past the last recorded step
}

// A moment is a frame, and what a program may remember from earlier ones.
type moment struct {
	*frame.Frame
	trails    []trail // by layer
	lostPiece bool    // a piece left the board in this step
}

// A trail is the last mark laid in each cell of an Owner, Timer or Facing layer, spent or not.
type trail []mark

// A mark that was never laid has value 0.
type mark struct{ value, laid, expiry int32 }

func record(scene *frame.Scene, instance *problem.Instance, reading problem.Reading, lastStep int) *run {
	r, values := &run{scene: scene}, 0
	instance.Play(reading, func(shown *frame.Frame) bool {
		if shown.Step == len(r.steps) {
			if r.cut = shown.Step > lastStep || shown.Step > 1 && values > mostValues; r.cut {
				return false
			}
			r.steps = append(r.steps, make([]*moment, len(scene.Phases)))
		}
		for _, layer := range shown.Layers {
			values += len(layer)
		}
		r.steps[shown.Step][shown.Phase] = &moment{Frame: shown}
		return true
	})
	r.remember()
	return r
}

func (r *run) remember() {
	var before *moment
	for step, phases := range r.steps {
		end := r.end(step)
		lostPiece := step > 0 && r.pieces(end) < r.pieces(r.end(step-1))
		for _, now := range phases {
			if now == nil {
				continue
			}
			now.lostPiece, now.trails = lostPiece, make([]trail, len(r.scene.Layers))
			for layer, about := range r.scene.Layers {
				if about.Role == frame.Owner || about.Role == frame.Timer || about.Role == frame.Facing {
					now.trails[layer] = nextTrail(layer, about.Role, before, now, end)
				}
			}
			before = now
		}
	}
}

// nextTrail shares the earlier trail unless a mark was laid.
func nextTrail(layer int, role frame.Role, before, now, end *moment) trail {
	marks, shared := make(trail, 0), before != nil
	if shared {
		marks = before.trails[layer]
	} else {
		marks = append(marks, make(trail, len(now.Layers[layer]))...)
	}
	for at, value := range now.Layers[layer] {
		if value == 0 || role != frame.Timer && int32(value) == marks[at].value ||
			role == frame.Timer && before != nil && value <= before.Layers[layer][at] {
			continue
		}
		if shared {
			marks, shared = slices.Clone(marks), false
		}
		marks[at] = mark{int32(value), int32(now.Step), int32(now.Step + end.Layers[layer][at])}
	}
	return marks
}

func (r *run) pieces(m *moment) (count int) {
	for layer, about := range r.scene.Layers {
		for _, value := range m.Layers[layer] {
			if about.Role == frame.Piece && value != 0 {
				count++
			}
		}
	}
	return count
}

// at returns nil for a moment that the run does not have.
func (r *run) at(step, phase int) *moment {
	if step < 0 || step >= len(r.steps) {
		return nil
	}
	return r.steps[step][phase]
}

// end is the last moment of a step.
func (r *run) end(step int) *moment {
	for _, m := range slices.Backward(r.steps[step]) {
		if m != nil {
			return m
		}
	}
	return nil
}

func (r *run) start() *moment { return r.end(0) }
func (r *run) lastStep() int  { return len(r.steps) - 1 }
func (r *run) lastPhase() int { return len(r.scene.Phases) - 1 }

func (r *run) size() boards.Size {
	return boards.Size{Rows: r.start().Rows, Columns: r.start().Columns}
}

// layerWith returns the first layer with a role, or -1.
func layerWith(scene *frame.Scene, role frame.Role) int {
	return slices.IndexFunc(scene.Layers, func(layer frame.Layer) bool { return layer.Role == role })
}

// misreadings lists each variant of each misreading that has steps of its own.
func misreadings(p *problem.Problem) (readings []problem.Reading) {
	for _, misreading := range p.Misreadings() {
		if misreading.Kind != problem.OfRules {
			continue
		}
		for _, on := range misreading.Switches() {
			readings = append(readings, problem.Reading{on})
		}
	}
	return readings
}
