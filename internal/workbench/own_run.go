package workbench

import (
	"context"
	"os"
	"slices"
	"strings"

	"sangeo/internal/decode"
	"sangeo/internal/departure"
	"sangeo/internal/problem"
	"sangeo/internal/program"
	"sangeo/internal/text"
	"sangeo/internal/view"
)

// An OwnRun is what a program's own variables and prints show on one input.
type OwnRun struct {
	*departure.Finding
	Problem *problem.Problem
	Input   *problem.Instance

	// NoVariables says why only prints could be read, if that is so.
	NoVariables error

	code []string // the lines of the source
}

// An ownReader reads the runs of one program.
type ownReader struct {
	*departure.Reader
	problem     *problem.Problem
	code        []string
	noVariables error
}

func learn(ctx context.Context, p *problem.Problem, built *program.Program, source string, limits program.Limits) (r *ownReader, err error) {
	defer departure.Survive(&err)
	r = &ownReader{problem: p}
	if data, err := os.ReadFile(source); err == nil {
		r.code = strings.Split(strings.ReplaceAll(decode.Text(data), "\r\n", "\n"), "\n")
	}
	record := departure.PrintsOnly(built)
	if recorder, err := built.Recorder(ctx); err == nil {
		record = recorder.Run
	} else {
		r.noVariables = err
	}
	r.Reader, err = departure.Learn(ctx, p, built.RunWarm, record, limits)
	return r, err
}

// read returns a run even beside an error, unless that is a fault of ours.
func (r *ownReader) read(ctx context.Context, input *problem.Instance, options departure.Options) (own *OwnRun, err error) {
	defer departure.Survive(&err)
	finding, err := r.Read(ctx, input, options)
	return &OwnRun{Finding: finding, Problem: r.problem, Input: input, NoVariables: r.noVariables, code: r.code}, err
}

// A CodeLine is a line of the program's source.
type CodeLine struct {
	Number int
	Text   string
	Marked bool
}

// Excerpt returns the lines behind the departure, or else those of the crash, in their context.
func (o *OwnRun) Excerpt() []CodeLine {
	switch {
	case o.Departure != nil:
		return o.excerpt(o.Departure.Source.First, o.Departure.Source.Last, o.Departure.Source.Wrote > 0)
	case o.Crash != nil:
		return o.excerpt(o.Crash.Line, o.Crash.Line, true)
	}
	return nil
}

func (o *OwnRun) excerpt(first, last int, marked bool) (lines []CodeLine) {
	const before, after, most = 3, 1, 14
	if first == 0 || first > len(o.code) {
		return nil
	}
	margin := -1
	for number := max(1, first-before); number <= min(len(o.code), last+after) && len(lines) < most; number++ {
		line := strings.TrimRight(strings.ReplaceAll(o.code[number-1], "\t", "    "), " ")
		if indent := len(line) - len(strings.TrimLeft(line, " ")); line != "" {
			lines = append(lines, CodeLine{number, line, marked && number == first})
			if margin < 0 || indent < margin {
				margin = indent
			}
		}
	}
	for i := range lines {
		lines[i].Text = lines[i].Text[margin:]
	}
	return lines
}

// Recording returns the run for a replay, or nil if none of it can be drawn.
func (o *OwnRun) Recording() *view.Recording {
	if o == nil || o.Frames == nil {
		return nil
	}
	return &view.Recording{Title: titleOwnRun, Frames: slices.Values(o.Frames)}
}

var titleOwnRun = text.Entry{EN: "Your program", KO: "내 코드"}
