package program

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sangeo/internal/program/toolchain"
)

// TestMain keeps the tests out of the user's cache, unless SANGEO_CACHE asks for one.
func TestMain(m *testing.M) {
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

var roomy = Limits{Time: 10 * time.Second, Memory: 256 * megabyte}

func need(t testing.TB, language Language) toolchain.Tool {
	t.Helper()
	tool, err := toolchain.Local().Find(context.Background(), language.traits().toolchain, "")
	if err != nil {
		t.Skip(err)
	}
	return tool
}

// write saves a source in a folder whose name has Hangul and a space.
func write(t testing.TB, name, content string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "내 풀이")
	if err := writeFiles(folder, map[string]string{name: content}); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(folder, name)
}

// tryBuild skips the test if the toolchain is absent.
func tryBuild(t testing.TB, path string, options Options) (*Program, error) {
	t.Helper()
	p, err := Build(context.Background(), path, options)
	if err != nil {
		if language := languageOfFile(path); options.PyPy {
			need(t, PyPy)
		} else if language != Other {
			need(t, language)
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

func buildFile(t testing.TB, path string, options Options) *Program {
	t.Helper()
	p, err := tryBuild(t, path, options)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func build(t testing.TB, name, content string) *Program {
	t.Helper()
	return buildFile(t, write(t, name, content), Options{})
}

type way func(context.Context, []byte, Limits) (Outcome, error)

func run(t testing.TB, how way, input string, limits Limits) Outcome {
	t.Helper()
	outcome, err := how(context.Background(), []byte(input), limits)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func wantOutput(t testing.TB, o Outcome, want string) {
	t.Helper()
	if got := strings.Join(strings.Fields(string(o.Stdout)), " "); o.Status != Finished || got != want {
		t.Errorf("status %d (%s), output %q, want %q; standard error:\n%s", o.Status, o.Cause, got, want, o.Stderr)
	}
}

// java wraps statements in a main.
func java(body string) string {
	return "import java.io.*; import java.util.*;\npublic class Main { static int count;\n" +
		"static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }\n" +
		"public static void main(String[] args) throws Exception {\n" + body + "\n}}\n"
}

// c wraps statements in a main.
func c(body string) string {
	return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) {\n" + body + "\nreturn 0; }\n"
}
