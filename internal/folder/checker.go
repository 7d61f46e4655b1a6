package folder

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/run"
	"sangeo/internal/scratch"
)

func (s *Session) checker() *tool {
	if checkers := s.tools[checker]; checkers != nil {
		return checkers[0]
	}
	return nil
}

// askChecker hands a testlib checker its three files. Both outputs are trimmed, as on testcase.ac,
// whose checkers count on that.
func (s *Session) askChecker(ctx context.Context, input, expected string, output []byte) (compared problem.Comparison, err error) {
	folder, err := os.MkdirTemp("", "sangeo-")
	if err != nil {
		return compared, err
	}
	defer func() { _ = scratch.Remove(folder) }()
	var files []string
	for i, content := range []string{input, problem.Trimmed(string(output)), problem.Trimmed(expected)} {
		file, _ := filepath.Abs(filepath.Join(folder, strconv.Itoa(i)))
		if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
			return compared, err
		}
		files = append(files, file)
	}
	outcome, err := s.checker().RunWith(ctx, files, nil, patientLimits)
	if err != nil || outcome.Status == run.Finished {
		return problem.Comparison{Match: problem.Right}, err
	}
	said := excerpt(string(outcome.Stderr) + " " + string(outcome.Stdout))
	// Wrong, badly formed, followed by more, partly right, cut short. Code 3 is the checker's own
	// failure, as when the output is better than the reference's.
	if slices.Contains([]string{"1", "2", "4", "7", "8"}, strings.TrimPrefix(outcome.Cause, "exit code ")) {
		return problem.Comparison{Match: problem.OtherValues, CheckerSaid: said}, nil
	}
	return compared, &problem.Skip{Message: msgCheckerFailed.With("name", s.checker().name, "why", failure(outcome), "said", said), OfOutput: true}
}
