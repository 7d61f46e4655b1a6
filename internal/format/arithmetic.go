package format

// infinity is beyond every value of an input. Arithmetic stops there, so nothing overflows.
const infinity = 1<<62 - 1

func bounded(value int) int { return min(max(value, -infinity), infinity) }

func plus(a, b int) int { return bounded(a + b) }

func times(a, b int) int {
	if a != 0 && abs(b) > infinity/abs(a) {
		if (a < 0) != (b < 0) {
			return -infinity
		}
		return infinity
	}
	return a * b
}

// quotient rounds down, and makes 0 of a division by 0.
func quotient(a, b int) int {
	switch {
	case b == 0:
		return 0
	case a%b != 0 && (a < 0) != (b < 0):
		return a/b - 1
	}
	return a / b
}

func power(base, exponent int) int {
	result := 1
	for range min(exponent, 64) {
		result = times(result, base)
	}
	return result
}

func abs(value int) int { return max(value, -value) }

// A span is the whole numbers from least to most.
type span struct{ least, most int }

var everything = span{-infinity, infinity}

func (s span) isEmpty() bool { return s.least > s.most }

func (s span) holds(value int) bool { return s.least <= value && value <= s.most }

func (s span) within(other span) span {
	return span{max(s.least, other.least), min(s.most, other.most)}
}

// nearest returns the number of the span that is nearest to a value.
func (s span) nearest(value int) int { return min(max(value, s.least), s.most) }
