package build

import (
	"fmt"
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sangeo/internal/run"
	"sangeo/internal/source"
	"sangeo/internal/toolchain"
)

// followRedirects works out which files the source opens, so that they can be laid out for it.
// A name is changed in our copy only where the OS or the runtime could not open it.
func (c *Source) followRedirects(language toolchain.Language) (found run.Files, err error) {
	for _, redirect := range source.Redirects(c.Tokens, language.Syntax()) {
		var parts []string
		// As in platform === "linux" ? "/dev/stdin" : "input.txt", which is right for the judge.
		eitherWay := slices.ContainsFunc(redirect.Literals, source.Literal.Device)
		for _, literal := range redirect.Literals {
			switch {
			case literal.Value == "/dev/stdin" && (runtime.GOOS == "windows" || language == toolchain.Java):
				found.Inputs = append(found.Inputs, c.rename(literal, run.DeviceFile))
			case literal.Device():
			case literal.Absolute() && (eitherWay || redirect.Guarded) && !redirect.Resource:
				parts = append(parts, c.rename(literal, standIn(literal, len(redirect.Literals) > 1 && !eitherWay))) // the learner's own file may well exist
			case literal.Absolute() && !redirect.Resource:
				return found, absolutePath.With("file", c.Name, "line", redirect.Line, "path", literal.Value)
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
			c.Redirects = append(c.Redirects, redirect)
		}
		switch {
		case redirect.ReplacesStdout: // ahead of any log, since the first that is written is the answer
			found.Outputs = slices.Concat(redirect.Names, found.Outputs)
		case redirect.Writes:
			found.Outputs = append(found.Outputs, redirect.Names...)
		default:
			found.Inputs = append(found.Inputs, redirect.Names...)
		}
	}
	if language.IsCOrCpp() && c.pinComputedNames() {
		found.Inputs = append(found.Inputs, caseFile)
	}
	slices.Sort(found.Inputs)
	found.Inputs = slices.Compact(found.Inputs)
	found.Outputs = slices.DeleteFunc(found.Outputs, func(name string) bool { return slices.Contains(found.Inputs, name) })
	return found, nil
}

// caseFile holds the case for a program whose own name for it cannot be used.
const caseFile = "stdin.txt"

// pinComputedNames turns each computed name into (name, "stdin.txt"), whose value is the latter.
func (c *Source) pinComputedNames() (pinned bool) {
	for _, name := range source.ComputedNames(c.Tokens) {
		c.replace(name.Before, name.Before.Text+"((void)(")
		c.replace(name.After, "), "+strconv.Quote(caseFile)+")"+name.After.Text)
		if !slices.ContainsFunc(c.Redirects, func(known source.Redirect) bool { return known.Line == name.Before.Line }) {
			c.Redirects = append(c.Redirects, source.Redirect{Line: name.Before.Line})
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

func (c *Source) rename(literal source.Literal, name string) string {
	c.replace(literal.Token, strconv.Quote(name))
	return name
}

// portable reports whether every runtime on every OS reads the name as we do. Hangul depends on
// the code page, and a backslash on the language's escapes.
func portable(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII || r < ' ' || r == '\\' })
}

func (c *Source) namesFor(redirect source.Redirect, parts []string) []string {
	names := source.Names(parts)
	for _, name := range names {
		if _, rest, formatted := strings.Cut(name, "}/"); formatted { // as in f"{folder}/input.txt"
			names = append(names, rest)
		}
		if redirect.Resource {
			names = append(names, path.Join(strings.ReplaceAll(c.Java.Package, ".", "/"), name))
		}
	}
	return names
}
