package adultshark

import (
	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// A story puts a run into words and frames. A nil story, for a run that nobody watches, does nothing.
type story struct{ frame.Teller }

func newStory(observe frame.Observer) *story {
	if observe == nil {
		return nil
	}
	return &story{frame.Teller{Scene: &scene, Observe: observe}}
}

func (s *story) goesOn() bool { return s == nil || !s.Stopped() }

func (s *story) show(o *ocean, phase int) {
	if s != nil {
		s.Show(o.frame(phase))
	}
}

func (s *story) begins(o *ocean) {
	if s != nil {
		s.Tell("start", eventStart.With("strength", o.scentAt(o.swimmers[0].cell).strength))
		s.show(o, phaseMarked)
	}
}

func (s *story) moves(o *ocean, shark swimmer, way direction) {
	if s == nil {
		return
	}
	to := shark.cell.Plus(steps[way])
	_, anyFree := o.firstWay(shark.cell, plainOrder, func(s scent) bool { return s.strength == 0 })
	switch {
	case o.scentAt(to).strength == 0:
		s.Tell("move", eventMove.With("shark", shark.number, "facing", directionNames[shark.facing], "way", directionNames[way], "cell", label(to)), to)
	case anyFree:
		s.Tell("return", eventReturnByChoice.With("shark", shark.number, "cell", label(to)), to)
	default:
		s.Tell("return", eventReturn.With("shark", shark.number, "cell", label(to)), to)
	}
}

func (s *story) isStuck(shark swimmer) {
	if s != nil {
		s.Announce("stuck", eventStuck.With("shark", shark.number, "cell", label(shark.cell)), shark.cell)
	}
}

func (s *story) leaves(shark swimmer, keeper int) {
	if s != nil {
		s.Announce("meet", eventMeet.With("keeper", keeper, "leaver", shark.number, "cell", label(shark.cell)), shark.cell)
	}
}

func (s *story) secondEnds(o *ocean) {
	switch {
	case s == nil:
	case len(o.swimmers) == 1:
		s.Announce("finish", eventFinish.With("shark", o.swimmers[0].number, "second", o.second), o.swimmers[0].cell)
	case o.second == o.misread.lastSecond:
		s.Announce("time-up", eventTimeUp.With("count", len(o.swimmers), "second", o.second))
	}
	s.show(o, phaseMarked)
}

var (
	eventStart = text.Entry{
		EN: "each shark marks its cell with scent of strength {strength}",
		KO: "상어마다 자기 칸에 {strength}초짜리 냄새를 뿌립니다",
	}
	eventMove = text.Entry{
		EN: "shark {shark}, facing {facing}, moves {way} to {cell}, the first free cell in its order",
		KO: "{facing}{을/를} 보던 {shark}번 상어가 우선순위에서 가장 앞선 빈칸인 {way} {cell}{으로/로} 갑니다",
	}
	eventReturn = text.Entry{
		EN: "shark {shark} has no free neighbour and returns to its own scent at {cell}",
		KO: "{shark}번 상어는 냄새 없는 이웃 칸이 없어 자기 냄새가 있는 {cell}{으로/로} 돌아갑니다",
	}
	eventReturnByChoice = text.Entry{
		EN: "shark {shark} returns to its own scent at {cell} although a free cell is open",
		KO: "{shark}번 상어가 빈칸을 두고 자기 냄새가 있는 {cell}{으로/로} 돌아갑니다",
	}
	eventStuck = text.Entry{
		EN: "shark {shark} is stuck at {cell}. The right rules never lead here, so this reading has no next step",
		KO: "{shark}번 상어가 {cell}에 갇혔습니다. 올바른 규칙에서는 없는 일이라 더 진행할 수 없습니다",
	}
	eventMeet = text.Entry{
		EN: "sharks {keeper} and {leaver} meet at {cell}, and {leaver} leaves",
		KO: "{keeper}번과 {leaver}번 상어가 {cell}에서 만나 {leaver}번이 쫓겨납니다",
	}
	eventFinish = text.Entry{
		EN: "only shark {shark} remains: the answer is {second}",
		KO: "{shark}번 상어만 남았습니다. 답은 {second}입니다",
	}
	eventTimeUp = text.Entry{
		EN: "{count} sharks remain after second {second}: the answer is -1",
		KO: "{second}초가 지나도 상어가 {count}마리 남아 있습니다. 답은 -1입니다",
	}
)
