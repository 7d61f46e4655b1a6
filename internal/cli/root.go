package cli

import (
	"runtime/debug"

	"github.com/spf13/cobra"

	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// version is stamped in by the release tool.
var version string

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}

func (a *app) root() *cobra.Command {
	cobra.MousetrapHelpText = "" // welcome handles a double-click, in the user's language
	cobra.EnableCommandSorting = false

	var showVersion bool
	var language string
	root := &cobra.Command{
		Use: "sangeo", Short: a.word(helpRoot), Example: a.examples(),
		SilenceErrors: true, SilenceUsage: true, Args: a.knownCommand,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		PersistentPreRunE: func(*cobra.Command, []string) error {
			if _, known := parseLanguage(language); !known && language != "" {
				return msgNoSuchLanguage.With("name", language)
			}
			return nil
		},
		RunE: func(root *cobra.Command, _ []string) error {
			if showVersion {
				return a.print("sangeo " + currentVersion() + "\n")
			}
			return a.welcome(root)
		},
	}
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	root.SetHelpFunc(func(command *cobra.Command, _ []string) { _ = a.help(command) })
	root.SetHelpCommand(a.helpCommand())
	root.SetFlagErrorFunc(flagError)
	root.Flags().BoolVar(&showVersion, "version", false, a.word(flagVersion))
	root.PersistentFlags().StringVar(&language, "lang", "", a.word(flagLang))
	root.PersistentFlags().BoolP("help", "h", false, a.word(flagHelp))
	completeWith(root, "lang", string(text.Korean), string(text.English))
	root.AddCommand(
		a.listCommand(), a.rulesCommand(), a.explainCommand(), a.newCommand(), a.initCommand(),
		a.checkCommand(), a.traceCommand(), a.replayCommand(), a.diffCommand(),
		a.solveCommand(), a.validateCommand(), a.genCommand(), a.exportCommand(), a.completionCommand(),
	)
	return root
}

func (a *app) knownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	_, err := findCommand(root, args[0])
	if err == nil { // it differs in letter case only
		return msgLowerCase.With("name", args[0])
	}
	return err
}

func findCommand(root *cobra.Command, name string) (*cobra.Command, error) {
	var names []string
	var commands []*cobra.Command
	for _, command := range root.Commands() {
		if !command.Hidden {
			names, commands = append(names, command.Name()), append(commands, command)
		}
	}
	index, err := problem.Choose(kindCommand, name, names)
	if err != nil {
		return nil, err
	}
	return commands[index], nil
}

// welcome shows the help. After a double-click the window would close at once, so it waits.
func (a *app) welcome(root *cobra.Command) error {
	if err := a.help(root); err != nil || !terminal.OwnsConsole() {
		return err
	}
	page := a.page()
	page.Gap()
	page.Say(msgDoubleClicked)
	err := a.print(page.String())
	terminal.WaitForKey(a.In)
	return err
}

func (a *app) examples() string {
	id := a.problems[0].ID
	return "sangeo check " + id + " Main.java\nsangeo trace " + id + " input.txt\nsangeo help check"
}

var (
	helpRoot = text.Entry{
		EN: "sangeo judges your solution to a grid simulation problem, hands you the smallest counterexample, and names the rule that you misread.",
		KO: "sangeo(상어)는 격자 시뮬레이션 문제의 풀이를 채점해서, 가장 작은 반례와 잘못 이해한 규칙을 찾아 줍니다.",
	}
	flagVersion = text.Entry{EN: "print the version", KO: "버전을 출력합니다"}
	flagLang    = text.Entry{EN: "the language of messages: `ko|en`", KO: "메시지 언어: `ko|en`"}
	flagHelp    = text.Entry{EN: "show this help", KO: "도움말을 보여 줍니다"}
	kindCommand = text.Entry{EN: "command", KO: "명령"}

	msgLowerCase      = text.Entry{EN: `write the command "{name}" in lower case`, KO: `명령 "{name}"{은/는} 소문자로 써 주세요`}
	msgNoSuchLanguage = text.Entry{EN: `--lang is ko or en, not "{name}"`, KO: `--lang에는 ko나 en만 쓸 수 있습니다 (받은 값: "{name}")`}
	msgDoubleClicked  = text.Entry{
		EN: "sangeo runs in a terminal. Open this folder in Explorer, type cmd in the address bar, and enter one of the commands above.\nPress any key to close this window.",
		KO: "sangeo는 터미널에서 쓰는 프로그램입니다. 탐색기에서 이 폴더를 열고 주소창에 cmd를 입력한 다음, 위의 명령을 실행해 보세요.\n아무 키나 누르면 창이 닫힙니다.",
	}
)
