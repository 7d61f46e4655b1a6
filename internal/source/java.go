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
	// NewMain is that class's main, if it is not public static void main(String[]), the only one that starts before Java 25.
	NewMain *JavaMain

	mains []JavaMain
}

// A JavaMain is a method named main that takes nothing, or an array of strings.
type JavaMain struct {
	Head                   Tokens // its modifiers and void
	Name, End              Token  // main, and the brace that ends it
	Static, TakesArguments bool

	class   string
	classic bool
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
	mains, first := file.readTypes(tokens, "", false)
	file.MainClass = first
	for _, class := range mains {
		if file.rank(class) > file.rank(file.MainClass) || file.MainClass == first && !slices.Contains(mains, first) {
			file.MainClass = class
		}
	}
	if slices.Contains(mains, "") || file.MainClass == "" {
		file.MainClass = "Main" // a compact source file is named after the file
	}
	for _, main := range file.mains {
		switch {
		case main.class != file.MainClass:
		case main.classic:
			file.NewMain = nil
			return file
		case file.NewMain == nil || main.TakesArguments:
			file.NewMain = &main
		}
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
func (f *JavaFile) readTypes(body Tokens, outer string, isInterface bool) (mains []string, first string) {
	var public Token
	for i := 0; i < len(body); i++ {
		switch word := body.At(i); {
		case word == "public":
			public = body[i]
		case word == "void" && body.At(i+1) == "main" && body.At(i+2) == "(":
			mains = append(mains, outer)
			f.readMain(body, i, outer, isInterface)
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
			inner, _ := f.readTypes(body[min(i+1, end):end], name, word == "interface")
			mains, i = append(mains, inner...), end
		}
	}
	return mains, first
}

// readMain notes the method whose void is token i, unless it is an overload that no Java starts.
func (f *JavaFile) readMain(body Tokens, i int, class string, isInterface bool) {
	from, brace := i, body.closing(i+2)
	parameters := body[i+3 : brace]
	for from > 0 && body[from-1:from].Mentions("public", "protected", "private", "static", "final", "synchronized", "strictfp") {
		from--
	}
	for brace < len(body) && body.At(brace) != "{" {
		brace++
	}
	takesStrings := parameters.Mentions("String") && parameters.Mentions("[", ".") && !parameters.Mentions(",")
	if end := body.closing(brace); end < len(body) && (takesStrings || len(parameters) == 0) {
		main := JavaMain{Head: body[from : i+1], Name: body[i+1], End: body[end], TakesArguments: takesStrings, class: class}
		main.Static = main.Head.Mentions("static")
		main.classic = main.Static && takesStrings && (isInterface || main.Head.Mentions("public"))
		f.mains = append(f.mains, main)
	}
}

func isTypeKeyword(word string) bool {
	return word == "class" || word == "interface" || word == "enum" || word == "record"
}
