package sharkclone

import (
	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/scan"
)

func read(r *scan.Reader) (problem.Instance, error) {
	var numbers [3]int
	if !r.Record(numbers[:2]) {
		return nil, r.Fail(partHeader)
	}
	count, rounds := numbers[0], numbers[1]
	if err := fishBound.Admit(r, count); err != nil {
		return nil, err
	}
	if err := roundsBound.Admit(r, rounds); err != nil {
		return nil, err
	}

	in := &instance{rounds: rounds, headerLine: r.Line(), fish: make([]fish, 0, r.Room(count, len(numbers)))}
	var flaws problem.Flaws
	readCell := func() frame.Point {
		cell := frame.Point{Row: numbers[0] - origin, Column: numbers[1] - origin}
		if !cell.Inside(size, size) {
			flaws.Add(r.Line(), msgOffBoard.With("cell", label(cell)))
		}
		return cell
	}
	for i := range count {
		if !r.Record(numbers[:]) {
			return nil, r.Fail(partFish.With("fish", i+1))
		}
		in.fish = append(in.fish, fish{readCell(), numbers[2] - 1})
		if numbers[2] < 1 || numbers[2] > len(fishSteps) {
			flaws.Add(r.Line(), msgNoSuchDirection.With("number", numbers[2]))
		}
	}
	if !r.Record(numbers[:2]) {
		return nil, r.Fail(partShark)
	}
	if in.shark = readCell(); flaws != nil {
		return nil, flaws.Along(in.outOfBounds())
	}
	return in, nil
}
