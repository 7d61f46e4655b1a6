// Package bounded is arithmetic that cannot overflow, on whole numbers and on spans of them.
package bounded

import (
	"math"
	"math/rand/v2"
)

// Infinity is beyond every value of an input. Arithmetic stops there, so nothing overflows.
const Infinity = 1<<62 - 1

// Clamp keeps a value within Infinity, as all the operations here do.
func Clamp(value int) int { return min(max(value, -Infinity), Infinity) }

func Plus(a, b int) int { return Clamp(a + b) }

func Times(a, b int) int {
	if a != 0 && Abs(b) > Infinity/Abs(a) {
		if (a < 0) != (b < 0) {
			return -Infinity
		}
		return Infinity
	}
	return a * b
}

// Quotient rounds down, and makes 0 of a division by 0.
func Quotient(a, b int) int {
	switch {
	case b == 0:
		return 0
	case a%b != 0 && (a < 0) != (b < 0):
		return a/b - 1
	}
	return a / b
}

func Power(base, exponent int) int {
	result := 1
	for range min(exponent, 64) {
		result = Times(result, base)
	}
	return result
}

func Abs(value int) int { return max(value, -value) }

// A Span is the whole numbers from least to most.
type Span struct{ Least, Most int }

// Between makes a span.
func Between(least, most int) Span { return Span{least, most} }

var Everything = Span{-Infinity, Infinity}

func (s Span) IsEmpty() bool { return s.Least > s.Most }

func (s Span) Holds(value int) bool { return s.Least <= value && value <= s.Most }

// Within returns what two spans share.
func (s Span) Within(other Span) Span {
	return Span{max(s.Least, other.Least), min(s.Most, other.Most)}
}

// Nearest returns the number of the span that is nearest to a value.
func (s Span) Nearest(value int) int { return min(max(value, s.Least), s.Most) }

// Uniform draws each number equally often.
func (s Span) Uniform(rng *rand.Rand) int {
	if s.IsEmpty() {
		return s.Least
	}
	return s.Least + int(rng.Uint64N(uint64(s.Most-s.Least)+1))
}

// Skewed draws each order of magnitude above the least value about equally often.
func (s Span) Skewed(rng *rand.Rand) int {
	width := float64(max(s.Most-s.Least, 0))
	return s.Nearest(s.Least + int(math.Pow(width+2, rng.Float64())) - 1)
}
