package javaprobe

import (
	"fmt"
	"slices"

	"sangeo/internal/record/snapshot"
)

// A method is where we are in a method's body.
type method struct {
	*file
	name    string
	end     int     // the site that every way out passes
	locals  []local // in scope; the index is the slot in Probe
	targets []target
}

type local struct {
	name        string
	initialised bool // by its declaration
}

// A target is a statement around us that a break or a continue may leave.
type target struct {
	label string
	loop  bool
	end   int // a loop's site that every way out of its body passes
}

func (m *method) site(first, last int) int {
	id := len(m.sites)
	m.sites = append(m.sites, snapshot.Site{ID: id, Line: m.tokens.get(first).Line, LastLine: m.tokens.get(last).Line, Function: m.name})
	return id
}

// update hands Probe the new values of the named locals.
func (m *method) update(names []string) string {
	call := "$"
	for slot, local := range m.locals {
		if slices.Contains(names, local.name) {
			call += fmt.Sprintf(".set(%d, %q, %s)", slot, m.name+"."+local.name, local.name)
		}
	}
	return call
}

func (m *method) probe(site int, changed []string) string {
	return fmt.Sprintf("%s.at(%d, %d);", m.update(changed), site, len(m.locals))
}

func endProbe(site int) string { return fmt.Sprintf("$.end(%d);", site) }

func (m *method) initialised() (names []string) {
	for _, local := range m.locals {
		if local.initialised {
			names = append(names, local.name)
		}
	}
	return names
}

// statements reads to the end of a block, or of a case.
func (m *method) statements(i int) int {
	outer := len(m.locals)
	for i < len(m.tokens) && !slices.Contains([]string{"}", "case", "default"}, m.tokens.at(i)) {
		i = m.statement(i)
	}
	m.locals = m.locals[:outer]
	return i
}

// statement puts a site after a statement, and returns where the next one starts.
func (m *method) statement(i int) int {
	t := m.tokens
	if t.at(i) == ";" {
		return i + 1
	}
	if stop := t.find(i, ";", "=", "{"); t.at(stop) == "{" && t.typeKeyword(i, stop) < stop {
		return t.closing(stop) + 1
	}
	if declared := t.declared(i); declared != nil {
		last := t.find(i, ";")
		m.after(last, m.declare(declared)+m.probe(m.site(i, last), t.assigned(i, last)))
		return last + 1
	}
	m.before(i, "if (true) {")
	next, changed := m.inside(i, "")
	if slices.Contains([]string{"return", "break", "continue", "throw", "{"}, t.at(i)) {
		m.after(next-1, "}")
	} else {
		m.after(next-1, "} "+m.probe(m.site(i, next-1), changed))
	}
	return next
}

// declare brings locals into scope, and empties the slots of those that have no value yet.
func (m *method) declare(declared []local) (calls string) {
	for _, local := range declared {
		if !local.initialised {
			calls += fmt.Sprintf("$.set(%d, null, null); ", len(m.locals))
		}
		m.locals = append(m.locals, local)
	}
	return calls
}

// inside puts sites into a statement. It returns the names that its own expressions assign.
func (m *method) inside(i int, label string) (next int, changed []string) {
	t := m.tokens
	switch t.at(i) {
	case "{":
		return m.statements(i+1) + 1, nil
	case "for", "while", "do":
		return m.loop(i, label)
	case "if", "synchronized":
		last := t.closing(i + 1)
		changed = t.assigned(i, last)
		if next = m.branch(last+1, changed); t.at(i) == "if" && t.at(next) == "else" {
			next = m.branch(next+1, changed)
		}
		return next, changed
	case "try":
		for next = i; next == i || t.at(next) == "catch" || t.at(next) == "finally"; {
			next = m.statements(t.find(next, "{")+1) + 1
		}
		return next, nil
	case "switch":
		last := t.closing(i + 1)
		return m.cases(last+2, label), t.assigned(i, last)
	case "return":
		m.before(i, endProbe(m.end))
	case "break", "continue":
		m.before(i, m.jumpProbe(i))
	}
	if t.at(i+1) == ":" {
		return m.inside(i+2, t.at(i))
	}
	last := t.find(i, ";")
	return last + 1, t.assigned(i, last)
}

// branch puts braces around a statement that depends on a condition.
func (m *method) branch(i int, changed []string) int {
	start := "{"
	if update := m.update(changed); update != "$" {
		start += update + ";"
	}
	m.before(i, start)
	next := m.statement(i)
	m.after(next-1, "}")
	return next
}

func (m *method) loop(i int, label string) (next int, changed []string) {
	t, outer := m.tokens, len(m.locals)
	body, fresh, emptying := i+1, m.initialised(), "" // a do has its condition last
	if t.at(i) != "do" {
		body = t.closing(i+1) + 1
		changed = t.assigned(i, body)
		emptying = m.declare(t.declared(i + 2))
		fresh = append(m.initialised()[len(fresh):], changed...)
	}
	begin, end := m.site(i, i), m.site(i, i)
	m.targets = append(m.targets, target{label: label, loop: true, end: end})
	m.before(body, "{ "+emptying+m.probe(begin, fresh))
	next = m.statement(body)
	m.after(next-1, endProbe(end)+" }")
	m.targets, m.locals = m.targets[:len(m.targets)-1], m.locals[:outer]
	if t.at(i) == "do" {
		last := t.find(next, ";")
		next, changed = last+1, t.assigned(next, last)
	}
	m.sites[end].LastLine = t.get(next - 1).Line
	return next, changed
}

func (m *method) cases(i int, label string) int {
	t := m.tokens
	m.targets = append(m.targets, target{label: label})
	for t.at(i) == "case" || t.at(i) == "default" {
		i = t.find(i, ":", ">")
		if t.at(i) == ":" {
			i = m.statements(i + 1)
		} else { // the end of an arrow
			i = m.branch(i+1, nil)
		}
	}
	m.targets = m.targets[:len(m.targets)-1]
	return i + 1
}

// jumpProbe ends the body of the loop that a break or a continue is meant for.
func (m *method) jumpProbe(i int) string {
	keyword, label := m.tokens.at(i), m.tokens.at(i+1)
	for _, target := range slices.Backward(m.targets) {
		if label == target.label || label == ";" && (target.loop || keyword == "break") {
			if target.loop {
				return endProbe(target.end)
			}
			break
		}
	}
	return ""
}
