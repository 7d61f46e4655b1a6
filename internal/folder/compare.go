package folder

import (
	"context"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/program"
	"sangeo/internal/program/scratch"
)

// Accepts reports whether an output is right. It returns a *problem.Skip where nobody can tell.
func (s *Session) Accepts(ctx context.Context, input, expected string, output []byte) (bool, error) {
	switch {
	case problem.SameTokens(expected, string(output)):
		return true, nil
	case s.checker() != nil:
		return s.askChecker(ctx, input, expected, output)
	case s.alike(expected, string(output)):
		return true, nil
	case s.LacksChecker():
		return false, &problem.Skip{Message: msgNoChecker.With()}
	}
	return false, nil
}

func (s *Session) checker() *tool {
	if checkers := s.tools[checker]; checkers != nil {
		return checkers[0]
	}
	return nil
}

// LacksChecker reports whether the problem is known to have several right outputs that we cannot tell.
func (s *Session) LacksChecker() bool {
	return s.sources[checker] == nil && s.metadata.Special != nil && *s.metadata.Special
}

// MayHaveOtherAnswers reports whether nothing in the folder rules out a second right output, for an
// input with this one. A single value hardly has a second.
func (s *Session) MayHaveOtherAnswers(expected string) bool {
	return s.sources[checker] == nil && s.metadata.Special == nil && len(problem.Tokens(expected)) > 1
}

// askChecker hands a testlib checker its three files.
func (s *Session) askChecker(ctx context.Context, input, expected string, output []byte) (bool, error) {
	folder, err := os.MkdirTemp("", "sangeo-")
	if err != nil {
		return false, err
	}
	defer func() { _ = scratch.Remove(folder) }()
	var files []string
	for i, content := range [][]byte{[]byte(input), output, []byte(expected)} {
		file, _ := filepath.Abs(filepath.Join(folder, strconv.Itoa(i)))
		if err := os.WriteFile(file, content, 0o600); err != nil {
			return false, err
		}
		files = append(files, file)
	}
	outcome, err := s.checker().RunWith(ctx, files, nil, patientLimits)
	if err != nil || outcome.Status == program.Finished {
		return err == nil, err
	}
	// Wrong, badly formed, followed by more, partly right, cut short. Code 3 is the checker's own
	// failure, as when the output is better than the reference's.
	if slices.Contains([]string{"1", "2", "4", "7", "8"}, strings.TrimPrefix(outcome.Cause, "exit code ")) {
		return false, nil
	}
	return false, &problem.Skip{Message: msgCheckerFailed.With("name", s.checker().name, "why", failure(outcome), "said", excerpt(string(outcome.Stderr)))}
}

// alike compares tokens, and real numbers by their value unless the judge is known not to.
func (s *Session) alike(expected, output string) bool {
	exact := s.metadata.Special != nil && !*s.metadata.Special || !s.reals && !hasReal(expected)
	return slices.EqualFunc(problem.Tokens(expected), problem.Tokens(output), func(a, b string) bool {
		return a == b || !exact && near(a, b)
	})
}

// ComparesReals reports whether an answer is compared with a tolerance of our choosing.
func (s *Session) ComparesReals() bool {
	return s.reals && s.sources[checker] == nil && s.metadata.Special == nil
}

func hasReal(output string) bool {
	return slices.ContainsFunc(problem.Tokens(output), func(token string) bool {
		_, isNumber := number(token)
		return isNumber && strings.Contains(token, ".")
	})
}

func number(token string) (float64, bool) {
	value, err := strconv.ParseFloat(token, 64)
	return value, err == nil && strings.Trim(token, "0123456789.+-eE") == ""
}

// near allows the loosest error that statements commonly do, or the rounding of the expected
// number's last digit. Two whole numbers must be equal.
func near(expected, actual string) bool {
	const tolerance = 1e-4
	a, isNumber := number(expected)
	b, isAlsoNumber := number(actual)
	if !isNumber || !isAlsoNumber || !strings.ContainsAny(expected+actual, ".eE") {
		return false
	}
	allowed := tolerance * max(1, math.Abs(a))
	if _, decimals, found := strings.Cut(expected, "."); found && len(decimals) > 1 {
		allowed = max(allowed, 1.001*math.Pow10(-len(decimals)))
	}
	return math.Abs(a-b) <= allowed
}
