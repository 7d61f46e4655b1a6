package program

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sangeo/internal/text"
)

// doublers read a number and print twice that.
var doublers = map[string]string{
	"a.c":    c(`int n; scanf("%d", &n); printf("%d\n", 2 * n);`),
	"a.cpp":  "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }",
	"a.java": java(`System.out.println(2 * new Scanner(System.in).nextInt());`),
	"a.py":   "print(2 * int(input()))",
	"a.go":   "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }",
	"a.js":   `console.log(2 * require("fs").readFileSync("/dev/stdin", "utf8"))`,
	"a.rs": `fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();
		println!("{}", 2 * s.trim().parse::<i32>().unwrap()); }`,
}

func TestEveryLanguageRuns(t *testing.T) {
	for name, content := range doublers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := build(t, "어른 상어 "+name, content)
			wantOutput(t, run(t, p.Run, "1234\n", roomy), "2468")
			wantOutput(t, run(t, p.Run, "4\n", roomy), "8")
			wantOutput(t, run(t, p.RunWarm, "5\n", roomy), "10")
		})
	}
}

func wantOurError(t *testing.T, err error, phrase string) {
	t.Helper()
	if _, ours := errors.AsType[text.Message](err); !ours || !strings.Contains(err.Error(), phrase) {
		t.Errorf("got %T %v, want a message with %q", err, err, phrase)
	}
}

func TestUnusableSourcesAndToolchainsAreNoVerdict(t *testing.T) {
	_, err := Build(t.Context(), filepath.Join(t.TempDir(), "gone.py"), Options{})
	wantOurError(t, err, "no such file")
	_, err = Build(t.Context(), write(t, "a.txt", ""), Options{})
	wantOurError(t, err, ".cpp")
	_, err = Build(t.Context(), write(t, "a.cpp", ""), Options{Tools: map[Language]string{Cpp: "no-such-compiler"}})
	wantOurError(t, err, "no-such-compiler")
	_, err = Command([]string{"no-such-command"})
	wantOurError(t, err, "no-such-command")
	t.Setenv("SANGEO_PYTHON", "no-such-python")
	_, err = Build(t.Context(), write(t, "a.py", ""), Options{})
	wantOurError(t, err, "SANGEO_PYTHON")
}

func TestBuildsAreCachedByContent(t *testing.T) {
	executable := func(name, content string) os.FileInfo {
		how, err := build(t, name, content).cold(t.Context(), roomy.setting())
		info, statError := os.Stat(how.argv[0])
		if err = errors.Join(err, statError); err != nil {
			t.Fatal(err)
		}
		return info
	}
	first := executable("a.c", c("puts(\"1\");"))
	if again := executable("b.c", c("puts(\"1\");")); !os.SameFile(first, again) || first.ModTime() != again.ModTime() {
		t.Error("the same source was compiled again")
	}
	if os.SameFile(first, executable("a.c", c("puts(\"2\");"))) {
		t.Error("another source got the same build")
	}
}

func TestCommands(t *testing.T) {
	for command, want := range map[string]Language{
		"python3.12": Python, "/usr/bin/python": Python, "py.exe": Python, "pypy3": PyPy, "java": Java,
		"node": JavaScript, "./a.out": Other, "javac": Other, "./pythagoras": Other,
	} {
		if got := languageOfCommand(command); got != want {
			t.Errorf("%s is %s, want %s", command, got, want)
		}
	}
	python := need(t, Python).Path
	t.Chdir(filepath.Dir(write(t, "a b.py", doublers["a.py"])))
	p, err := Command([]string{python, "a b.py"})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	wantOutput(t, run(t, p.RunWarm, "21\n", roomy), "42")
}
