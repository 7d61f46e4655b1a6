package source

// A span is the tokens from one index up to another.
type span struct{ from, to int }

// heads finds the statement that holds token i, then the head of each block around it, such as
// "if (a)" or "def f():", from the inside out.
func (t Tokens) heads(i int, syntax Syntax) []span {
	if syntax == Python {
		return t.indentedHeads(i)
	}
	heads := []span{{t.startOfStatement(i, syntax), i}}
	for at := heads[0].from - 1; at >= 0; at-- {
		switch t.At(at) {
		case "}":
			at = t.opening(at)
		case "{":
			heads = append(heads, span{t.startOfStatement(at, syntax), at})
		}
	}
	return heads
}

func (t Tokens) startOfStatement(i int, syntax Syntax) int {
	for ; i > 0; i-- {
		before := t.At(i - 1)
		afterDirective := t[i-1].Line < t[i].Line && t.At(t.startOfLine(i-1)) == "#"
		// Go has semicolons only inside a head, as in if a := f(); a {.
		if before == "{" || before == "}" || before == ";" && syntax != Go || afterDirective {
			break
		}
		if before == ")" {
			i = t.opening(i-1) + 1
		}
	}
	return i
}

// indentedHeads takes the whole of the statement itself, since in Python a test may follow a call.
func (t Tokens) indentedHeads(i int) []span {
	var open []span
	for from, to := 0, 0; to <= i; from = to {
		to = t.endOfLogicalLine(from)
		for len(open) > 0 && t[open[0].from].Column >= t[from].Column {
			open = open[1:]
		}
		open = append([]span{{from, to}}, open...)
	}
	return open
}

func (t Tokens) endOfLogicalLine(from int) int {
	for i := from; i < len(t); i++ {
		if i > from && t[i].Line > t[i-1].Line && t.At(i-1) != `\` {
			return i
		}
		i = t.closing(i)
	}
	return len(t)
}

func (t Tokens) startOfLine(i int) int {
	for i > 0 && t[i-1].Line == t[i].Line {
		i--
	}
	return i
}

// opening finds the bracket that matches the one at i, or the start.
func (t Tokens) opening(i int) int {
	for depth := 0; i > 0; i-- {
		if depth += t[i].nesting(); depth >= 0 {
			break
		}
	}
	return i
}
