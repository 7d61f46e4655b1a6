package view

import (
	"cmp"
	"iter"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// A moment is one shown frame of the right run, and the misread run's frame beside it. A run that
// has ended stays at its last frame.
type moment struct {
	right, wrong           *frame.Frame // wrong is nil without a misreading
	rightEnded, wrongEnded bool
}

// now returns the frame that names the moment.
func (m moment) now() *frame.Frame {
	if m.rightEnded {
		return m.wrong
	}
	return m.right
}

func (m moment) differs(scene *frame.Scene) bool {
	return m.wrong != nil && (m.rightEnded || m.wrongEnded || len(Differences(scene, m.right, m.wrong)) > 0)
}

func shownFrames(scene *frame.Scene, instance problem.Instance, reading problem.Reading) iter.Seq[*frame.Frame] {
	return func(yield func(*frame.Frame) bool) {
		wanted := true
		instance.Play(reading, func(f *frame.Frame) bool {
			hidden := f.Phase < len(scene.Phases) && scene.Phases[f.Phase].Hidden
			wanted = wanted && (hidden || yield(f))
			return wanted
		})
	}
}

// moments plays one case by the rules and, in step with it, under a reading that is not empty.
func moments(scene *frame.Scene, instance problem.Instance, reading problem.Reading) iter.Seq[moment] {
	return func(yield func(moment) bool) {
		nextRight, stop := iter.Pull(shownFrames(scene, instance, nil))
		defer stop()
		nextWrong := func() (*frame.Frame, bool) { return nil, false }
		if len(reading) > 0 {
			nextWrong, stop = iter.Pull(shownFrames(scene, instance, reading))
			defer stop()
		}
		var m moment
		right, _ := nextRight()
		wrong, _ := nextWrong()
		for right != nil || wrong != nil {
			m.rightEnded, m.wrongEnded = right == nil, wrong == nil
			order := frameOrder(right, wrong)
			if order <= 0 {
				m.right = right
				right, _ = nextRight()
			}
			if order >= 0 {
				m.wrong = wrong
				wrong, _ = nextWrong()
			}
			if !yield(m) {
				return
			}
		}
	}
}

// frameOrder sorts frames by time, and nil last.
func frameOrder(a, b *frame.Frame) int {
	switch {
	case a == nil:
		return 1
	case b == nil:
		return -1
	}
	return cmp.Or(cmp.Compare(a.Step, b.Step), cmp.Compare(a.Phase, b.Phase))
}

// Parting returns the first shown frames at which a misread run visibly differs from the right
// one, or nils. If one run has ended by then, its frame is its last, and so of an earlier step.
// Of several cases it takes the first whose output differs.
func Parting(instance problem.Instance, reading problem.Reading) (right, wrong *frame.Frame) {
	instance = problem.Cases(instance)[TellingCase(instance, reading)-1]
	scene := sceneOf(instance)
	for m := range moments(scene, instance, reading) {
		if m.differs(scene) {
			return m.right, m.wrong
		}
	}
	return nil, nil
}

// TellingCase returns the first case, counted from 1, whose output a reading changes, or else 1.
func TellingCase(instance problem.Instance, reading problem.Reading) int {
	cases := problem.Cases(instance)
	if len(cases) == 1 {
		return 1
	}
	return 1 + max(0, slices.IndexFunc(cases, func(one problem.Instance) bool { return problem.Separates(one, nil, reading) }))
}

// sceneOf asks the first frame. Rules that use no frame.Teller get a scene that hides nothing.
func sceneOf(instance problem.Instance) *frame.Scene {
	scene := &frame.Scene{}
	instance.Play(nil, func(f *frame.Frame) bool {
		scene.Layers = slices.Repeat([]frame.Layer{{Role: frame.Count}}, len(f.Layers))
		scene = cmp.Or(f.Scene, scene)
		return false
	})
	return scene
}

// Differences lists the cells that two frames show differently, row by row.
func Differences(scene *frame.Scene, right, wrong *frame.Frame) []frame.Point {
	if right.Rows != wrong.Rows || right.Columns != wrong.Columns {
		return []frame.Point{{}}
	}
	differs, routes := make([]bool, right.Rows*right.Columns), routesCount(scene, right, wrong)
	for i, layer := range drawn(scene) {
		if layer.Role != frame.Arrival && slices.Equal(right.Layers[i], wrong.Layers[i]) || layer.Role == frame.Piece && !routes {
			continue
		}
		for cell := range differs {
			differs[cell] = differs[cell] || !slices.Equal(valuesAt(scene, right, i, cell), valuesAt(scene, wrong, i, cell))
		}
	}
	for order := 0; routes && order < min(len(right.Path), len(wrong.Path)); order++ {
		if a, b := right.Path[order], wrong.Path[order]; a != b {
			differs[a.Index(right.Columns)], differs[b.Index(right.Columns)] = true, true
			break // where the routes fork
		}
	}
	var cells []frame.Point
	for cell, differs := range differs {
		if differs {
			cells = append(cells, pointAt(right, cell))
		}
	}
	return cells
}

// routesCount reports whether it means something that two routes differ. It does not if one frame
// has no route, or if both are fastest routes through the same arrival times.
func routesCount(scene *frame.Scene, right, wrong *frame.Frame) bool {
	if right.Survey || wrong.Survey {
		return false
	}
	for i, layer := range drawn(scene) {
		if layer.Role == frame.Arrival {
			return !slices.Equal(right.Layers[i], wrong.Layers[i])
		}
	}
	return true
}

// DifferenceLines says in words how the first few differing cells differ.
func DifferenceLines(scene *frame.Scene, right, wrong *frame.Frame, style Style) []string {
	const mostCells = 4
	var lines []string
	cells := Differences(scene, right, wrong)
	for _, point := range cells[:min(len(cells), mostCells)] {
		var changes []text.Message
		for i, layer := range drawn(scene) {
			a, b := valuesAt(scene, right, i, point.Index(right.Columns)), valuesAt(scene, wrong, i, point.Index(wrong.Columns))
			if !slices.Equal(a, b) {
				changes = append(changes, msgChange.With(layer.Name, describe(scene, layer, a), describe(scene, layer, b)))
			}
		}
		if changes == nil {
			changes = append(changes, msgRoutesFork.With())
		}
		lines = append(lines, style.item(msgCellChanges.With(point.Label(scene.Origin), changes))...)
	}
	if len(cells) > mostCells {
		lines = append(lines, style.item(msgMoreCells.With(len(cells)-mostCells))...)
	}
	return lines
}

var (
	msgCellChanges = text.Entry{EN: "{cell}: {changes}", KO: "{cell}: {changes}"}
	msgChange      = text.Entry{EN: "{layer} {right} (misread: {wrong})", KO: "{layer} {right} (오해하면 {wrong})"}
	msgRoutesFork  = text.Entry{EN: "the routes fork here", KO: "여기서 경로가 갈립니다"}
	msgMoreCells   = text.Entry{EN: "and {count} more {count:cell|cells}", KO: "그 밖에 {count}칸"}
)
