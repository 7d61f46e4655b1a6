package source

import (
	"regexp"
	"slices"
	"strings"
)

// WidenLong returns the edits that make every long of a C or C++ source a long long, with its
// constants, limits and formats. There are none if the source has no long.
func WidenLong(t Tokens) (edits []Edit) {
	constant, format := regexp.MustCompile(`^\d[\da-fA-FxX]*[uU]?[lL]$`), regexp.MustCompile(`(%[-+0-9]*)l([diux])`)
	for i, token := range t {
		wide := token.Text
		switch {
		case wide == "long" && !t[max(i-1, 0):i].Mentions("long", "double") && !t[i+1:min(i+2, len(t))].Mentions("long", "double"):
			wide = "long long"
		case constant.MatchString(wide):
			wide += wide[len(wide)-1:]
		case wide == "LONG_MAX", wide == "LONG_MIN", wide == "ULONG_MAX":
			wide = strings.Replace(wide, "LONG", "LLONG", 1)
		case wide == "atol", wide == "stol", wide == "strtol", wide == "labs":
			wide = strings.Replace(wide, "l", "ll", 1)
		case token.Kind == String:
			wide = format.ReplaceAllString(wide, "${1}ll$2")
		}
		if wide != token.Text {
			edits = append(edits, Edit{token, wide})
		}
	}
	if !slices.ContainsFunc(edits, func(edit Edit) bool { return edit.Token.Kind != String }) {
		return nil
	}
	return edits
}
