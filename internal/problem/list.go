package problem

import (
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
		if strings.EqualFold(name, p.Title.EN) || strings.ReplaceAll(name, " ", "") == strings.ReplaceAll(p.Title.KO, " ", "") {
			return p, nil
		}
		for _, known := range append([]string{p.ID}, p.Aliases...) {
			names, owners = append(names, known), append(owners, p)
		}
	}
	index, err := Choose(msgProblem, name, names)
	if err != nil {
		return nil, err
	}
	return owners[index], nil
}

var msgProblem = text.Entry{EN: "problem", KO: "문제"}
