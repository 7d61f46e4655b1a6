package source

import (
	"slices"
	"strings"
)

// A guardFinder tells whether a piece of code runs only on a condition. It goes by name and knows
// no scopes, so it may find too many: that costs no more than a softer warning.
type guardFinder struct {
	tokens   Tokens
	syntax   Syntax
	followed []string // functions whose calls have been looked at
}

// guarded reports whether the call at token i stands under a test, or only prepares a file whose
// first use does, as in f = File(name); if (f.exists()) ….
func guarded(tokens Tokens, syntax Syntax, i int) bool {
	g := &guardFinder{tokens: tokens, syntax: syntax}
	if g.underTest(i) {
		return true
	}
	variable := tokens.variableSetAt(tokens.heads(i, syntax)[0], i)
	use := slices.IndexFunc(tokens[min(i+2, len(tokens)):], func(token Token) bool { return token.Text == variable })
	return use >= 0 && g.underTest(i+2+use)
}

// underTest also follows the calls of the function, or the uses of the macro, that holds token i.
func (g *guardFinder) underTest(i int) bool {
	t := g.tokens
	if t[i].Conditional {
		return true
	}
	if line := t.startOfLine(i); t.At(line) == "#" && t.At(line+1) == "define" && g.usedUnderTest(t.At(line+2)) {
		return true
	}
	heads := t.heads(i, g.syntax)
	for depth, head := range heads {
		if t[head.from:head.to].tests(g.syntax) {
			return true
		}
		if depth == 0 && !t[head.from:head.to].Mentions("lambda", ">") { // else it may be a function without a block
			continue
		}
		for _, name := range t[head.from:head.to].definedNames(g.syntax) {
			returnsEarly := depth > 0 && t.At(head.from) != "class" && t[head.to:max(head.to, heads[0].from)].Mentions("return")
			if returnsEarly || g.usedUnderTest(name) {
				return true
			}
		}
	}
	return false
}

func (g *guardFinder) usedUnderTest(name string) bool {
	if slices.Contains(g.followed, name) || len(g.followed) >= mostNamesFollowed {
		return false
	}
	g.followed = append(g.followed, name)
	for i, token := range g.tokens {
		if token.Text == name && g.underTest(i) {
			return true
		}
	}
	return false
}

// tests reports whether a head makes what follows conditional. A Python script's own guard does not.
func (t Tokens) tests(syntax Syntax) bool {
	if syntax == Python {
		ownGuard := t.Mentions("__name__") && !t.Mentions("and")
		return t.Mentions("if", "elif", "else", "try", "except", "case", "and", "or", "suppress") && !ownGuard
	}
	_, _, and := t.cut("&")
	_, _, or := t.cut("|")
	return and || or || t.Mentions("if", "else", "try", "catch", "switch", "match", "?")
}

// definedNames are the names by which the function that a head starts may be called.
func (t Tokens) definedNames(syntax Syntax) (names []string) {
	if syntax == Python && (t.At(0) == "def" || t.At(0) == "class") {
		return []string{t.At(1)}
	}
	if t.Mentions("for", "while") || syntax == Python && !t.Mentions("lambda") {
		return nil
	}
	for i := 0; i < len(t); i++ {
		next := t.At(i + 1)
		if t[i].nesting() > 0 {
			i = t.closing(i)
		} else if t[i].Kind == Word && (next == "(" || next == "=" || next == ":" && t.At(i+2) == "=") && !t[i:i+1].Mentions("func", "function") {
			names = append(names, t.At(i))
		}
	}
	return names
}

// variableSetAt is the variable that takes the result of the call at token i, or "".
func (t Tokens) variableSetAt(statement span, i int) string {
	if strings.HasSuffix(t.At(i), "fstream") {
		return t.At(i + 1)
	}
	if t.At(i) == "open" && t.At(i-1) == "." && i-2 == statement.from {
		return t.At(i - 2)
	}
	for at := max(statement.from, t.startOfLine(i)); at < i; at++ {
		if t[at].Kind == Word && t.At(at-1) != "." && t[at+1:at+2].Mentions("=", ":", ",") {
			return t.At(at)
		}
	}
	return ""
}
