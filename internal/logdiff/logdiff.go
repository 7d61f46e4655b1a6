// Package logdiff finds where a program's own debug prints depart from the rules.
//
// Package boards cuts the log into boards. A form is one way to write a layer, a track follows a
// form through the boards of one print statement, and a plan is a track for every board. The plan
// that agrees for longest, and assumes least, is the reading of the log. A scene with an Arrival
// layer is a search, and its boards are read as one table instead.
package logdiff

import (
	"errors"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/logdiff/boards"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// The reasons why a log cannot be compared.
var (
	ErrNoBoards    = errors.New("the log holds no board of the input's size")
	ErrNothingFits = errors.New("no board in the log resembles a layer")
)

// Ignored stands in Options.Layers for a board or a value that is not compared.
const Ignored = -1

// Options override what would be inferred. The zero value infers everything.
type Options struct {
	Layers    [][]int // for each board of one step, the layer of each value in its cells
	Phases    []int   // for each board of one step, or one for all
	FirstStep *int    // the step of the first board
	Case      int     // the only case that the log shows, from 1
	Exact     bool    // allow no convention that a common bug also prints
}

func (o Options) period() int {
	if len(o.Layers) <= 1 && len(o.Phases) > 1 {
		return len(o.Phases)
	}
	return len(o.Layers)
}

// isTimed reports whether the user has said anything of the log's rhythm.
func (o Options) isTimed() bool { return o.Layers != nil || o.Phases != nil || o.FirstStep != nil }

func (o Options) layersAt(position int) []int {
	if o.Layers == nil {
		return nil
	}
	return o.Layers[position%len(o.Layers)]
}

// A Finding is what the log shows of one case.
type Finding struct {
	Case      int        // from 1
	Departure *Departure // nil if the boards agree
	Boards    int        // how many agree
	Reached   int        // the last step that agrees, or -1
	Complete  bool       // the boards reach the end of the run
	Reading   []Use
	Notes     []text.Message

	// Misreadings are those under which the whole log agrees. They are hints: one input proves none.
	Misreadings []string
}

// A Use says how one value in the cells of one print statement was read.
type Use struct {
	Line        int // of the first such board
	Part, Parts int // which value of each cell, from 0, and of how many
	Layer       int
	Phase       int
	FirstStep   int
	Timeless    bool // the boards belong to no one step
	Form        string
	FormName    text.Entry
}

// A Departure is the first board that differs from the truth.
type Departure struct {
	boards.Size
	Step, Phase, Layer int
	Line               int
	Cells              []Difference
	Expected, Printed  []string       // each cell in the learner's own convention
	Frames             []*frame.Frame // of the step, for its events
}

// A Difference is one departing cell. Its values are numbers, or lists of them for a crowd.
type Difference struct {
	grid.Point
	Expected, Actual any
}

// A subject is one case, and the part of the log that is about it.
type subject struct {
	problem  *problem.Problem
	instance *problem.Instance
	truth    *run
	options  Options
	boards   []*boards.Board
	counter  []int // the number in the heading above each board, if the log counts its steps
	answer   answer
}

// Compare returns a finding for each case that the log shows, up to the first that departs.
func Compare(p *problem.Problem, instance *problem.Instance, content string, options Options) ([]Finding, error) {
	const everyStep = 1 << 30
	log := boards.Read(content)
	var subjects []subject
	for i, one := range instance.Cases() {
		s := subject{problem: p, instance: one, options: options}
		if options.Case == 0 || options.Case == i+1 {
			s.truth = record(p.Scene(), one, nil, everyStep)
		}
		subjects = append(subjects, s)
	}
	subjects = bestLayout(log, subjects, instance.Solve())

	var findings []Finding
	err := ErrNoBoards
	for i, s := range subjects {
		if len(s.boards) == 0 {
			continue
		}
		finding, fits := s.judge()
		if err = ErrNothingFits; !fits {
			continue
		}
		finding.Case = i + 1
		if findings = append(findings, finding); finding.Departure != nil {
			break
		}
	}
	if findings == nil {
		return nil, err
	}
	return findings, nil
}

// IsSearch reports whether a scene's logs are read as one table of arrivals.
func IsSearch(scene *frame.Scene) bool { return layerWith(scene, frame.Arrival) >= 0 }

// Comparable lists the layers that a log's boards are compared with.
func Comparable(scene *frame.Scene) []frame.Layer {
	return slices.DeleteFunc(slices.Clone(scene.Layers), func(layer frame.Layer) bool {
		return IsSearch(scene) && layer.Role != frame.Arrival
	})
}

func (s subject) isSearch() bool { return IsSearch(s.problem.Scene()) }

func (s subject) judge() (finding Finding, fits bool) {
	if s.isSearch() {
		finding, fits = s.judgeSearch()
	} else {
		finding, fits = s.judgeSteps()
	}
	if slices.ContainsFunc(s.boards, func(board *boards.Board) bool { return board.Paddings > 0 }) {
		finding.Notes = append(finding.Notes, noteTrimmed.With())
	}
	if s.answer.isWrong() && finding.Departure == nil {
		finding.Notes = append(finding.Notes, noteWrongAnswer.With("printed", s.answer.printed, "right", s.answer.right))
	}
	return finding, fits
}
