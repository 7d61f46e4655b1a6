package problem

import (
	"slices"
	"strings"

	"sangeo/internal/text"
)

// Flaws are broken constraints that leave an input without an answer, such as a direction that
// does not exist. A reader collects them to the end of the input, so that validate can name each.
type Flaws []Violation

// MostViolations is where a list of broken constraints may stop: more would tell the user nothing.
const MostViolations = 1000

// Add notes a flaw.
func (f *Flaws) Add(line int, why text.Message) {
	if len(*f) < MostViolations {
		*f = append(*f, Violation{line, why})
	}
}

// Along returns the flaws as an error, together with the input's other violations.
func (f Flaws) Along(others []Violation) error {
	all := append(slices.Clone(Flaws(others)), f...)
	slices.SortStableFunc(all, func(a, b Violation) int { return a.Line - b.Line })
	return all
}

// In words the flaws, one on each line.
func (f Flaws) In(language text.Language) string {
	lines := make([]string, len(f))
	for i, flaw := range f {
		lines[i] = flaw.Message().In(language)
	}
	return strings.Join(lines, "\n")
}

func (f Flaws) Error() string { return f.In(text.English) }
