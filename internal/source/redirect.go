package source

import (
	"path"
	"slices"
	"strings"
)

// A Redirect is a call that opens a file by name.
type Redirect struct {
	Line   int
	Writes bool
	// ReplacesStdout is set where the source plainly puts the file in place of standard output.
	ReplacesStdout bool
	// Guarded is set where the call seems to stand under an if or a try, so that the program may
	// fall back on standard input.
	Guarded bool
	// Uncalled is set where the call stands in a function that nothing seems to call.
	Uncalled bool
	// Resource is set for Java's getResource, whose names start from the class path.
	Resource bool
	// Literals are the strings that the name is made of, in order; some may be alternatives.
	Literals []Literal
	// Names are what the file may be called in the working folder. Whoever lays that out sets them.
	Names []string

	call span
}

// A Literal is a string that goes into a file's name.
type Literal struct {
	Token
	// Continues is set where it is joined on to something, as in folder + "/input.txt".
	Continues bool
}

// Absolute reports whether the literal starts a path from the root of a disk, on any OS.
func (l Literal) Absolute() bool {
	value := strings.ReplaceAll(l.Value, `\`, "/")
	hasDrive := len(value) >= 3 && value[1:3] == ":/"
	return hasDrive || !l.Continues && len(value) > 1 && (value[0] == '/' || strings.HasPrefix(value, "~/"))
}

// Device reports whether the literal names a stream, such as /dev/stdin, and not a file.
func (l Literal) Device() bool {
	return strings.HasPrefix(l.Value, "/dev/") || strings.HasPrefix(l.Value, "/proc/")
}

type opener struct {
	writes bool
	// loose names also belong to calls that open no file, so their strings must look like files.
	loose bool
}

func openerNamed(name string, syntax Syntax) (found opener, ok bool) {
	switch name {
	case "freopen", "freopen_s", "fopen", "fopen_s", "ifstream", "fstream", "FileInputStream", "FileReader",
		"RandomAccessFile", "getResource", "getResourceAsStream", "FileIO", "readFileSync", "readFile",
		"createReadStream", "openSync", "ReadFile", "OpenFile":
		return opener{}, true
	case "ofstream", "FileOutputStream", "FileWriter", "newBufferedWriter", "writeFileSync", "createWriteStream", "WriteFile":
		return opener{writes: true}, true
	case "open", "Open":
		return opener{loose: syntax != Python}, true
	case "File", "Path", "Paths", "read_to_string":
		return opener{loose: true}, true
	case "PrintStream", "PrintWriter", "Create", "create":
		return opener{writes: true, loose: true}, true
	}
	return opener{}, false
}

// Redirects finds the calls that open a file whose name can be traced to strings in the source.
func Redirects(tokens Tokens, syntax Syntax) (found []Redirect) {
	var named []int // calls that may only name a file
	for i := 0; i < len(tokens); i++ {
		opener, ok := openerNamed(tokens.At(i), syntax)
		bracket := tokens.argumentsOf(i)
		if !ok || bracket < 0 || tokens.At(i-1) == "def" {
			continue
		}
		end := tokens.closing(bracket)
		redirect := tokens.redirectAt(i, bracket+1, end, opener)
		if len(redirect.Literals) > 0 && (!opener.loose || slices.ContainsFunc(redirect.Literals, looksLikeFile)) {
			redirect.Guarded, redirect.Uncalled = guarded(tokens, syntax, i), !tokens.reached(i, syntax)
			redirect.call = span{i, min(end+1, len(tokens))}
			found, i = append(found, redirect), end
			if tokens.At(end+1) == "." && tokens.At(end+2) == "open" { // its argument is a mode
				i += 2
			}
			if opener.loose && !redirect.Writes {
				named = append(named, len(found)-1)
			}
		}
	}
	// In f = new File(name); new FileWriter(f), the first call reads nothing.
	for _, i := range slices.Backward(named) {
		if slices.ContainsFunc(found, func(other Redirect) bool { return other.Writes && other.shares(found[i]) }) {
			found = slices.Delete(found, i, i+1)
		}
	}
	return found
}

func (r Redirect) shares(other Redirect) bool {
	last := other.Literals[len(other.Literals)-1]
	return slices.ContainsFunc(r.Literals, func(literal Literal) bool { return literal.Offset == last.Offset })
}

// argumentsOf finds the bracket in name(…), ifstream file(…), Paths.get(…) and Path.of(…).
func (t Tokens) argumentsOf(i int) int {
	switch {
	case t.At(i+1) == "(":
		return i + 1
	case strings.HasSuffix(t.At(i), "fstream") && (t.At(i+2) == "(" || t.At(i+2) == "{"):
		return i + 2
	case t.At(i+1) == "." && (t.At(i+2) == "get" || t.At(i+2) == "of") && t.At(i+3) == "(":
		return i + 3
	}
	return -1
}

func (t Tokens) redirectAt(name, from, to int, opener opener) Redirect {
	redirect := Redirect{
		Line:     t[name].Line,
		Writes:   opener.writes || t.opensForWriting(name, from, to),
		Resource: strings.HasPrefix(t.At(name), "getResource"),
	}
	for _, literal := range (&tracer{tokens: t}).literals(from, to) {
		switch value := strings.ToLower(literal.Value); {
		case value != "" && len(value) <= 3 && strings.Trim(value, "rwabt+") == "" && len(redirect.Literals) > 0:
			redirect.Writes = redirect.Writes || value[0] == 'w' || value[0] == 'a'
		case !isOption(value) && !strings.ContainsAny(value, "\n\x00"):
			redirect.Literals = append(redirect.Literals, literal)
		}
	}
	redirect.ReplacesStdout = redirect.Writes && t.replacesStdout(name, from, to)
	return redirect
}

// isOption knows the strings that stand beside a file's name without being part of it.
func isOption(value string) bool {
	switch value {
	case "", "r", "rb", "rt", "w", "wb", "wt", "ascii", "cp949", "ms949", "euc-kr", "latin-1", "latin1",
		"ignore", "replace", "linux", "win32", "darwin", "user.dir":
		return true
	}
	return strings.HasPrefix(value, "utf")
}

func looksLikeFile(literal Literal) bool {
	return HasExtension(literal.Value) || literal.Absolute() || strings.Contains(strings.ToLower(literal.Value), "input")
}

// HasExtension reports whether a name ends as a file's does.
func HasExtension(name string) bool {
	extension := path.Ext(strings.ReplaceAll(name, `\`, "/"))
	return len(extension) > 1 && len(extension) <= 6
}

// Names lists the relative names that the parts might make, alone or joined to their neighbours.
func Names(parts []string) (names []string) {
	const mostParts = 8
	parts = parts[:min(len(parts), mostParts)]
	for first := range parts {
		glued, joined := "", ""
		for _, part := range parts[first:] {
			glued += part
			if joined != "" && !strings.HasSuffix(joined, "/") && (!strings.HasPrefix(part, ".") || !HasExtension(part)) {
				joined += "/"
			}
			joined += part
			names = append(names, strings.TrimLeft(glued, "/"), strings.TrimLeft(joined, "/"))
			if HasExtension(part) {
				break
			}
		}
	}
	if slices.ContainsFunc(names, HasExtension) {
		names = slices.DeleteFunc(names, func(name string) bool { return !HasExtension(name) })
	}
	slices.Sort(names)
	return slices.Compact(names)
}
