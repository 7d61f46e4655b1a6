package source

import (
	"slices"
	"strings"
)

func (d *Draft) mendJavaRedirect(statement, call span) {
	t := d.tokens
	if start := t.spell(statement.from, statement.from+4); start == "System.setIn(" || start == "System.setOut(" {
		d.removeStatement(statement)
		return
	}
	name, made := t.At(call.from), call
	for t.At(made.from-1) == "." { // java.io.
		made.from -= 2
	}
	if made.from--; t.At(made.from) != "new" {
		return
	}
	kind, stream := "java.io.InputStream", "System.in"
	switch {
	case name == "FileReader":
		kind, stream = "java.io.Reader", "new java.io.InputStreamReader(System.in)"
	case name != "FileInputStream" && (name != "File" || t.At(made.from-2) != "Scanner"):
		return
	}
	if declared := made.from - 3; t.At(declared) == name && t.At(made.from-1) == "=" && t.At(declared-1) != "." {
		d.replace(span{declared, declared + 1}, kind)
	}
	d.replace(made, stream)
}

// RemovePackage also removes the imports from it, which an IDE adds for a nested class.
func (d *Draft) RemovePackage() {
	t, file := d.tokens, ReadJava(d.tokens)
	if file.Package == "" {
		return
	}
	for i := range t {
		if i == 0 || t.At(i) == "import" {
			statement := t.statementAt(i, Java)
			if i == 0 || strings.HasPrefix(strings.TrimPrefix(t.spell(i+1, statement.to), "static"), file.Package+".") {
				d.removeStatement(statement)
			}
		}
	}
	d.apply()
}

// RenameMainClass renames the class with all its uses, unless the name is taken. No other class stays public.
func (d *Draft) RenameMainClass(wanted string) {
	t, file := d.tokens, ReadJava(d.tokens)
	if file.PublicClass != "" && file.PublicClass != file.MainClass {
		at := slices.Index(t, file.Public)
		d.remove(span{at, at + 1})
	}
	if !t.Mentions(wanted) {
		for i := range t {
			if t.At(i) == file.MainClass {
				d.replace(span{i, i + 1}, wanted)
			}
		}
	}
	d.apply()
}

// MakeMainClassic declares main as public static void main(String[] args).
func (d *Draft) MakeMainClassic() {
	main := ReadJava(d.tokens).NewMain
	if main == nil {
		return
	}
	from, name := slices.Index(d.tokens, main.Head[0]), slices.Index(d.tokens, main.Name)
	if main.TakesArguments {
		d.replace(span{from, name + 1}, "public static void main")
	} else {
		d.replace(span{from, name + 3}, "public static void main(String[] args)")
	}
	d.apply()
}
