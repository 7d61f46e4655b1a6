package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A syntax is the little that the mutator must know of a language. It relies on the examples'
// layout: one statement to a line, spaces round binary operators and no block comments.
type syntax struct {
	language, extension string

	comment       string   // starts a comment
	preamble      []string // the first words of lines that hold no logic
	isStatement   func(line string) bool
	nothing       string         // the statement that does nothing
	condition     *regexp.Regexp // matches an if up to the start of its condition
	always, never string

	bundler bundler
}

var syntaxes = []*syntax{
	withBraces("cpp", ".cpp", cppBundler, "#", "using"),
	withBraces("java", ".java", javaBundler, "import", "package"),
	{
		language: "python", extension: ".py", bundler: pythonBundler, comment: "#", preamble: []string{"import", "from"},
		isStatement: func(line string) bool { return !strings.HasSuffix(line, ":") },
		nothing:     "pass", condition: regexp.MustCompile(`^\s*(el)?if `), always: "True", never: "False",
	},
}

// chooseSyntaxes finds languages by their names, which commas separate.
func chooseSyntaxes(names string) ([]*syntax, error) {
	var chosen []*syntax
	for name := range strings.SplitSeq(names, ",") {
		index := slices.IndexFunc(syntaxes, func(s *syntax) bool { return s.language == name })
		if index < 0 {
			return nil, fmt.Errorf("unknown language %q: choose from cpp, java and python", name)
		}
		chosen = append(chosen, syntaxes[index])
	}
	return chosen, nil
}

func withBraces(language, extension string, bundler bundler, preamble ...string) *syntax {
	return &syntax{
		language: language, extension: extension, bundler: bundler, comment: "//", preamble: preamble,
		isStatement: func(line string) bool { return strings.HasSuffix(line, ";") && line != "};" },
		nothing:     ";", condition: regexp.MustCompile(`\bif \(`), always: "true", never: "false",
	}
}

// A line is one line of source without its comment.
type line struct {
	text   string
	tokens []token

	depthBefore, depthAfter int // round and square brackets left open
}

type token struct {
	text string
	at   int
}

var tokenPattern = regexp.MustCompile(`"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|\w+|\+\+|--|&&|\|\||<<|>>|->|//|[-+*/%<>=!]=|\S`)

func (s *syntax) read(text string, depth int) line {
	result := line{depthBefore: depth, depthAfter: depth}
	for i, span := range tokenPattern.FindAllStringIndex(text, -1) {
		word := text[span[0]:span[1]]
		if word == s.comment || i == 0 && slices.Contains(s.preamble, word) {
			break
		}
		result.text = text[:span[1]]
		result.tokens = append(result.tokens, token{word, span[0]})
		result.depthAfter += nesting(word)
	}
	return result
}

func nesting(word string) int {
	switch word {
	case "(", "[":
		return 1
	case ")", "]":
		return -1
	}
	return 0
}
