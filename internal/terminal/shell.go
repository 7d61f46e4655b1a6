package terminal

import (
	"os"
	"runtime"
	"strings"
	"unicode"
)

// A Shell is what reads the commands that we suggest.
type Shell int

// The shells, which differ in how they quote.
const (
	Posix Shell = iota
	Cmd
	PowerShell
)

// DetectShell tells the shells of Windows apart by the variables that they set.
func DetectShell() Shell {
	switch {
	case runtime.GOOS != "windows" || os.Getenv("MSYSTEM") != "":
		return Posix
	case os.Getenv("PROMPT") != "":
		return Cmd
	}
	return PowerShell
}

// Command writes a program and its arguments as one line.
func (s Shell) Command(words ...string) string {
	// PowerShell takes a line that starts with a quote for a string, so the quote opens after C:\ or .\
	if root, rest, found := strings.Cut(words[0], `\`); found && s != Posix {
		return strings.TrimSpace(root + `\` + s.Quote(rest) + " " + s.Quote(words[1:]...))
	}
	return s.Quote(words...)
}

// Quote keeps each word one word, and plain text.
func (s Shell) Quote(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = s.quote(word)
	}
	return strings.Join(quoted, " ")
}

// quote prefers double quotes on Windows, which both of its shells read, in case we mistook the shell.
func (s Shell) quote(word string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:=+", r) && (r != '\\' || s == Posix)
	}
	splitByPowerShell := s != Posix && strings.HasPrefix(word, "-") && !strings.HasPrefix(word, "--") && strings.ContainsAny(word, ".:")
	switch {
	case word != "" && !strings.ContainsFunc(word, special) && !splitByPowerShell:
		return word
	case s == Posix:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	case s == PowerShell && strings.ContainsAny(word, "$`"): // these work inside double quotes
		return "'" + strings.ReplaceAll(word, "'", "''") + "'"
	}
	word = strings.ReplaceAll(word, `"`, `""`)
	if s == Cmd {
		word = strings.ReplaceAll(word, "%", `"^%"`)     // %NAME% works inside quotes, and ^ only outside
		word += word[len(strings.TrimRight(word, `\`)):] // or the last \ would escape the quote
	}
	return `"` + word + `"`
}
