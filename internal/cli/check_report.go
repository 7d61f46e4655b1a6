package cli

import (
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
	switch result.Verdict {
	case check.Passed:
		r.tellPass(page, result)
	case check.CompileError:
		page.Banner(terminal.Bad, result.Verdict.Name())
		page.Block(r.firstLines(result.CompilerOutput, mostCompilerLines, 1000))
	default:
		r.tellFailure(page, result)
	}
	r.tellOwnRun(page, result.Own)
	for _, misreading := range result.Misreadings {
		r.tellMisreading(page, headingMisread, misreading)
	}
	if result.Parting != nil && (result.Own == nil || result.Own.Departure == nil) {
		page.Indented(msgParting.With("step", *result.Parting))
	}
	for _, suspect := range r.request.Problem.MisreadingsOf(result.Suspects) {
		r.tellMisreading(page, headingSuspect, suspect)
	}
	if result.Suspects != nil {
		page.Indented(msgSuspectsOnly)
	}
	r.tellList(page, terminal.Bold, headingHints, result.Hints)
	r.tellList(page, terminal.Caution, headingWarnings, result.Warnings)
	r.tellList(page, terminal.Bold, headingFolder, result.Notes)
	if result.Counterexample != nil {
		page.Gap()
		page.Lines(r.nextCommands(result))
	}
	return page.String()
}

func (r *checkRun) tellPass(page *terminal.Page, result *workbench.CheckResult) {
	page.Banner(terminal.Good, msgPassed.With("count", result.Cases))
	page.Indented(msgUsage.With(
		"time", check.Seconds(result.Slowest), "timeLimit", check.Seconds(result.Limits.Time),
		"memory", check.Megabytes(result.MostMemory), "memoryLimit", check.Megabytes(result.Limits.Memory), "origin", result.LimitsOrigin(),
	))
	if result.MostMemory > result.Limits.Memory {
		page.Indented(msgRuntimeMemory)
	}
	page.Indented(msgEvidence.With("seed", result.Seed))
}

func (r *checkRun) tellFailure(page *terminal.Page, result *workbench.CheckResult) {
	failure := result.Counterexample
	verdict := r.word(result.Verdict.Name())
	if failure.Cause != "" {
		verdict += ": " + r.firstLines(failure.Cause, 1, 2*mostColumns)[0]
	}
	page.Banner(terminal.Bad, verdict)
	origin := originFound
	if result.Shrunk {
		origin = originShrunk
	}
	page.Banner(terminal.Dim, msgFailedAt.With(
		"origin", origin.With("name", terminal.Safe(r.word(result.FirstFailure))), "count", result.Cases, "seed", result.Seed,
		"time", check.Seconds(result.Limits.Time), "memory", check.Megabytes(result.Limits.Memory), "limits", result.LimitsOrigin(),
	))
	page.Gap()
	page.Block(r.counterexample(page.Screen, failure))
	if stderr := strings.TrimSpace(failure.Stderr); stderr != "" && result.Verdict == check.RuntimeError {
		lines := terminal.Lines(stderr)
		page.Heading(headingStderr)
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
	msgPassed = text.Entry{EN: "Passed: right on {count} of {count} {count:input|inputs}", KO: "통과: 입력 {count}개를 모두 맞혔습니다"}
	msgUsage  = text.Entry{
		EN: "Slowest {time} of {timeLimit}; most memory {memory} of {memoryLimit} ({origin}).",
		KO: "최대 시간 {time} / {timeLimit}, 최대 메모리 {memory} / {memoryLimit} ({origin}).",
	}
	msgRuntimeMemory = text.Entry{
		EN: "That memory includes the runtime's own, which does not count against the program.",
		KO: "이 메모리에는 런타임 자체가 쓰는 양이 들어 있고, 그만큼은 초과로 치지 않습니다.",
	}
	msgEvidence = text.Entry{
		EN: "That is evidence, not proof. --seed {seed} repeats this run.",
		KO: "맞는 풀이라는 근거일 뿐 증명은 아닙니다. --seed {seed}{으로/로} 이 채점을 되풀이할 수 있습니다.",
	}
	msgFailedAt = text.Entry{
		EN: "{origin}; {count} judged; seed {seed}; {time}, {memory} ({limits})",
		KO: "{origin}, {count}개 채점, 시드 {seed}, {time} / {memory} ({limits})",
	}
	originFound  = text.Entry{EN: "Found on {name}", KO: "{name}에서 발견"}
	originShrunk = text.Entry{EN: "Shrunk from {name}", KO: "{name}에서 찾아 줄인 반례"}

	headingCounterexample = text.Entry{EN: "Input", KO: "반례"}
	headingExpected       = text.Entry{EN: "Expected", KO: "정답"}
	headingActual         = text.Entry{EN: "Actual", KO: "내 출력"}
	headingStderr         = text.Entry{EN: "The end of standard error", KO: "표준 에러의 끝부분"}
	headingMisread        = text.Entry{EN: "Misread rule: {id}", KO: "잘못 이해한 규칙: {id}"}
	headingSuspect        = text.Entry{EN: "Possibly misread: {id}", KO: "잘못 이해했을 수 있는 규칙: {id}"}
	headingHints          = text.Entry{EN: "What was seen", KO: "살펴본 결과"}
	headingFolder         = text.Entry{EN: "About this problem folder", KO: "문제 폴더에 관해"}
	headingWarnings       = text.Entry{EN: "Before you submit", KO: "제출하기 전에"}

	msgSuspectsOnly = text.Entry{
		EN: "This fits only some of the failures, so it is less sure, and something else is wrong too.",
		KO: "틀린 결과 중 일부만 이것으로 설명되므로 확실하지는 않습니다. 다른 곳에도 틀린 부분이 있습니다.",
	}
	msgParting = text.Entry{EN: "On this input, watch {step}.", KO: "이 반례에서 눈여겨볼 곳: {step}"}
)
