package source

import "strings"

// opensForWriting looks in and around the call at name, whose arguments are from and to.
func (t Tokens) opensForWriting(name, from, to int) bool {
	arguments := t[from:to]
	outer, method := t.At(name-2), t.At(to+2)
	switch {
	case t.isOutputStream(name - 2), arguments.Mentions("stdout", "stderr", "O_CREATE", "O_WRONLY"):
		return true
	case arguments.Mentions("ios", "ios_base"):
		return arguments.Mentions("out", "app") && !arguments.Mentions("in")
	case t.At(name-4) == "Files":
		return strings.HasPrefix(outer, "write") || outer == "newOutputStream"
	case t.At(to+1) == "." && method == "open": // Python's Path(name).open("w")
		mode := strings.Trim(t.At(to+4), `"'bt`)
		return mode == "w" || mode == "a"
	}
	return t.At(to+1) == "." && (method == "write_text" || method == "write_bytes")
}

// isOutputStream reports whether token i is a variable declared as an ofstream.
func (t Tokens) isOutputStream(i int) bool {
	for declared := 1; declared < i; declared++ {
		if t.At(declared) == t.At(i) && t.At(declared-1) == "ofstream" {
			return true
		}
	}
	return false
}

// replacesStdout knows freopen(…, stdout), sys.stdout = …, os.Stdout, _ = … and System.setOut(…).
func (t Tokens) replacesStdout(name, from, to int) bool {
	for i := name - 1; i >= t.startOfLine(name) && t.At(i) != ";"; i-- {
		assigned := t.At(i) == "stdout" && t.At(i+1) == "=" || t.At(i) == "Stdout" && t[i+1:name].Mentions("=")
		if assigned || t.At(i) == "setOut" || t.At(i) == "redirect_stdout" {
			return true
		}
	}
	return strings.HasPrefix(t.At(name), "freopen") && t[from:to].Mentions("stdout")
}
