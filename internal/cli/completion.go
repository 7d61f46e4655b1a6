package cli

import (
	"github.com/spf13/cobra"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

func (a *app) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use: "completion bash|zsh|fish|powershell", Short: a.word(helpCompletion), ValidArgs: shells,
		Example: "source <(sangeo completion bash)\nsangeo completion powershell | Out-String | Invoke-Expression",
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) != 1 {
				return msgTooFewArguments.With("usage", command.Use)
			}
			index, err := problem.Choose(kindShell, args[0], shells)
			if err != nil {
				return err
			}
			switch root := command.Root(); shells[index] {
			case "bash":
				return root.GenBashCompletionV2(a.Out, true)
			case "zsh":
				return root.GenZshCompletion(a.Out)
			case "fish":
				return root.GenFishCompletion(a.Out, true)
			default:
				return root.GenPowerShellCompletionWithDesc(a.Out)
			}
		},
	}
}

func (a *app) problemNames() []string {
	var names []string
	for _, p := range a.problems {
		for _, name := range append([]string{p.ID}, p.Aliases...) {
			names = append(names, cobra.CompletionWithDesc(name, a.word(p.Title)))
		}
	}
	return names
}

// completeFrom offers values that depend on the problem, such as (*problem.Problem).ShapeNames.
func (a *app) completeFrom(command *cobra.Command, flag string, values func(*problem.Problem) []string) {
	_ = command.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			if p, err := a.problems.Find(args[0]); err == nil {
				return values(p), cobra.ShellCompDirectiveNoFileComp
			}
		}
		return nil, cobra.ShellCompDirectiveNoFileComp
	})
}

var (
	helpCompletion = text.Entry{EN: "Print a shell's completion script", KO: "셸 자동 완성 스크립트를 출력합니다"}
	kindShell      = text.Entry{EN: "shell", KO: "셸"}
)
