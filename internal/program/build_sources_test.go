//go:build slow

package program

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sangeo/internal/problem"

	"golang.org/x/text/encoding/korean"
)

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
			if warnings := objections(t, p, &problem.SWEA); warnings != "" {
				t.Error(warnings)
			}
		})
	}
}

func TestTheShimStandsInForAllHeaders(t *testing.T) {
	p := build(t, "a.cpp", allHeadersShim+"int main() { std::priority_queue<int> q; q.push(std::max(1, 2)); std::cout << q.top(); }")
	wantOutput(t, run(t, p.Run, "", roomy), "2")
}
