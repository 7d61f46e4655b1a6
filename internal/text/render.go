package text

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
)

// In words the message.
func (m Message) In(language Language) string {
	var out strings.Builder
	walk(m.Entry.Template(language), func(literal string) { out.WriteString(literal) }, func(field string) {
		if closed, open, isParticle := strings.Cut(field, "/"); isParticle {
			out.WriteString(particle(out.String(), closed, open))
			return
		}
		name, forms, isPlural := strings.Cut(field, ":")
		argument, bound := m.argument(name)
		if !bound {
			out.WriteString("{" + field + "}")
			return
		}
		value := Word(argument, language)
		if isPlural {
			value = chooseForm(strings.Split(forms, "|"), value)
		}
		out.WriteString(value)
	})
	return out.String()
}

// chooseForm takes the form that a number from 1 names, or else the last.
func chooseForm(forms []string, value string) string {
	if number, err := strconv.Atoi(value); err == nil && 1 <= number && number <= len(forms) {
		return forms[number-1]
	}
	return forms[len(forms)-1]
}

func (m Message) argument(name string) (value any, bound bool) {
	for i := 0; i+1 < len(m.Args); i += 2 {
		if m.Args[i] == name {
			return m.Args[i+1], true
		}
	}
	return nil, false
}

// Word words any argument or error.
func Word(value any, language Language) string {
	switch value := value.(type) {
	case Phrase:
		return value.In(language)
	case []Message:
		return strings.Join(All(value, language), ", ")
	case *fs.PathError:
		return value.Path + ": " + systemCause(value.Err, language)
	default:
		return fmt.Sprint(value)
	}
}

var (
	noSuchFile = Entry{EN: "no such file or folder", KO: "그런 파일이나 폴더가 없습니다"}
	notAllowed = Entry{EN: "permission denied", KO: "접근 권한이 없습니다"}
	existing   = Entry{EN: "it already exists", KO: "이미 있습니다"}
)

func systemCause(err error, language Language) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return noSuchFile.In(language)
	case errors.Is(err, fs.ErrPermission):
		return notAllowed.In(language)
	case errors.Is(err, fs.ErrExist):
		return existing.In(language)
	}
	return err.Error()
}

// Arguments lists the names in a template, in the order of their first use.
func Arguments(template string) []string {
	var names []string
	walk(template, func(string) {}, func(field string) {
		name, _, _ := strings.Cut(field, ":")
		if !strings.Contains(field, "/") && !slices.Contains(names, name) {
			names = append(names, name)
		}
	})
	return names
}

// walk splits a template into literal text and the fields between braces.
func walk(template string, literal, field func(string)) {
	for {
		at := strings.IndexAny(template, "{}")
		if at < 0 {
			literal(template)
			return
		}
		literal(template[:at])
		brace, rest := template[at:at+1], template[at+1:]
		inside, after, closed := strings.Cut(rest, "}")
		if brace == "}" || !closed || strings.HasPrefix(rest, brace) {
			literal(brace)
			template = strings.TrimPrefix(rest, brace)
			continue
		}
		field(inside)
		template = after
	}
}
