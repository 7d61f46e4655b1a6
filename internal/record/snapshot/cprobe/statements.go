package cprobe

// These methods each take the first token of a construct, and return the token after it.

func (in *inserter) block(brace int) int {
	outer, end := len(in.scope), in.closing(brace)
	for i := brace + 1; i < end; {
		i = max(in.probed(i), i+1)
	}
	in.scope = in.scope[:outer]
	return end + 1
}

// probed is a statement and the probe after it.
func (in *inserter) probed(i int) int {
	i = in.skipLabels(i)
	end := in.statement(i)
	if !in.isAny(i, "return", "break", "continue", "goto", "{", "}", ";") {
		in.probe(end-1, i, end-1)
	}
	return end
}

func (in *inserter) skipLabels(i int) int {
	for in.At(i) == "case" || in.isWord(i) && in.At(i+1) == ":" && in.At(i+2) != ":" {
		for i = in.find(i, ":"); in.joined(i, "::"); {
			i = in.find(i+2, ":")
		}
		i++
	}
	return i
}

func (in *inserter) statement(i int) int {
	switch in.At(i) {
	case "{":
		return in.block(i)
	case "if":
		return in.branches(i)
	case "for", "while":
		return in.loop(i)
	case "do":
		return in.find(in.body(i+1, i, i, true), ";") + 1
	case "switch":
		return in.statement(in.next(i + 1))
	case "try":
		end := in.block(i + 1)
		for in.At(end) == "catch" {
			end = in.block(in.next(end + 1))
		}
		return end
	}
	if in.isLoopMacro(i) {
		return in.loop(i)
	}
	end := in.find(i, ";", "if", "else", "for", "while", "do", "switch", "try")
	switch {
	case in.At(end) == ";":
		in.scope = append(in.scope, in.declared(i)...)
		return end + 1
	case in.isWord(end) && in.At(end) != "else":
		return in.statement(end) // after a macro that needs no semicolon
	}
	return end
}

// isLoopMacro recognizes the likes of FOR(i, n) by the statement that follows.
func (in *inserter) isLoopMacro(i int) bool {
	if !in.isWord(i) || in.At(i+1) != "(" || in.isAny(i, "return", "decltype", "typeof", "__typeof__") {
		return false
	}
	body := in.next(i + 1)
	return in.At(body) == "{" || in.isWord(body) && in.At(body) != "else" && in.declared(body) == nil
}

func (in *inserter) loop(i int) int {
	outer := len(in.scope)
	if in.At(i) == "for" {
		in.scope = append(in.scope, in.declared(i+2)...)
	}
	end := in.body(in.next(i+1), i, in.closing(i+1), true)
	in.scope = in.scope[:outer]
	return end
}

func (in *inserter) branches(i int) int {
	last := in.closing(in.find(i, "("))
	writes := in.writes(i, last) // as in if (--left[r][c] == 0), which must not pass for the branch's doing
	end := in.body(last+1, i, last, writes)
	if in.At(end) == "else" {
		end = in.body(end+1, i, last, writes)
	}
	return end
}

// body puts braces around the statement at i, so that probes can stand inside. Its head runs from first to last.
func (in *inserter) body(i, first, last int, probeHead bool) int {
	outer := len(in.scope)
	in.after[i-1] += " {"
	if probeHead {
		in.probe(i-1, first, last)
	}
	end := in.probed(i)
	in.after[end-1] += " }"
	in.scope = in.scope[:outer]
	return end
}

func (c code) writes(from, to int) bool {
	for i := from; i < to; i++ {
		if c.joined(i, "++", "--") || c.At(i) == "=" && !c.joined(i, "==") && !c.joined(i-1, "==", "!=", "<=", ">=") {
			return true
		}
	}
	return false
}
