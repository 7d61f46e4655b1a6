package source

import (
	"strings"
	"unicode/utf8"
)

// Syntax is a family of lexical rules.
type Syntax int

// The families.
const (
	C Syntax = iota // and C++
	Java
	Python
	Go
	JavaScript
	Rust
)

// Kind is what sort of token it is.
type Kind int

// The kinds. Numbers are words, and every other character is a mark of its own.
const (
	Mark Kind = iota
	Word
	String
)

// A Token is a piece of source outside comments.
type Token struct {
	Kind   Kind
	Text   string // as written
	Value  string // what a string holds
	Offset int
	Line   int
	Column int // bytes before it on its line
	// Conditional is set between #if, or one of its kin, and #endif.
	Conditional bool
}

// Tokens is a sequence of tokens.
type Tokens []Token

// At is the text of token i, or "" beyond either end.
func (t Tokens) At(i int) string {
	if i < 0 || i >= len(t) {
		return ""
	}
	return t[i].Text
}

// Mentions reports whether any of the words occurs.
func (t Tokens) Mentions(words ...string) bool {
	for _, token := range t {
		for _, word := range words {
			if token.Text == word {
				return true
			}
		}
	}
	return false
}

// Lex splits text into tokens. In C it drops what the preprocessor would drop on a judge.
func Lex(text string, syntax Syntax) Tokens {
	var tokens Tokens
	for offset, line, lineStart := 0, 1, 0; offset < len(text); {
		rest := text[offset:]
		size := blankLength(rest, syntax)
		if size == 0 {
			token := nextToken(rest, syntax)
			token.Offset, token.Line, token.Column, size = offset, line, offset-lineStart, len(token.Text)
			tokens = append(tokens, token)
		}
		if last := strings.LastIndexByte(rest[:size], '\n'); last >= 0 {
			line, lineStart = line+strings.Count(rest[:size], "\n"), offset+last+1
		}
		offset += size
	}
	if syntax == C {
		return dropInactive(tokens)
	}
	return tokens
}

// blankLength measures the space or comment at the start of the text.
func blankLength(text string, syntax Syntax) int {
	switch {
	case text[0] <= ' ':
		return 1
	case syntax == Python && text[0] == '#', syntax != Python && strings.HasPrefix(text, "//"):
		return lengthThrough(text, 1, "\n")
	case syntax != Python && strings.HasPrefix(text, "/*"):
		return lengthThrough(text, 2, "*/")
	}
	return 0
}

func lengthThrough(text string, from int, closer string) int {
	if at := strings.Index(text[from:], closer); at >= 0 {
		return from + at + len(closer)
	}
	return len(text)
}

func nextToken(text string, syntax Syntax) Token {
	word := 0
	for word < len(text) && isWordByte(text[word]) {
		word++
	}
	if literal, ok := stringAt(text, word, syntax); ok {
		return literal
	}
	if word > 0 {
		return Token{Kind: Word, Text: text[:word]}
	}
	return Token{Kind: Mark, Text: text[:1]}
}

func isWordByte(b byte) bool {
	return b == '_' || b == '$' || b >= utf8.RuneSelf || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
}

// stringAt reads a string literal whose quote follows a prefix of the given length, such as r or L.
func stringAt(text string, prefixLength int, syntax Syntax) (Token, bool) {
	prefix, rest := strings.ToLower(text[:prefixLength]), text[prefixLength:]
	if rest == "" || len(prefix) > 2 || strings.Trim(prefix, "rbful8") != "" || prefix == "8" {
		return Token{}, false
	}
	opener, closer := delimiters(prefix, rest, syntax)
	if opener == "" {
		return Token{}, false
	}
	raw := strings.Contains(prefix, "r") || syntax == Go && opener == "`"
	oneLine := (opener == `"` || opener == "'") && (syntax != Rust || opener == "'")
	for at := len(opener); at < len(rest) && (!oneLine || rest[at] != '\n'); at++ {
		if strings.HasPrefix(rest[at:], closer) {
			value := rest[len(opener):at]
			if !raw {
				value = unescape(value)
			}
			return Token{Kind: String, Text: text[:prefixLength+at+len(closer)], Value: value}, true
		}
		if rest[at] == '\\' && (!raw || syntax == Python) {
			at++
		}
	}
	return Token{}, false
}

func delimiters(prefix, rest string, syntax Syntax) (opener, closer string) {
	switch quote := rest[:1]; {
	case syntax == C && prefix == "r" && strings.HasPrefix(rest, `"(`):
		return `"(`, `)"`
	case syntax == Rust && prefix == "r" && strings.HasPrefix(rest, `#"`):
		return `#"`, `"#`
	case (syntax == Python || syntax == Java) && (strings.HasPrefix(rest, `"""`) || strings.HasPrefix(rest, "'''")):
		return rest[:3], rest[:3]
	case quote == `"`,
		quote == "`" && (syntax == Go || syntax == JavaScript),
		quote == "'" && (syntax == Python || syntax == JavaScript || isCharacter(rest)):
		return quote, quote
	}
	return "", ""
}

// isCharacter tells 'x' and '\n' from a Rust lifetime or a C++ digit separator.
func isCharacter(text string) bool {
	_, size := utf8.DecodeRuneInString(text[1:])
	return strings.HasPrefix(text[1:], `\`) || strings.HasPrefix(text[1+size:], "'")
}

// unescape undoes the escapes that occur in paths, and leaves the others as Python does.
func unescape(value string) string {
	if !strings.Contains(value, `\`) {
		return value
	}
	return strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`, `\n`, "\n", `\t`, "\t").Replace(value)
}

// closing finds the bracket that matches the one at i, or the end.
func (t Tokens) closing(i int) int {
	for depth := 0; i < len(t); i++ {
		if depth += t[i].nesting(); depth <= 0 {
			break
		}
	}
	return i
}

func (t Token) nesting() int {
	switch t.Text {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}
