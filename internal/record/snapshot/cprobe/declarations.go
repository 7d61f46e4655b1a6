package cprobe

// declared lists the variables that the statement at i declares, if it looks like a declaration.
func (c code) declared(i int) (names []local) {
	for i = c.firstName(i); c.isName(i); {
		names = append(names, local{c.At(i), c.Tokens[i].Line})
		if i = c.nextInList(i); i < 0 {
			break
		}
		for c.isAny(i, "*", "&") {
			i++
		}
	}
	return names
}

// parameters lists those that follow the parenthesis at i.
func (c code) parameters(i int) (names []local) {
	for i++; i >= 0; i = c.nextInList(i) {
		if name := c.firstName(i); c.isName(name) && c.At(name+1) != "(" {
			names = append(names, local{c.At(name), c.Tokens[name].Line})
		}
	}
	return names
}

// firstName is the word that follows a type, or -1. Statics are found among the globals, and a
// register has no address.
func (c code) firstName(i int) int {
	for words := 0; ; {
		switch {
		case c.isAny(i, "return", "goto", "delete", "new", "throw", "using", "typedef", "static", "extern", "register"):
			return -1
		case c.isAny(i, "const", "constexpr", "volatile", "struct", "class", "enum", "union"):
			i++
		case words > 0 && c.isName(i):
			return i
		case c.isWord(i):
			words, i = words+1, c.afterTemplate(i+1)
		case c.joined(i, "::"):
			words, i = words-1, i+2
		case c.joined(i, "&&") && c.At(i-1) != "auto": // as in ok && go()
			return -1
		case words > 0 && c.isAny(i, "*", "&"):
			i++
		default:
			return -1
		}
	}
}

func (c code) isName(i int) bool {
	return c.isWord(i) && c.At(i)[0] > '9' && c.isAny(i+1, "=", ";", ",", ":", "[", "(", "{", ")") && !c.joined(i+1, "::") &&
		!c.isAny(i, "int", "long", "short", "char", "double")
}

// nextInList is the token after the next comma, or -1 at the end of the list.
func (c code) nextInList(i int) int {
	for {
		switch i = c.find(i, ",", ";", "<"); c.At(i) {
		case ",":
			return i + 1
		case "<":
			i = max(c.afterTemplate(i), i+1)
		default:
			return -1
		}
	}
}

// afterTemplate steps over template arguments, if any begin at i.
func (c code) afterTemplate(i int) int {
	for depth, at := 0, i; c.At(i) == "<"; at = c.next(at) {
		switch {
		case c.At(at) == "<":
			depth++
		case c.At(at) == ">":
			if depth--; depth == 0 {
				return at + 1
			}
		case !c.isWord(at) && !c.isAny(at, ",", ":", "*", "+", "-", "(", "["):
			return i
		}
	}
	return i
}
