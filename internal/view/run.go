package view

import (
	"iter"
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// mostInputBytes is the size past which views refuse. It lies beyond every judge's bounds.
const mostInputBytes = 2_000_000

// A Run is one case, ready to be shown: by the rules, and beside that under a reading or as recorded.
type Run struct {
	Case, Cases int // counted from 1, through all the inputs
	LastStep    int

	problem   *problem.Problem
	scene     *scene
	inputs    []*problem.Instance
	instance  *problem.Instance
	reading   problem.Reading
	recording *Recording
	outputs   outputs
	phase     string // the id of the only one to show, or ""

	frames     int
	stepStarts []int     // the index of each step's first moment
	side       int       // the board's longer side
	most       []int     // each layer's greatest value
	parting    *moment   // nil if the runs never part
	partsAt    int       // the index of that moment
	straying   *straying // nil if no piece ever stands differently
}

// A straying is the first moment at which a piece stands differently. Where the runs part at a
// mere number, such as a trail's length, this is when it begins to matter.
type straying struct {
	index int
	frame *frame.Frame
	piece *frame.Layer
}

// NewRun picks a case of the inputs by its number. It refuses what is too large to show before
// doing any heavy work.
func NewRun(p *problem.Problem, inputs []*problem.Instance, number int, reading problem.Reading) (*Run, error) {
	r := &Run{Case: number, problem: p, scene: newScene(p.Scene()), inputs: inputs, reading: reading}
	var whole *problem.Instance
	var within int
	for _, input := range inputs {
		cases := input.Cases()
		if index := r.Case - 1 - r.Cases; 0 <= index && index < len(cases) {
			whole, within, r.instance = input, index, cases[index]
		}
		r.Cases += len(cases)
	}
	switch {
	case r.instance == nil:
		return nil, msgNoSuchCase.With("case", number, "cases", r.Cases)
	case isHuge(r.instance):
		return nil, msgInputTooLarge.With("limit", mostInputBytes/1_000_000, "problem", p.ID)
	}
	if err := r.measure(); err != nil {
		return nil, err
	}
	r.outputs = caseOutputs(r.instance, linePerCase(whole, reading), within, reading)
	return r, nil
}

func isHuge(input *problem.Instance) bool { return len(input.String()) > mostInputBytes }

// measure plays the run once, for what a view must know before it begins.
func (r *Run) measure() error {
	r.most, r.stepStarts = make([]int, len(r.scene.Layers)), nil
	r.frames, r.parting, r.partsAt, r.straying = 0, nil, 0, nil
	for m := range r.play(r.reading) {
		now := m.now()
		if now.Rows*now.Columns > frame.MostCells {
			return msgBoardTooLarge.With("rows", now.Rows, "columns", now.Columns, "limit", frame.MostCells, "problem", r.problem.ID)
		}
		if r.parting == nil && m.differs(r.scene) {
			r.parting, r.partsAt = &m, r.frames
		}
		if r.parting != nil && r.straying == nil {
			if piece := m.strayPiece(r.scene); piece != nil {
				r.straying = &straying{r.frames, now, piece}
			}
		}
		for _, f := range m.frames() {
			for i, values := range f.Layers {
				if len(values) > 0 {
					r.most[i] = max(r.most[i], slices.Max(values))
				}
			}
		}
		for len(r.stepStarts) <= now.Step {
			r.stepStarts = append(r.stepStarts, r.frames)
		}
		r.frames, r.LastStep, r.side = r.frames+1, now.Step, max(r.side, now.Rows, now.Columns)
	}
	return nil
}

// straysLater reports whether a piece first stands differently only after the runs have parted.
func (r *Run) straysLater() bool { return r.straying != nil && r.straying.index > r.partsAt }

// play pairs the right run with the recording or, for want of one, with the run under a reading.
func (r *Run) play(reading problem.Reading) iter.Seq[moment] {
	if r.recording != nil {
		return r.recording.beside(r.scene, allFrames(r.instance, nil))
	}
	return moments(r.scene, r.instance, reading)
}

// moments leaves out a misread run that never parts from the right one.
func (r *Run) moments() iter.Seq2[int, moment] {
	return func(yield func(int, moment) bool) {
		reading, index := r.reading, 0
		if r.parting == nil {
			reading = nil
		}
		for m := range r.play(reading) {
			if !yield(index, m) {
				return
			}
			index++
		}
	}
}

// heading names the problem and, among several, the case.
func (r *Run) heading() text.Message {
	if r.Cases > 1 {
		return headingCase.With("id", r.problem.ID, "title", r.problem.Title, "case", r.Case, "cases", r.Cases)
	}
	return headingProblem.With("id", r.problem.ID, "title", r.problem.Title)
}

var (
	headingProblem = text.Entry{EN: "{id} {title}", KO: "{id} {title}"}
	headingCase    = text.Entry{EN: "{id} {title}, case {case} of {cases}", KO: "{id} {title}, 케이스 {cases}개 중 {case}번"}

	msgNoSuchCase = text.Entry{
		EN: "there is no case {case}: this input's cases run from 1 to {cases}",
		KO: "{case}번 케이스는 없습니다. 이 입력의 케이스는 1번부터 {cases}번까지입니다",
	}
	msgInputTooLarge = text.Entry{
		EN: "this case is too large to show: the limit is {limit} MB of input. Use sangeo solve {problem} for its answer, or show a smaller input",
		KO: "케이스가 너무 커서 보여 줄 수 없습니다 (입력 {limit} MB까지). 답은 sangeo solve {problem}{으로/로} 구하고, 과정은 더 작은 입력으로 보세요",
	}
	msgBoardTooLarge = text.Entry{
		EN: "a board of {rows} by {columns} is too large to show: the limit is {limit} cells. Use sangeo solve {problem} for its answer, or show a smaller input",
		KO: "{rows}×{columns} 격자는 너무 커서 보여 줄 수 없습니다 ({limit}칸까지). 답은 sangeo solve {problem}{으로/로} 구하고, 과정은 더 작은 입력으로 보세요",
	}
)
