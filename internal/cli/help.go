package cli

import (
	"github.com/spf13/cobra"

	"sangeo/internal/cli/flags"
	"sangeo/internal/text"
)

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use: "help [COMMAND]", Short: a.word(helpHelp),
		ValidArgsFunction: func(help *cobra.Command, _ []string, _ string) (names []string, _ cobra.ShellCompDirective) {
			for _, command := range help.Root().Commands() {
				if !command.Hidden {
					names = append(names, command.Name())
				}
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(help *cobra.Command, args []string) (err error) {
			command := help.Root()
			if len(args) > 0 {
				if command, err = findCommand(command, args[0]); err != nil {
					return err
				}
			}
			return a.help(command)
		},
	}
}

func (a *app) help(command *cobra.Command) error {
	page := a.page()
	flags.Help(page.Page, command, a.commandLine)
	return a.print(page.String())
}

var helpHelp = text.Entry{EN: "Show a command's help", KO: "명령의 도움말을 보여 줍니다"}
