package folder

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/problem"
)

// matchWithin compares two outputs whose decimals may be off by an absolute or relative error.
func matchWithin(tolerance float64, expected, output string) problem.Match {
	switch {
	case !sameBut(expected, output, func(a, b float64, _ string) bool { return math.Abs(a-b) <= tolerance*max(1, math.Abs(a)) }):
		return problem.OtherValues
	case !slices.Equal(spacingOf(expected), spacingOf(output)):
		return problem.OtherSpacing
	}
	return problem.Right
}

// roundsTo reports whether an output is the expected one, up to the last digit of each decimal there.
func roundsTo(expected, output string) bool {
	return sameBut(expected, output, func(a, b float64, written string) bool {
		_, digits, _ := strings.Cut(written, ".")
		return math.Abs(a-b) < math.Pow10(-len(digits))
	})
}

// sameBut compares tokens, and asks near about each expected decimal. A whole number must be equal.
func sameBut(expected, output string, near func(expected, actual float64, written string) bool) bool {
	return slices.EqualFunc(problem.Tokens(expected), problem.Tokens(output), func(wanted, printed string) bool {
		a, isNumber := number(wanted)
		b, isAlsoNumber := number(printed)
		if wanted == printed || !isNumber || !isAlsoNumber {
			return wanted == printed
		}
		if strings.ContainsAny(wanted, ".eE") {
			return near(a, b, wanted)
		}
		whole, fraction, _ := strings.Cut(printed, ".") // as when C++ prints 2.0 as 2
		return whole == wanted && strings.Trim(fraction, "0") == ""
	})
}

func hasDecimal(output string) bool {
	return slices.ContainsFunc(problem.Tokens(output), func(token string) bool {
		_, isNumber := number(token)
		return isNumber && strings.Contains(token, ".")
	})
}

func number(token string) (float64, bool) {
	value, err := strconv.ParseFloat(token, 64)
	return value, err == nil && strings.Trim(token, "0123456789.+-eE") == ""
}
