// Package toolchain knows the languages, and finds their compilers and interpreters:
// on PATH, then where installers put them.
package toolchain

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"sangeo/internal/decode"
	"sangeo/internal/run/process"
)

// Family is which dialect of flags a C or C++ compiler speaks.
type Family int

// The families.
const (
	GCC Family = iota
	Clang
	MSVC
)

// A Tool is a toolchain that has shown that it works.
type Tool struct {
	Path    string   // the compiler or interpreter; for Java, javac
	Version string   // in its own words
	Env     []string // changes to the environment that it needs

	Family     Family   // C and C++
	Java       string   // Java: the launcher
	Release    int      // Java: 8, 17, …
	ModulePath []string // Python: sys.path
	Cache      string   // Go: its build cache, without which each build takes many seconds
}

// A System is the machine to search. Tests describe other systems with it.
type System struct {
	OS, Arch string
	Getenv   func(name string) string
	// Ask runs a command and returns what it printed, and whether it succeeded.
	Ask func(ctx context.Context, env []string, argv ...string) (string, bool)
}

// Local is this machine.
func Local() System {
	return System{OS: runtime.GOOS, Arch: runtime.GOARCH, Getenv: os.Getenv, Ask: ask}
}

// ask is unconfined: it puts our own question to the user's own toolchain, whose shims may need anything.
func ask(ctx context.Context, env []string, argv ...string) (string, bool) {
	output, ok, _ := process.Tool(ctx, process.Spec{Argv: argv, Env: process.WholeEnvironment(env...)}, nil)
	return strings.TrimSpace(decode.Text(output)), ok
}

// Find returns the override if there is one, else what the language's variable names, else the first
// working toolchain that the search finds. Its errors say what to do.
func (s System) Find(ctx context.Context, language Language, override string) (Tool, error) {
	if override == "" {
		override = s.Getenv(language.traits().variable)
	}
	candidates := s.candidates(ctx, language)
	if override != "" {
		candidates = s.named(language, override)
	}
	for path := range candidates {
		if tool, ok := s.probe(ctx, language, path); ok {
			return tool, nil
		}
	}
	if err := cmp.Or(ctx.Err(), process.Ready()); err != nil { // then no candidate had a fair trial
		return Tool{}, err
	}
	if override != "" {
		return Tool{}, badOverride.With("path", override, "tool", language.title(), "variable", language.traits().variable, "advice", language.advice(s.OS))
	}
	return Tool{}, notFound.With("tool", language.title(), "advice", language.advice(s.OS), "variable", language.traits().variable)
}

func (s System) executable(name string) string {
	if s.OS == "windows" && !strings.EqualFold(filepath.Ext(name), ".exe") {
		return name + ".exe"
	}
	return name
}

func isFile(path string) bool {
	info, err := os.Lstat(path) // Windows app aliases can be run but not followed
	return err == nil && !info.IsDir()
}
