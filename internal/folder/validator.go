package folder

import (
	"context"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/run"
)

// Validate returns a *problem.Skip for an input that the validator rejects.
func (s *Session) Validate(ctx context.Context, input string) error {
	const icpcValid = "exit code 42"
	for _, t := range s.tools[validator] {
		outcome, err := t.RunWarm(ctx, []byte(input), patientLimits)
		if err != nil {
			return err
		}
		if outcome.Status == run.Finished || outcome.Cause == icpcValid {
			continue
		}
		var why any = failure(outcome)
		if said := strings.TrimSpace(string(outcome.Stdout) + "\n" + string(outcome.Stderr)); said != "" {
			why = excerpt(said[strings.LastIndex(said, "\n")+1:])
		}
		return &problem.Skip{Message: msgRejected.With("name", t.name, "why", why), Invalid: true}
	}
	return nil
}

// tryValidator finds a validator that would reject everything, and so leave nothing to judge on.
// One sample is enough, since a copied sample may have stray spaces.
func (s *Session) tryValidator(ctx context.Context) (err error) {
	for _, sample := range s.fixed[:s.samples] {
		err = s.Validate(ctx, problem.WithoutTrailingSpaces(sample.Text))
		if problem.AsSkip(err) != nil {
			err = s.Validate(ctx, sample.Text)
		}
		if problem.AsSkip(err) == nil {
			return err
		}
		err = s.broken(sample.Name, err)
	}
	return err
}
