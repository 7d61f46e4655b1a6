package cli

import (
	"cmp"
	"strings"

	"sangeo/internal/check"
	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// What keeps a report within one screen.
const (
	mostInputLines    = 19
	mostOutputLines   = 4
	mostStderrLines   = 6
	mostCompilerLines = 40
	mostColumns       = 60
)

func (r *checkRun) checkReport(result *workbench.CheckResult) string {
	page := r.page()
	page.Banner(styleOf(result.Verdict), r.firstLines(r.word(result.Headline()), 1, 4*mostColumns)[0])
	for _, reason := range result.Reasons() {
		page.Indented(terminal.Safe(r.word(reason)))
	}
	switch {
	case result.Verdict == check.CompileError:
		page.Block(r.firstLines(result.CompilerOutput, mostCompilerLines, 1000))
	case result.Counterexample != nil:
		r.tellFailure(page, result)
	case result.Verdict == check.Passed:
		r.tellPass(page, result)
	}
	r.tellOwnRun(page, result.Own)
	for _, misreading := range result.Misreadings {
		r.tellMisreading(page, workbench.HeadingMisread, misreading)
	}
	if result.Parting != nil && (result.Own == nil || result.Own.Departure == nil) {
		page.Indented(workbench.RemarkParting.With("step", *result.Parting))
	}
	for _, suspect := range r.request.Problem.MisreadingsOf(result.Suspects) {
		r.tellMisreading(page, workbench.HeadingSuspect, suspect)
	}
	if result.Suspects != nil {
		page.Indented(workbench.RemarkSuspects)
	}
	r.tellList(page, terminal.Bold, workbench.HeadingHints, result.Hints)
	r.tellList(page, terminal.Caution, workbench.HeadingWarnings, result.Warnings)
	r.tellList(page, terminal.Bold, workbench.HeadingFolder, result.Notes)
	if result.Counterexample != nil || result.Ready != "" {
		page.Gap()
		page.Lines(r.nextCommands(result))
	}
	return page.String()
}

// styleOf gives each verdict that is no plain failure a colour of its own.
func styleOf(verdict check.Verdict) terminal.Style {
	return cmp.Or(map[check.Verdict]terminal.Style{
		check.Passed: terminal.Good, check.Refused: terminal.Yellow, check.WrongFormat: terminal.Cyan,
		check.UndefinedBehaviour: terminal.Magenta, check.Differs: terminal.Orange, check.Inconclusive: terminal.Blue,
	}[verdict], terminal.Bad)
}

func (r *checkRun) tellPass(page *terminal.Page, result *workbench.CheckResult) {
	for _, sentence := range result.UsageSentences() {
		page.Indented(sentence)
	}
	page.Indented(msgEvidence.With("seed", result.Seed))
}

func (r *checkRun) tellFailure(page *terminal.Page, result *workbench.CheckResult) {
	failure := result.Counterexample
	page.Banner(terminal.Dim, msgFailedAt.With(
		"origin", terminal.Safe(r.word(result.Origin())), "count", result.Cases, "seed", result.Seed,
		"time", check.Seconds(result.Limits.Time), "memory", check.Megabytes(result.Limits.Memory), "limits", result.LimitsOrigin(),
	))
	page.Gap()
	page.Block(r.counterexample(page.Screen, failure))
	if stderr := strings.TrimSpace(failure.Stderr); stderr != "" && failure.Verdict == check.RuntimeError {
		lines := terminal.Lines(stderr)
		page.Heading(workbench.HeadingStderr)
		page.Block(r.firstLines(strings.Join(lines[max(len(lines)-mostStderrLines, 0):], "\n"), mostStderrLines, 3*mostColumns))
	}
}

func (r *checkRun) tellMisreading(page *terminal.Page, heading text.Entry, misreading *problem.Misreading) {
	page.Heading(heading.With("id", misreading.ID))
	rows := [][]string{
		{r.word(workbench.LabelSeems), r.word(misreading.Seems)},
		{r.word(workbench.LabelRule), r.word(misreading.Rule)},
		{r.word(workbench.LabelWhere), r.word(misreading.Where)},
	}
	if caveat := r.word(misreading.Caveat); caveat != "" {
		rows = append(rows, []string{r.word(workbench.LabelCaveat), caveat})
	}
	page.Table(rows)
}

func (r *checkRun) tellList(page *terminal.Page, style terminal.Style, heading text.Entry, items []text.Message) {
	if len(items) == 0 {
		return
	}
	page.Gap()
	page.Banner(style, heading)
	for _, item := range items {
		page.Indented("- " + terminal.Safe(r.word(item)))
	}
}

var (
	msgEvidence = text.Entry{
		EN: "That is evidence, not proof. --seed {seed} repeats this run.",
		KO: "맞는 풀이라는 근거일 뿐 증명은 아닙니다. --seed {seed}{으로/로} 이 채점을 재현할 수 있습니다.",
	}
	msgFailedAt = text.Entry{
		EN: "{origin}; {count} judged; seed {seed}; {time}, {memory} ({limits})",
		KO: "{origin}, {count}개 채점, 시드 {seed}, {time} / {memory} ({limits})",
	}

	headingCounterexample = text.Entry{EN: "Input", KO: "반례"}
)
