package departure

import (
	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// formsOf lists every form of every quantity. Each quantity's strictest forms come first.
func formsOf(scene *frame.Scene) (all []*form) {
	for _, q := range quantitiesOf(scene) {
		for _, f := range conventions(q, scene) {
			f.quantity = q
			all = append(all, &f)
		}
	}
	return all
}

func conventions(q *quantity, scene *frame.Scene) []form {
	plain := form{id: "plain", label: formPlain}
	fromOne, fromZero := form{id: "plain", label: formFromOne}, form{id: "from-0", label: formFromZero, shift: -1}
	present := form{id: "present", label: formPresent, shows: presence}
	switch {
	case q.layer < 0:
		return []form{plain}
	case q.lone: // a row or a column, which frames count from 0
		fromOne.shift, fromZero.shift = 1, 0
		return []form{fromOne, fromZero}
	}
	switch q.role {
	case frame.Piece:
		if scene.Layers[q.layer].Symbol != "" && !q.listed {
			return []form{present}
		}
		return []form{
			fromOne, fromZero,
			{id: "stale", label: formStale, ghosts: true},
			{id: "from-0-stale", label: formStaleFromZero, ghosts: true, shift: -1},
		}
	case frame.Facing:
		return []form{fromOne, fromZero}
	case frame.Owner:
		return []form{
			fromOne, fromZero,
			{id: "stale", label: formStale, stale: true},
			{id: "from-0-stale", label: formStaleFromZero, stale: true, shift: -1},
		}
	case frame.Timer:
		present.doubtful = true
		return append(timerForms(), present)
	case frame.Crowd:
		return []form{{id: "directions", label: formDirections}, {id: "directions-from-0", label: formDirectionsFromZero, shift: -1}}
	case frame.Mark, frame.Cover:
		return []form{present}
	case frame.Arrival:
		return []form{
			{id: "plain", label: formArrival},
			{id: "from-1", label: formArrivalFromOne, shift: 1},
			{id: "visited", label: formVisited, shows: presence},
		}
	}
	if scene.Layers[q.layer].Spent {
		return []form{plain, {id: "stale", label: formStale, stale: true}}
	} else if q.listed && q.field == 0 {
		return []form{plain, {id: "stale", label: formStale, ghosts: true}, {id: "count", label: formCount, shows: number}}
	}
	return []form{plain}
}

// timerForms are the ways to keep a trail that runs out: count down, count up, or note a time.
func timerForms() []form {
	return []form{
		{id: "plain", label: formLeft},
		{id: "expiry", label: formExpiry, shows: expiry, stale: true},
		{id: "laid", label: formLaid, shows: laid, stale: true},
		{id: "less-one", label: formLeftLessOne, shift: -1, doubtful: true},
		{id: "plus-one", label: formLeftPlusOne, shift: 1, stale: true, doubtful: true},
		{id: "expiry-plus-one", label: formExpiryPlusOne, shows: expiry, shift: 1, stale: true},
		{id: "expiry-less-one", label: formExpiryLessOne, shows: expiry, shift: -1, stale: true},
		{id: "laid-plus-one", label: formLaidPlusOne, shows: laid, shift: 1, stale: true},
		{id: "laid-less-one", label: formLaidLessOne, shows: laid, shift: -1, stale: true},
		{id: "age", label: formAge, shows: age, stale: true},
		{id: "age-from-1", label: formAgeFromOne, shows: age, shift: 1, stale: true},
	}
}

var (
	formPlain    = text.Entry{EN: "as they are", KO: "그대로"}
	formFromOne  = text.Entry{EN: "numbered from 1", KO: "번호는 1부터"}
	formFromZero = text.Entry{EN: "numbered from 0", KO: "번호는 0부터"}
	formPresent  = text.Entry{EN: "there or not", KO: "있는지 없는지만 표시"}
	formCount    = text.Entry{EN: "how many there are", KO: "개수만 표시"}

	formStale         = text.Entry{EN: "kept after it has gone", KO: "사라진 뒤에도 값이 남음"}
	formStaleFromZero = text.Entry{EN: "numbered from 0, and kept after it has gone", KO: "번호는 0부터, 사라진 뒤에도 값이 남음"}

	formLeft          = text.Entry{EN: "as the time left", KO: "남은 시간"}
	formLeftLessOne   = text.Entry{EN: "as the time left, less 1", KO: "남은 시간 - 1"}
	formLeftPlusOne   = text.Entry{EN: "as the time left, plus 1", KO: "남은 시간 + 1"}
	formExpiry        = text.Entry{EN: "as the last step in which it counts", KO: "유효한 마지막 시각"}
	formExpiryPlusOne = text.Entry{EN: "as the first step in which it is gone", KO: "없어진 첫 시각"}
	formExpiryLessOne = text.Entry{EN: "as the last step in which it counts, less 1", KO: "유효한 마지막 시각 - 1"}
	formLaid          = text.Entry{EN: "as the step that laid it", KO: "남긴 시각"}
	formLaidPlusOne   = text.Entry{EN: "as the step that laid it, plus 1", KO: "남긴 시각 + 1"}
	formLaidLessOne   = text.Entry{EN: "as the step that laid it, less 1", KO: "남긴 시각 - 1"}
	formAge           = text.Entry{EN: "as its age, from 0", KO: "남긴 뒤 지난 시간, 0부터"}
	formAgeFromOne    = text.Entry{EN: "as its age, from 1", KO: "남긴 뒤 지난 시간, 1부터"}

	formDirections         = text.Entry{EN: "as a list of directions from 1", KO: "방향 목록, 1부터"}
	formDirectionsFromZero = text.Entry{EN: "as a list of directions from 0", KO: "방향 목록, 0부터"}
	formCounts             = text.Entry{EN: "as a count for each direction", KO: "방향별 개수"}

	formArrival        = text.Entry{EN: "the start is 0", KO: "출발점이 0"}
	formArrivalFromOne = text.Entry{EN: "the start is 1", KO: "출발점이 1"}
	formVisited        = text.Entry{EN: "visited or not, without times", KO: "시각 없이 방문 여부만 표시"}
)
