package program

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/program/scratch"
	"sangeo/internal/program/source"
)

// Drafts are the source at path with all mended that a judge would refuse and a rule can mend, the
// least changed first. They are not known to compile, nor to be right. The file is only read.
func Drafts(path string, judge *problem.Judge) ([]string, error) {
	language := languageOfFile(path)
	c, err := readCode(path, language)
	if err != nil {
		return nil, err
	}
	return slices.Compact([]string{c.mended(language, judge, false), c.mended(language, judge, true)}), nil
}

func (c *code) mended(language Language, judge *problem.Judge, guardedToo bool) string {
	draft := source.NewDraft(c.text, language.traits().syntax)
	draft.RemoveRedirects(guardedToo)
	switch language {
	case C, Cpp:
		draft.LeaveVisualStudio()
	case Java:
		draft.RemovePackage()
		draft.MakeMainClassic()
		if !judge.Unknown {
			draft.RenameMainClass(judge.JavaClass)
		}
	case Python:
		refused, hadRedirects := strings.Fields(judge.RefusedPython), draft.String() != c.text
		if slices.Contains(refused, "sys") {
			draft.UseBuiltInInput()
		}
		draft.RemoveUnusedImports(func(i source.Import) bool {
			return !i.IsStandard() || slices.Contains(refused, i.Module) || hadRedirects && (i.Module == "sys" || i.Module == "os")
		})
		return source.DeclaringUTF8(draft.String())
	}
	return draft.String()
}

// BuildText builds a text as a file of that name with nothing beside it, as the judge would have it.
func BuildText(ctx context.Context, name, text string, options Options) (*Program, error) {
	folder, err := os.MkdirTemp("", "sangeo-")
	if err != nil {
		return nil, cannotPrepare.With("cause", err)
	}
	defer func() { _ = scratch.Remove(folder) }()
	if err := writeFiles(folder, map[string]string{name: text}); err != nil {
		return nil, cannotPrepare.With("cause", err)
	}
	options.Ahead = Ahead{}
	return Build(ctx, filepath.Join(folder, name), options)
}

// Origin is the file that the program was built from, or "" for a command, and how it was built.
func (p *Program) Origin() (path string, options Options) {
	if p.code == nil {
		return "", options
	}
	return filepath.Join(p.code.folder, p.code.name), p.options
}
