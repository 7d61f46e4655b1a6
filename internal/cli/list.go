package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"sangeo/internal/text"
)

type listJSON struct {
	Problems []problemJSON `json:"problems"`
}

type problemJSON struct {
	ID          string   `json:"id"`
	Aliases     []string `json:"aliases"`
	Title       string   `json:"title"`
	Judge       string   `json:"judge"`
	Link        string   `json:"link"`
	Shapes      []string `json:"shapes"`
	Misreadings []string `json:"misreadings"`
}

func (a *app) listCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use: "list", Short: a.word(helpList), Args: noArguments, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			if asJSON {
				return a.printJSON(a.listJSON())
			}
			rows := [][]string{{a.word(columnID), a.word(columnTitle), a.word(columnJudge), a.word(columnAliases)}}
			for _, p := range a.problems {
				rows = append(rows, []string{p.ID, a.fullTitle(p.Title), a.word(p.Judge.Name), strings.Join(p.Aliases, ", ")})
			}
			page := a.page()
			page.Table(rows)
			return a.print(page.String())
		},
	}
	a.jsonFlag(command, &asJSON)
	return command
}

// fullTitle keeps the Korean title in view, since the judges know no other.
func (a *app) fullTitle(title text.Entry) string {
	if a.language == text.Korean {
		return title.KO
	}
	return a.word(title) + " (" + title.KO + ")"
}

func (a *app) listJSON() listJSON {
	var list listJSON
	for _, p := range a.problems {
		list.Problems = append(list.Problems, problemJSON{
			p.ID, append([]string{}, p.Aliases...), a.word(p.Title), a.word(p.Judge.Name), p.Link, p.ShapeNames(), p.MisreadingIDs(),
		})
	}
	return list
}

var (
	helpList      = text.Entry{EN: "List the problems", KO: "문제 목록을 보여 줍니다"}
	columnID      = text.Entry{EN: "id", KO: "번호"}
	columnTitle   = text.Entry{EN: "title", KO: "제목"}
	columnJudge   = text.Entry{EN: "judge", KO: "출처"}
	columnAliases = text.Entry{EN: "also called", KO: "다른 이름"}
)
