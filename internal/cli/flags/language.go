package flags

import (
	"strings"

	"github.com/spf13/cobra"

	"sangeo/internal/text"
)

// Language adds --language, which stores the suffix of the language's files: cpp, java or py.
func Language(command *cobra.Command, suffix *string, language text.Language) {
	command.Flags().Var(sourceSuffix{suffix}, "language", flagProgramLanguage.In(language))
	Offer(command, "language", "cpp", "java", "python")
}

// A sourceSuffix is a flag's programming language.
type sourceSuffix struct{ target *string }

func (s sourceSuffix) Type() string   { return "language" }
func (s sourceSuffix) String() string { return *s.target }

func (s sourceSuffix) Set(value string) error {
	switch strings.ToLower(value) {
	case "cpp", "c++":
		*s.target = "cpp"
	case "java":
		*s.target = "java"
	case "python", "python3", "py", "pypy":
		*s.target = "py"
	default:
		return valueProgramLanguage.With()
	}
	return nil
}

var (
	flagProgramLanguage  = text.Entry{EN: "the programming language: `cpp|java|python`", KO: "프로그래밍 언어: `cpp|java|python`"}
	valueProgramLanguage = text.Entry{EN: "cpp, java or python", KO: "cpp, java, python 중 하나"}
)
