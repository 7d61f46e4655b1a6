package workbench

import (
	"sangeo/internal/check"
	"sangeo/internal/text"
)

// UsageSentences set the time and memory of a check that passed against the limits.
func (r *CheckResult) UsageSentences() []text.Message {
	sentences := []text.Message{msgUsage.With(
		"time", check.Seconds(r.Slowest), "timeLimit", check.Seconds(r.Limits.Time),
		"memory", check.Megabytes(r.MostMemory), "memoryLimit", check.Megabytes(r.Limits.Memory), "origin", r.LimitsOrigin(),
	)}
	if r.MostMemory > r.Limits.Memory {
		sentences = append(sentences, msgRuntimeMemory.With())
	}
	return sentences
}

// Origin says where the counterexample came from.
func (r *CheckResult) Origin() text.Message {
	if r.Shrunk {
		return originShrunk.With("name", r.FirstFailure)
	}
	return originFound.With("name", r.FirstFailure)
}

var (
	msgUsage = text.Entry{
		EN: "Slowest {time} of {timeLimit}; most memory {memory} of {memoryLimit} ({origin}).",
		KO: "최대 시간 {time} / {timeLimit}, 최대 메모리 {memory} / {memoryLimit} ({origin}).",
	}
	msgRuntimeMemory = text.Entry{
		EN: "That memory includes the runtime's own, which does not count against the program.",
		KO: "메모리에는 런타임 자체가 쓰는 양도 포함되어 있고, 그만큼은 초과로 치지 않습니다.",
	}
	originFound  = text.Entry{EN: "Found on {name}", KO: "{name}에서 발견"}
	originShrunk = text.Entry{EN: "Shrunk from {name}", KO: "{name}에서 찾아 줄인 반례"}
)

// The headings and remarks of a report.
var (
	HeadingExpected = text.Entry{EN: "Expected", KO: "정답"}
	HeadingActual   = text.Entry{EN: "Actual", KO: "내 출력"}
	HeadingStderr   = text.Entry{EN: "The end of standard error", KO: "표준 에러의 끝부분"}
	HeadingMisread  = text.Entry{EN: "Misread rule: {id}", KO: "잘못 이해한 규칙: {id}"}
	HeadingSuspect  = text.Entry{EN: "Possibly misread: {id}", KO: "잘못 이해했을 수 있는 규칙: {id}"}
	HeadingHints    = text.Entry{EN: "What was seen", KO: "살펴본 결과"}
	HeadingFolder   = text.Entry{EN: "About this problem folder", KO: "참고"}
	HeadingWarnings = text.Entry{EN: "Before you submit", KO: "제출하기 전에"}
	RemarkSuspects  = text.Entry{
		EN: "This fits only some of the failures, so it is less sure, and something else is wrong too.",
		KO: "틀린 결과 중 일부만 이것으로 설명되므로 확실하지는 않습니다. 다른 곳에도 틀린 부분이 있습니다.",
	}
	RemarkParting = text.Entry{EN: "On this input, watch {step}.", KO: "이 반례에서 눈여겨볼 곳: {step}"}
)

// The headings of a program's own run.
var (
	HeadingRightBoard   = text.Entry{EN: "By the rules", KO: "올바른 격자"}
	HeadingYourBoard    = text.Entry{EN: "Your {variable}", KO: "내 코드의 {variable}"}
	HeadingPrintedBoard = text.Entry{EN: "Printed", KO: "출력한 격자"}
	HeadingShouldHappen = text.Entry{EN: "What should happen: {step}", KO: "일어나야 하는 일: {step}"}
)

// The words of a group's table.
var (
	HeadingGroup  = text.Entry{EN: "{passed} of {count} passed (seed {seed})", KO: "{count}개 중 {passed}개 통과 (시드 {seed})"}
	ColumnFile    = text.Entry{EN: "File", KO: "파일"}
	ColumnVerdict = text.Entry{EN: "Verdict", KO: "결과"}
	ColumnTime    = text.Entry{EN: "Time", KO: "시간"}
	ColumnMemory  = text.Entry{EN: "Memory", KO: "메모리"}
	ColumnFinding = text.Entry{EN: "Finding", KO: "원인"}
	NotJudged     = text.Entry{EN: "Not judged", KO: "채점 불가"}
)
