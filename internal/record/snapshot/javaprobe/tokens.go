package javaprobe

import (
	"slices"
	"strings"

	"sangeo/internal/source"
)

type tokens source.Tokens

func (t tokens) at(i int) string { return source.Tokens(t).At(i) }

// get is token i, or the nearest one if that is beyond an end.
func (t tokens) get(i int) source.Token { return t[max(0, min(i, len(t)-1))] }

func (t tokens) isWord(i int) bool { return t.at(i) != "" && t[i].Kind == source.Word }

// find is the first of the texts from i on, outside brackets. It stops where the enclosing
// brackets close.
func (t tokens) find(i int, texts ...string) int {
	for ; i < len(t) && !slices.Contains(texts, t[i].Text); i++ {
		switch t[i].Text {
		case "(", "[", "{":
			i = t.closing(i)
		case ")", "]", "}":
			return i
		}
	}
	return i
}

// closing is the bracket that matches the one at i.
func (t tokens) closing(i int) int { return t.find(i + 1) }

// typeKeyword is where the tokens before end declare a type, or else end.
func (t tokens) typeKeyword(i, end int) int {
	for ; i < end; i++ {
		isKeyword := slices.Contains([]string{"class", "interface", "enum", "record"}, t.at(i))
		if isKeyword && t.isWord(i+1) && t.at(i-1) != "." && t.at(i+1) != "instanceof" {
			return i
		}
		if t.at(i) == "(" {
			i = t.closing(i)
		}
	}
	return end
}

// afterType passes over a type such as Map.Entry<A, B[]>[], and its modifiers.
func (t tokens) afterType(i int) int {
	for t.at(i) == "final" || t.at(i) == "@" {
		if t.at(i) == "@" {
			if i++; t.at(i+1) == "(" {
				i = t.closing(i + 1)
			}
		}
		i++
	}
	if !t.isWord(i) {
		return i
	}
	for i++; t.at(i) == "." && t.isWord(i+1); {
		i += 2
	}
	if t.at(i) == "<" {
		i = t.afterArguments(i)
	}
	for t.at(i) == "[" && t.at(i+1) == "]" {
		i += 2
	}
	return i
}

// afterArguments passes over type arguments. Where the "<" is an operator, it stays there.
func (t tokens) afterArguments(open int) int {
	for i, depth := open, 0; t.isWord(i) || i < len(t) && strings.Contains("<>,.?[]", t.at(i)); i++ {
		switch t.at(i) {
		case "<":
			depth++
		case ">":
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return open
}

// declared lists the locals of the declaration that starts at i, if one does.
func (t tokens) declared(i int) (locals []local) {
	if slices.Contains([]string{"return", "throw", "break", "continue", "assert", "do", "new"}, t.at(i)) {
		return nil
	}
	name := t.afterType(i)
	if name == i || !t.isWord(name) || t.at(name) == "instanceof" {
		return nil
	}
	for {
		i = t.find(name, "=", ":", ",", ";")
		if t.at(name) != "_" {
			locals = append(locals, local{name: t.at(name), initialised: t.at(i) == "=" || t.at(i) == ":"})
		}
		if i = t.nextComma(i); t.at(i) != "," {
			return locals
		}
		name = i + 1
	}
}

// nextComma is the end of one item in a list of declarations.
func (t tokens) nextComma(i int) int {
	for i = t.find(i, ",", ";", "<"); t.at(i) == "<"; {
		i = t.find(max(i+1, t.afterArguments(i)), ",", ";", "<")
	}
	return i
}

func (t tokens) parameters(open int) (locals []local) {
	for end, i := t.closing(open), open; i+1 < end; {
		i = t.nextComma(i + 1)
		name := i - 1
		for t.at(name) == "]" { // as in int board[][]
			name -= 2
		}
		locals = append(locals, local{name: t.at(name), initialised: true})
	}
	return locals
}

// assigned lists the plain names that are assigned, raised or lowered between two tokens.
func (t tokens) assigned(first, last int) (names []string) {
	for i := first; i < last; i++ {
		if !t.isWord(i) || t.at(i-1) == "." {
			continue
		}
		operator := ""
		for next := i + 1; next < len(t) && t[next].Kind == source.Mark && len(operator) < len(">>>="); next++ {
			if t.at(next) == "[" && t.at(next+1) == "]" { // as in int board[][] =
				next++
			} else {
				operator += t.at(next)
			}
		}
		prefix := t.at(i-2) + t.at(i-1)
		if prefix == "++" || prefix == "--" || assigns(operator) {
			names = append(names, t.at(i))
		}
	}
	return names
}

func assigns(marks string) bool {
	operators := []string{"=", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>="}
	return !strings.HasPrefix(marks, "==") &&
		slices.ContainsFunc(operators, func(operator string) bool { return strings.HasPrefix(marks, operator) })
}
