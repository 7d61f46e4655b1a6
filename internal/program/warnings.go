package program

import (
	"context"
	"slices"
	"strings"

	"sangeo/internal/text"
)

// Demands are what a judge asks of a source beyond the right answers.
type Demands struct {
	Judge       text.Entry
	JavaClass   string // the class that must hold main
	JavaRelease int    // the Java version it compiles with, or 0
	CppStandard string // such as "c++14", or ""
	Stack       int64  // bytes, or 0; what NeedsMoreStack should try

	RefusedPython []string // modules and built-in functions
}

// Warnings lists what we tolerate in the source and the judge would not. It may run the compiler.
func (p *Program) Warnings(ctx context.Context, demands Demands) (warnings []text.Message) {
	if p.code == nil {
		return nil
	}
	warnings = p.redirectWarnings()
	if p.Language == C || p.Language == Cpp {
		warnings = append(warnings, p.cWarnings(ctx, demands)...)
	}
	switch p.Language {
	case Python, PyPy:
		warnings = append(warnings, p.pythonWarnings(demands)...)
	case Java:
		warnings = append(warnings, p.javaWarnings(ctx, demands)...)
	}
	return warnings
}

// FinalWarnings are those that take runs or much time to find, and so suit a program that has passed.
func (p *Program) FinalWarnings(ctx context.Context, demands Demands) []text.Message {
	if late := p.late.all(); len(late) > 0 && !slices.ContainsFunc(p.code.redirects, reads) {
		return []text.Message{readFile.With("file", p.code.name, "name", late[0])}
	}
	return p.headerWarnings(ctx, demands)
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
