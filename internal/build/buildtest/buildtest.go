// Package buildtest builds and runs real programs for tests.
package buildtest

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sangeo/internal/build"
	"sangeo/internal/lint"
	"sangeo/internal/run"
	"sangeo/internal/scratch"
	"sangeo/internal/text"
	"sangeo/internal/toolchain"
)

// Main keeps the tests out of the user's cache, unless SANGEO_CACHE asks for one.
func Main(m *testing.M) {
	if os.Getenv("SANGEO_CACHE") == "" {
		folder, err := os.MkdirTemp("", "캐시 ")
		if err != nil {
			panic(err)
		}
		defer os.RemoveAll(folder)
		os.Setenv("SANGEO_CACHE", folder)
	}
	if python, err := toolchain.Local().Find(context.Background(), toolchain.Python, ""); err == nil {
		os.Setenv("SANGEO_PYTHON", python.Path) // past any shim, once
	}
	m.Run()
}

// Roomy limits stop no sound program.
var Roomy = run.Limits{Time: 10 * time.Second, Memory: 256 << 20}

// Need skips the test if the toolchain is absent.
func Need(t testing.TB, language toolchain.Language) toolchain.Tool {
	t.Helper()
	tool, err := toolchain.Local().Find(context.Background(), language, "")
	if err != nil {
		t.Skip(err)
	}
	return tool
}

// Write saves a source in a folder whose name has Hangul and a space.
func Write(t testing.TB, name, content string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "내 풀이")
	if err := scratch.WriteFiles(folder, map[string]string{name: content}); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(folder, name)
}

// TryBuild skips the test if the toolchain is absent.
func TryBuild(t testing.TB, path string, options build.Options) (*build.Program, error) {
	t.Helper()
	p, err := build.File(context.Background(), path, options)
	if err != nil {
		if language := toolchain.LanguageOfFile(path); options.PyPy {
			Need(t, toolchain.PyPy)
		} else if language != toolchain.Other {
			Need(t, language)
		}
		return nil, err
	}
	t.Cleanup(func() {
		if err := p.Close(); err != nil {
			t.Error(err)
		}
	})
	return p, nil
}

// File fails the test if the source does not build.
func File(t testing.TB, path string, options build.Options) *build.Program {
	t.Helper()
	p, err := TryBuild(t, path, options)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Text builds a source of that name.
func Text(t testing.TB, name, content string) *build.Program {
	t.Helper()
	return File(t, Write(t, name, content), build.Options{})
}

// A Way is Run, RunWarm or their like.
type Way func(context.Context, []byte, run.Limits) (run.Outcome, error)

// Run fails the test on a fault of ours.
func Run(t testing.TB, how Way, input string, limits run.Limits) run.Outcome {
	t.Helper()
	outcome, err := how(context.Background(), []byte(input), limits)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

// WantOutput compares words, however they are spaced.
func WantOutput(t testing.TB, o run.Outcome, want string) {
	t.Helper()
	if got := strings.Join(strings.Fields(string(o.Stdout)), " "); o.Status != run.Finished || got != want {
		t.Errorf("status %d (%s), output %q, want %q; standard error:\n%s", o.Status, o.Cause, got, want, o.Stderr)
	}
}

// InJava wraps statements in a main.
func InJava(body string) string {
	return "import java.io.*; import java.util.*;\npublic class Main { static int count;\n" +
		"static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }\n" +
		"public static void main(String[] args) throws Exception {\n" + body + "\n}}\n"
}

// InC wraps statements in a main.
func InC(body string) string {
	return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) {\n" + body + "\nreturn 0; }\n"
}

// Doublers read a number and print twice that.
var Doublers = map[string]string{
	"a.c":    InC(`int n; scanf("%d", &n); printf("%d\n", 2 * n);`),
	"a.cpp":  "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }",
	"a.java": InJava(`System.out.println(2 * new Scanner(System.in).nextInt());`),
	"a.py":   "print(2 * int(input()))",
	"a.go":   "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }",
	"a.js":   `console.log(2 * require("fs").readFileSync("/dev/stdin", "utf8"))`,
	"a.rs": `fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();
		println!("{}", 2 * s.trim().parse::<i32>().unwrap()); }`,
}

// WantOurError takes only a message in both languages.
func WantOurError(t *testing.T, err error, phrase string) {
	t.Helper()
	if _, ours := errors.AsType[text.Message](err); !ours || !strings.Contains(err.Error(), phrase) {
		t.Errorf("got %T %v, want a message with %q", err, err, phrase)
	}
}

// With builds with a C or C++ compiler, and skips the test if that is absent.
func With(t *testing.T, compiler, name, source string) *build.Program {
	if _, err := exec.LookPath(compiler); err != nil {
		t.Skip(err)
	}
	return File(t, Write(t, name, source), build.Options{Tools: map[toolchain.Language]string{toolchain.C: compiler, toolchain.Cpp: compiler}})
}

// Observe runs a program, and takes its answer for the right one.
func Observe(t *testing.T, p *build.Program, input string, limits run.Limits) lint.Observation {
	o := Run(t, p.Run, input, limits)
	output := string(o.Stdout)
	return lint.Observation{Input: input, Expected: output, Actual: output, Answered: o.Status == run.Finished, Crashed: o.Status == run.Crashed}
}

// Bare32 builds C for 32-bit Linux, or skips the test. There is no C library, so a line is put before
// the source that defines call, which makes a system call.
func Bare32(t *testing.T, source string) *build.Program {
	const call = `static int call(int number, int a, const char *b, int c) { __asm__ volatile("int $0x80" : "+a"(number) : "b"(a), "c"(b), "d"(c) : "memory"); return number; }` + "\n"
	compiler := Write(t, "cc", "#!/bin/sh\nfor a; do shift; [ \"$a\" = -lm ] || set -- \"$@\" \"$a\"; done\nexec gcc -m32 -nostdlib -fno-pie -fno-stack-protector \"$@\"\n")
	trial, empty := filepath.Join(t.TempDir(), "trial"), Write(t, "a.c", call+"void _start(void) { call(1, 0, 0, 0); }")
	if os.Chmod(compiler, 0o700) != nil || exec.Command(compiler, "-static", empty, "-o", trial).Run() != nil || exec.Command(trial).Run() != nil {
		t.Skip("cannot build and run 32-bit programs")
	}
	return With(t, compiler, "a.c", call+source)
}
