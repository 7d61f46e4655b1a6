// Package corpus reads the programs in examples/ that tests and tools judge, most of which are stored
// as edits to a right one. It is no part of the binary. examples/README.md describes the files.
package corpus

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Program is one whole source file.
type Program struct {
	Name   string // such as "no-revisit.2.cpp"
	Source string
	Hint   string // words that a check's hints must hold, if any
}

// Stem is the name up to its first dot, which says what a check must report.
func (p Program) Stem() string {
	stem, _, _ := strings.Cut(p.Name, ".")
	return stem
}

// Misreadings lists, sorted, the ids that a wrong program's diagnosis must hold.
func (p Program) Misreadings() []string {
	if strings.HasPrefix(p.Name, "other-") {
		return nil
	}
	return slices.Sorted(strings.SplitSeq(p.Stem(), "+"))
}

// NeedsLargeInput reports whether no input that fits on paper shows a wrong program's fault.
func (p Program) NeedsLargeInput() bool { return strings.Contains(p.Name, ".large.") }

// Write saves the program in a folder, and returns its path.
func (p Program) Write(folder string) (string, error) {
	path := filepath.Join(folder, p.Name)
	return path, os.WriteFile(path, []byte(p.Source), 0o666)
}

// Programs are all that one problem has.
type Programs struct {
	Solutions []Program // right, and embedded in the binary
	Bases     []Program // right, in the styles of learners
	Wrong     []Program
	Verdicts  []Program
}

// All lists the programs of every kind.
func (p Programs) All() []Program { return slices.Concat(p.Solutions, p.Bases, p.Wrong, p.Verdicts) }

// Load reads a problem's programs.
func Load(id string) (Programs, error) {
	folder := os.DirFS(Folder(id))
	var programs Programs
	var wholeWrong []Program
	var errs [5]error
	programs.Solutions, errs[0] = readWhole(folder, "solution.*")
	programs.Bases, errs[1] = readWhole(folder, "bases/*")
	wholeWrong, errs[2] = readWhole(folder, "wrong/*")
	programs.Wrong, errs[3] = readEdited(folder, "wrong.txt")
	programs.Verdicts, errs[4] = readEdited(folder, "verdicts.txt")
	programs.Wrong = append(wholeWrong, programs.Wrong...)
	if err := errors.Join(errs[:]...); err != nil {
		return Programs{}, fmt.Errorf("examples/%s: %w", id, err)
	}
	if len(programs.Solutions) == 0 {
		return Programs{}, fmt.Errorf("%s holds no solution", Folder(id))
	}
	return programs, nil
}

// Find reads one of a problem's programs, of any kind, by name.
func Find(id, name string) (Program, error) {
	programs, err := Load(id)
	if err != nil {
		return Program{}, err
	}
	for _, program := range programs.All() {
		if program.Name == name {
			return program, nil
		}
	}
	return Program{}, fmt.Errorf("examples/%s has no program named %s", id, name)
}

// Folder returns a problem's folder in examples/, from anywhere inside the repository.
func Folder(id string) string {
	root, _ := os.Getwd()
	for root != filepath.Dir(root) {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
		root = filepath.Dir(root)
	}
	return filepath.Join(root, "examples", id)
}

func readWhole(folder fs.FS, pattern string) ([]Program, error) {
	paths, err := fs.Glob(folder, pattern)
	if err != nil {
		return nil, err
	}
	var programs []Program
	for _, path := range paths {
		source, err := fs.ReadFile(folder, path)
		if err != nil {
			return nil, err
		}
		programs = append(programs, Program{Name: filepath.Base(path), Source: string(source)})
	}
	return programs, nil
}
