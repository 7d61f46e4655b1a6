package source

import "slices"

// A tracer follows an expression back to its strings, through variables, macros and parameters.
// It goes by name and knows no scopes, so it may find too many.
type tracer struct {
	tokens   Tokens
	followed []string
}

const mostNamesFollowed = 16

func (t *tracer) literals(from, to int) (found []Literal) {
	for i := from; i < to; i++ {
		before := t.tokens.At(i - 1)
		continues := i > from && (before == "+" || before == "," || before == "/")
		switch token := t.tokens[i]; {
		case token.Kind == String:
			found = append(found, Literal{Token: token, Continues: continues})
		case token.Kind == Word && before != "." && t.tokens.At(i+1) != "(" && t.tokens.At(i+1) != "=":
			for _, literal := range t.follow(i) {
				literal.Continues = literal.Continues || continues
				found = append(found, literal)
			}
		}
	}
	return found
}

func (t *tracer) follow(use int) (found []Literal) {
	name := t.tokens.At(use)
	if slices.Contains(t.followed, name) || len(t.followed) >= mostNamesFollowed || name[0] <= '9' {
		return nil
	}
	t.followed = append(t.followed, name)
	for i := range t.tokens {
		if from := t.valueGivenAt(i, name); from > 0 {
			found = append(found, t.literals(from, t.endOfValue(from))...)
		}
	}
	if len(found) == 0 {
		return t.argumentsFor(use)
	}
	return found
}

// valueGivenAt finds the value in name = …, name := …, name[] = …, name: Type = … and #define name ….
func (t *tracer) valueGivenAt(i int, name string) int {
	if t.tokens.At(i) != name || t.tokens.At(i-1) == "." {
		return 0
	}
	if t.tokens.At(i-1) == "define" || t.tokens.At(i-1) == "string" && t.tokens.At(i+1) == "(" {
		return i + 1
	}
	reach := 1
	if next := t.tokens.At(i + 1); next == ":" || next == "[" || next == "string" {
		reach = 4
	}
	for at := i + 1; at <= i+reach && at < len(t.tokens) && t.tokens[at].Line == t.tokens[i].Line; at++ {
		if t.tokens.At(at) == "=" && t.tokens.At(at+1) != "=" && t.tokens.At(at-1) != "=" {
			return at + 1
		}
	}
	return 0
}

func (t *tracer) endOfValue(from int) int {
	depth := 0
	for i := from; i < len(t.tokens); i++ {
		token := t.tokens[i]
		broken := i > from && token.Line > t.tokens[i-1].Line && !isJoiner(token.Text) && !isJoiner(t.tokens.At(i-1))
		if depth == 0 && (broken || token.Text == ";" || token.Text == "," || token.nesting() < 0) {
			return i
		}
		depth += token.nesting()
	}
	return len(t.tokens)
}

func isJoiner(mark string) bool { return mark == "+" || mark == "?" || mark == ":" }

// argumentsFor takes the word at use for a parameter, and finds the strings passed to its function.
func (t *tracer) argumentsFor(use int) (found []Literal) {
	declared := use - 1
	for declared >= 0 && t.tokens.At(declared) != t.tokens.At(use) {
		declared--
	}
	bracket := declared
	for bracket > 0 && t.tokens[bracket].nesting() == 0 && t.tokens[bracket].Line == t.tokens[declared].Line {
		bracket--
	}
	if t.tokens.At(bracket) != "(" || bracket == 0 || t.tokens[bracket-1].Kind != Word {
		return nil
	}
	if after := t.tokens.At(t.tokens.closing(bracket) + 1); after == ";" || after == ")" || after == "." {
		return nil // a call, not a declaration
	}
	for call := range t.tokens {
		if call != bracket-1 && t.tokens.At(call) == t.tokens.At(bracket-1) && t.tokens.At(call+1) == "(" {
			found = append(found, t.literals(call+2, t.tokens.closing(call+1))...)
		}
	}
	return found
}
