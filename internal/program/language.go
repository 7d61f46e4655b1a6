package program

import (
	"path/filepath"
	"slices"
	"strings"

	"sangeo/internal/program/source"
	"sangeo/internal/program/toolchain"
)

// Language is what a program is written in, or for Python, what runs it.
type Language string

// The languages. Other is any command that starts no known runtime.
const (
	C          Language = "c"
	Cpp        Language = "cpp"
	Java       Language = "java"
	Python     Language = "python"
	PyPy       Language = "pypy"
	Go         Language = "go"
	JavaScript Language = "javascript"
	Rust       Language = "rust"
	Other      Language = "other"
)

const megabyte = 1 << 20

type traits struct {
	language  Language
	name      string
	suffixes  []string
	commands  []string // that start its runtime, version numbers aside
	toolchain toolchain.Kind
	syntax    source.Syntax
	threaded  bool  // its runtime compiles or collects on other cores
	overhead  int64 // memory that its runtime may take beyond the limit
}

var languages = [...]traits{
	{C, "C", []string{".c"}, nil, toolchain.CC, source.C, false, 0},
	{Cpp, "C++", []string{".cpp", ".cc", ".cxx", ".c++"}, nil, toolchain.CXX, source.C, false, 0},
	{Java, "Java", []string{".java"}, []string{"java"}, toolchain.Java, source.Java, true, 256 * megabyte},
	{Python, "Python", []string{".py"}, []string{"python", "py"}, toolchain.Python, source.Python, false, 0},
	{PyPy, "PyPy", nil, []string{"pypy"}, toolchain.PyPy, source.Python, false, 96 * megabyte},
	{Go, "Go", []string{".go"}, nil, toolchain.Go, source.Go, true, 0},
	{JavaScript, "JavaScript", []string{".js", ".cjs", ".mjs"}, []string{"node", "nodejs"}, toolchain.Node, source.JavaScript, true, 64 * megabyte},
	{Rust, "Rust", []string{".rs"}, nil, toolchain.Rustc, source.Rust, false, 0},
}

func (l Language) traits() traits {
	for _, known := range languages {
		if known.language == l {
			return known
		}
	}
	return traits{language: Other, name: "C++"}
}

// Name is the language's usual name. Other goes by "C++", whose limits it gets.
func (l Language) Name() string { return l.traits().name }

// SourceSuffixes lists the file suffixes that Build knows, each with its dot.
func SourceSuffixes() (suffixes []string) {
	for _, known := range languages {
		suffixes = append(suffixes, known.suffixes...)
	}
	return suffixes
}

func languageOfFile(path string) Language {
	for _, known := range languages {
		if slices.Contains(known.suffixes, strings.ToLower(filepath.Ext(path))) {
			return known.language
		}
	}
	return Other
}

func languageOfCommand(command string) Language {
	name := strings.TrimSuffix(strings.ToLower(filepath.Base(command)), ".exe")
	for _, known := range languages {
		if slices.Contains(known.commands, strings.TrimRight(name, "0123456789.")) {
			return known.language
		}
	}
	return Other
}
