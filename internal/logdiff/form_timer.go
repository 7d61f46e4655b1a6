package logdiff

import (
	"math"

	"sangeo/internal/text"
)

// timerForms are the ways to keep a trail that runs out: count down, count up, or note a time.
func timerForms(layer int) []form {
	type writer func(left int, last mark, step int) int
	timer := func(id string, name text.Entry, cost int, live, spent writer) form {
		return form{id: id, name: name, cost: cost, least: 1, most: math.MaxInt32 / 4, want: func(m *moment, at int) (int, rule) {
			switch left, last := m.Layers[layer][at], m.trails[layer][at]; {
			case left > 0:
				return live(left, last, m.Step), exactly
			case last.value != 0 && spent != nil:
				return spent(0, last, m.Step), either
			}
			return 0, blank
		}}
	}
	left := func(shift int) writer { return func(left int, _ mark, _ int) int { return left + shift } }
	age := func(shift int) writer {
		return func(_ int, last mark, step int) int { return step - int(last.laid) + shift }
	}
	expiry := func(id string, name text.Entry, cost, shift int) form {
		write := func(_ int, last mark, _ int) int { return int(last.expiry) + shift }
		return timer(id, name, cost, write, write)
	}
	laid := func(id string, name text.Entry, cost, shift int) form {
		write := func(_ int, last mark, _ int) int { return int(last.laid) + shift }
		return timer(id, name, cost, write, write)
	}
	justSpent := func(_ int, last mark, step int) int { return int(last.expiry) - step + 1 }
	return []form{
		timer("plain", formLeft, plain, left(0), nil),
		timer("less-one", formLeftLessOne, doubtful, left(-1), nil),
		timer("plus-one", formLeftPlusOne, doubtful, left(1), justSpent),
		timer("stops-at-1", formStopsAtOne, doubtful, left(0), left(1)),
		expiry("expiry", formExpiry, common, 0),
		expiry("expiry-plus-one", formExpiryPlusOne, unusual, 1),
		expiry("expiry-less-one", formExpiryLessOne, unusual, -1),
		laid("laid", formLaid, common, 0),
		laid("laid-plus-one", formLaidPlusOne, unusual, 1),
		laid("laid-less-one", formLaidLessOne, unusual, -1),
		timer("age", formAge, unusual+1, age(0), nil),
		timer("age-from-1", formAgeFromOne, unusual+1, age(1), age(1)),
		presence(layer, doubtful),
	}
}
