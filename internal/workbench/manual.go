package workbench

import (
	"slices"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// Limits words a problem's constraints, time and memory, as a list.
func Limits(p *problem.Problem, language text.Language) string {
	items := text.All(p.Format().Constraints(), language)
	if valid := p.Manual().Valid.In(language); valid != "" {
		items = append(items, strings.TrimPrefix(valid, "- "))
	}
	limits := msgLimits
	if p.Limits.Assumed {
		limits = msgLimitsAssumed
	} else if p.Limits.NoExtraTime {
		limits = msgLimitsNoExtraTime
	}
	items = append(items, limits.With("seconds", p.Limits.Time.Seconds(), "megabytes", p.Limits.MemoryMB).In(language))
	if p.Limits.ExtraTimeAssumed {
		items = append(items, msgExtraTimeAssumed.In(language))
	}
	return "- " + strings.Join(items, "\n- ")
}

// A Section is a part of a problem's prose.
type Section struct{ Heading, Prose text.Entry }

// Approach teaches how to solve a problem, without code.
func Approach(p *problem.Problem) []Section {
	m := p.Manual()
	sections := []Section{{headingApproach, m.Approach}, {headingData, m.Data}, {headingCost, m.Cost}, {headingTooSlow, m.TooSlow}}
	return slices.DeleteFunc(sections, func(s Section) bool { return s.Prose == text.Entry{} })
}

// The headings of a problem's rules and pitfalls.
var (
	HeadingRules    = text.Entry{EN: "Rules", KO: "규칙"}
	HeadingInput    = text.Entry{EN: "Input", KO: "입력"}
	HeadingOutput   = text.Entry{EN: "Output", KO: "출력"}
	HeadingLimits   = text.Entry{EN: "Limits", KO: "제한"}
	HeadingExample  = text.Entry{EN: "Worked example", KO: "예제 풀이"}
	HeadingPitfalls = text.Entry{EN: "Pitfalls", KO: "자주 하는 실수"}
)

var (
	headingApproach  = text.Entry{EN: "Approach", KO: "접근 방법"}
	headingData      = text.Entry{EN: "Data to keep", KO: "저장할 것"}
	headingCost      = text.Entry{EN: "Cost", KO: "시간 복잡도"}
	headingTooSlow   = text.Entry{EN: "If it is too slow", KO: "시간 초과가 난다면"}
	msgLimits        = text.Entry{EN: "{seconds} s and {megabytes} MB for C++", KO: "C++ 기준 {seconds}초, {megabytes} MB"}
	msgLimitsAssumed = text.Entry{
		EN: "{seconds} s and {megabytes} MB for C++ are assumed: the judge does not publish its limits",
		KO: "C++ 기준 {seconds}초, {megabytes} MB로 가정합니다. 실제 제한은 공개되어 있지 않습니다",
	}
	msgLimitsNoExtraTime = text.Entry{
		EN: "{seconds} s in every language, with no extra time, and {megabytes} MB for C++",
		KO: "모든 언어가 {seconds}초(추가 시간 없음), 메모리는 C++ 기준 {megabytes} MB",
	}
	msgExtraTimeAssumed = text.Entry{
		EN: "slower languages are assumed to get the usual extra time",
		KO: "느린 언어에는 일반적인 추가 시간이 있다고 가정합니다",
	}
)
