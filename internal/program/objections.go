package program

import (
	"context"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// Objections are what we tolerate in a source and a judge may not.
type Objections struct {
	Refusals []text.Message // the judge would not run the file as it is
	Warnings []text.Message // it might not, or only with the right choice of language
}

func (o *Objections) add(certain bool, message text.Message) {
	if certain {
		o.Refusals = append(o.Refusals, message)
	} else {
		o.Warnings = append(o.Warnings, message)
	}
}

// Objections finds those that need no run. It may run the compiler. RedirectObjections and
// HeaderClashes find the others.
func (p *Program) Objections(ctx context.Context, judge *problem.Judge) (found Objections) {
	if p.code == nil {
		return found
	}
	switch p.Language {
	case C, Cpp:
		p.objectToC(&found)
		p.objectToStandard(ctx, judge, &found)
	case Python, PyPy:
		p.objectToPython(judge, &found)
	case Java:
		p.objectToJava(ctx, judge, &found)
	}
	return found
}

// firstLineWith finds the first message about the learner's file that has one of the phrases.
func (p *Program) firstLineWith(output string, phrases ...string) string {
	for line := range strings.Lines(output) {
		for _, phrase := range phrases {
			if rest, ours := strings.CutPrefix(line, p.code.name); ours && strings.Contains(rest, phrase) {
				return strings.TrimSpace(line)
			}
		}
	}
	return ""
}
