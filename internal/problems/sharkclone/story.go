package sharkclone

import (
	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// A story puts a run into words and frames. A nil story, for a run that nobody watches, does nothing.
type story struct {
	frame.Teller
	rounds int
	path   []frame.Point
	faded  bool // some scent has gone this round
}

func newStory(observe frame.Observer, rounds int) *story {
	if observe == nil {
		return nil
	}
	return &story{Teller: frame.Teller{Scene: &scene, Observe: observe}, rounds: rounds}
}

func (t *story) goesOn() bool { return t == nil || !t.Stopped() }

func (t *story) show(s *sea, phase int) {
	if t != nil {
		if phase == phaseScentFaded && !t.faded {
			t.Tell("no-fade", eventNoFade.With())
		}
		t.faded = false
		shown := s.frame(phase)
		shown.Path, t.path = t.path, nil
		t.Show(shown)
	}
}

func (t *story) begins(s *sea) {
	if t != nil {
		t.Tell("start", eventStart.With("count", s.school.total(), "cell", label(s.shark)), s.shark)
		t.show(s, phaseCopiesAppeared)
	}
}

func (t *story) copied(s *sea) {
	if t != nil {
		t.Tell("copy", eventCopy.With("count", s.copies.total()))
		t.show(s, phaseCopied)
	}
}

func (t *story) fishMove(s *sea, cell frame.Point, facing, way int, found bool) {
	if t == nil {
		return
	}
	count, to := s.school.at(cell)[facing], cell.Plus(fishSteps[way])
	switch {
	case !found:
		t.Announce("boxed-in", eventBoxedIn.With("count", count, "cell", label(cell), "facing", arrows[facing]), cell)
	case way == facing:
		t.Tell("move", eventMove.With("count", count, "from", label(cell), "way", arrows[facing], "to", label(to)), to)
	default:
		t.Tell("turn", eventTurn.With("count", count, "from", label(cell), "facing", arrows[facing], "obstacle", s.obstacle(cell.Plus(fishSteps[facing])), "way", arrows[way], "to", label(to)), to)
	}
}

func (s *sea) obstacle(cell frame.Point) text.Entry {
	switch {
	case !cell.Inside(size, size):
		return obstacleEdge
	case cell == s.shark:
		return obstacleShark
	}
	return obstacleScent
}

func (t *story) sharkTakes(s *sea, best route, score, ties int) {
	if t == nil {
		return
	}
	t.path = append([]frame.Point{s.shark}, best.cells[:]...)
	steps := []text.Message{stepNames[best.steps[0]].With(), stepNames[best.steps[1]].With(), stepNames[best.steps[2]].With()}
	t.Announce("route", eventRoute.With("steps", steps, "cell", label(best.end()), "score", score), best.cells[:]...)
	switch {
	case ties == 0:
		t.Tell("ties", eventNoTies.With())
	case s.misread.lastTieWins || s.misread.tieOrder != dictionaryOrder:
		t.Tell("ties", eventTiesMisread.With("count", ties))
	default:
		t.Tell("ties", eventTies.With("count", ties))
	}
}

func (t *story) sharkStays(s *sea) {
	if t != nil {
		t.Announce("stay", eventStay.With("cell", label(s.shark)), s.shark)
	}
}

func (t *story) eats(cell frame.Point, count int) {
	if t != nil {
		t.Tell("eat", eventEat.With("count", count, "cell", label(cell)), cell)
	}
}

func (t *story) scentGoes(cell frame.Point) {
	if t != nil {
		t.faded = true
		t.Tell("fade", eventFade.With("cell", label(cell)), cell)
	}
}

func (t *story) roundEnds(s *sea) {
	if t == nil {
		return
	}
	total := s.school.total()
	t.Tell("appear", eventAppear.With("count", s.copies.total(), "total", total))
	switch {
	case s.round == t.rounds:
		t.Announce("finish", eventFinish.With("total", total))
	case total > mostCounted:
		t.Announce("too-many", eventTooMany.With())
	}
	t.show(s, phaseCopiesAppeared)
}

var arrows = [8]string{"←", "↖", "↑", "↗", "→", "↘", "↓", "↙"}

var stepNames = [4]text.Entry{
	up:    {EN: "up", KO: "상"},
	left:  {EN: "left", KO: "좌"},
	down:  {EN: "down", KO: "하"},
	right: {EN: "right", KO: "우"},
}

var (
	obstacleEdge  = text.Entry{EN: "the edge", KO: "격자 끝"}
	obstacleShark = text.Entry{EN: "the shark", KO: "상어"}
	obstacleScent = text.Entry{EN: "scent", KO: "냄새"}

	eventStart = text.Entry{EN: "{count} fish, and the shark at {cell}", KO: "물고기는 {count}마리, 상어는 {cell}에 있습니다"}
	eventCopy  = text.Entry{
		EN: "{count} fish {count:is|are} copied, with place and direction",
		KO: "물고기 {count}마리를 지금의 위치와 방향 그대로 복제해 둡니다",
	}
	eventMove = text.Entry{
		EN: "{count} fish at {from} {count:moves|move} {way} to {to}",
		KO: "{from}의 물고기 {count}마리가 {way} 방향 {to}{으로/로} 갑니다",
	}
	eventTurn = text.Entry{
		EN: "{count} fish at {from} facing {facing} {count:meets|meet} {obstacle}, {count:turns|turn} to {way} and {count:moves|move} to {to}",
		KO: "{from}의 {facing} 물고기 {count}마리가 {obstacle}에 막혀 {way} 방향으로 돌아 {to}{으로/로} 갑니다",
	}
	eventBoxedIn = text.Entry{
		EN: "{count} fish at {cell} facing {facing} {count:finds|find} all eight ways closed",
		KO: "{cell}의 {facing} 물고기 {count}마리는 여덟 방향이 모두 막혔습니다",
	}
	eventRoute = text.Entry{
		EN: "the shark goes {steps} to {cell}, a route that scores {score}",
		KO: "상어가 {steps} 순서로 {cell}까지 갑니다. 이 경로의 점수는 {score}마리입니다",
	}
	eventNoTies = text.Entry{EN: "no other route scores as much", KO: "점수가 같은 다른 경로는 없습니다"}
	eventTies   = text.Entry{
		EN: "{count} other {count:route scores|routes score} as much; this one is first with up < left < down < right",
		KO: "점수가 같은 경로가 {count}개 더 있지만, 상 < 좌 < 하 < 우 사전 순으로 이 경로가 가장 앞섭니다",
	}
	eventTiesMisread = text.Entry{
		EN: "{count} other {count:route scores|routes score} as much; this reading breaks the tie its own way",
		KO: "점수가 같은 경로가 {count}개 더 있고, 이 해석은 동점을 다른 기준으로 가립니다",
	}
	eventStay   = text.Entry{EN: "nothing can be eaten, and the shark stays at {cell}", KO: "먹을 물고기가 없어 상어가 {cell}에 머뭅니다"}
	eventEat    = text.Entry{EN: "it eats {count} fish at {cell}", KO: "{cell}에서 {count}마리를 먹습니다"}
	eventFade   = text.Entry{EN: "the scent at {cell} goes", KO: "{cell}의 냄새가 사라집니다"}
	eventNoFade = text.Entry{EN: "no scent is old enough to go", KO: "사라질 때가 된 냄새는 없습니다"}
	eventAppear = text.Entry{
		EN: "{count} {count:copy appears|copies appear}, making {total} fish",
		KO: "복제한 {count}마리가 나타나 모두 {total}마리가 됩니다",
	}
	eventFinish  = text.Entry{EN: "that was the last round: the answer is {total}", KO: "마지막 연습이 끝났습니다. 답은 {total}입니다"}
	eventTooMany = text.Entry{
		EN: "there are too many fish to show any further; solve still gives the exact answer",
		KO: "물고기가 너무 많아 더는 보여 줄 수 없습니다. 정확한 답은 solve로 구할 수 있습니다",
	}
)
