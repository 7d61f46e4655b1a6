package cli

import (
	"math"
	"strconv"
	"time"

	"sangeo/internal/text"
)

// A ranged is a flag's whole number, which must lie within bounds.
type ranged struct {
	target      *int
	least, most int
}

func (r ranged) Type() string   { return "int" }
func (r ranged) String() string { return strconv.Itoa(*r.target) }

func (r ranged) Set(value string) error {
	number, err := strconv.Atoi(value)
	if err != nil || number < r.least || number > r.most {
		return valueBetween.With("least", r.least, "most", r.most)
	}
	*r.target = number
	return nil
}

// A seed is a flag's seed. Any whole number serves, and it knows whether it was given.
type seed struct {
	value uint64
	given bool
}

func (s *seed) Type() string   { return "int" }
func (s *seed) String() string { return strconv.FormatUint(s.value, 10) }

func (s *seed) Set(value string) (err error) {
	s.given = true
	if negative, err := strconv.ParseInt(value, 10, 64); err == nil {
		s.value = uint64(negative)
		return nil
	}
	s.value, err = strconv.ParseUint(value, 10, 64)
	return err
}

// A span is a flag's length of time, such as 1.5s or 500ms. A bare number is seconds.
type span struct {
	target *time.Duration
	least  time.Duration
}

func (s span) Type() string   { return "duration" }
func (s span) String() string { return s.target.String() }

func (s span) Set(value string) error {
	if number, err := strconv.ParseFloat(value, 64); err == nil && !math.IsInf(number, 0) {
		value += "s"
	}
	const longest = 24 * time.Hour
	length, err := time.ParseDuration(value)
	if err != nil || length < s.least || length > longest {
		return valueDuration.With("least", s.least)
	}
	*s.target = length
	return nil
}

var (
	valueBetween  = text.Entry{EN: "a whole number from {least} to {most}", KO: "{least} 이상 {most} 이하의 정수"}
	valueDuration = text.Entry{EN: "a time from {least} to 24h, such as 2s or 500ms", KO: "2s, 500ms처럼 쓴 {least} 이상 24h 이하의 시간"}
)
