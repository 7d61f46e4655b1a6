//go:build slow

package lint_test

import (
	"strings"
	"testing"

	"sangeo/internal/build"
	"sangeo/internal/build/buildtest"
	"sangeo/internal/lint"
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
		"freopen.c":     {buildtest.InC(`freopen("src/data/in.txt", "r", stdin);` + cEcho), 1},
		"hangul.c":      {buildtest.InC(`freopen("입력 파일.txt", "r", stdin);` + cEcho), 1},
		"backslash.c":   {buildtest.InC(`freopen("..\\res\\in.txt", "r", stdin);` + cEcho), 1},
		"both.c":        {buildtest.InC("freopen(\"input.txt\", \"r\", stdin);\nfreopen(\"output.txt\", \"w\", stdout);" + cEcho), 2},
		"macro.c":       {"#define NAME \"../../sample\"\n" + buildtest.InC(`freopen(NAME, "r", stdin);`+cEcho), 1},
		"guarded.c":     {buildtest.InC("#ifndef ONLINE_JUDGE\nfreopen(\"C:/in.txt\", \"r\", stdin);\n#endif\n" + cEcho), 0},
		"local.c":       {buildtest.InC("#ifdef LOCAL\nfreopen(\"/home/me/in.txt\", \"r\", stdin);\n#endif\n" + cEcho), 0},
		"comment.c":     {buildtest.InC("// freopen(\"C:/in.txt\", \"r\", stdin);\n" + cEcho), 0},
		"ifstream.cpp":  {"#include <fstream>\n#include <cstdio>\nint main() { std::ifstream in(\"a.in\"); int n; in >> n; printf(\"%d\", n); }", 1},
		"setIn.java":    {buildtest.InJava(`System.setIn(new FileInputStream("res/input.txt"));` + javaEcho), 1},
		"userdir.java":  {buildtest.InJava(`System.setIn(new FileInputStream(new File(System.getProperty("user.dir") + "/src/input.txt")));` + javaEcho), 1},
		"resource.java": {"package a.b;" + buildtest.InJava(`System.setIn(Main.class.getResourceAsStream("input.txt"));`+javaEcho), 1},
		"number.java":   {buildtest.InJava(`System.setIn(new FileInputStream("in" + (args.length + 1) + ".txt"));` + javaEcho), 1},
		"device.java":   {buildtest.InJava(`System.setIn(new FileInputStream("/dev/stdin"));` + javaEcho), 0},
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
		"sprintf.c":     {buildtest.InC(`char name[20]; sprintf(name, "input%d.txt", 1); freopen(name, "r", stdin);` + cEcho), 1},
		"concat.cpp":    {"#include <fstream>\n#include <cstdio>\nint main() { std::ifstream in(std::to_string(7) + \".txt\"); int n; in >> n; printf(\"%d\", n); }", 1},
		"if.c":          {buildtest.InC(`if (fopen("C:/in.txt", "r")) freopen("C:/in.txt", "r", stdin);` + cEcho), 1},
		"folder.py":     {"import os, sys\ndef local():\n    sys.stdin = open(os.path.join('/home/me', 'in.txt'))\nif True:\n    local()\nprint(input())", 1},
		"joined.py":     {"import sys\nif True:\n    sys.stdin = open('C:/me' + '/in.txt')\nprint(input())", 1},
		"log.py":        {"open('log.txt', 'w').write('hi')\nprint(input())", 0},
		"both.py":       {"import sys\nprint(1, file=open('log.txt', 'w'), flush=True)\nsys.stdout = open('out.txt', 'w')\nprint(input())", 1},
		"try.py":        {"import sys\ntry:\n    sys.stdin = open('C:/in.txt')\nexcept OSError:\n    pass\nprint(input())", 1},
		"dirname.js":    {`console.log(require("fs").readFileSync(__dirname + "/input.txt").toString())`, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := buildtest.Text(t, name, test.source)
			for _, how := range []buildtest.Way{p.Run, p.RunWarm} {
				buildtest.WantOutput(t, buildtest.Run(t, how, "1234\n", buildtest.Roomy), "1234")
				buildtest.WantOutput(t, buildtest.Run(t, how, "5\n", buildtest.Roomy), "5")
			}
			found, err := lint.Redirects(t.Context(), p, []string{"1234\n"}, buildtest.Roomy)
			if err != nil || len(found.Refusals)+len(found.Warnings) != test.objections {
				t.Errorf("want %d objections, got %v, %v", test.objections, found, err)
			}
		})
	}
}

func TestARedirectIsRefusedOnlyIfTheJudgeWouldMissTheFile(t *testing.T) {
	const reopen, pythonOpen = `freopen("in.txt", "r", stdin);`, "sys.stdin = open('in.txt')"
	for name, test := range map[string]struct{ source, want string }{
		"plain.c":      {buildtest.InC(reopen + cEcho), "refused: plain.c:5 redirects input"},
		"switch.c":     {"#define LOCAL\n" + buildtest.InC("#ifdef LOCAL\n"+reopen+"\n#endif\n"+cEcho), "refused: switch.c:7"},
		"system.c":     {buildtest.InC("#if defined(__linux__) || defined(_WIN32)\n" + reopen + "\n#endif\n" + cEcho), "warned: system.c:6 may"},
		"unused.c":     {"#include <stdio.h>\nvoid io(void) { " + reopen + " }\nvoid test(void) { io(); }\n" + buildtest.InC(cEcho), ""},
		"false.c":      {buildtest.InC("if (0) " + reopen + cEcho), "warned: false.c:5 may"},
		"answer.c":     {buildtest.InC(`int n; scanf("%d", &n); fprintf(fopen("out.txt", "w"), "%d", n);`), "refused: answer.c:5 redirects output"},
		"swallow.java": {buildtest.InJava(`try { System.setIn(new FileInputStream("in.txt")); ` + javaEcho + ` } catch (IOException e) {}`), "refused: swallow.java:5"},
		"falls.java":   {buildtest.InJava(`try { System.setIn(new FileInputStream("in.txt")); } catch (IOException e) {}` + javaEcho), "warned: falls.java:5 may"},
		"named.java":   {buildtest.InJava(`File file = new File("in.txt");` + javaEcho), "warned: named.java:5 may"},
		"unused.py":    {"import sys\ndef local():\n    " + pythonOpen + "\nprint(input())", ""},
		"exists.py":    {"import os, sys\nif os.path.exists('in.txt'):\n    " + pythonOpen + "\nprint(input())", "warned: exists.py:3 may"},
		"machine.py":   {"import sys\nif sys.platform != 'judge':\n    " + pythonOpen + "\nprint(input())", "warned: machine.py:3 may"},
		"flag.py":      {"import sys\nLOCAL = True\nif LOCAL:\n    " + pythonOpen + "\nprint(input())", "refused: flag.py:4"},
		"learnt.py":    {"import pathlib, sys\nsys.stdin = (pathlib.Path(__file__).parent / 'in.txt').open()\nprint(input())", "refused: learnt.py redirects input to the file in.txt"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := buildtest.Text(t, name, test.source)
			buildtest.WantOutput(t, buildtest.Run(t, p.Run, "5\n", buildtest.Roomy), "5")
			found, err := lint.Redirects(t.Context(), p, []string{"5\n", "6\n"}, buildtest.Roomy)
			if got := describeAll(found); err != nil || !strings.HasPrefix(got, test.want) || strings.Count(got, "\n") != min(len(test.want), 1) {
				t.Errorf("want %q, got %q, %v", test.want, got, err)
			}
		})
	}
}

func TestAnAbsolutePathIsRefusedByLine(t *testing.T) {
	for name, content := range map[string]string{
		"a.c":    buildtest.InC(`freopen("C:\\Users\\me\\in.txt", "r", stdin);`),
		"a.java": buildtest.InJava(`System.setIn(new FileInputStream("/Users/me/in.txt"));`),
		"a.py":   "import sys\n\n\n\nsys.stdin = open(r'D:\\상어\\in.txt')",
	} {
		_, err := build.File(t.Context(), buildtest.Write(t, name, content), build.Options{})
		buildtest.WantOurError(t, err, name+":5")
	}
	_, err := buildtest.Text(t, "a.py", "import os\nopen(os.sep + 'nowhere.txt'.upper())").RunWarm(t.Context(), nil, buildtest.Roomy)
	buildtest.WantOurError(t, err, "NOWHERE.TXT")
}
