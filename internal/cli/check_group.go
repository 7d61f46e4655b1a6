package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"sangeo/internal/check"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// checkGroup judges several sources, and ends as the worst of them does.
func (r *checkRun) checkGroup(ctx context.Context, status *status) error {
	if r.watch {
		return msgWatchOne.With()
	}
	request := workbench.GroupRequest{CheckRequest: r.request, Sources: r.group}
	var turn text.Message
	request.Turn = func(whose text.Message) { turn = whose; status.hold(whose) }
	request.Progress = func(stage check.Stage, runs int) {
		status.progress.Show(func() string { return r.word(turn) + ": " + r.word(workbench.Progress(stage, runs)) })
	}
	group, err := workbench.CheckGroup(ctx, request)
	if status.clear(); err != nil {
		return err
	}
	if r.asJSON {
		err = r.printJSON(group.JSON())
	} else {
		err = r.print(r.groupReport(group))
	}
	if err != nil {
		return err
	}
	for _, member := range group.Members {
		switch {
		case member.Err != nil:
			err = errShown
		case member.Result.SaveError != nil:
			return msgNotSaved.With("why", member.Result.SaveError)
		case member.Result.Verdict != check.Passed && !errors.Is(err, errShown):
			err = endingOf(member.Result.Verdict)
		}
	}
	return err
}

func (r *checkRun) groupReport(group *workbench.GroupResult) string {
	page := r.page()
	rows := [][]string{nil}
	for _, heading := range []text.Entry{workbench.ColumnFile, workbench.ColumnVerdict, workbench.ColumnTime, workbench.ColumnMemory, workbench.ColumnFinding} {
		rows[0] = append(rows[0], page.Screen.Paint(terminal.Bold, r.word(heading)))
	}
	passed, example, saved := 0, "", false
	var notes []text.Message
	for _, member := range group.Members {
		rows = append(rows, r.memberRow(page.Screen, member))
		result := member.Result
		if result == nil {
			continue
		}
		if result.Verdict == check.Passed {
			passed++
		} else if example == "" {
			example = member.Source
		}
		saved = saved || result.Saved != nil
		for _, note := range result.Notes {
			if !slices.ContainsFunc(notes, func(known text.Message) bool { return known.Error() == note.Error() }) {
				notes = append(notes, note)
			}
		}
	}
	page.Banner(terminal.Bold, workbench.HeadingGroup.With("passed", passed, "count", len(group.Members), "seed", r.request.Seed))
	page.Gap()
	page.Table(rows)
	r.tellList(page, terminal.Bold, workbench.HeadingFolder, notes)
	page.Gap()
	if saved {
		page.Say(msgGroupSaved.With("folder", terminal.Safe(r.request.Out)))
	}
	if r.request.Program.Source = example; example != "" {
		page.Lines([]string{r.word(nextReport) + ": " + terminal.Safe(r.repeatLine())})
	}
	return strings.TrimRight(page.String(), "\n") + "\n"
}

func (r *checkRun) memberRow(screen terminal.Screen, member workbench.Member) []string {
	const none, mostRunes = "-", 160
	row := func(style terminal.Style, verdict text.Entry, time, memory string, finding any) []string {
		name := r.firstLines(member.Source, 1, mostRunes)[0]
		said := strings.Join(strings.Fields(r.word(finding)), " ")
		return []string{name, screen.Paint(style, r.word(verdict)), time, memory, r.firstLines(said, 1, mostRunes)[0]}
	}
	if member.Err != nil {
		return row(terminal.Caution, workbench.NotJudged, none, none, member.Err)
	}
	result := member.Result
	style, label := styleOf(result.Verdict), workbench.Label(result.Verdict, result.Scope)
	if result.Verdict == check.CompileError {
		return row(style, label, none, none, result.Finding())
	}
	time, memory := result.Usage()
	return row(style, label, check.Seconds(time), check.Megabytes(memory), result.Finding())
}

var (
	msgGroupSaved = text.Entry{
		EN: "Each counterexample is in {folder}, under its source's name.",
		KO: "반례는 {folder} 폴더에 소스 이름별로 저장했습니다.",
	}
	nextReport  = text.Entry{EN: "One source's whole report", KO: "소스 하나의 자세한 결과"}
	msgWatchOne = text.Entry{EN: "--watch takes one source file", KO: "--watch에는 소스 파일 하나만 줄 수 있습니다"}
)
