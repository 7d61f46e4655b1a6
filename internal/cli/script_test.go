package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"sangeo/internal/cli"
	"sangeo/internal/corpus"
	"sangeo/internal/problems"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"sangeo": func() {
		os.Exit(cli.Run(problems.All, os.Args[1:], cli.Streams{Name: os.Args[0], In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
	}})
}

func TestScripts(t *testing.T) { runScripts(t, "testdata/script") }

// In a script, $EXAMPLES is the examples folder, "example ID NAME" writes out one of its programs,
// and "exits 2 sangeo ..." demands that exit code.
func runScripts(t *testing.T, folder string) {
	examples, err := filepath.Abs("../../examples")
	if err != nil {
		t.Fatal(err)
	}
	home, _ := os.UserHomeDir()
	cache := t.TempDir()
	testscript.Run(t, testscript.Params{
		Dir: folder,
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLES", examples)
			env.Setenv("SANGEO_LANG", "en")
			env.Setenv("SANGEO_CACHE", cache)
			env.Setenv("HOME", home) // toolchains keep their own caches and settings there
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"example": example, "exits": exits},
	})
}

func example(ts *testscript.TestScript, _ bool, args []string) {
	found, err := corpus.Find(args[0], args[1])
	ts.Check(err)
	_, err = found.Write(ts.MkAbs("."))
	ts.Check(err)
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		code = failure.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}
