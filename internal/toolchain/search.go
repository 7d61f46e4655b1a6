package toolchain

import (
	"cmp"
	"context"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// commands are the names that a language's toolchain goes by, best first.
func (s System) commands(language Language) []string {
	switch language {
	case C:
		return []string{"gcc", "clang", "cc"}
	case Cpp:
		return []string{"g++", "clang++", "c++"}
	case Java:
		return []string{"javac"}
	case Python:
		if s.OS == "windows" {
			return []string{"python", "py", "python3"}
		}
		return []string{"python3", "python"}
	case PyPy:
		return []string{"pypy3", "pypy"}
	case JavaScript:
		return []string{"node", "nodejs"}
	case Rust:
		return []string{"rustc"}
	}
	return []string{string(language)}
}

// candidates yields the files worth trying, and looks no further than it is asked to.
func (s System) candidates(ctx context.Context, language Language) iter.Seq[string] {
	return func(yield func(string) bool) {
		stages := []func() []string{
			func() []string { return s.inFolders(s.path(), s.commands(language)) },
			func() []string { return s.inFolders(s.usualFolders(language), s.commands(language)) },
			func() []string { return s.visualCompilers(ctx, language) },
		}
		var aliases []string
		for _, stage := range stages {
			for _, path := range stage() {
				if isStoreAlias(path) {
					aliases = append(aliases, path)
				} else if !yield(path) {
					return
				}
			}
		}
		for _, path := range aliases {
			if hasStorePython(filepath.Dir(path)) && !yield(path) {
				return
			}
		}
	}
}

// named yields what an override may mean: a file, a command on PATH or an install folder.
func (s System) named(language Language, override string) iter.Seq[string] {
	var found []string
	if !strings.ContainsAny(override, `/\`) {
		found = s.inFolders(s.path(), []string{override})
	}
	if path, err := filepath.Abs(override); err == nil {
		found = append(found, s.inFolders([]string{filepath.Dir(path)}, []string{filepath.Base(path)})...)
		found = append(found, s.inFolders([]string{filepath.Join(path, "bin"), path}, s.commands(language))...)
	}
	return slices.Values(found)
}

func (s System) path() []string { return filepath.SplitList(s.Getenv("PATH")) }

func (s System) inFolders(folders, commands []string) (found []string) {
	for _, command := range commands {
		for _, folder := range folders {
			if path := filepath.Join(folder, s.executable(command)); filepath.IsAbs(path) && isFile(path) {
				found = append(found, path)
			}
		}
	}
	return found
}

// isStoreAlias spots Windows' own python.exe, which only advertises the Store until Python is
// installed from there.
func isStoreAlias(path string) bool {
	return strings.EqualFold(filepath.Base(filepath.Dir(path)), "WindowsApps")
}

func hasStorePython(aliases string) bool {
	return len(expand(aliases, "PythonSoftwareFoundation.Python*")) > 0
}

// usualFolders lists the folders in which installers leave a language's commands.
func (s System) usualFolders(language Language) (folders []string) {
	for _, place := range usualPlaces(s.OS, language) {
		root, pattern, _ := strings.Cut(place, "/")
		if root == "" {
			root = "/"
		} else if root = s.Getenv(root); root == "" {
			continue
		}
		if strings.HasSuffix(root, ":") {
			root += `\`
		}
		folders = append(folders, expand(root, pattern)...)
	}
	return folders
}

// expand is a glob whose root is literal and whose matches come newest version first.
func expand(root, pattern string) (found []string) {
	if pattern == "" {
		return []string{root}
	}
	step, rest, _ := strings.Cut(pattern, "/")
	if !strings.Contains(step, "*") {
		return expand(filepath.Join(root, step), rest)
	}
	entries, _ := os.ReadDir(root)
	slices.SortStableFunc(entries, func(a, b os.DirEntry) int { return slices.Compare(numbersIn(b.Name()), numbersIn(a.Name())) })
	for _, entry := range entries {
		if matched, _ := filepath.Match(strings.ToLower(step), strings.ToLower(entry.Name())); matched {
			found = append(found, expand(filepath.Join(root, entry.Name()), rest)...)
		}
	}
	return found
}

func numbersIn(name string) (numbers []int) {
	for digits := range strings.FieldsFuncSeq(name, func(r rune) bool { return r < '0' || r > '9' }) {
		number, _ := strconv.Atoi(digits)
		numbers = append(numbers, number)
	}
	return numbers
}

func (s System) programFiles32() string {
	return cmp.Or(s.Getenv("ProgramFiles(x86)"), s.Getenv("ProgramFiles"))
}
