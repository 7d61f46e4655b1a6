package text_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"sangeo/internal/text"
)

// sources parses the product's code, grouped by folder.
func sources(t *testing.T) (*token.FileSet, map[string][]*ast.File) {
	t.Helper()
	positions, packages := token.NewFileSet(), map[string][]*ast.File{}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "testdata") {
			return err
		}
		file, err := parser.ParseFile(positions, path, nil, 0)
		packages[filepath.Dir(path)] = append(packages[filepath.Dir(path)], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return positions, packages
}

func constant(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		value, _ := strconv.Unquote(expr.Value)
		return value
	case *ast.BinaryExpr:
		return constant(expr.X) + constant(expr.Y)
	}
	return ""
}

func entryOf(node ast.Node) (entry text.Entry, found bool) {
	literal, ok := node.(*ast.CompositeLit)
	if !ok {
		return entry, false
	}
	for _, element := range literal.Elts {
		pair, ok := element.(*ast.KeyValueExpr)
		if !ok {
			continue
		}
		switch key, _ := pair.Key.(*ast.Ident); {
		case key == nil:
		case key.Name == "EN":
			entry.EN, found = constant(pair.Value), true
		case key.Name == "KO":
			entry.KO, found = constant(pair.Value), true
		}
	}
	return entry, found
}

func inspect(files []*ast.File, visit func(ast.Node)) {
	for _, file := range files {
		ast.Inspect(file, func(node ast.Node) bool { visit(node); return true })
	}
}

func isHangul(r rune) bool { return unicode.Is(unicode.Hangul, r) }

func TestEveryEntryIsWholeInBothLanguages(t *testing.T) {
	positions, packages := sources(t)
	entries := 0
	for _, files := range packages {
		inspect(files, func(node ast.Node) {
			entry, found := entryOf(node)
			if !found {
				return
			}
			entries++
			english, korean := text.Arguments(entry.EN), text.Arguments(entry.KO)
			slices.Sort(english)
			slices.Sort(korean)
			switch at := positions.Position(node.Pos()); {
			case entry.EN == "" || entry.KO == "":
				t.Errorf("%s: a language is missing", at)
			case !slices.Equal(english, korean):
				t.Errorf("%s: English takes %v, Korean takes %v", at, english, korean)
			case len(strings.Fields(entry.KO)) > len(korean)+3 && !strings.ContainsFunc(entry.KO, isHangul):
				t.Errorf("%s: the Korean text holds no Korean", at)
			}
		})
	}
	if entries == 0 {
		t.Fatal("found no entries")
	}
}

func TestEveryUsePassesItsArguments(t *testing.T) {
	positions, packages := sources(t)
	for _, files := range packages {
		wanted := map[string][]string{}
		inspect(files, func(node ast.Node) {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
				if entry, found := entryOf(spec.Values[0]); found {
					wanted[spec.Names[0].Name] = slices.Sorted(slices.Values(text.Arguments(entry.EN)))
				}
			}
		})
		inspect(files, func(node ast.Node) {
			name, passed := entryUse(node)
			if want, known := wanted[name]; known && !slices.Equal(passed, want) {
				t.Errorf("%s: %s takes %q, not %q", positions.Position(node.Pos()), name, want, passed)
			}
		})
	}
}

// entryUse recognises name.With(args…) and name.In(language), and lists the names that they bind.
func entryUse(node ast.Node) (name string, bound []string) {
	call, ok := node.(*ast.CallExpr)
	if !ok || call.Ellipsis.IsValid() {
		return "", nil
	}
	method, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return "", nil
	}
	switch receiver, _ := method.X.(*ast.Ident); {
	case receiver == nil:
	case method.Sel.Name == "With":
		for pair := range slices.Chunk(call.Args, 2) {
			if bound = append(bound, constant(pair[0])); len(pair) < 2 {
				bound = append(bound, "a name without a value")
			}
		}
		slices.Sort(bound)
		return receiver.Name, bound
	case method.Sel.Name == "In":
		return receiver.Name, nil
	}
	return "", nil
}
