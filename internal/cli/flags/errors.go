package flags

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// Error words pflag's errors in the user's language.
func Error(command *cobra.Command, err error) error {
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

// NotBetween is the error for a number whose bounds are known only once the command runs.
func NotBetween(flag string, value, least, most int) error {
	return msgFlagValue.With("flag", flag, "wanted", valueBetween.With("least", least, "most", most), "value", value)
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
	kindFlag     = text.Entry{EN: "flag", KO: "옵션"}
	valueNumber  = text.Entry{EN: "a whole number", KO: "정수"}
	valueSwitch  = text.Entry{EN: "true or false", KO: "true나 false"}
	valueBetween = text.Entry{EN: "a whole number from {least} to {most}", KO: "{least} 이상 {most} 이하의 정수"}

	msgFlagNeedsValue = text.Entry{EN: "--{flag} needs a value", KO: "--{flag} 뒤에 값이 있어야 합니다"}
	msgFlagValue      = text.Entry{EN: `--{flag} takes {wanted}, not "{value}"`, KO: `--{flag}에는 {wanted}{이/가} 와야 합니다 (받은 값: "{value}")`}
	msgFlagSyntax     = text.Entry{
		EN: `"{flag}" is not a flag: write two hyphens and a lower-case name`,
		KO: `"{flag}": 옵션은 하이픈 두 개와 소문자 이름으로 씁니다`,
	}
)
