package sharkclone

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// origin is the number of the first row and column.
const origin = 1

const (
	phaseCopied = iota
	phaseFishMoved
	phaseSharkMoved
	phaseScentFaded
	phaseCopiesAppeared
)

var scene = frame.Scene{
	Origin:     origin,
	Step:       text.Entry{EN: "round {step}", KO: "{step}번째 연습"},
	Path:       text.Entry{EN: "the shark's route", KO: "상어의 경로"},
	Directions: fishSteps[:],
	Phases: []frame.Phase{
		phaseCopied:         {ID: "copied", Name: text.Entry{EN: "the fish are copied", KO: "복제 시전"}},
		phaseFishMoved:      {ID: "fish-moved", Name: text.Entry{EN: "the fish move", KO: "물고기 이동"}},
		phaseSharkMoved:     {ID: "shark-moved", Name: text.Entry{EN: "the shark moves", KO: "상어 이동"}},
		phaseScentFaded:     {ID: "scent-faded", Name: text.Entry{EN: "old scent goes", KO: "냄새 소멸"}},
		phaseCopiesAppeared: {ID: "copies-appeared", Name: text.Entry{EN: "the copies appear", KO: "복제 완료"}},
	},
	Layers: []frame.Layer{
		{ID: "fish", Name: text.Entry{EN: "fish", KO: "물고기"}, Role: frame.Crowd},
		{ID: "shark", Name: text.Entry{EN: "shark", KO: "상어"}, Role: frame.Piece, Symbol: "S"},
		{ID: "scent", Name: text.Entry{EN: "scent", KO: "냄새"}, Role: frame.Timer},
		{ID: "fish-count", Name: text.Entry{EN: "fish count", KO: "물고기 수"}, Role: frame.Count, Hidden: true},
	},
}

func (s *sea) frame(phase int) *frame.Frame {
	fish, shark, counts := make([]int, 0, cells*len(fishSteps)), make([]int, cells), make([]int, cells)
	for index := range s.school {
		fish, counts[index] = append(fish, s.school[index][:]...), s.school.count(cellAt(index))
	}
	shark[s.shark.Index(size)] = 1
	return &frame.Frame{
		Step: s.round, Phase: phase, Rows: size, Columns: size,
		Layers: [][]int{fish, shark, slices.Clone(s.scent[:]), counts},
	}
}
