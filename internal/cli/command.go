package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"sangeo/internal/problem"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// A usage describes a command whose first argument is a problem.
type usage struct {
	line        string // such as "solve PROBLEM [FILE]"
	short       text.Entry
	long        text.Entry // optional
	least, most int        // how many arguments follow the problem; most is -1 for any number
}

// problemCommand makes a command that finds its problem and hands run the other arguments.
func (a *app) problemCommand(u usage, run func(p *problem.Problem, args []string) error) *cobra.Command {
	return &cobra.Command{
		Use: u.line, Short: a.word(u.short), Long: u.long.Template(a.language),
		ValidArgsFunction: func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			switch {
			case len(args) == 0 && strings.ContainsAny(typed, `./\`):
				return nil, cobra.ShellCompDirectiveFilterDirs
			case len(args) == 0:
				return a.problemNames(), cobra.ShellCompDirectiveNoFileComp
			case u.most >= 0 && len(args) > u.most:
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			return nil, cobra.ShellCompDirectiveDefault
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return msgNoProblem.With("list", a.commandLine("list"), "usage", u.line)
			}
			p, err := workbench.FindProblem(a.problems, args[0])
			switch {
			case err != nil && slices.ContainsFunc(args, func(arg string) bool { _, err := a.problems.Find(arg); return err == nil }):
				return msgProblemFirst.With("usage", u.line)
			case err != nil:
				return err
			case len(args)-1 < u.least:
				return msgTooFewArguments.With("usage", u.line)
			case u.most >= 0 && len(args)-1 > u.most:
				return msgExtraArgument.With("argument", args[u.most+1], "usage", u.line)
			}
			return run(p, args[1:])
		},
	}
}

func (a *app) jsonFlag(command *cobra.Command, target *bool) {
	command.Flags().BoolVar(target, "json", false, a.word(flagJSON))
}

// flagError words pflag's errors in the user's language.
func flagError(command *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return unknownFlag(command, unknown)
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return msgFlagNeedsValue.With("flag", missing.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		wanted, worded := errors.AsType[text.Message](err)
		if !worded {
			wanted = wantedValue(invalid.GetFlag()).With()
		}
		return msgFlagValue.With("flag", invalid.GetFlag().Name, "wanted", wanted, "value", invalid.GetValue())
	}
	if syntax, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return msgFlagSyntax.With("flag", syntax.GetSpecifiedFlag())
	}
	return err
}

func unknownFlag(command *cobra.Command, unknown *pflag.NotExistError) error {
	var names []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	name := "--" + unknown.GetSpecifiedName()
	if shorthands := unknown.GetSpecifiedShortnames(); shorthands != "" {
		name = "-" + shorthands
	}
	if _, err := problem.Choose(kindFlag, name, names); err != nil {
		return err
	}
	return msgFlagSyntax.With("flag", name)
}

func wantedValue(flag *pflag.Flag) text.Entry {
	if strings.Contains(flag.Value.Type(), "int") {
		return valueNumber
	}
	return valueSwitch
}

var (
	flagJSON = text.Entry{EN: "print one JSON object", KO: "결과를 JSON 객체 하나로 출력합니다"}
	kindFlag = text.Entry{EN: "flag", KO: "옵션"}

	valueNumber = text.Entry{EN: "a whole number", KO: "정수"}
	valueSwitch = text.Entry{EN: "true or false", KO: "true나 false"}

	msgNoProblem = text.Entry{
		EN: "name a problem ({list} shows them).\nUsage: sangeo {usage}",
		KO: "문제를 지정해 주세요 (목록은 {list}).\n사용법: sangeo {usage}",
	}
	msgProblemFirst    = text.Entry{EN: "the problem comes first.\nUsage: sangeo {usage}", KO: "문제 번호를 먼저 써 주세요.\n사용법: sangeo {usage}"}
	msgTooFewArguments = text.Entry{EN: "an argument is missing.\nUsage: sangeo {usage}", KO: "인자가 부족합니다.\n사용법: sangeo {usage}"}
	msgExtraArgument   = text.Entry{
		EN: "unexpected argument \"{argument}\". A path with spaces needs quotes.\nUsage: sangeo {usage}",
		KO: "필요 없는 인자가 있습니다: \"{argument}\". 공백이 든 경로는 따옴표로 감싸 주세요.\n사용법: sangeo {usage}",
	}
	msgFlagNeedsValue = text.Entry{EN: "--{flag} needs a value", KO: "--{flag} 뒤에 값이 있어야 합니다"}
	msgFlagValue      = text.Entry{EN: `--{flag} takes {wanted}, not "{value}"`, KO: `--{flag}에는 {wanted}{이/가} 와야 합니다 (받은 값: "{value}")`}
	msgFlagSyntax     = text.Entry{
		EN: `"{flag}" is not a flag: write two hyphens and a lower-case name`,
		KO: `"{flag}": 옵션은 하이픈 두 개와 소문자 이름으로 씁니다`,
	}
)
