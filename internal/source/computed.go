package source

// A ComputedName is the name of an input file in C or C++ that is not a plain string, as in
// freopen(name, "r", stdin). A failed open raises nothing there, so it cannot be learnt from a run.
type ComputedName struct {
	Before, After Token // the marks on either side of the expression
}

// ComputedNames finds them in freopen, fopen and the constructor of an ifstream.
func ComputedNames(tokens Tokens) (found []ComputedName) {
	for i := range tokens {
		bracket := tokens.argumentsOf(i)
		if bracket < 0 || !tokens.opensForReading(i, bracket) {
			continue
		}
		end := bracket + 1
		for ; end < tokens.closing(bracket) && tokens.At(end) != ","; end++ {
			if tokens[end].nesting() > 0 {
				end = tokens.closing(end)
			}
		}
		if end < len(tokens) && tokens[bracket+1:end].computeAName() {
			found = append(found, ComputedName{tokens[bracket], tokens[end]})
		}
	}
	return found
}

func (t Tokens) opensForReading(name, bracket int) bool {
	last := t.closing(bracket) - 1
	switch t.At(name) {
	case "freopen":
		return t.At(last) == "stdin"
	case "fopen":
		return t.At(last) == `"r"` || t.At(last) == `"rb"` || t.At(last) == `"rt"`
	}
	return t.At(name) == "ifstream" && t.At(last+2) == ";"
}

// computeAName tells an expression from a plain string, and from the parameter of a declaration.
func (t Tokens) computeAName() bool {
	if len(t) == 0 || len(t) == 1 && t[0].Kind == String || t.Mentions("NULL", "nullptr", "const") {
		return false
	}
	last := len(t) - 1
	return last == 0 || t[last].Kind != Word || t[last-1].Kind != Word && t.At(last-1) != "&" && t.At(last-1) != "*"
}
