package sharkclone

import (
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

// fishSteps are the statement's directions 1 to 8: from left, clockwise.
var fishSteps = [8]frame.Point{
	{Column: -1}, {Row: -1, Column: -1}, {Row: -1}, {Row: -1, Column: 1},
	{Column: 1}, {Row: 1, Column: 1}, {Row: 1}, {Row: 1, Column: -1},
}

type fish struct {
	cell   frame.Point
	facing int // the statement's number less one
}

type instance struct {
	fish   []fish
	shark  frame.Point
	rounds int

	headerLine int
}

func (in *instance) String() string {
	var out strings.Builder
	problem.WriteLine(&out, len(in.fish), in.rounds)
	for _, fish := range in.fish {
		problem.WriteLine(&out, fish.cell.Row+origin, fish.cell.Column+origin, fish.facing+1)
	}
	problem.WriteLine(&out, in.shark.Row+origin, in.shark.Column+origin)
	return out.String()
}

func (in *instance) Violations() []problem.Violation {
	found := in.outOfBounds()
	if rounds, count := in.roundsWithin(mostFish); rounds < in.rounds {
		found = append(found, problem.Violation{Line: in.headerLine, Text: msgTooManyFish.With("count", count, "round", rounds+1, "limit", mostFish)})
	}
	return found
}

func (in *instance) outOfBounds() []problem.Violation {
	found := fishBound.Check(nil, in.headerLine, len(in.fish))
	return roundsBound.Check(found, in.headerLine, in.rounds)
}

// roundsWithin counts the rounds that leave at most limit fish, and the fish when it stops. The
// copies replace whatever is eaten, so the count never falls and is highest as a round ends.
func (in *instance) roundsWithin(limit int) (rounds, count int) {
	s := newSea(in, switchesOf(nil), nil)
	for ; rounds < in.rounds; rounds++ {
		if s.playRound(); s.school.total() > limit {
			break
		}
	}
	return rounds, s.school.total()
}

func (in *instance) Facts() []problem.Fact {
	return []problem.Fact{{Name: "M", Value: len(in.fish)}, {Name: "S", Value: in.rounds}}
}

func cellAt(index int) frame.Point { return frame.PointAt(index, size) }

func label(cell frame.Point) string { return cell.Label(origin) }
