package problem

import (
	"slices"
	"strings"

	"sangeo/internal/text"
)

// A List is the problems that a command can choose from.
type List []*Problem

// Find looks a problem up by its id, an alias or its title, in any letter case.
func (l List) Find(name string) (*Problem, error) {
	var names []string
	var owners []*Problem
	for _, p := range l {
		if slices.Contains([]string{squeezed(p.Title.EN), squeezed(p.Title.KO), squeezed(p.FullTitle(text.English))}, squeezed(name)) {
			return p, nil
		}
		for _, known := range append([]string{p.ID}, p.Aliases...) {
			names, owners = append(names, known), append(owners, p)
		}
	}
	index, err := Choose(msgProblem, name, names)
	if err == nil {
		return owners[index], nil
	}
	if matches := l.Search(name); len(matches) > 0 && name != "" {
		return nil, msgWhichProblem.With("word", name, "problems", matches)
	}
	return nil, err
}

// Search returns the problems with a word in their id, an alias or their title in either language.
func (l List) Search(word string) List {
	return slices.DeleteFunc(slices.Clone(l), func(p *Problem) bool {
		names := append([]string{p.ID, p.Title.EN, p.Title.KO}, p.Aliases...)
		return !slices.ContainsFunc(names, func(name string) bool { return strings.Contains(squeezed(name), squeezed(word)) })
	})
}

// In words the list, a problem to a line.
func (l List) In(language text.Language) string {
	lines := make([]string, len(l))
	for i, p := range l {
		lines[i] = "  " + p.ID + " " + p.FullTitle(language)
	}
	return strings.Join(lines, "\n")
}

// FullTitle keeps the Korean title in view, since the judges know no other.
func (p *Problem) FullTitle(language text.Language) string {
	if language == text.Korean {
		return p.Title.KO
	}
	return p.Title.EN + " (" + p.Title.KO + ")"
}

var (
	msgProblem      = text.Entry{EN: "problem", KO: "문제"}
	msgWhichProblem = text.Entry{
		EN: "name a problem by its id. These have \"{word}\" in their name:\n{problems}",
		KO: "문제 번호로 지정해 주세요. 이름에 \"{word}\"{이/가} 들어간 문제:\n{problems}",
	}
)
