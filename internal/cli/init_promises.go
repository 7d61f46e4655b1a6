package cli

import (
	"bufio"
	"path/filepath"
	"strings"

	"sangeo/internal/cli/render"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// An answer is a flag that is yes, no, or not given.
type answer struct{ value *bool }

func (a *answer) Type() string   { return "yes|no" }
func (a *answer) String() string { return "" }

func (a *answer) Set(word string) error {
	switch strings.ToLower(strings.TrimSpace(word)) {
	case "yes", "y", "true", "예", "네", "ㅇ", "ㅛ": // ㅛ and ㅜ are y and n on a Korean keyboard
		a.value = new(true)
	case "no", "n", "false", "아니요", "아니오", "ㄴ", "ㅜ":
		a.value = new(false)
	default:
		return valueYesOrNo.With()
	}
	return nil
}

// answers are the user's word on the two promises.
type answers struct{ complete, several answer }

func (a answers) promises() workbench.Promises {
	return workbench.Promises{FormatIsComplete: a.complete.value != nil && *a.complete.value, SeveralAnswers: a.several.value}
}

// askPromises asks what neither the flags nor the folder have said, and keeps the answers.
func (a *app) askPromises(dir string, given answers, result *workbench.InitResult) error {
	keyboard := bufio.NewScanner(a.In)
	if result.Format != "" && given.complete.value == nil {
		complete := a.ask(keyboard, askComplete.With("path", filepath.Join(dir, "format.txt")))
		result.Promises.FormatIsComplete = complete != nil && *complete
	}
	if result.Promises.SeveralAnswers == nil {
		result.Promises.SeveralAnswers = a.ask(keyboard, askSeveral.With())
	}
	return workbench.SetPromises(dir, result.Promises)
}

// ask returns nil for "I don't know".
func (a *app) ask(keyboard *bufio.Scanner, question text.Message) *bool {
	page := a.page()
	page.Say(terminal.Safe(a.word(question)))
	_ = a.print("\n" + page.String())
	var given answer
	for a.print(a.word(askChoices)+" ") == nil && keyboard.Scan() && strings.TrimSpace(keyboard.Text()) != "" {
		if given.Set(keyboard.Text()) == nil {
			break
		}
	}
	return given.value
}

// showUnsaid says how to state the promises that the folder still lacks.
func (a *app) showUnsaid(page render.Page, dir string, result *workbench.InitResult) {
	lacksComplete := result.Format != "" && !result.Promises.FormatIsComplete
	if !lacksComplete && result.Promises.SeveralAnswers != nil {
		return
	}
	page.Heading(titleInitUnsaid)
	page.Indented(msgInitUnsaid.With("path", filepath.Join(dir, "metadata.yaml")))
	if lacksComplete {
		page.Indented(msgInitSayComplete)
	}
	if result.Promises.SeveralAnswers == nil {
		page.Indented(msgInitSaySeveral)
	}
}

var (
	valueYesOrNo = text.Entry{EN: "yes or no", KO: "yes나 no"}

	flagInitComplete = text.Entry{
		EN: "`yes|no`: format.txt states every promise that the statement makes about the input",
		KO: "`yes|no`: 문제에 적힌 입력 조건이 format.txt에 빠짐없이 들어 있는지",
	}
	flagInitSeveral = text.Entry{EN: "`yes|no`: an input may have more than one right output", KO: "`yes|no`: 한 입력에 정답이 여러 개일 수 있는지"}

	askComplete = text.Entry{
		EN: "Does {path} state every promise that the statement makes about the input, such as \"N is odd\" or \"there is always a way out\"? You can mend the file before you answer.",
		KO: "\"N은 홀수\", \"나가는 길이 항상 있다\"처럼 문제에 적힌 입력 조건이 {path}에 빠짐없이 들어 있나요? 파일을 먼저 고치고 답해도 됩니다.",
	}
	askSeveral = text.Entry{
		EN: "May an input have more than one right output, as in \"print any of them\" or with an allowed error?",
		KO: "\"아무거나 출력한다\"거나 오차를 허용하는 문제처럼, 한 입력에 정답이 여러 개일 수 있나요?",
	}
	askChoices = text.Entry{EN: "y, n, or Enter if you don't know:", KO: "예는 y, 아니요는 n, 모르면 Enter:"}

	titleInitUnsaid = text.Entry{EN: "Say what only the statement can tell", KO: "문제를 읽어야 알 수 있는 것"}
	msgInitUnsaid   = text.Entry{
		EN: "Until then a program that disagrees may be said only to differ, not to be wrong. Write in {path}:",
		KO: "이것을 적기 전에는 답이 달라도 틀렸다고 하지 않고 다르다고만 할 수 있습니다. {path} 파일에 적어 주세요.",
	}
	msgInitSayComplete = text.Entry{
		EN: "\"formatIsComplete: true\", once format.txt states every promise about the input. Deleting \"guess\" does not say this.",
		KO: "format.txt에 입력 조건을 빠짐없이 적었다면 \"formatIsComplete: true\". guess를 지우는 것만으로는 안 됩니다.",
	}
	msgInitSaySeveral = text.Entry{
		EN: "\"isSpecialJudge: false\" if each input has one right output, or else \"isSpecialJudge: true\".",
		KO: "입력마다 정답이 하나뿐이면 \"isSpecialJudge: false\", 여러 개일 수 있으면 \"isSpecialJudge: true\".",
	}
)
