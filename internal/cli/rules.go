package cli

import (
	"github.com/spf13/cobra"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

func (a *app) rulesCommand() *cobra.Command {
	return a.problemCommand(usage{line: "rules PROBLEM", short: helpRules}, func(p *problem.Problem, _ []string) error {
		if err := p.NeedModel(); err != nil {
			return err
		}
		page := a.page()
		page.Rules(a.reader().Rules(p))
		page.Heading(headingShapes)
		var rows [][]string
		for _, shape := range p.Shapes {
			rows = append(rows, []string{shape.Name, a.word(p.Purpose(&shape))})
		}
		page.Table(rows)
		return a.print(page.String())
	})
}

var (
	helpRules     = text.Entry{EN: "Explain a problem's rules, format and limits", KO: "문제의 규칙, 입출력 형식, 제한을 설명합니다"}
	headingShapes = text.Entry{EN: "Shapes, for gen and check", KO: "입력 유형 (gen과 check의 --shape)"}
)
