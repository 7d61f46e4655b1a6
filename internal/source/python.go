package source

// PythonUse finds the first line on which a Python source imports the module, or calls the built-in
// function, of that name. It is 0 if there is none.
func PythonUse(tokens Tokens, name string) int {
	builtIn := !tokens.defines(name)
	for i, token := range tokens {
		before := tokens.At(i - 1)
		switch {
		case token.Value == name && tokens.At(i-2) == "__import__":
			return token.Line
		case token.Text != name || before == ".":
		case tokens.importsModule(i), builtIn && (tokens.At(i+1) == "(" || tokens.At(i-2) == "map" && before == "("):
			return token.Line
		}
	}
	return 0
}

// importsModule knows "from name import a" and "import a as b, name".
func (t Tokens) importsModule(i int) bool {
	if t.At(i-1) == "from" {
		return t.At(i-2) != "yield"
	}
	if t.At(i-1) != "import" && t.At(i-1) != "," {
		return false
	}
	start := i
	for start > t.startOfLine(i) && t.At(start-1) != ";" && t.At(start-1) != ":" {
		start--
	}
	return t.At(start) == "import"
}

// defines reports whether the source has a function or a variable of its own by that name.
func (t Tokens) defines(name string) bool {
	for i, token := range t {
		if token.Text == name && (t.At(i-1) == "def" || t.At(i-1) != "." && t.At(i+1) == "=" && t.At(i+2) != "=") {
			return true
		}
	}
	return false
}
