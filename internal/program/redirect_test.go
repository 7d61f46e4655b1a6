//go:build slow

package program

import (
	"strings"
	"testing"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

const (
	cEcho    = `int n; scanf("%d", &n); printf("%d\n", n);`
	javaEcho = `System.out.println(new Scanner(System.in).nextInt());`
)

func TestRedirectsGetTheCase(t *testing.T) {
	for name, test := range map[string]struct {
		source   string
		warnings int
	}{
		"freopen.c":     {c(`freopen("src/data/in.txt", "r", stdin);` + cEcho), 1},
		"hangul.c":      {c(`freopen("입력 파일.txt", "r", stdin);` + cEcho), 1},
		"backslash.c":   {c(`freopen("..\\res\\in.txt", "r", stdin);` + cEcho), 1},
		"both.c":        {c("freopen(\"input.txt\", \"r\", stdin);\nfreopen(\"output.txt\", \"w\", stdout);" + cEcho), 2},
		"macro.c":       {"#define NAME \"../../sample\"\n" + c(`freopen(NAME, "r", stdin);`+cEcho), 1},
		"guarded.c":     {c("#ifndef ONLINE_JUDGE\nfreopen(\"C:/in.txt\", \"r\", stdin);\n#endif\n" + cEcho), 0},
		"local.c":       {c("#ifdef LOCAL\nfreopen(\"/home/me/in.txt\", \"r\", stdin);\n#endif\n" + cEcho), 0},
		"comment.c":     {c("// freopen(\"C:/in.txt\", \"r\", stdin);\n" + cEcho), 0},
		"ifstream.cpp":  {"#include <fstream>\n#include <cstdio>\nint main() { std::ifstream in(\"a.in\"); int n; in >> n; printf(\"%d\", n); }", 1},
		"setIn.java":    {java(`System.setIn(new FileInputStream("res/input.txt"));` + javaEcho), 1},
		"userdir.java":  {java(`System.setIn(new FileInputStream(new File(System.getProperty("user.dir") + "/src/input.txt")));` + javaEcho), 1},
		"resource.java": {"package a.b;" + java(`System.setIn(Main.class.getResourceAsStream("input.txt"));`+javaEcho), 2},
		"number.java":   {java(`System.setIn(new FileInputStream("in" + (args.length + 1) + ".txt"));` + javaEcho), 1},
		"device.java":   {java(`System.setIn(new FileInputStream("/dev/stdin"));` + javaEcho), 0},
		"open.py":       {"import sys\nsys.stdin = open('input.txt', 'r')\nprint(input())", 1},
		"join.py":       {"import os, sys\nsys.stdin = open(os.path.join(os.path.dirname(__file__), 'data', 'in.txt'))\nprint(input())", 1},
		"format.py":     {"import os, sys\nhere = os.getcwd()\nsys.stdin = open(f'{here}/in.txt')\nprint(input())", 1},
		"number.py":     {"import sys\nn = 3\nsys.stdin = open(f'input{n}.txt')\nprint(input())", 1},
		"own-name.py":   {"import sys\nsys.stdin = open(__file__.replace('.py', '.txt'))\nprint(input())", 1},
		"output.py":     {"import sys\nsys.stdout = open('output.txt', 'w')\nprint(input())", 1},
		"device.py":     {"print(open('/dev/stdin').read())", 0},
		"docstring.py":  {"'''\nsys.stdin = open('C:/in.txt')\n'''\nprint(input())", 0},
		"either.js":     {`console.log(require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "./input.txt", "utf8"))`, 0},
		"elsewhere.js":  {`console.log(require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "C:/in.txt", "utf8"))`, 0},
		"sprintf.c":     {c(`char name[20]; sprintf(name, "input%d.txt", 1); freopen(name, "r", stdin);` + cEcho), 1},
		"concat.cpp":    {"#include <fstream>\n#include <cstdio>\nint main() { std::ifstream in(std::to_string(7) + \".txt\"); int n; in >> n; printf(\"%d\", n); }", 1},
		"if.c":          {c(`if (fopen("C:/in.txt", "r")) freopen("C:/in.txt", "r", stdin);` + cEcho), 1},
		"folder.py":     {"import os, sys\ndef local():\n    sys.stdin = open(os.path.join('/home/me', 'in.txt'))\nif True:\n    local()\nprint(input())", 1},
		"joined.py":     {"import sys\nif True:\n    sys.stdin = open('C:/me' + '/in.txt')\nprint(input())", 1},
		"log.py":        {"open('log.txt', 'w').write('hi')\nprint(input())", 0},
		"both.py":       {"import sys\nprint(1, file=open('log.txt', 'w'), flush=True)\nsys.stdout = open('out.txt', 'w')\nprint(input())", 1},
		"try.py":        {"import sys\ntry:\n    sys.stdin = open('C:/in.txt')\nexcept OSError:\n    pass\nprint(input())", 1},
		"dirname.js":    {`console.log(require("fs").readFileSync(__dirname + "/input.txt").toString())`, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := build(t, name, test.source)
			for _, how := range []way{p.Run, p.RunWarm} {
				wantOutput(t, run(t, how, "1234\n", roomy), "1234")
				wantOutput(t, run(t, how, "5\n", roomy), "5")
			}
			if warnings := p.Warnings(t.Context(), Demands{}); len(warnings) != test.warnings {
				t.Errorf("want %d warnings, got %v", test.warnings, warnings)
			}
		})
	}
}

func TestAFileLearntFromARunIsWarnedOf(t *testing.T) {
	p := build(t, "a.py", "import pathlib, sys\nsys.stdin = (pathlib.Path(__file__).parent / 'in.txt').open()\nprint(input())")
	wantOutput(t, run(t, p.Run, "5\n", roomy), "5")
	if warnings := p.FinalWarnings(t.Context(), Demands{}); len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "in.txt") {
		t.Errorf("got %v", warnings)
	}
}

func TestAnAbsolutePathIsRefusedByLine(t *testing.T) {
	for name, content := range map[string]string{
		"a.c":    c(`freopen("C:\\Users\\me\\in.txt", "r", stdin);`),
		"a.java": java(`System.setIn(new FileInputStream("/Users/me/in.txt"));`),
		"a.py":   "import sys\n\n\n\nsys.stdin = open(r'D:\\상어\\in.txt')",
	} {
		_, err := Build(t.Context(), write(t, name, content), Options{})
		wantOurError(t, err, name+":5")
	}
	_, err := build(t, "a.py", "import os\nopen(os.sep + 'nowhere.txt'.upper())").RunWarm(t.Context(), nil, roomy)
	wantOurError(t, err, "NOWHERE.TXT")
}

func TestWarningsFollowTheJudge(t *testing.T) {
	demandsOf := func(judge *problem.Judge) Demands {
		return Demands{Judge: judge.Name, JavaClass: judge.JavaClass, JavaRelease: judge.JavaRelease, CppStandard: judge.CppStandard}
	}
	const main = " { public static void main(String[] a) { %s } }"
	class := func(head, body string) string { return head + strings.Replace(main, "%s", body, 1) }
	for name, test := range map[string]struct{ source, baekjoon, swea string }{
		"main.java":    {class("public class Main", ""), "", "class Solution"},
		"package.java": {class("\npackage a; class Solution", ""), "package.java:2", "package.java:2"},
		"public.java":  {class("public class Shark {} class Main", ""), "Remove public from Shark", "class Solution"},
		"var.java":     {class("class Solution", "var b = 1;"), "class Main", "Java 8"},
		"library.java": {class("class Solution", "java.util.List.of(1);"), "class Main", "(method of(int))"},
		"plain.cpp":    {"int main(int n, char**) { int a[n]; auto f = [](auto x) { return x; }; a[0] = 0; return f(a[0]); }", "", ""},
		"binding.cpp":  {"struct P { int a, b; };\nint main() { auto [a, b] = P{0, 0}; return a + b; }", "", "binding.cpp:2"},
		"void.c":       {"void main(void) {}", "Write int main", "Write int main"},
		"library.cpp":  {"#include <optional>\nint main() { std::optional<int> a; }", "", "C++14"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if (name == "var.java" || name == "library.java") && need(t, Java).Release < 10 {
				t.Skip("needs Java 10")
			}
			p := build(t, name, test.source)
			for judge, want := range map[*problem.Judge]string{&problem.Baekjoon: test.baekjoon, &problem.SWEA: test.swea} {
				got := strings.Join(text.All(p.Warnings(t.Context(), demandsOf(judge)), text.English), "\n")
				if !strings.Contains(got, want) || want == "" && got != "" {
					t.Errorf("for %s want %q, got %q", judge.Name.EN, want, got)
				}
			}
		})
	}
}
