package cli

import (
	"github.com/spf13/cobra"

	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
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
		page.Section(workbench.HeadingRules, manual.Rules)
		page.Heading(workbench.HeadingInput)
		page.Block(p.Format().LayoutLines())
		page.Gap()
		page.Indented(manual.Names)
		page.Section(workbench.HeadingOutput, manual.Output)
		limits := workbench.Limits(p, a.language)
		if hard := p.Format().HardLimits(); hard != nil {
			limits += "\n- " + a.word(msgHardLimits.With("limits", hard))
		}
		page.Section(workbench.HeadingLimits, limits)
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

func (a *app) workedExample(page *terminal.Page, p *problem.Problem) {
	sample := p.Samples()[0]
	column := func(heading text.Entry, content string) []string {
		return append([]string{page.Screen.Paint(terminal.Dim, a.word(heading))}, terminal.Lines(content)...)
	}
	answer := p.MustParse(sample).Solve()
	page.Heading(workbench.HeadingExample)
	page.Block(terminal.Beside(6, column(workbench.HeadingInput, sample), column(workbench.HeadingOutput, answer)))
	page.Gap()
	page.Indented(p.Manual().Example)
}

var (
	helpRules     = text.Entry{EN: "Explain a problem's rules, format and limits", KO: "문제의 규칙, 입출력 형식, 제한을 설명합니다"}
	headingShapes = text.Entry{EN: "Shapes, for gen and check", KO: "입력 유형 (gen과 check의 --shape)"}
	msgHardLimits = text.Entry{EN: "solve also answers inputs past those bounds: {limits}", KO: "solve는 제한을 벗어난 입력도 이 범위까지 풉니다: {limits}"}
)
