//go:build slow

package program

import (
	"strings"
	"testing"
)

const (
	cEcho    = `int n; scanf("%d", &n); printf("%d\n", n);`
	javaEcho = `System.out.println(new Scanner(System.in).nextInt());`
)

func TestRedirectsGetTheCase(t *testing.T) {
	for name, test := range map[string]struct {
		source     string
		objections int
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
		"resource.java": {"package a.b;" + java(`System.setIn(Main.class.getResourceAsStream("input.txt"));`+javaEcho), 1},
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
			found, err := p.RedirectObjections(t.Context(), []string{"1234\n"}, roomy)
			if err != nil || len(found.Refusals)+len(found.Warnings) != test.objections {
				t.Errorf("want %d objections, got %v, %v", test.objections, found, err)
			}
		})
	}
}

func TestARedirectIsRefusedOnlyIfTheJudgeWouldMissTheFile(t *testing.T) {
	const reopen, pythonOpen = `freopen("in.txt", "r", stdin);`, "sys.stdin = open('in.txt')"
	for name, test := range map[string]struct{ source, want string }{
		"plain.c":      {c(reopen + cEcho), "refused: plain.c:5 redirects input"},
		"switch.c":     {"#define LOCAL\n" + c("#ifdef LOCAL\n"+reopen+"\n#endif\n"+cEcho), "refused: switch.c:7"},
		"system.c":     {c("#if defined(__linux__) || defined(_WIN32)\n" + reopen + "\n#endif\n" + cEcho), "warned: system.c:6 may"},
		"unused.c":     {"#include <stdio.h>\nvoid io(void) { " + reopen + " }\nvoid test(void) { io(); }\n" + c(cEcho), ""},
		"false.c":      {c("if (0) " + reopen + cEcho), "warned: false.c:5 may"},
		"answer.c":     {c(`int n; scanf("%d", &n); fprintf(fopen("out.txt", "w"), "%d", n);`), "refused: answer.c:5 redirects output"},
		"swallow.java": {java(`try { System.setIn(new FileInputStream("in.txt")); ` + javaEcho + ` } catch (IOException e) {}`), "refused: swallow.java:5"},
		"falls.java":   {java(`try { System.setIn(new FileInputStream("in.txt")); } catch (IOException e) {}` + javaEcho), "warned: falls.java:5 may"},
		"named.java":   {java(`File file = new File("in.txt");` + javaEcho), "warned: named.java:5 may"},
		"unused.py":    {"import sys\ndef local():\n    " + pythonOpen + "\nprint(input())", ""},
		"exists.py":    {"import os, sys\nif os.path.exists('in.txt'):\n    " + pythonOpen + "\nprint(input())", "warned: exists.py:3 may"},
		"machine.py":   {"import sys\nif sys.platform != 'judge':\n    " + pythonOpen + "\nprint(input())", "warned: machine.py:3 may"},
		"flag.py":      {"import sys\nLOCAL = True\nif LOCAL:\n    " + pythonOpen + "\nprint(input())", "refused: flag.py:4"},
		"learnt.py":    {"import pathlib, sys\nsys.stdin = (pathlib.Path(__file__).parent / 'in.txt').open()\nprint(input())", "refused: learnt.py redirects input to the file in.txt"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := build(t, name, test.source)
			wantOutput(t, run(t, p.Run, "5\n", roomy), "5")
			found, err := p.RedirectObjections(t.Context(), []string{"5\n", "6\n"}, roomy)
			if got := describeAll(found); err != nil || !strings.HasPrefix(got, test.want) || strings.Count(got, "\n") != min(len(test.want), 1) {
				t.Errorf("want %q, got %q, %v", test.want, got, err)
			}
		})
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
