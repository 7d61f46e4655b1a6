package source

import (
	"slices"
	"strings"
)

// reached is false where token i stands in a function that nothing calls, or only such functions do.
func (t Tokens) reached(i int, syntax Syntax) bool {
	followed := map[string]bool{}
	var reached func(i int) bool
	reached = func(i int) bool {
		for _, head := range t.heads(i, syntax)[1:] {
			names := t[head.from:head.to].definedNames(syntax)
			if len(names) == 0 || t.At(head.from) == "class" || t[head.from:head.to].tests(syntax) {
				continue
			}
			name := names[len(names)-1]
			if name == "main" && syntax != Python || strings.HasPrefix(name, "__") {
				return true
			}
			if followed[name] {
				return false
			}
			followed[name] = true
			for use, token := range t {
				if token.Text == name && (use < head.from || use >= head.to) && reached(use) {
					return true
				}
			}
			return false
		}
		return true
	}
	return reached(i)
}

// AsksWhereItRuns reports whether a source may tell this machine from the judge's, so that a test
// which holds here need not hold there.
func AsksWhereItRuns(tokens Tokens) bool {
	for i, token := range tokens {
		path := Literal{Token: token}
		isSystemMacro := token.Conditional && (strings.HasPrefix(token.Text, "_") || token.Text == "WIN32" || token.Text == "linux")
		switch {
		case isSystemMacro, token.Kind == String && path.Absolute() && !path.Device(), token.Text == "name" && tokens.At(i-2) == "os":
			return true
		case slices.Contains([]string{
			"platform", "environ", "getenv", "Getenv", "env", "getProperty", "getlogin", "getuser", "gethostname", "getLocalHost",
			"uname", "expanduser", "home", "isatty", "GOOS", "cfg",
		}, token.Text):
			return true
		}
	}
	return false
}
