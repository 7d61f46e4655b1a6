package report

import (
	"slices"

	"sangeo/internal/build"
	"sangeo/internal/check"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// A Group is the table of several sources' checks.
type Group struct {
	Headline string   `json:"headline"`
	Seed     uint64   `json:"seed"`
	Columns  []string `json:"columns"`
	Members  []Member `json:"members"`
	Lists    []List   `json:"-"` // the page has them in each source's own report
}

// A Member is one row of a group. It has no time or memory if it never ran.
type Member struct {
	Badge
	Source  string `json:"source"`
	Time    string `json:"time"`
	Memory  string `json:"memory"`
	Finding string `json:"finding"`
}

// Unjudged stands for the verdict of a member that has an error instead.
const Unjudged check.Verdict = "unjudged"

// Group words the checks that were made with one seed.
func (r Reader) Group(members []workbench.Member, seed uint64) Group {
	doc := Group{Seed: seed, Columns: []string{r.word(columnFile), r.word(columnVerdict), r.word(columnTime), r.word(columnMemory), r.word(columnFinding)}}
	passed, scope := 0, check.FullScope
	var notes []text.Message
	for _, member := range members {
		if doc.Members = append(doc.Members, r.member(member)); member.Err != nil {
			continue
		}
		if member.Result.Verdict == check.Passed {
			passed, scope = passed+1, max(scope, member.Result.Scope)
		}
		for _, note := range member.Result.Notes {
			if !slices.ContainsFunc(notes, func(known text.Message) bool { return known.Error() == note.Error() }) {
				notes = append(notes, note)
			}
		}
	}
	headline := headingGroup.With("passed", passed, "count", len(members), "seed", seed)
	if scope != check.FullScope { // which is the problem's, and so everyone's
		headline = msgNarrowPasses.With("headline", headline, "label", labelOf(check.Passed, scope))
	}
	doc.Headline, doc.Lists = r.word(headline), r.withList(nil, "notes", HeadingFolder, notes)
	return doc
}

func (r Reader) member(member workbench.Member) Member {
	if member.Err != nil {
		return Member{Source: member.Source, Badge: Badge{Verdict: Unjudged, Label: r.word(NotJudged)}, Finding: r.word(member.Err)}
	}
	result := member.Result
	row := Member{Source: member.Source, Badge: r.Badge(result.Verdict, result.Scope), Finding: r.word(findingOf(result))}
	slowest, memory := result.Slowest, result.MostMemory
	if failure := result.Counterexample; failure != nil {
		slowest, memory = max(slowest, failure.CPU), max(memory, failure.Memory)
	}
	if result.Verdict != check.CompileError {
		row.Time, row.Memory = check.Seconds(slowest), check.Megabytes(memory)
	}
	return row
}

// findingOf is the most telling thing about a result, short enough for the table.
func findingOf(r *workbench.CheckResult) any {
	var names []text.Message
	for _, misreading := range r.Misreadings {
		names = append(names, misreading.Name.With())
	}
	switch failure := r.Counterexample; {
	case r.Verdict == check.CompileError:
		return (&build.CompileError{Output: r.CompilerOutput}).FirstLine()
	case r.Verdict != check.Passed && r.ValuesAreRight():
		return r.Reasons[0]
	case r.Verdict == check.Differs && failure.Cause == "" && failure.Verdict != check.WrongAnswer:
		return failure.Verdict.Name()
	case failure == nil && len(r.Warnings) > 0:
		return findingWarnings.With("count", len(r.Warnings))
	case failure == nil:
		return ""
	case names != nil:
		return findingMisread.With("names", names)
	case r.Own != nil && r.Own.Departure != nil:
		return findingDeparts.With("place", placeOf(r.Own))
	case failure.Cause != "":
		return failure.Cause
	}
	return findingFailsOn.With("origin", r.FirstFailure)
}

// NotJudged labels a source that got no verdict.
var NotJudged = text.Entry{EN: "Not judged", KO: "채점 불가"}

var (
	headingGroup    = text.Entry{EN: "{passed} of {count} passed (seed {seed})", KO: "{count}개 중 {passed}개 통과 (시드 {seed})"}
	columnFile      = text.Entry{EN: "File", KO: "파일"}
	columnVerdict   = text.Entry{EN: "Verdict", KO: "결과"}
	columnTime      = text.Entry{EN: "Time", KO: "시간"}
	columnMemory    = text.Entry{EN: "Memory", KO: "메모리"}
	columnFinding   = text.Entry{EN: "Finding", KO: "원인"}
	msgNarrowPasses = text.Entry{EN: "{headline} · {label}", KO: "{headline} · {label}"}

	findingWarnings = text.Entry{EN: "{count} {count:warning|warnings}", KO: "주의할 점 {count}개"}
	findingMisread  = text.Entry{EN: "misread rule: {names}", KO: "규칙 오해: {names}"}
	findingDeparts  = text.Entry{EN: "first wrong in {place}", KO: "처음 틀린 곳: {place}"}
	findingFailsOn  = text.Entry{EN: "found on {origin}", KO: "{origin}에서 발견"}
)
