package source

import (
	"regexp"
	"slices"
	"strings"
)

func (d *Draft) mendCRedirect(statement, call span) {
	t := d.tokens
	before, name := strings.TrimSuffix(t.spell(statement.from, call.from), "std::"), t.At(call.from)
	endsStatement := t.At(call.to) == ";"
	switch {
	case strings.HasPrefix(name, "freopen") && endsStatement && (before == "" || before == "(void)"):
		d.removeStatement(statement)
	case name == "fopen", name == "freopen" && t.At(call.to-2) == "stdin":
		d.replace(call, "stdin")
	case name == "ifstream" && endsStatement && before == "" && t.At(call.from+1) == "cin":
		d.removeStatement(statement)
	case name == "ifstream" && endsStatement && before == "":
		d.replace(statement, "std::istream &"+t.At(call.from+1)+" = std::cin;")
	}
}

// portableNames are what stands in for Visual Studio's own names.
var portableNames = map[string]string{
	"scanf_s": "scanf", "fscanf_s": "fscanf", "sscanf_s": "sscanf", "printf_s": "printf", "freopen_s": "freopen", "fopen_s": "fopen",
	"gets_s": "fgets", "sprintf_s": "snprintf", "strcpy_s": "strcpy", "strcat_s": "strcat", "__int64": "long long",
}

// A VisualStudioName is one that the judge's compiler does not know.
type VisualStudioName struct {
	Token
	Instead string
	at      int
}

// VisualStudioNames finds their uses, but for a name that the source defines for itself.
func VisualStudioNames(t Tokens) (found []VisualStudioName) {
	var own []string
	for i, token := range t {
		instead, listed := portableNames[token.Text]
		switch {
		case !listed:
		case slices.Contains([]string{"define", "int", "void", "long"}, t.At(i-1)):
			own = append(own, token.Text)
		default:
			found = append(found, VisualStudioName{token, instead, i})
		}
	}
	return slices.DeleteFunc(found, func(name VisualStudioName) bool { return slices.Contains(own, name.Text) })
}

// VoidMain is the index of the void in void main, or -1.
func VoidMain(t Tokens) int {
	for i := range t {
		if t.At(i) == "void" && t.At(i+1) == "main" && t.At(i+2) == "(" {
			return i
		}
	}
	return -1
}

// IsPrecompiledHeader knows the headers that Visual Studio puts into a new project.
func IsPrecompiledHeader(name string) bool {
	return strings.EqualFold(name, "pch.h") || strings.EqualFold(name, "stdafx.h")
}

// An Include is an #include line.
type Include struct {
	Token
	Name   string
	Quoted bool
	line   span
}

// Includes lists them.
func Includes(t Tokens) (found []Include) {
	for i := 2; i < len(t); i++ {
		if t.At(i-2) != "#" || t.At(i-1) != "include" {
			continue
		}
		end := i
		for end < len(t) && t[end].Line == t[i].Line {
			end++
		}
		found = append(found, Include{t[i], strings.Trim(t.spell(i, end), `"<>`), t[i].Kind == String, span{i - 2, end}})
	}
	return found
}

// IsWindowsOnly reports whether only Windows has the header.
func (i Include) IsWindowsOnly() bool {
	return slices.Contains([]string{"windows.h", "conio.h", "tchar.h", "io.h", "crtdbg.h"}, strings.ToLower(i.Name))
}

// LeaveVisualStudio removes its headers, and rewrites void main and the names that need no other change.
func (d *Draft) LeaveVisualStudio() {
	t := d.tokens
	for _, include := range Includes(t) {
		if !include.Conditional && (IsPrecompiledHeader(include.Name) || include.IsWindowsOnly()) {
			d.remove(include.line)
		}
	}
	// scanf_s takes a size after each string, which scanf would take for the next conversion's address.
	takesSize := regexp.MustCompile(`%\d*[sc\[].*%`)
	for _, name := range VisualStudioNames(t) {
		arguments := t.spell(name.at+1, t.closing(name.at+1))
		if name.Text == "printf_s" || name.Text == "__int64" || strings.HasSuffix(name.Text, "scanf_s") && !takesSize.MatchString(arguments) {
			d.replace(span{name.at, name.at + 1}, name.Instead)
		}
	}
	if void := VoidMain(t); void >= 0 {
		d.replace(span{void, void + 1}, "int")
		body := t.closing(void+2) + 1
		for at := body; at < t.closing(body); at++ {
			if t.At(at) == "return" && t.At(at+1) == ";" {
				d.replace(span{at, at + 1}, "return 0")
			}
		}
	}
	d.apply()
}
