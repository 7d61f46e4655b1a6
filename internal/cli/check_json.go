package cli

import (
	"sangeo/internal/check"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

type checkJSON struct {
	Problem        string              `json:"problem"`
	Verdict        check.Verdict       `json:"verdict"`
	Seed           uint64              `json:"seed"`
	Cases          int                 `json:"cases"`
	Passed         int                 `json:"passed"`
	Counterexample *counterexampleJSON `json:"counterexample"`
	Diagnosis      []diagnosisJSON     `json:"diagnosis"`
	Hints          []string            `json:"hints"`
	Warnings       []string            `json:"warnings"`

	Language       string     `json:"language,omitempty"`
	Limits         *usageJSON `json:"limits,omitempty"`
	LimitsAssumed  bool       `json:"limits_assumed"`
	Most           *usageJSON `json:"most,omitempty"`
	CompilerOutput string     `json:"compiler_output,omitempty"`
	Saved          []string   `json:"saved,omitempty"`
}

type counterexampleJSON struct {
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Actual   string `json:"actual"`
	Cause    string `json:"cause,omitempty"`
	Stderr   string `json:"stderr,omitempty"`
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

func (r *checkRun) checkJSON(result *checked) checkJSON {
	report := checkJSON{
		Problem: r.problem.ID, Verdict: result.Verdict, Seed: result.Seed, Cases: result.Cases, Passed: result.Right,
		Diagnosis: []diagnosisJSON{}, Hints: text.All(result.Hints, r.language), Warnings: text.All(result.Warnings, r.language),
		Language: string(result.language), LimitsAssumed: r.limitsAssumed(),
		CompilerOutput: result.compilerOutput, Saved: result.saved.all(),
	}
	if result.Verdict != check.CompileError {
		report.Limits = &usageJSON{result.limits.Time.Milliseconds(), result.limits.Memory / megabyte}
		report.Most = &usageJSON{result.Slowest.Milliseconds(), (result.MostMemory + megabyte - 1) / megabyte}
	}
	if failure := result.Counterexample; failure != nil {
		report.Counterexample = &counterexampleJSON{failure.Input, failure.Expected, failure.Actual, failure.Cause, failure.Stderr}
	}
	for _, on := range result.Diagnosis {
		misreading := r.misreading(on)
		seems, rule, where := r.word(misreading.Seems), r.word(misreading.Rule), r.word(misreading.Where)
		whole := seems + " " + r.word(labelRule) + ": " + rule + " " + r.word(labelWhere) + ": " + where
		if caveat := r.word(misreading.Caveat); caveat != "" {
			whole += " " + caveat
		}
		report.Diagnosis = append(report.Diagnosis, diagnosisJSON{on.ID, whole, on.Variant, seems, rule, where})
	}
	return report
}

func (r *checkRun) misreading(on problem.Switch) *problem.Misreading {
	misreading, _ := r.problem.Misreading(on.ID) // the diagnosis took its ids from the problem
	return misreading
}

func (r *checkRun) limitsAssumed() bool {
	return r.problem.Limits.Assumed && (r.timeLimit == 0 || r.memoryMB == 0)
}
