package cli

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sangeo/internal/run"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// canAsk is a variable so that a test can stand in for a terminal.
var canAsk = func(s Streams) bool { return terminal.IsKeyboard(s.In) && terminal.Detect(s.Err).IsTerminal }

// withConsent runs a command. If that stops for want of consent, it asks, and on a yes runs it again.
func (a *app) withConsent(command func() error) error {
	err := command()
	needed, is := errors.AsType[*workbench.NeedsConsent](err)
	if !is || !canAsk(a.Streams) {
		return err
	}
	a.warn(needed.Message)
	fmt.Fprint(a.Err, a.word(askConsent), " ")
	answer, _ := bufio.NewReader(a.In).ReadString('\n')
	// ㅛ is the Y key while the keyboard writes Hangul.
	if !slices.Contains([]string{"y", "yes", "ㅛ", "예", "네"}, strings.ToLower(strings.TrimSpace(answer))) {
		return msgDeclined.With()
	}
	if err := workbench.GiveConsent(); err != nil {
		return err
	}
	return command()
}

// withWayToAgree adds, to an error that nobody could be asked about, how to agree.
func withWayToAgree(err error) error {
	if needed, is := errors.AsType[*workbench.NeedsConsent](err); is {
		return msgWayToAgree.With("why", needed.Message, "variable", run.TrustVariable)
	}
	return err
}

var (
	askConsent = text.Entry{
		EN: "Run such programs, now and from now on? [y/N]",
		KO: "이런 프로그램을 이번에도, 앞으로도 실행할까요? [y/N]",
	}
	msgDeclined   = text.Entry{EN: "you did not agree, so the programs were not run", KO: "동의하지 않아 프로그램을 실행하지 않았습니다"}
	msgWayToAgree = text.Entry{
		EN: "{why}\nTo agree, set the variable {variable} to 1, or run this in a terminal, where it asks once.",
		KO: "{why}\n동의하려면 {variable} 환경 변수를 1로 지정하거나, 터미널에서 실행해 한 번만 답해 주세요.",
	}
)
