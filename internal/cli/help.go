package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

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

// help replaces cobra's own page, which speaks English only and cannot align Hangul.
func (a *app) help(command *cobra.Command) error {
	page := a.page()
	page.Say(command.Short)
	if command.Long != "" {
		page.Gap()
		page.Say(command.Long)
	}
	page.Heading(headingUsage)
	if command.HasParent() {
		page.Verbatim(a.commandLine() + " " + command.Use)
	} else {
		page.Verbatim(a.commandLine("COMMAND", "PROBLEM", "..."))
		page.Heading(headingCommands)
		page.Table(commandRows(command))
	}
	page.Heading(headingFlags)
	page.Table(append(flagRows(command.LocalFlags()), flagRows(command.InheritedFlags())...))
	if command.Example != "" {
		page.Heading(headingExamples)
		page.Verbatim(strings.ReplaceAll(command.Example, "sangeo", a.commandLine()))
	}
	return a.print(page.String())
}

func commandRows(root *cobra.Command) (rows [][]string) {
	for _, command := range root.Commands() {
		if !command.Hidden {
			rows = append(rows, []string{command.Name(), command.Short})
		}
	}
	return rows
}

// flagRows names a flag's value by the word in back quotes in its usage, as pflag does.
func flagRows(flags *pflag.FlagSet) (rows [][]string) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			value, usage := pflag.UnquoteUsage(flag)
			rows = append(rows, []string{"--" + flag.Name + " " + value, usage})
		}
	})
	return rows
}

var (
	helpHelp        = text.Entry{EN: "Show a command's help", KO: "명령의 도움말을 보여 줍니다"}
	headingUsage    = text.Entry{EN: "Usage", KO: "사용법"}
	headingCommands = text.Entry{EN: "Commands", KO: "명령"}
	headingFlags    = text.Entry{EN: "Flags", KO: "옵션"}
	headingExamples = text.Entry{EN: "Examples", KO: "예시"}
)
