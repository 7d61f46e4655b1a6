package program

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"sangeo/internal/decode"
	"sangeo/internal/program/source"
)

const largestSource = 8 * megabyte

// code is a learner's source, and the changes that our copy of it needs.
type code struct {
	name      string // of the learner's file
	folder    string
	copyName  string // plain ASCII, which every toolchain can open
	text      string
	tokens    source.Tokens
	edits     []source.Edit
	redirects []source.Redirect
	java      source.JavaFile
}

func readCode(path string, language Language) (*code, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead.With("cause", err)
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, largestSource+1))
	switch {
	case err != nil:
		return nil, cannotRead.With("cause", err)
	case language == Other:
		return nil, unknownSuffix.With("path", path, "suffixes", strings.Join(SourceSuffixes(), " "))
	case len(raw) > largestSource:
		return nil, tooLarge.With("path", path, "size", largestSource/megabyte)
	}
	c := &code{name: filepath.Base(path), text: strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decode.Text(raw))}
	c.copyName = "sangeo_main" + strings.ToLower(filepath.Ext(path))
	c.tokens = source.Lex(c.text, language.traits().syntax)
	if language == Java {
		c.copyName, c.java = "Main.java", source.ReadJava(c.tokens)
		if c.java.PublicClass != "" && c.java.PublicClass != "Main" { // only a public class must match its file
			c.replace(c.java.Public, strings.Repeat(" ", len("public")))
		}
		c.addClassicMain()
	}
	if language == C || language == Cpp {
		c.skipPauses()
	}
	c.folder, err = filepath.Abs(filepath.Dir(path))
	return c, err
}

// skipPauses disarms system("pause"). It does nothing on a judge, but on Windows it prints a prompt.
func (c *code) skipPauses() {
	for i, token := range c.tokens {
		if c.tokens.At(i-2) == "system" && c.tokens.At(i+1) == ")" && strings.HasPrefix(strings.ToLower(token.Value), "pause") {
			c.replace(token, "0")
		}
	}
}

func (c *code) replace(token source.Token, text string) {
	c.edits = append(c.edits, source.Edit{Token: token, Text: text})
}

// copy is the text that we compile. Its lines are numbered as the learner's are.
func (c *code) copy() string { return source.Apply(c.text, c.edits) }

// neighbours lists the files in the learner's folder that are named after one of the keywords.
func (c *code) neighbours(suffix string, keywords ...string) (names []string) {
	for i := 1; i < len(c.tokens); i++ {
		if !c.tokens[i-1 : i].Mentions(keywords...) {
			continue
		}
		name := strings.Trim(c.tokens.At(i), `"`) + suffix
		if c.hasNeighbour(name) {
			names = append(names, name)
		}
	}
	return names
}

func (c *code) hasNeighbour(name string) bool {
	info, err := os.Stat(filepath.Join(c.folder, name))
	return err == nil && !info.IsDir() && name != c.name
}
