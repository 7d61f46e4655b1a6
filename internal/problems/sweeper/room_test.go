package sweeper

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/scan"
	"sangeo/internal/text"
)

var steps = [4]frame.Point{{Column: 1}, {Row: 1}, {Column: -1}, {Row: -1}}

type room struct {
	rows, columns, seconds int
	dust                   []int
}

func newRoom(rows, columns, seconds int, dustAt func(frame.Point) int) *room {
	r := &room{rows: rows, columns: columns, seconds: seconds}
	for index := range rows * columns {
		r.dust = append(r.dust, dustAt(frame.PointAt(index, columns)))
	}
	return r
}

func read(in *scan.Reader) (problem.Instance, error) {
	header := make([]int, len(bounds))
	if !in.Record(header) {
		return nil, in.Fail(text.Entry{EN: "the first line", KO: "첫 줄"})
	}
	for i, bound := range bounds {
		if err := bound.Admit(in, header[i]); err != nil {
			return nil, err
		}
	}
	r := &room{header[0], header[1], header[2], make([]int, header[0]*header[1])}
	for row := range slices.Chunk(r.dust, r.columns) {
		if !in.Record(row) {
			return nil, in.Fail(text.Entry{EN: "a row of dust", KO: "먼지 한 줄"})
		}
	}
	return r, nil
}

func (r *room) String() string {
	var out strings.Builder
	problem.WriteLine(&out, r.rows, r.columns, r.seconds)
	for row := range slices.Chunk(r.dust, r.columns) {
		problem.WriteLine(&out, row...)
	}
	return out.String()
}

func (r *room) Facts() []problem.Fact {
	return []problem.Fact{{Name: "R", Value: r.rows}, {Name: "C", Value: r.columns}, {Name: "K", Value: r.seconds}}
}

func (r *room) Violations() (found []problem.Violation) {
	for i, fact := range r.Facts() {
		found = bounds[i].Check(found, 1, fact.Value)
	}
	return found
}

// Solve needs no tuning at this size.
func (r *room) Solve(problem.SolveOptions) string { return r.Play(nil, nil).Output }

var eventTurn = text.Entry{EN: "the robot turns at {cell}", KO: "로봇이 {cell}에서 돕니다"}

func (r *room) Play(reading problem.Reading, observe frame.Observer) problem.Prediction {
	if observe == nil {
		observe = func(*frame.Frame) bool { return true }
	}
	turn := 1
	if reading.Has(turnsLeft) {
		turn = 3
	}
	teller := frame.Teller{Scene: &scene, Observe: observe}
	dust, robot, facing, swept := slices.Clone(r.dust), frame.Point{}, 0, 0
	for second := 0; !teller.Stopped(); second++ {
		at := robot.Index(r.columns)
		robots, facings := make([]int, len(dust)), make([]int, len(dust))
		robots[at], facings[at] = 1, facing+1
		teller.Show(&frame.Frame{Step: second, Rows: r.rows, Columns: r.columns, Layers: [][]int{robots, facings, slices.Clone(dust)}})
		if second == r.seconds {
			break
		}
		swept, dust[at] = swept+dust[at], 0
		if next := robot.Plus(steps[facing]); next.Inside(r.rows, r.columns) {
			robot = next
		} else {
			facing = (facing + turn) % len(steps)
			teller.Announce("turn", eventTurn.With("cell", robot.Label(scene.Origin)), robot)
		}
	}
	return problem.Prediction{Output: fmt.Sprintln(robot.Row+1, robot.Column+1, swept)}
}

func (r *room) Effort(string) []int {
	return []int{max(r.rows*r.columns-6, 0) + max(r.seconds-6, 0), r.seconds, r.rows * r.columns, slices.Max(r.dust)}
}

func (r *room) Smaller() iter.Seq[problem.Instance] {
	same := func(cell frame.Point) int { return r.dust[cell.Index(r.columns)] }
	smaller := []problem.Instance{newRoom(r.rows, r.columns, r.seconds, func(frame.Point) int { return 0 })}
	for rows := range problem.Lower(r.rows, 1) {
		smaller = append(smaller, newRoom(rows, r.columns, r.seconds, same))
	}
	for columns := range problem.Lower(r.columns, 1) {
		smaller = append(smaller, newRoom(r.rows, columns, r.seconds, same))
	}
	for seconds := range problem.Lower(r.seconds, 1) {
		smaller = append(smaller, newRoom(r.rows, r.columns, seconds, same))
	}
	return slices.Values(smaller)
}
