package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

func (a *app) rulesCommand() *cobra.Command {
	return a.problemCommand(usage{line: "rules PROBLEM", short: helpRules}, func(p *problem.Problem, _ []string) error {
		if err := p.NeedModel(); err != nil {
			return err
		}
		page := a.page()
		page.Banner(terminal.Bold, p.ID+" "+p.FullTitle(a.language)+", "+a.word(p.Judge.Name))
		page.Say(p.Link)
		manual := p.Manual()
		page.Section(headingRules, manual.Rules)
		page.Heading(headingInput)
		page.Block(p.Format().LayoutLines())
		page.Gap()
		page.Indented(manual.Names)
		page.Section(headingOutput, manual.Output)
		page.Section(headingLimits, a.limits(p))
		a.workedExample(page, p)

		page.Heading(headingShapes)
		var rows [][]string
		for _, shape := range p.Shapes {
			rows = append(rows, []string{shape.Name, a.word(p.Purpose(&shape))})
		}
		page.Table(rows)
		return a.print(page.String())
	})
}

func (a *app) limits(p *problem.Problem) string {
	items := text.All(p.Format().Constraints(), a.language)
	if valid := a.word(p.Manual().Valid); valid != "" {
		items = append(items, strings.TrimPrefix(valid, "- "))
	}
	limits := msgLimits
	if p.Limits.Assumed {
		limits = msgLimitsAssumed
	} else if p.Limits.NoExtraTime {
		limits = msgLimitsNoExtraTime
	}
	items = append(items, a.word(limits.With("seconds", p.Limits.Time.Seconds(), "megabytes", p.Limits.MemoryMB)))
	if p.Limits.ExtraTimeAssumed {
		items = append(items, a.word(msgExtraTimeAssumed))
	}
	if hard := p.Format().HardLimits(); hard != nil {
		items = append(items, a.word(msgHardLimits.With("limits", hard)))
	}
	return "- " + strings.Join(items, "\n- ")
}

func (a *app) workedExample(page *terminal.Page, p *problem.Problem) {
	sample := p.Samples()[0]
	column := func(heading text.Entry, content string) []string {
		return append([]string{page.Screen.Paint(terminal.Dim, a.word(heading))}, terminal.Lines(content)...)
	}
	answer := p.MustParse(sample).Solve()
	page.Heading(headingExample)
	page.Block(terminal.Beside(6, column(headingInput, sample), column(headingOutput, answer)))
	page.Gap()
	page.Indented(p.Manual().Example)
}

var (
	helpRules      = text.Entry{EN: "Explain a problem's rules, format and limits", KO: "문제의 규칙, 입출력 형식, 제한을 설명합니다"}
	headingRules   = text.Entry{EN: "Rules", KO: "규칙"}
	headingInput   = text.Entry{EN: "Input", KO: "입력"}
	headingOutput  = text.Entry{EN: "Output", KO: "출력"}
	headingLimits  = text.Entry{EN: "Limits", KO: "제한"}
	headingExample = text.Entry{EN: "Worked example", KO: "예제 풀이"}
	headingShapes  = text.Entry{EN: "Shapes, for gen and check", KO: "입력 유형 (gen과 check의 --shape)"}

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
	msgHardLimits = text.Entry{EN: "solve also answers inputs past those bounds: {limits}", KO: "solve는 제한을 벗어난 입력도 이 범위까지 풉니다: {limits}"}
)
