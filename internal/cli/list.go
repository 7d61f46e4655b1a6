package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"sangeo/internal/text"
)

func (a *app) listCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use: "list [WORD]", Short: a.word(helpList), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error {
			word := strings.Join(args, " ")
			problems := a.problems.Search(word)
			if len(problems) == 0 {
				return msgNoneWithWord.With("word", word)
			}
			if asJSON {
				return a.printJSON(a.reader().ListJSON(problems))
			}
			rows := [][]string{{a.word(columnID), a.word(columnTitle), a.word(columnJudge), a.word(columnAliases)}}
			for _, p := range problems {
				rows = append(rows, []string{p.ID, p.FullTitle(a.language), a.word(p.Judge.Name), strings.Join(p.Aliases, ", ")})
			}
			page := a.page()
			page.Table(rows)
			return a.print(page.String())
		},
	}
	a.jsonFlag(command, &asJSON)
	return command
}

var (
	helpList        = text.Entry{EN: "List the problems", KO: "문제 목록을 보여 줍니다"}
	msgNoneWithWord = text.Entry{EN: `no problem has "{word}" in its name`, KO: `이름에 "{word}"{이/가} 들어간 문제가 없습니다`}
	columnID        = text.Entry{EN: "id", KO: "번호"}
	columnTitle     = text.Entry{EN: "title", KO: "제목"}
	columnJudge     = text.Entry{EN: "judge", KO: "출처"}
	columnAliases   = text.Entry{EN: "also called", KO: "다른 이름"}
)
