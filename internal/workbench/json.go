package workbench

import (
	"strings"

	"sangeo/internal/format"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// ListJSON is described in docs/json.md.
type ListJSON struct {
	Problems []problemJSON `json:"problems"`
}

type problemJSON struct {
	ID          string   `json:"id"`
	Aliases     []string `json:"aliases"`
	Title       string   `json:"title"`
	Judge       string   `json:"judge"`
	Link        string   `json:"link"`
	Shapes      []string `json:"shapes"`
	Misreadings []string `json:"misreadings"`
}

// NewListJSON describes some problems.
func NewListJSON(problems problem.List, language text.Language) ListJSON {
	var list ListJSON
	for _, p := range problems {
		list.Problems = append(list.Problems, problemJSON{
			p.ID, append([]string{}, p.Aliases...), p.Title.In(language), p.Judge.Name.In(language), p.Link, p.ShapeNames(), p.MisreadingIDs(),
		})
	}
	return list
}

// SolveJSON is described in docs/json.md.
type SolveJSON struct {
	Problem  string   `json:"problem"`
	Output   string   `json:"output"`
	Outputs  []string `json:"outputs"`
	Warnings []string `json:"warnings"`
}

// NewSolveJSON holds the answers to some inputs.
func NewSolveJSON(p *problem.Problem, outputs []string, warnings []text.Message, language text.Language) SolveJSON {
	return SolveJSON{p.ID, strings.Join(outputs, ""), outputs, text.All(warnings, language)}
}

// ValidateJSON is described in docs/json.md.
type ValidateJSON struct {
	Problem    string          `json:"problem"`
	Valid      bool            `json:"valid"`
	Violations []violationJSON `json:"violations"`
	Warnings   []string        `json:"warnings"`
}

type violationJSON struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// NewValidateJSON lists the constraints that an input breaks.
func NewValidateJSON(p *problem.Problem, violations []format.Violation, notes []text.Message, language text.Language) ValidateJSON {
	report := ValidateJSON{p.ID, len(violations) == 0, []violationJSON{}, text.All(notes, language)}
	for _, violation := range violations {
		report.Violations = append(report.Violations, violationJSON{violation.Line, violation.Text.In(language)})
	}
	return report
}
