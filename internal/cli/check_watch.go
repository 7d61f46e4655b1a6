package cli

import (
	"cmp"
	"context"
	"os"

	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/watch"
)

// watchSource checks the source after each save, until Ctrl-C. It ends as the last check did.
func (r *checkRun) watchSource(ctx context.Context) error {
	if r.source == "" {
		return msgWatchNeedsSource.With()
	}
	var last error
	here, _ := os.Getwd()
	err := watch.File(ctx, r.source, func(round context.Context) {
		_ = os.Chdir(here) // the folder may have been replaced by another of its name
		result, err := r.judge(round)
		if round.Err() != nil { // a newer save, or Ctrl-C, has overtaken this check
			return
		}
		if err == nil {
			r.clearScreen()
			err = r.show(result)
			if failure := result.Counterexample; failure != nil {
				r.options.First = []problem.Case{{Name: r.word(nameLastFailure), Instance: failure.Instance, Heavy: failure.Heavy}}
			}
		}
		if last = err; r.exit(err) == exitError {
			last = errShown
		}
		r.note(msgWatching.With("path", r.source))
	})
	return cmp.Or(err, last)
}

func (r *checkRun) clearScreen() {
	if screen := terminal.Detect(r.Out); screen.Colour && !r.asJSON {
		_ = r.print("\x1b[H\x1b[2J")
	}
}

var (
	nameLastFailure     = text.Entry{EN: "the last counterexample", KO: "직전 반례"}
	msgWatchNeedsSource = text.Entry{EN: "--watch needs a SOURCE file to watch, not a command", KO: "--watch에는 명령이 아니라 지켜볼 SOURCE 파일이 필요합니다"}
	msgWatching         = text.Entry{EN: "save {path} to check it again; Ctrl+C ends", KO: "{path}{을/를} 저장하면 다시 채점합니다. 끝내려면 Ctrl+C를 누르세요"}
)
