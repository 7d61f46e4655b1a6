package web

import (
	"context"
	"errors"
	"io/fs"

	"sangeo/internal/check"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

type member struct {
	badge
	Source  string `json:"source"`
	Time    string `json:"time"`
	Memory  string `json:"memory"`
	Finding string `json:"finding"`
}

func (c *call) group() error {
	one, err := c.checkRequest("")
	if err != nil {
		return err
	}
	request := workbench.GroupRequest{CheckRequest: one}
	members := make([]member, len(c.Sources))
	var judged []int // the rows of the sources that can be read
	for i, name := range c.Sources {
		if _, err := c.folder.stat(name); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return err
		}
		if source, err := c.folder.source(name); err != nil {
			members[i] = c.member(name, workbench.Member{Err: err})
		} else {
			request.Sources, judged = append(request.Sources, source), append(judged, i)
		}
	}
	number := 0
	turn := func() text.Message {
		return msgWhoseTurn.With("number", number, "total", len(judged), "source", c.Sources[judged[number-1]])
	}
	request.Turn = func(text.Message) { number++; c.tell(turn()) }
	request.Progress = func(stage check.Stage, runs int) {
		c.tellSeldom(msgTurnProgress.With("turn", turn(), "progress", workbench.Progress(stage, runs)))
	}
	c.restOn(c.Sources...)
	return c.inTurn(func(ctx context.Context) error {
		group, err := workbench.CheckGroup(ctx, request)
		if err != nil {
			return err
		}
		for i, row := range judged {
			members[row] = c.member(c.Sources[row], group.Members[i])
		}
		return c.reply(map[string]any{"headline": c.word(groupHeadline(members, request.Seed)), "seed": request.Seed, "members": members})
	})
}

// groupHeadline says so if the passes are of a narrow kind, which is the problem's and so everyone's.
func groupHeadline(members []member, seed uint64) text.Message {
	passed, scope := 0, check.FullScope
	for _, one := range members {
		if one.Verdict == check.Passed {
			passed, scope = passed+1, max(scope, one.Scope)
		}
	}
	headline := workbench.HeadingGroup.With("passed", passed, "count", len(members), "seed", seed)
	if scope != check.FullScope {
		return msgNarrowPasses.With("headline", headline, "label", workbench.Label(check.Passed, scope))
	}
	return headline
}

func (c *call) member(source string, judged workbench.Member) member {
	if judged.Err != nil {
		return member{Source: source, badge: badge{Verdict: "unjudged", Label: c.word(workbench.NotJudged)}, Finding: c.word(judged.Err)}
	}
	result := judged.Result
	row := member{Source: source, badge: c.badge(result.Verdict, result.Scope), Finding: c.word(result.Finding())}
	if result.Verdict != check.CompileError {
		slowest, memory := result.Usage()
		row.Time, row.Memory = check.Seconds(slowest), check.Megabytes(memory)
	}
	return row
}

var (
	msgWhoseTurn    = text.Entry{EN: "{number} of {total}: {source}", KO: "{total}개 중 {number}번째: {source}"}
	msgTurnProgress = text.Entry{EN: "{turn} ({progress})", KO: "{turn} ({progress})"}
	msgNarrowPasses = text.Entry{EN: "{headline} · {label}", KO: "{headline} · {label}"}
)
