package view

import "strings"

// A table numbers strings, so that a page holds each one once.
type table struct {
	items   []string
	numbers map[string]int
}

func (t *table) number(item string) int {
	number, known := t.numbers[item]
	if !known {
		if t.numbers == nil {
			t.numbers = map[string]int{}
		}
		number, t.numbers[item], t.items = len(t.items), len(t.items), append(t.items, item)
	}
	return number
}

const packDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// pack writes numbers as their differences from a guess, which counts as 0 past its end.
// page/unpack.js reads them back.
//
// The text is a series of tokens, each in base 32 from its lowest digit, where 32 added to a
// digit says that more follow. The first token is the length. Then 2n skips n right guesses,
// 4n+1 adds n to a guess, and 4n+3 takes n from it.
func pack(values, guess []int) string {
	var out strings.Builder
	write := func(token int) {
		for ; token >= 32; token /= 32 {
			out.WriteByte(packDigits[32+token%32])
		}
		out.WriteByte(packDigits[token])
	}
	write(len(values))
	skipped := 0
	for i, difference := range values {
		if i < len(guess) {
			difference -= guess[i]
		}
		if difference == 0 {
			skipped++
			continue
		}
		if skipped > 0 {
			write(2 * skipped)
			skipped = 0
		}
		if difference > 0 {
			write(4*difference + 1)
		} else {
			write(-4*difference + 3)
		}
	}
	return out.String()
}

// ticked guesses that every timer has run on by one.
func ticked(timers []int) []int {
	guess := make([]int, len(timers))
	for i, left := range timers {
		guess[i] = max(left-1, 0)
	}
	return guess
}

// splitNumbers takes the numbers out of a sentence and leaves a 0 for each, since a long run
// repeats a few sentences with many numbers.
func splitNumbers(sentence string) (pattern string, numbers []int) {
	const mostExact = 100_000_000
	var out strings.Builder
	open := false
	for _, letter := range []byte(sentence) {
		digit := int(letter) - '0'
		switch last := len(numbers) - 1; {
		case digit < 0 || digit > 9:
			out.WriteByte(letter)
			open = false
		case open && 0 < numbers[last] && numbers[last] < mostExact:
			numbers[last] = numbers[last]*10 + digit
		default:
			out.WriteByte('0')
			numbers, open = append(numbers, digit), true
		}
	}
	return out.String(), numbers
}
