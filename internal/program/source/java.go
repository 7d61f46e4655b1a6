package source

import (
	"slices"
	"strings"
)

// JavaFile is what a Java source declares.
type JavaFile struct {
	Package     string
	PackageLine int
	Public      Token  // the modifier of the first public top-level type, if any
	PublicClass string // that type's name
	MainClass   string // the class to run, without its package; nested ones are Outer$Inner
}

// QualifiedMain is the name by which the JVM knows the class to run.
func (f JavaFile) QualifiedMain() string {
	return strings.TrimPrefix(f.Package+"."+f.MainClass, ".")
}

// ReadJava finds the package, the public class and the class whose main should run.
func ReadJava(tokens Tokens) JavaFile {
	var file JavaFile
	if tokens.At(0) == "package" {
		file.PackageLine = tokens[0].Line
		for i := 1; i < len(tokens) && tokens.At(i) != ";"; i++ {
			file.Package += tokens.At(i)
		}
	}
	mains, first := file.readTypes(tokens, "")
	file.MainClass = first
	for _, class := range mains {
		if file.rank(class) > file.rank(file.MainClass) || file.MainClass == first && !slices.Contains(mains, first) {
			file.MainClass = class
		}
	}
	if slices.Contains(mains, "") || file.MainClass == "" {
		file.MainClass = "Main" // a compact source file is named after the file
	}
	return file
}

func (f *JavaFile) rank(class string) int {
	switch {
	case class == f.PublicClass:
		return 3
	case class == "Main", class == "Solution":
		return 2
	case !strings.Contains(class, "$"):
		return 1
	}
	return 0
}

// readTypes walks the body of the class named outer, and lists the classes that have a main.
func (f *JavaFile) readTypes(body Tokens, outer string) (mains []string, first string) {
	var public Token
	for i := 0; i < len(body); i++ {
		switch word := body.At(i); {
		case word == "public":
			public = body[i]
		case word == "void" && body.At(i+1) == "main" && body.At(i+2) == "(":
			mains = append(mains, outer)
		case body[i].nesting() > 0:
			i = body.closing(i)
		case isTypeKeyword(word) && i+1 < len(body) && body[i+1].Kind == Word:
			name := strings.TrimPrefix(outer+"$"+body.At(i+1), "$")
			if outer == "" && public.Text != "" && f.PublicClass == "" {
				f.Public, f.PublicClass = public, name
			}
			if first == "" {
				first = name
			}
			for i < len(body)-1 && body.At(i) != "{" {
				i++
			}
			end := body.closing(i)
			inner, _ := f.readTypes(body[min(i+1, end):end], name)
			mains, i = append(mains, inner...), end
		}
	}
	return mains, first
}

func isTypeKeyword(word string) bool {
	return word == "class" || word == "interface" || word == "enum" || word == "record"
}
