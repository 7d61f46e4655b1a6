package build_test

import (
	"path/filepath"
	"testing"

	"sangeo/internal/build"
	"sangeo/internal/build/buildtest"
	"sangeo/internal/toolchain"
)

func TestEveryLanguageRuns(t *testing.T) {
	for name, content := range buildtest.Doublers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := buildtest.Text(t, "어른 상어 "+name, content)
			buildtest.WantOutput(t, buildtest.Run(t, p.Run, "1234\n", buildtest.Roomy), "2468")
			buildtest.WantOutput(t, buildtest.Run(t, p.Run, "4\n", buildtest.Roomy), "8")
			buildtest.WantOutput(t, buildtest.Run(t, p.RunWarm, "5\n", buildtest.Roomy), "10")
		})
	}
}

func TestUnusableSourcesAndToolchainsAreNoVerdict(t *testing.T) {
	_, err := build.File(t.Context(), filepath.Join(t.TempDir(), "gone.py"), build.Options{})
	buildtest.WantOurError(t, err, "no such file")
	_, err = build.File(t.Context(), buildtest.Write(t, "a.txt", ""), build.Options{})
	buildtest.WantOurError(t, err, ".cpp")
	_, err = build.File(t.Context(), buildtest.Write(t, "a.cpp", ""), build.Options{Tools: map[toolchain.Language]string{toolchain.Cpp: "no-such-compiler"}})
	buildtest.WantOurError(t, err, "no-such-compiler")
	_, err = build.Command([]string{"no-such-command"})
	buildtest.WantOurError(t, err, "no-such-command")
	t.Setenv("SANGEO_PYTHON", "no-such-python")
	_, err = build.File(t.Context(), buildtest.Write(t, "a.py", ""), build.Options{})
	buildtest.WantOurError(t, err, "SANGEO_PYTHON")
}

func TestCommands(t *testing.T) {
	for command, want := range map[string]toolchain.Language{
		"python3.12": toolchain.Python, "/usr/bin/python": toolchain.Python, "py.exe": toolchain.Python, "pypy3": toolchain.PyPy, "java": toolchain.Java,
		"node": toolchain.JavaScript, "./a.out": toolchain.Other, "javac": toolchain.Other, "./pythagoras": toolchain.Other,
	} {
		if got := toolchain.LanguageOfCommand(command); got != want {
			t.Errorf("%s is %s, want %s", command, got, want)
		}
	}
	python := buildtest.Need(t, toolchain.Python).Path
	t.Chdir(filepath.Dir(buildtest.Write(t, "a b.py", buildtest.Doublers["a.py"])))
	p, err := build.Command([]string{python, "a b.py"})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	buildtest.WantOutput(t, buildtest.Run(t, p.RunWarm, "21\n", buildtest.Roomy), "42")
}
