package cli

import (
	"context"

	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// printReady prints nothing but the source, so that it can go to a file or the clipboard.
func (r *checkRun) printReady(ctx context.Context) error {
	if r.watch || r.asJSON {
		return msgReadyAlone.With()
	}
	ready, err := workbench.Ready(ctx, r.request.Problem, r.request.Program)
	if err != nil {
		return err
	}
	return r.print(ready)
}

var flagReady = text.Entry{
	EN: "print the source made ready to submit, and nothing else; your file is not changed",
	KO: "제출용으로 고친 소스만 출력합니다. 원본 파일은 바꾸지 않습니다",
}

var msgReadyAlone = text.Entry{
	EN: "--ready prints only the source, so it cannot go with --watch or --json",
	KO: "--ready는 소스만 출력하므로 --watch나 --json과 함께 쓸 수 없습니다",
}
