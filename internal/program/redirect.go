package program

import (
	"fmt"
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sangeo/internal/program/source"
)

// files are what a program expects in its working folder, by relative name.
type files struct {
	scripts map[string]string // for an interpreter
	inputs  []string          // each holds the case
	outputs []string          // the answer may be written to one of these
}

// followRedirects works out which files the source opens, so that they can be laid out for it.
// A name is changed in our copy only where the OS or the runtime could not open it.
func (c *code) followRedirects(language Language) (found files, err error) {
	for _, redirect := range source.Redirects(c.tokens, language.traits().syntax) {
		var parts []string
		// As in platform === "linux" ? "/dev/stdin" : "input.txt", which is right for the judge.
		eitherWay := slices.ContainsFunc(redirect.Literals, source.Literal.Device)
		for _, literal := range redirect.Literals {
			switch {
			case literal.Value == "/dev/stdin" && (runtime.GOOS == "windows" || language == Java):
				found.inputs = append(found.inputs, c.rename(literal, deviceFile))
			case literal.Device():
			case literal.Absolute() && (eitherWay || redirect.Guarded) && !redirect.Resource:
				parts = append(parts, c.rename(literal, standIn(literal, len(redirect.Literals) > 1 && !eitherWay))) // the learner's own file may well exist
			case literal.Absolute() && !redirect.Resource:
				return found, absolutePath.With("file", c.name, "line", redirect.Line, "path", literal.Value)
			case len(redirect.Literals) == 1 && !literal.Continues && !redirect.Resource && !portable(literal.Value):
				parts = append(parts, c.rename(literal, plainName(literal)))
			default:
				parts = append(parts, literal.Value)
			}
		}
		if len(parts) == 0 {
			continue
		}
		redirect.Names = c.namesFor(redirect, parts)
		if !eitherWay {
			c.redirects = append(c.redirects, redirect)
		}
		switch {
		case redirect.ReplacesStdout: // ahead of any log, since the first that is written is the answer
			found.outputs = slices.Concat(redirect.Names, found.outputs)
		case redirect.Writes:
			found.outputs = append(found.outputs, redirect.Names...)
		default:
			found.inputs = append(found.inputs, redirect.Names...)
		}
	}
	if (language == C || language == Cpp) && c.pinComputedNames() {
		found.inputs = append(found.inputs, caseFile)
	}
	slices.Sort(found.inputs)
	found.inputs = slices.Compact(found.inputs)
	found.outputs = slices.DeleteFunc(found.outputs, func(name string) bool { return slices.Contains(found.inputs, name) })
	return found, nil
}

// deviceFile stands in for /dev/stdin, which the judge has.
const deviceFile = "device.txt"

// caseFile holds the case for a program whose own name for it cannot be used.
const caseFile = "stdin.txt"

// pinComputedNames turns each computed name into (name, "stdin.txt"), whose value is the latter.
func (c *code) pinComputedNames() (pinned bool) {
	for _, name := range source.ComputedNames(c.tokens) {
		c.replace(name.Before, name.Before.Text+"((void)(")
		c.replace(name.After, "), "+strconv.Quote(caseFile)+")"+name.After.Text)
		if !slices.ContainsFunc(c.redirects, func(known source.Redirect) bool { return known.Line == name.Before.Line }) {
			c.redirects = append(c.redirects, source.Redirect{Line: name.Before.Line})
		}
		pinned = true
	}
	return pinned
}

func plainName(literal source.Literal) string { return fmt.Sprintf("file%d.txt", literal.Offset) }

// standIn is a relative name for an absolute path, which may be only a folder if it has other parts.
func standIn(literal source.Literal, hasOtherParts bool) string {
	if hasOtherParts && !source.HasExtension(literal.Value) {
		return fmt.Sprintf("folder%d/", literal.Offset)
	}
	return plainName(literal)
}

func (c *code) rename(literal source.Literal, name string) string {
	c.replace(literal.Token, strconv.Quote(name))
	return name
}

// portable reports whether every runtime on every OS reads the name as we do. Hangul depends on
// the code page, and a backslash on the language's escapes.
func portable(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII || r < ' ' || r == '\\' })
}

func (c *code) namesFor(redirect source.Redirect, parts []string) []string {
	names := source.Names(parts)
	for _, name := range names {
		if _, rest, formatted := strings.Cut(name, "}/"); formatted { // as in f"{folder}/input.txt"
			names = append(names, rest)
		}
		if redirect.Resource {
			names = append(names, path.Join(strings.ReplaceAll(c.java.Package, ".", "/"), name))
		}
	}
	return names
}

// depth is how many folders must stand above the working folder to hold every "../name".
func (f files) depth() (deepest int) {
	for _, name := range slices.Concat(f.inputs, f.outputs) {
		deepest = max(deepest, strings.Count(name, ".."))
	}
	return deepest
}
