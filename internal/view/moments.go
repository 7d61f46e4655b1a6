package view

import (
	"cmp"
	"iter"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
)

// A moment is one shown frame of the right run, and the second run's frame beside it. A run that
// has ended stays at its last frame.
type moment struct {
	right, wrong           *frame.Frame // wrong is nil without a second run
	rightEnded, wrongEnded bool         // before this moment
	oneEnds                bool         // by this moment, while the other goes on
}

// now returns the frame that names the moment.
func (m moment) now() *frame.Frame {
	if m.rightEnded {
		return m.wrong
	}
	return m.right
}

// frames returns the right frame and then the second run's, if there is one.
func (m moment) frames() []*frame.Frame {
	if m.wrong == nil {
		return []*frame.Frame{m.right}
	}
	return []*frame.Frame{m.right, m.wrong}
}

// ended says, in the order of frames, which runs ended before this moment.
func (m moment) ended() [2]bool { return [2]bool{m.rightEnded, m.wrongEnded} }

// marked returns the cells that differ, as long as both runs last.
func (m moment) marked(s *scene) []grid.Point {
	if m.wrong == nil || m.rightEnded || m.wrongEnded {
		return nil
	}
	return s.differences(m.right, m.wrong)
}

// strayPiece returns a layer whose pieces stand differently in the two runs, or nil.
func (m moment) strayPiece(s *scene) *frame.Layer {
	if m.rightEnded || m.wrongEnded || m.right.Window != m.wrong.Window || !s.routesCount(m.right, m.wrong) {
		return nil
	}
	for _, layer := range s.layers {
		if l := layer.common(); l.Role == frame.Piece && m.wrong.Knows(l.index) && !slices.Equal(m.right.Layers[l.index], m.wrong.Layers[l.index]) {
			return l.Layer
		}
	}
	return nil
}

func (m moment) differs(s *scene) bool {
	return m.wrong != nil && (m.oneEnds || valuesDiffer(m.right, m.wrong) || len(m.marked(s)) > 0)
}

func allFrames(instance *problem.Instance, reading problem.Reading) iter.Seq[*frame.Frame] {
	return func(yield func(*frame.Frame) bool) { instance.Play(reading, yield) }
}

func shownFrames(s *scene, instance *problem.Instance, reading problem.Reading) iter.Seq[*frame.Frame] {
	return func(yield func(*frame.Frame) bool) {
		instance.Play(reading, func(f *frame.Frame) bool { return s.Phases[f.Phase].Hidden || yield(f) })
	}
}

// moments plays one case by the rules and, in step with it, under a reading that is not empty.
func moments(s *scene, instance *problem.Instance, reading problem.Reading) iter.Seq[moment] {
	return func(yield func(moment) bool) {
		nextRight, stop := iter.Pull(shownFrames(s, instance, nil))
		defer stop()
		nextWrong := func() (*frame.Frame, bool) { return nil, false }
		if len(reading) > 0 {
			nextWrong, stop = iter.Pull(shownFrames(s, instance, reading))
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
			if m.oneEnds = (right == nil) != (wrong == nil); !yield(m) {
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
