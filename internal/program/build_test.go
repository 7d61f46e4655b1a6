package program

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"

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

func TestCompileErrorsNameTheLearnersFileAndLine(t *testing.T) {
	for name, fault := range map[string]struct{ source, place string }{
		"내 코드.c":    {"int main(void) {\n\nreturn oops; }", "내 코드.c:3"},
		"내 코드.cpp":  {"int main() {\n\nreturn oops; }", "내 코드.cpp:3"},
		"내 코드.java": {"public class Shark {\n\nint a = oops; }", "내 코드.java:3"},
		"내 코드.py":   {"a = 1\n\nif a print(a)", `File "내 코드.py", line 3`},
		"내 코드.go":   {"package main\n\nfunc main() { oops() }", "내 코드.go:3"},
		"내 코드.js":   {"let a\n\nlet a", "내 코드.js:3"},
		"내 코드.rs":   {"fn main() {\n\noops(); }", "내 코드.rs:3"},
		"nomain.c":  {"int a;", "main"},
		"header.c":  {"#include <no_such_header.h>", "header.c:1"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := tryBuild(t, write(t, name, fault.source), Options{})
			if output, rejected := rejection(err); !rejected || !strings.Contains(output, fault.place) || strings.Contains(output, "draft-") {
				t.Errorf("got %T, want a compile error at %s:\n%v", err, fault.place, err)
			}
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

func TestSourcesAsLearnersSaveThem(t *testing.T) {
	cp949 := func(source string) string {
		encoded, err := korean.EUCKR.NewEncoder().String(source)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	const say = `static void main(String[] a) { System.out.println("상어"); }`
	for name, content := range map[string]string{
		"cp949.c":      cp949(c("// 똠방각하\nputs(\"상어\");")),
		"cp949.java":   cp949("// 냄새\r\npublic class Main { public " + say + " }"),
		"cp949.py":     cp949("# -*- coding: cp949 -*-\r\nprint('상어')"),
		"bom.java":     "\ufeffclass Main { public " + say + " }",
		"pause.c":      c(`puts("상어"); system("pause & echo prompt");`),
		"bom.py":       "\ufeffprint('상어')",
		"package.java": "package 백준.gold; public class 어른상어 { public " + say + " }",
		"helper.java":  "class Shark { int x; }\npublic class Boj19237 { static class Cell {} public " + say + " }",
		"nested.java":  "public class Outer { static class Inner { public " + say + " } }",
		"old.cpp":      "#include <cstdio>\n#include <iterator>\nusing namespace std; int size;\nint main() { size = 1; puts(\"상어\"); }",
		"new.cpp":      "#include <cstdio>\nconsteval int one() { return 1; }\nint main() { if (one()) puts(\"상어\"); }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := write(t, name, content)
			p := buildFile(t, path, Options{})
			wantOutput(t, run(t, p.Run, "", roomy), "상어")
			wantOutput(t, run(t, p.RunWarm, "", roomy), "상어")
			after, _ := os.ReadFile(path)
			if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 || string(after) != content {
				t.Errorf("the learner's folder changed: %v", entries)
			}
		})
	}
}

func TestNeighbouringFilesAreUsedAndNeverStale(t *testing.T) {
	for name, files := range map[string][3]string{
		"a.c":  {"#include \"mine.h\"\n" + c(`printf("%d", VALUE);`), "mine.h", "#define VALUE "},
		"a.py": {"import mine\nprint(mine.VALUE)", "mine.py", "VALUE = "},
	} {
		t.Run(name, func(t *testing.T) {
			path := write(t, name, files[0])
			for _, value := range []string{"1", "2"} {
				if err := writeFiles(filepath.Dir(path), map[string]string{files[1]: files[2] + value}); err != nil {
					t.Fatal(err)
				}
				wantOutput(t, run(t, buildFile(t, path, Options{}).Run, "", roomy), value)
			}
		})
	}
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

func TestAllHeadersMeanWhatTheyDoOnTheJudge(t *testing.T) {
	for name, test := range map[string]struct{ globals, printed, want string }{
		"common": {"map<int, set<int>> m;", "m[1].size()", "0"},
		"rare":   {"valarray<int> v{1, 2};", "v.sum()", "3"},
		"clash":  {"long norm(long a) { return a; }", "norm(3)", "9"}, // <complex> has the better match
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := build(t, "a.cpp", "#include <bits/stdc++.h>\nusing namespace std;\n"+test.globals+"int main() { cout << "+test.printed+"; }")
			wantOutput(t, run(t, p.Run, "", roomy), test.want)
			if warnings := p.Warnings(t.Context(), Demands{CppStandard: "c++14"}); warnings != nil {
				t.Error(warnings)
			}
		})
	}
}

func TestTheShimStandsInForAllHeaders(t *testing.T) {
	p := build(t, "a.cpp", allHeadersShim+"int main() { std::priority_queue<int> q; q.push(std::max(1, 2)); std::cout << q.top(); }")
	wantOutput(t, run(t, p.Run, "", roomy), "2")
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

func TestAllowances(t *testing.T) {
	for language, want := range map[Language][2]int64{
		Cpp: {2, 512}, Other: {2, 512}, Go: {2, 512}, Java: {5, 1040}, Python: {8, 1056}, PyPy: {8, 1152}, JavaScript: {8, 1056},
	} {
		got := language.Allow(Limits{Time: 2 * time.Second, Memory: 512 * megabyte})
		if got.Time != time.Duration(want[0])*time.Second || got.Memory != want[1]*megabyte {
			t.Errorf("%s gets %+v", language, got)
		}
	}
}
