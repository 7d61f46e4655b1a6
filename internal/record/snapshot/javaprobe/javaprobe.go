// Package javaprobe puts calls of support/probe/Probe.java into a Java source, on the lines that it has.
//
// It reads classes, methods and statements, and passes over expressions, so a lambda or an
// anonymous class gets no probes. The source is known to compile. A method becomes:
//
//	int f(int a) { sangeo.Probe $ = sangeo.Probe.enter("f"); try { $.set(0, "f.a", a).at(0, 1);
//	    int b = a + 1; $.set(1, "f.b", b).at(2, 2);
//	    if (true) { $.end(1); return b; }
//	throw null; } finally { $.leave(); } }
//
// Java rejects a statement that cannot be reached. It takes whatever follows "if (true)" to be
// reachable, and still knows which variables were assigned there.
package javaprobe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sangeo/internal/record/snapshot"
	"sangeo/internal/source"
)

// Insert returns the source with probes, and their sites. A method that holds one of the spared
// lines is left as it is.
func Insert(text string, spared []int) (string, []snapshot.Site) {
	f := &file{tokens: tokens(source.Lex(text, source.Java)), spared: spared}
	f.members(0, len(f.tokens), "")
	slices.SortStableFunc(f.insertions, func(a, b insertion) int { return cmp.Compare(a.offset, b.offset) })
	var probed strings.Builder
	done := 0
	for _, insertion := range f.insertions {
		probed.WriteString(text[done:insertion.offset] + " " + insertion.text + " ")
		done = insertion.offset
	}
	return probed.String() + text[done:], f.sites
}

// A file is a source and what is to go into it. Its methods take and return indices of tokens.
type file struct {
	tokens     tokens
	spared     []int
	insertions []insertion
	sites      []snapshot.Site
}

type insertion struct {
	offset int
	text   string
}

func (f *file) before(i int, text string) {
	f.insertions = append(f.insertions, insertion{f.tokens.get(i).Offset, text})
}

func (f *file) after(i int, text string) {
	token := f.tokens.get(i)
	f.insertions = append(f.insertions, insertion{token.Offset + len(token.Text), text})
}

// members reads the body of a class, and reports whether it has a static field.
func (f *file) members(i, end int, class string) (hasStatics bool) {
	t := f.tokens
	for i < end {
		stop := t.find(i, ";", "=", "{")
		keyword := t.typeKeyword(i, stop)
		switch {
		case t.at(stop) != "{":
			hasStatics = hasStatics || t.find(i, "static") < stop
			i = t.find(stop, ";") + 1
			continue
		case keyword < stop:
			f.class(keyword, stop, class == "" || t.find(i, "static") < stop)
		default:
			f.method(i, stop, class)
		}
		i = t.closing(stop) + 1
	}
	return hasStatics
}

func (f *file) class(keyword, open int, mayHaveStatics bool) {
	t := f.tokens
	name, first, end := t.at(keyword+1), open+1, t.closing(open)
	if t.at(keyword) == "enum" {
		first = t.find(first, ";") + 1
	}
	if f.members(first, end, name) && mayHaveStatics && t.at(keyword) == "class" {
		// Last in the class, since reading its fields any sooner would set off its initialisation.
		f.before(end, fmt.Sprintf("static { sangeo.Probe.watch(%s.class); }", name))
	}
}

// A library calls these half-way through its work, when a collection is in no state to be read.
var callbacks = []string{"compareTo", "compare", "equals", "hashCode", "toString"}

// method takes a member that has a body, which may also be an initialiser.
func (f *file) method(start, open int, class string) {
	t := f.tokens
	parameters, end := open, t.closing(open)
	for i := t.find(start, "("); i < open; i = t.find(t.closing(i)+1, "(") { // the others are annotations'
		parameters = i
	}
	name := t.get(parameters - 1)
	isSpared := func(line int) bool { return name.Line <= line && line <= t.get(end).Line }
	if parameters == open || slices.Contains(callbacks, name.Text) || slices.ContainsFunc(f.spared, isSpared) {
		return
	}
	m := &method{file: f, name: name.Text, locals: t.parameters(parameters)}
	if t.find(start, "static") > open {
		m.locals = append(m.locals, local{name: "this", initialised: true})
	}
	if (t.at(open+1) == "this" || t.at(open+1) == "super") && t.at(open+2) == "(" { // it must stay first
		open = t.find(open+1, ";")
	}
	begin := m.site(parameters-1, parameters-1)
	m.end = m.site(parameters-1, end)
	f.after(open, fmt.Sprintf("sangeo.Probe $ = sangeo.Probe.enter(%q); try { %s", m.name, m.probe(begin, m.initialised())))
	m.statements(open + 1)
	last := "throw null;" // never reached, which the compiler no longer sees
	if m.name == class || t.at(parameters-2) == "void" {
		last = endProbe(m.end)
	}
	f.before(end, last+" } finally { $.leave(); }")
}
