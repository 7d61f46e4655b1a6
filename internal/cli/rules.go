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
		page := a.page()
		page.Banner(terminal.Bold, p.ID+" "+p.FullTitle(a.language)+", "+a.word(p.Judge.Name))
		page.Say(p.Link)
		page.Section(headingRules, p.Manual.Rules)
		page.Section(headingInput, p.Manual.Input)
		page.Section(headingOutput, p.Manual.Output)
		page.Section(headingLimits, a.limits(p))
		a.workedExample(page, p)

		page.Heading(headingShapes)
		var rows [][]string
		for _, shape := range p.Shapes {
			rows = append(rows, []string{shape.Name, a.word(shape.Purpose)})
		}
		page.Table(rows)
		return a.print(page.String())
	})
}

func (a *app) limits(p *problem.Problem) string {
	var judged, hard []string
	for _, bound := range p.Bounds {
		judged, hard = append(judged, bound.String()), append(hard, bound.HardString())
	}
	limits := msgLimits
	if p.Limits.Assumed {
		limits = msgLimitsAssumed
	}
	lines := []string{"- " + strings.Join(judged, ", ")}
	if valid := a.word(p.Manual.Valid); valid != "" {
		lines = append(lines, valid)
	}
	return strings.Join(append(lines,
		"- "+a.word(limits.With("seconds", p.Limits.Time.Seconds(), "megabytes", p.Limits.MemoryMB)),
		"- "+a.word(msgHardLimits.With("limits", strings.Join(hard, ", "))),
	), "\n")
}

func (a *app) workedExample(page *terminal.Page, p *problem.Problem) {
	sample := p.Samples()[0]
	column := func(heading text.Entry, content string) []string {
		return append([]string{page.Screen.Paint(terminal.Dim, a.word(heading))}, terminal.Lines(content)...)
	}
	answer := p.MustParse(sample).Solve(problem.SolveOptions{})
	page.Heading(headingExample)
	page.Block(terminal.Beside(6, column(headingInput, sample), column(headingOutput, answer)))
	page.Gap()
	page.Indented(p.Manual.Example)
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
	msgHardLimits = text.Entry{EN: "solve also answers larger inputs, up to {limits}", KO: "solve는 더 큰 입력도 풉니다: {limits}"}
)
