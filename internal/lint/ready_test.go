package lint_test

import (
	"strings"
	"testing"

	"sangeo/internal/build/buildtest"
	"sangeo/internal/lint"
	"sangeo/internal/problem"
)

// In these sources «old→new» marks what the last draft changes.
func TestDraftsMendWhatIsMechanical(t *testing.T) {
	for name, marked := range map[string]string{
		"freopen.cpp": "«#include \"pch.h\"→»\n«void→int» main() {\n«\tstd::freopen(\"in.txt\", \"r\", stdin);→»\n" +
			"«freopen(\"out.txt\",\n\"w\", stdout); →\n»// mine\nif (a) «return→return 0»; }",
		"streams.cpp": `int main() { «ifstream in("in.txt");→std::istream &in = std::cin;» FILE *f = «fopen("in.txt", "r")→stdin», *log = fopen("log.txt", "w"); }`,
		"branch.c":    "int main() { if (a) freopen(\"out.txt\", \"w\", stdout); f();\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n}",
		"secure.c":    `int main() { «scanf_s→scanf»("%d %s", &n, s, 9); scanf_s("%s %d", s, 9, &n); «__int64→long long» x; }`,
		"class.java": "«package a.b;→»\n«import a.b.상어.Cell;→»\nimport a.bc.D;\npublic class «상어→Main» { static class Cell {} «상어→Main»() {} // 상어\n" +
			"public static void main(String[] a) { «System.setIn(new FileInputStream(\"in.txt\")); →»new «상어→Main»(); f(\"상어\", «상어→Main».class); } }",
		"reader.java": `class Main { public static void main(String[] a) { f(new Scanner(«new java.io.File("in.txt")→System.in»));
			«FileReader→java.io.Reader» r = «new FileReader("in.txt")→new java.io.InputStreamReader(System.in)»; } }`,
		"public.java": "«public →»class Fish {} class Main { «static void main()→public static void main(String[] args)» {} }",
		"taken.java":  "class Main {} class Shark { «void main→public static void main»(String[] a) {} } // Shark",
		"stdin.py":    "# coding: «cp949→utf-8»\nimport «sys, →»math\n«sys.stdin = open('C:/in.txt', 'r')→»\nprint(input())",
		"used.py":     "import sys\n«sys.stdin = open('in.txt'); →»input = sys.stdin.readline",
		"block.py":    "«import sys→»\nif LOCAL:\n    «sys.stdin = open('in.txt')→pass»\n«    sys.stdout = open('out.txt', 'w')→»\nif MINE: «sys.stdout = open('out.txt', 'w')→pass»\nf()",
		"file.py":     "with «open('in.txt')→open(0)» as f:\n    pass",
		"modules.py":  "«from numpy import sort→»\nimport pandas\nimport math«, scipy.linalg→»\nfrom helper import *\nprint(f'{pandas}')",
		"swea.py":     "«import sys→»\n«input = sys.stdin.readline→»\nprint(input())",
	} {
		var before, after string
		for part := range strings.SplitSeq(marked, "»") {
			same, change, _ := strings.Cut(part, "«")
			old, mended, _ := strings.Cut(change, "→")
			before, after = before+same+old, after+same+mended
		}
		judge := &problem.Baekjoon
		if name == "swea.py" {
			judge = &problem.SWEA
		}
		for _, saved := range []string{before, "\ufeff" + strings.ReplaceAll(before, "\n", "\r\n"), strings.ReplaceAll(before, "\n", "\r")} {
			if drafts, err := lint.Drafts(buildtest.Write(t, name, saved), judge); err != nil || drafts[len(drafts)-1] != after {
				t.Errorf("%s: want %q, got %q, %v", name, after, drafts, err)
			}
		}
	}
}
