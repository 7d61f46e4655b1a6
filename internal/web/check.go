package web

import (
	"cmp"
	"context"
	"time"

	"sangeo/internal/check"
	"sangeo/internal/decode"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

func (c *call) checkRequest(source string) (workbench.CheckRequest, error) {
	p, err := c.problem()
	request := workbench.NewCheckRequest(p, workbench.Program{Source: source, Tools: c.options.Tools})
	request.Seed, request.Language = cmp.Or(c.Seed, workbench.FreshSeed()), c.language
	request.Progress = func(stage check.Stage, runs int) { c.tellSeldom(workbench.Progress(stage, runs)) }
	request.Building = func(what text.Message) { c.tell(what) }
	request.Early = request.Building
	return request, err
}

// check judges a source now and after each save, until the page leaves.
func (c *call) check() error {
	source, err := c.folder.source(c.Source)
	if err != nil {
		return err
	}
	request, err := c.checkRequest(source)
	if err != nil {
		return err
	}
	return c.asJob(func(j *job) error {
		if c.Wait {
			c.send(line{})
			if err := workbench.AwaitSave(j.ctx, source); err != nil {
				return err
			}
		}
		var code []byte
		started := func() {
			err := j.takeTurn()
			if err == nil {
				code, err = c.folder.read(c.Source) // a link may have taken its place
			}
			if err == nil && request.Problem.Folder != nil {
				_, err = c.problemFolder()
			}
			if err != nil {
				j.cancel(err)
			}
		}
		return workbench.Watch(j.ctx, request, started, func(result *workbench.CheckResult, err error) {
			if j.endTurn(); err != nil {
				c.send(line{Error: c.word(err)})
				return
			}
			report := c.report(result, decode.Text(code))
			if err := c.remember(result); err != nil {
				report.Warnings = append(report.Warnings, c.word(msgNotRemembered.With("why", err)))
			}
			c.send(line{Result: report})
		})
	})
}

// remember keeps the verdict for the list. A check with a given seed repeats one from a group's
// table, which may be anyone's.
func (c *call) remember(result *workbench.CheckResult) error {
	if c.Seed != 0 {
		return nil
	}
	return c.folder.addVerdict(verdictLine{c.Problem, c.Source, result.Verdict, time.Now().Truncate(time.Second)})
}

type member struct {
	Source  string `json:"source"`
	Verdict string `json:"verdict"`
	Name    string `json:"name"`
	Time    string `json:"time"`
	Memory  string `json:"memory"`
	Finding string `json:"finding"`
}

func (c *call) group() error {
	one, err := c.checkRequest("")
	if err != nil {
		return err
	}
	request := workbench.GroupRequest{CheckRequest: one, Sources: make([]string, len(c.Sources))}
	for i, name := range c.Sources {
		if request.Sources[i], err = c.folder.source(name); err != nil {
			return err
		}
	}
	number := 0
	turn := func() text.Message {
		return msgWhoseTurn.With("number", number, "total", len(c.Sources), "source", c.Sources[number-1])
	}
	request.Turn = func(text.Message) { number++; c.tell(turn()) }
	request.Progress = func(stage check.Stage, runs int) {
		c.tellSeldom(msgTurnProgress.With("turn", turn(), "progress", workbench.Progress(stage, runs)))
	}
	return c.inTurn(func(ctx context.Context) error {
		group, err := workbench.CheckGroup(ctx, request)
		if err != nil {
			return err
		}
		members, passed := []member{}, 0
		for i, judged := range group.Members {
			if members = append(members, c.member(c.Sources[i], judged)); judged.Err == nil && judged.Result.Verdict == check.Passed {
				passed++
			}
		}
		headline := workbench.HeadingGroup.With("passed", passed, "count", len(members), "seed", request.Seed)
		return c.reply(map[string]any{"headline": c.word(headline), "seed": request.Seed, "members": members})
	})
}

func (c *call) member(source string, judged workbench.Member) member {
	if judged.Err != nil {
		return member{Source: source, Verdict: "unjudged", Name: c.word(workbench.NotJudged), Finding: c.word(judged.Err)}
	}
	result := judged.Result
	row := member{Source: source, Verdict: string(result.Verdict), Name: c.word(result.Verdict.Name()), Finding: c.word(result.Finding())}
	if result.Verdict != check.CompileError {
		slowest, memory := result.Usage()
		row.Time, row.Memory = check.Seconds(slowest), check.Megabytes(memory)
	}
	return row
}

var (
	msgWhoseTurn     = text.Entry{EN: "{number} of {total}: {source}", KO: "{total}개 중 {number}번째: {source}"}
	msgTurnProgress  = text.Entry{EN: "{turn} ({progress})", KO: "{turn} ({progress})"}
	msgNotRemembered = text.Entry{EN: "This verdict could not be kept for the list: {why}", KO: "채점 결과를 작업 폴더에 기록하지 못했습니다: {why}"}
)
