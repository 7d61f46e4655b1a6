package cli

import (
	"errors"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"

	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/view/transcript"
)

func (a *app) traceCommand() *cobra.Command {
	var shown showing
	var asJSON, ascii bool
	command := a.problemCommand(usage{line: "trace PROBLEM [FILE]", short: helpTrace, long: helpFile, most: 1},
		func(p *problem.Problem, args []string) error {
			if shown.phase != "" && !shown.command.Flags().Changed("step") {
				return msgPhaseNeedsStep.With()
			}
			run, warnings, err := a.openRun(p, fileArgument(args), &shown)
			if err != nil {
				return err
			}
			style := view.Style{Screen: terminal.Detect(a.Out), Language: a.language, ASCII: ascii}
			if asJSON {
				return unlessReaderLeft(transcript.JSON(terminal.ASCIIJSON{Out: a.Out}, run.Run, style, run.Step, warnings))
			}
			return unlessReaderLeft(transcript.Text(a.Out, run.Run, style, run.Step))
		})
	a.showingFlags(command, &shown, flagTraceStep)
	command.Flags().StringVar(&shown.phase, "phase", "", a.word(flagTracePhase))
	a.completeFrom(command, "phase", shownPhases)
	command.Flags().BoolVar(&ascii, "ascii", false, a.word(flagTraceASCII))
	a.jsonFlag(command, &asJSON)
	return command
}

func shownPhases(p *problem.Problem) (ids []string) {
	for _, phase := range p.Scene().Phases {
		if !phase.Hidden {
			ids = append(ids, phase.ID)
		}
	}
	return ids
}

// unlessReaderLeft drops the error of writing to a pipe whose reader, such as head, has had enough.
func unlessReaderLeft(err error) error {
	const brokenPipe, pipeClosing, notConnected = 109, 232, 233 // as Windows numbers them
	code, _ := errors.AsType[syscall.Errno](err)
	if code == syscall.EPIPE || runtime.GOOS == "windows" && (code == brokenPipe || code == pipeClosing || code == notConnected) {
		return nil
	}
	return err
}

var (
	helpTrace     = text.Entry{EN: "Draw each step in the terminal, and say why it happens", KO: "단계마다 격자를 그리고 무슨 일이 왜 일어나는지 설명합니다"}
	flagTraceStep = text.Entry{EN: "show only step `N`; 0 is the start", KO: "`N`단계만 보여 줍니다 (0은 처음 상태)"}

	flagTracePhase    = text.Entry{EN: "with --step, show only the phase `ID` of that step", KO: "--step으로 고른 단계에서 `ID` 장면만 보여 줍니다"}
	msgPhaseNeedsStep = text.Entry{EN: "--phase needs --step N to say which step", KO: "--phase를 쓰려면 --step N으로 단계도 지정해 주세요"}

	flagTraceASCII = text.Entry{EN: "draw with ASCII characters only", KO: "화살표 같은 기호를 ASCII 문자로만 그립니다"}
)
