package cli

import (
	"strings"

	"sangeo/internal/check"
	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view"
)

// What keeps a report within one screen.
const (
	mostInputLines    = 19
	mostOutputLines   = 4
	mostStderrLines   = 6
	mostCompilerLines = 40
	mostColumns       = 60
)

func (r *checkRun) checkReport(result *checked) string {
	page := r.page()
	switch result.Verdict {
	case check.Passed:
		r.tellPass(page, result)
	case check.CompileError:
		page.Banner(terminal.Bad, result.Verdict.Name())
		page.Block(r.firstLines(result.compilerOutput, mostCompilerLines, 1000))
	default:
		r.tellFailure(page, result)
	}
	for _, on := range result.Diagnosis {
		r.tellMisreading(page, r.misreading(on))
	}
	r.tellParting(page, result)
	r.tellList(page, terminal.Bold, headingHints, result.Hints)
	r.tellList(page, terminal.Caution, headingWarnings, result.Warnings)
	if result.Counterexample != nil {
		page.Gap()
		page.Lines(r.nextCommands(result))
	}
	return page.String()
}

func (r *checkRun) tellPass(page *terminal.Page, result *checked) {
	page.Banner(terminal.Good, msgPassed.With("count", result.Cases))
	page.Indented(msgUsage.With(
		"time", check.Seconds(result.Slowest), "timeLimit", check.Seconds(result.limits.Time),
		"memory", check.Megabytes(result.MostMemory), "memoryLimit", check.Megabytes(result.limits.Memory), "origin", r.limitsOrigin(result),
	))
	if result.MostMemory > result.limits.Memory {
		page.Indented(msgRuntimeMemory)
	}
	page.Indented(msgEvidence.With("seed", result.Seed))
}

func (r *checkRun) limitsOrigin(result *checked) text.Message {
	switch {
	case r.timeLimit > 0 && r.memoryMB > 0:
		return limitsGiven.With()
	case r.problem.Limits.Assumed:
		return limitsAssumed.With("language", result.language.Name())
	}
	return limitsOfLanguage.With("language", result.language.Name())
}

func (r *checkRun) tellFailure(page *terminal.Page, result *checked) {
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
		"time", check.Seconds(result.limits.Time), "memory", check.Megabytes(result.limits.Memory), "limits", r.limitsOrigin(result),
	))
	page.Gap()
	page.Block(r.counterexample(page.Screen, failure))
	if stderr := strings.TrimSpace(failure.Stderr); stderr != "" && result.Verdict == check.RuntimeError {
		lines := terminal.Lines(stderr)
		page.Heading(headingStderr)
		page.Block(r.firstLines(strings.Join(lines[max(len(lines)-mostStderrLines, 0):], "\n"), mostStderrLines, 3*mostColumns))
	}
}

func (r *checkRun) tellMisreading(page *terminal.Page, misreading *problem.Misreading) {
	page.Heading(headingMisread.With("id", misreading.ID))
	rows := [][]string{
		{r.word(labelSeems), r.word(misreading.Seems)},
		{r.word(labelRule), r.word(misreading.Rule)},
		{r.word(labelWhere), r.word(misreading.Where)},
	}
	if caveat := r.word(misreading.Caveat); caveat != "" {
		rows = append(rows, []string{r.word(labelCaveat), caveat})
	}
	page.Table(rows)
}

// tellParting points to the step on which to spend the paper.
func (r *checkRun) tellParting(page *terminal.Page, result *checked) {
	if result.Verdict != check.WrongAnswer || r.misreadingFlags(result.Diagnosis) == nil {
		return
	}
	inputs := []problem.Instance{result.Counterexample.Instance}
	run, err := view.NewRun(r.problem, inputs, view.TellingCase(inputs, result.Diagnosis), result.Diagnosis)
	if err != nil { // too large to show, and so to follow on paper
		return
	}
	if step, found := run.TurningPoint(); found {
		page.Indented(msgParting.With("step", step))
	}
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
	originFound      = text.Entry{EN: "Found on {name}", KO: "{name}에서 발견"}
	originShrunk     = text.Entry{EN: "Shrunk from {name}", KO: "{name}에서 찾아 줄인 반례"}
	limitsGiven      = text.Entry{EN: "your limits", KO: "직접 지정한 제한"}
	limitsOfLanguage = text.Entry{EN: "limits for {language}", KO: "{language} 기준"}
	limitsAssumed    = text.Entry{EN: "assumed limits for {language}", KO: "{language} 기준, 가정한 제한"}

	headingCounterexample = text.Entry{EN: "Input", KO: "반례"}
	headingExpected       = text.Entry{EN: "Expected", KO: "정답"}
	headingActual         = text.Entry{EN: "Actual", KO: "내 출력"}
	headingStderr         = text.Entry{EN: "The end of standard error", KO: "표준 에러의 끝부분"}
	headingMisread        = text.Entry{EN: "Misread rule: {id}", KO: "잘못 이해한 규칙: {id}"}
	headingHints          = text.Entry{EN: "What was seen", KO: "살펴본 결과"}
	headingWarnings       = text.Entry{EN: "Before you submit", KO: "제출하기 전에"}

	labelSeems  = text.Entry{EN: "Your program", KO: "내 코드"}
	labelRule   = text.Entry{EN: "The rule", KO: "실제 규칙"}
	labelWhere  = text.Entry{EN: "Look for", KO: "살펴볼 곳"}
	labelCaveat = text.Entry{EN: "But", KO: "다만"}

	msgParting = text.Entry{EN: "On this input, watch {step}.", KO: "이 반례에서 눈여겨볼 곳: {step}"}
)
