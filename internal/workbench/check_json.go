package workbench

import (
	"slices"

	"sangeo/internal/check"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// CheckJSON is described in docs/json.md.
type CheckJSON struct {
	Problem        string              `json:"problem"`
	Verdict        check.Verdict       `json:"verdict"`
	Scope          check.Scope         `json:"scope,omitempty"`
	Headline       string              `json:"headline"`
	Seed           uint64              `json:"seed"`
	Cases          int                 `json:"cases"`
	Passed         int                 `json:"passed"`
	Skipped        int                 `json:"skipped"`
	Counterexample *counterexampleJSON `json:"counterexample"`
	Diagnosis      []diagnosisJSON     `json:"diagnosis"`
	Suspects       []diagnosisJSON     `json:"suspects"`
	Departure      *departureJSON      `json:"departure"`
	Hints          []string            `json:"hints"`
	Warnings       []string            `json:"warnings"`

	Language       string     `json:"language,omitempty"`
	Limits         *usageJSON `json:"limits,omitempty"`
	LimitsAssumed  bool       `json:"limits_assumed"`
	Most           *usageJSON `json:"most,omitempty"`
	CompilerOutput string     `json:"compiler_output,omitempty"`
	ReadySource    string     `json:"ready_source,omitempty"`
	Saved          []string   `json:"saved,omitempty"`
}

type counterexampleJSON struct {
	Input    string        `json:"input"`
	Expected string        `json:"expected"`
	Actual   string        `json:"actual"`
	Verdict  check.Verdict `json:"verdict"`
	Cause    string        `json:"cause,omitempty"`
	Stderr   string        `json:"stderr,omitempty"`
}

type diagnosisJSON struct {
	ID      string `json:"id"`
	Text    string `json:"text"`
	Variant int    `json:"variant"`
	Seems   string `json:"seems"`
	Rule    string `json:"rule"`
	Where   string `json:"where"`
}

type usageJSON struct {
	Milliseconds int64 `json:"time_ms"`
	Megabytes    int64 `json:"memory_mb"`
}

// JSON returns the result as scripts get it.
func (r *CheckResult) JSON() CheckJSON {
	p, language := r.Request.Problem, r.Request.Language
	report := CheckJSON{
		Problem: p.ID, Verdict: r.Verdict, Seed: r.Seed, Cases: r.Cases, Passed: r.Right, Skipped: r.Skipped.Count,
		Scope: r.Scope, Headline: r.Headline().In(language), ReadySource: r.Ready,
		Diagnosis: diagnosesJSON(p, r.Diagnosis, language), Suspects: diagnosesJSON(p, r.Suspects, language),
		Hints: text.All(r.Hints, language), Warnings: text.All(slices.Concat(r.Reasons(), r.Warnings, r.Notes), language),
		Language: string(r.Language), LimitsAssumed: p.Limits.Assumed && !r.Request.givesLimits(),
		CompilerOutput: r.CompilerOutput, Saved: r.Saved, Departure: r.Own.departureJSON(),
	}
	if r.Limits.Time > 0 { // it was built
		report.Limits = &usageJSON{r.Limits.Time.Milliseconds(), r.Limits.Memory / megabyte}
		report.Most = &usageJSON{r.Slowest.Milliseconds(), (r.MostMemory + megabyte - 1) / megabyte}
	}
	if failure := r.Counterexample; failure != nil {
		report.Counterexample = &counterexampleJSON{failure.Input, failure.Expected, failure.Actual, failure.Verdict, failure.Cause, failure.Stderr}
	}
	return report
}

func diagnosesJSON(p *problem.Problem, reading problem.Reading, language text.Language) []diagnosisJSON {
	word := func(entry text.Entry) string { return entry.In(language) }
	all := []diagnosisJSON{}
	for i, misreading := range p.MisreadingsOf(reading) {
		on := reading[i]
		seems, rule, where := word(misreading.Seems), word(misreading.Rule), word(misreading.Where)
		whole := seems + " " + word(LabelRule) + ": " + rule + " " + word(LabelWhere) + ": " + where
		if caveat := word(misreading.Caveat); caveat != "" {
			whole += " " + caveat
		}
		all = append(all, diagnosisJSON{on.ID, whole, on.Variant, seems, rule, where})
	}
	return all
}

// The labels of the parts of a diagnosis.
var (
	LabelSeems  = text.Entry{EN: "Your program", KO: "내 코드"}
	LabelRule   = text.Entry{EN: "The rule", KO: "실제 규칙"}
	LabelWhere  = text.Entry{EN: "Look for", KO: "살펴볼 곳"}
	LabelCaveat = text.Entry{EN: "But", KO: "다만"}
)
