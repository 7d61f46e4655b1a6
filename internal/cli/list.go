package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"sangeo/internal/check"
	"sangeo/internal/problem"
	"sangeo/internal/text"
	"sangeo/internal/web"
)

func (a *app) listCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use: "list [WORDS]", Short: a.word(helpList), Long: a.word(helpListLong), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error {
			words := strings.Join(args, " ")
			problems := a.problems.Search(words)
			if len(problems) == 0 {
				return msgNoneWithWord.With("word", words, "init", a.commandLine("init"))
			}
			if asJSON {
				return a.printJSON(a.reader().ListJSON(problems))
			}
			return a.print(a.listing(problems))
		},
	}
	a.jsonFlag(command, &asJSON)
	return command
}

func (a *app) listing(problems problem.List) string {
	page, progress := a.page(), web.Progress(".", a.reader())
	for _, group := range problems.Groups() {
		var rows [][]string
		passed := 0
		for _, p := range group {
			last := progress[p.ID]
			if last.Verdict == check.Passed && !last.IsStale {
				passed++
			}
			rows = append(rows, []string{p.ID, p.ListedTitle(a.language), last.Label})
		}
		if heading := group[0].Group(); len(progress) > 0 {
			page.Heading(headingProgress.With("group", heading, "passed", passed, "count", len(group)))
		} else {
			page.Heading(heading)
		}
		page.Table(rows)
	}
	return page.String()
}

var (
	helpList     = text.Entry{EN: "List the problems", KO: "문제 목록을 보여 줍니다"}
	helpListLong = text.Entry{
		EN: "WORDS may be parts of a title in either language, a number, a site or a year.\nIn a work folder of serve, each problem shows its last verdict on the page.",
		KO: "제목의 일부(한국어나 영어), 번호, 사이트, 연도로 찾을 수 있습니다.\nserve의 작업 폴더에서 실행하면 브라우저에서 마지막으로 채점한 결과도 보여 줍니다.",
	}
	headingProgress = text.Entry{EN: "{group}: {passed} of {count} passed", KO: "{group}: {count}문제 중 {passed}문제 통과"}
	msgNoneWithWord = text.Entry{
		EN: `no problem has "{word}" in its name. You can add it with {init}`,
		KO: `이름에 "{word}"{이/가} 들어간 문제가 없습니다. 직접 추가하려면: {init}`,
	}
)
