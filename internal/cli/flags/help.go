package flags

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// Help replaces cobra's own page, which speaks English only and cannot align Hangul. commandLine
// writes a command as the user would type it.
func Help(page *terminal.Page, command *cobra.Command, commandLine func(...string) string) {
	page.Say(command.Short)
	if command.Long != "" {
		page.Gap()
		page.Say(command.Long)
	}
	page.Heading(headingUsage)
	if command.HasParent() {
		page.Verbatim(commandLine() + " " + command.Use)
	} else {
		page.Verbatim(commandLine("COMMAND", "PROBLEM", "..."))
		page.Heading(headingCommands)
		page.Table(commandRows(command))
	}
	page.Heading(headingFlags)
	page.Table(append(flagRows(command.LocalFlags()), flagRows(command.InheritedFlags())...))
	if command.Example != "" {
		page.Heading(headingExamples)
		page.Verbatim(strings.ReplaceAll(command.Example, "sangeo", commandLine()))
	}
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
	headingUsage    = text.Entry{EN: "Usage", KO: "사용법"}
	headingCommands = text.Entry{EN: "Commands", KO: "명령"}
	headingFlags    = text.Entry{EN: "Flags", KO: "옵션"}
	headingExamples = text.Entry{EN: "Examples", KO: "예시"}
)
