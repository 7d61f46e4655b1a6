package web

import (
	"strings"

	"sangeo/internal/check"
	"sangeo/internal/decode"
	"sangeo/internal/problem"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/workbench"
)

// A report is a check's result in words. page/types.js describes it to the page.
type report struct {
	badge
	Headline       string          `json:"headline"`
	Reasons        []string        `json:"reasons"`
	Ready          string          `json:"ready"` // the source made ready to submit, if any
	Details        []string        `json:"details"`
	CompilerOutput string          `json:"compiler_output"`
	Code           string          `json:"code"`
	Counterexample *counterexample `json:"counterexample,omitempty"`
	Misreadings    []misreading    `json:"misreadings"`
	Suspects       []misreading    `json:"suspects"`
	Parting        string          `json:"parting"`
	Own            *ownRun         `json:"own,omitempty"`
	Hints          []string        `json:"hints"`
	Warnings       []string        `json:"warnings"`
	Notes          []string        `json:"notes"`
	Replay         string          `json:"replay"`
}

type counterexample struct {
	Verdict  check.Verdict  `json:"verdict"` // of this one run
	Input    string         `json:"input"`
	Expected string         `json:"expected"`
	Actual   string         `json:"actual"`
	Stderr   string         `json:"stderr"`
	Boards   []view.Drawing `json:"boards"`
}

type misreading struct {
	ID     string `json:"id"`
	Seems  string `json:"seems"`
	Rule   string `json:"rule"`
	Where  string `json:"where"`
	Caveat string `json:"caveat"`
}

func (c *call) report(result *workbench.CheckResult, code string) report {
	p := result.Request.Problem
	r := report{
		badge: c.badge(result.Verdict, result.Scope), Headline: c.word(result.Headline()), Reasons: c.words(result.Reasons()), Details: []string{},
		Ready:          result.Ready,
		CompilerOutput: shortened(result.CompilerOutput), Code: code, Own: c.ownRun(result.Own),
		Misreadings: c.misreadings(result.Misreadings...), Suspects: c.misreadings(p.MisreadingsOf(result.Suspects)...),
		Hints: c.words(result.Hints), Warnings: c.words(result.Warnings), Notes: c.words(result.Notes),
	}
	if result.Verdict == check.Passed {
		r.Details = c.words(append(result.UsageSentences(), msgNoProof.With()))
	}
	failure := result.Counterexample
	if failure == nil {
		return r
	}
	r.Details = c.words([]text.Message{msgFoundAfter.With(
		"origin", result.Origin(), "count", result.Cases,
		"time", check.Seconds(result.Limits.Time), "memory", check.Megabytes(result.Limits.Memory), "limits", result.LimitsOrigin(),
	)})
	r.Counterexample = &counterexample{
		Verdict: failure.Verdict, Input: failure.Input,
		Expected: shortened(failure.Expected), Actual: shortened(failure.Actual), Boards: c.boards(p, failure.Instance),
	}
	if failure.Verdict == check.RuntimeError {
		r.Counterexample.Stderr = strings.TrimSpace(failure.Stderr)
	}
	if result.Parting != nil && (result.Own == nil || result.Own.Departure == nil) {
		r.Parting = c.word(workbench.RemarkParting.With("step", *result.Parting))
	}
	for _, action := range result.Next {
		if _, canBeShown := action.(workbench.TraceAction); canBeShown {
			r.Replay = c.offerReplay(result.Replay)
		}
	}
	return r
}

// boards draws the start of each case, if there are few and they are small.
func (c *call) boards(p *problem.Problem, input *problem.Instance) []view.Drawing {
	const mostBoards, mostValues = 2, 3000
	boards := []view.Drawing{}
	if !p.HasRules() || len(input.Cases()) > mostBoards || input.Values.Size() > mostValues {
		return boards
	}
	for _, one := range input.Cases() {
		if trace, err := workbench.Trace(workbench.TraceRequest{Problem: p, Inputs: []*problem.Instance{one}}); err == nil {
			boards = append(boards, trace.Start(c.language))
		}
	}
	return boards
}

func (c *call) misreadings(all ...*problem.Misreading) []misreading {
	worded := []misreading{}
	for _, m := range all {
		worded = append(worded, misreading{m.ID, c.word(m.Seems), c.word(m.Rule), c.word(m.Where), c.word(m.Caveat)})
	}
	return worded
}

// shortened is as much of an output as anyone would read.
func shortened(output string) string {
	const most = 40 << 10
	if len(output) > most {
		return strings.ToValidUTF8(output[:most], "") + "\n…"
	}
	return decode.Text([]byte(output))
}

var (
	msgNoProof    = text.Entry{EN: "That is evidence, not proof.", KO: "찾아본 범위에서는 반례가 없었습니다. 맞는 풀이라는 증명은 아닙니다."}
	msgFoundAfter = text.Entry{
		EN: "{origin} · {count} judged · {time}, {memory} ({limits})",
		KO: "{origin} · {count}개 채점 · 제한 {time}, {memory} ({limits})",
	}
)
