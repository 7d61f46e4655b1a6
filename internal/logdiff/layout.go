package logdiff

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"sangeo/internal/logdiff/boards"
)

// A cut is the boards of each size under one layout.
type cut map[boards.Size][]*boards.Board

// bestLayout cuts the log in every way, and gives each case its boards under the way that fits best.
func bestLayout(log *boards.Log, subjects []subject, output string) []subject {
	const costOfLayout, costOfGrouping = 0.02, 0.25
	var tried []cut
	best, bestScore := subjects, math.Inf(-1)
	for _, layout := range boards.Layouts() {
		made, all := cut{}, []*boards.Board{}
		for _, s := range subjects {
			if s.truth == nil {
				continue
			}
			if size := s.truth.size(); made[size] == nil {
				made[size] = log.Cut(size, layout)
				all = append(all, made[size]...)
			}
		}
		if len(all) == 0 || slices.ContainsFunc(tried, func(other cut) bool { return maps.EqualFunc(made, other, boards.Same) }) {
			continue
		}
		slices.SortStableFunc(all, func(a, b *boards.Board) int { return a.Line - b.Line })
		shared := slices.Clone(subjects)
		for i, found := range findAnswers(log.Outside(all), all[len(all)-1].Line, output, len(subjects)) {
			shared[i].answer = found
		}
		score := share(shared, made, all)
		if !subjects[0].isSearch() {
			score = stepsScore(log, shared, bestScore)
		}
		if layout.Grouping != boards.Padded {
			score -= costOfGrouping * (1 + math.Abs(score))
		}
		if score -= costOfLayout * float64(len(tried)); score > bestScore {
			best, bestScore = shared, score
		}
		tried = append(tried, made)
	}
	return best
}

// stepsScore compares layouts by the values that they explain, since they differ in their boards.
func stepsScore(log *boards.Log, subjects []subject, floor float64) (score float64) {
	const looked, mostPadded, costOfUnevenBorder = 80, 4, 3
	for i, s := range subjects {
		if s.boards == nil {
			continue
		}
		subjects[i].counter = log.Counter(s.boards)
		s.boards = s.boards[:min(len(s.boards), looked)]
		s.counter = log.Counter(s.boards)
		weight := fullness(s.boards...) * min(float64(s.boards[0].Area)/float64(len(s.boards[0].Cells)), mostPadded)
		if len(subjects) > 1 || floor < 0 {
			floor = math.Inf(-1)
		}
		earned := s.fitter(s.truth).bestPlan(floor / weight).score
		if score += earned * weight; slices.ContainsFunc(s.boards, func(board *boards.Board) bool { return board.Paddings > 1 }) {
			score -= costOfUnevenBorder * weight
		}
	}
	return score
}

// fullness is the mean number of values in the boards' cells, up to the length of a tuple.
func fullness(all ...*boards.Board) float64 {
	const longestTuple = 3
	values, cells := 0, 0
	for _, board := range all {
		for _, cell := range board.Cells {
			values, cells = values+min(max(len(cell.Values), 1), longestTuple), cells+1
		}
	}
	return float64(values) / float64(cells)
}

// A claim gives the boards that start on one line to one case.
type claim struct {
	boards  []*boards.Board
	subject int
	score   float64 // of the best chain of claims that ends here
	before  *claim
}

func (c *claim) total() float64 {
	if c == nil {
		return 0
	}
	return c.score
}

// share gives the boards to the cases, in order and without overlap, so that they fit best.
func share(subjects []subject, made cut, all []*boards.Board) float64 {
	claims := claimsOf(subjects, made, all)
	slices.SortStableFunc(claims, func(a, b *claim) int { return a.boards[0].Line - b.boards[0].Line })
	byEnd := slices.SortedStableFunc(slices.Values(claims), func(a, b *claim) int { return a.boards[0].LastLine - b.boards[0].LastLine })
	upTo := make([]*claim, len(subjects)) // the best finished chain that ends in this case or an earlier one
	for _, c := range claims {
		for ; byEnd[0].boards[0].LastLine < c.boards[0].Line; byEnd = byEnd[1:] {
			for i := byEnd[0].subject; i < len(upTo) && byEnd[0].score > upTo[i].total(); i++ {
				upTo[i] = byEnd[0]
			}
		}
		c.before = upTo[c.subject]
		c.score += c.before.total()
	}
	last := slices.MaxFunc(claims, func(a, b *claim) int { return cmp.Compare(a.score, b.score) })
	var chain []*claim
	for c := last; c != nil; c = c.before {
		chain = append(chain, c)
	}
	slices.Reverse(chain)
	// As many boards as cases are one for each, even if one looks like the case before it.
	oneEach := len(chain) == len(subjects)
	for i := 0; oneEach && i < len(chain); i++ {
		oneEach = subjects[i].truth != nil && subjects[i].truth.size() == chain[i].boards[0].Size &&
			(chain[i].subject == i || subjects[i].answer.isWrong())
	}
	for i, c := range chain {
		if oneEach {
			c.subject = i
		}
		subjects[c.subject].boards = append(subjects[c.subject].boards, c.boards...)
	}
	return last.score
}

func claimsOf(subjects []subject, made cut, all []*boards.Board) (claims []*claim) {
	const anyBoard, betweenAnswers = 0.05, 2
	firstAnswer, firstBoard, lastBoard := subjects[0].answer.line, all[0].Line, all[len(all)-1].Line
	interleaved, answersLead := 0 < firstAnswer && firstAnswer < lastBoard, firstAnswer < firstBoard && lastBoard > subjects[len(subjects)-1].answer.line
	answerLine := func(i int) int {
		if answersLead {
			i++
		}
		if i < 0 {
			return 0
		} else if i >= len(subjects) || subjects[i].answer.line == 0 {
			return math.MaxInt
		}
		return subjects[i].answer.line
	}
	for i, s := range subjects {
		if s.truth == nil {
			continue
		}
		affinity := s.affinity()
		for _, board := range made[s.truth.size()] {
			worth := anyBoard + affinity(board)
			if board.Paddings > 1 { // a border is usually all alike
				worth /= float64(board.Paddings)
			}
			if interleaved && answerLine(i-1) < board.Line && board.Line < answerLine(i) {
				worth += betweenAnswers
			}
			if last := len(claims) - 1; last < 0 || claims[last].subject != i || claims[last].boards[0].Line != board.Line {
				claims = append(claims, &claim{subject: i})
			}
			c := claims[len(claims)-1]
			c.boards, c.score = append(c.boards, board), c.score+worth*float64(board.Area)*fullness(board)
		}
	}
	return claims
}

// affinity says, from 0 to 1, how much a board looks like one of this case.
func (s subject) affinity() func(*boards.Board) float64 {
	if !s.isSearch() {
		return func(*boards.Board) float64 { return 0 }
	}
	return newSearch(s.truth).affinity
}
