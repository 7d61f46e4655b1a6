// Package flags adds to cobra what the commands share: kinds of values, and errors and help in the
// user's language.
package flags

import (
	"math"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"sangeo/internal/text"
)

// Between is a whole number that must lie within bounds.
func Between(target *int, least, most int) pflag.Value { return ranged{target, least, most} }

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

// Seed takes any whole number. Give it a fresh seed, which stays unless the flag is given.
func Seed(target *uint64) pflag.Value { return seed{target} }

type seed struct{ target *uint64 }

func (s seed) Type() string   { return "int" }
func (s seed) String() string { return strconv.FormatUint(*s.target, 10) }

func (s seed) Set(value string) (err error) {
	if negative, err := strconv.ParseInt(value, 10, 64); err == nil {
		*s.target = uint64(negative)
		return nil
	}
	*s.target, err = strconv.ParseUint(value, 10, 64)
	return err
}

// Time is a length of time, such as 1.5s or 500ms. A bare number is seconds.
func Time(target *time.Duration, least time.Duration) pflag.Value { return span{target, least} }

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

// Offer offers fixed values for a flag.
func Offer(command *cobra.Command, flag string, values ...string) {
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

var valueDuration = text.Entry{EN: "a time from {least} to 24h, such as 2s or 500ms", KO: "2s, 500ms처럼 쓴 {least} 이상 24h 이하의 시간"}
