//go:build slow

package workbench_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sangeo/internal/check"
)

const longLists = `import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(150, 200)
print(n)
print(*[random.randint(1, 9) for _ in range(n)])
`

func TestShrinkingByADraftedFormat(t *testing.T) {
	content := files{"generator.py": longLists, "correct.py": rightSum, "correct.kt": ""}
	wantVerdict(t, writeFolder(t, content), dropsNines, check.WrongAnswer, "guesses from the generator", "correct.kt was passed over")

	content["validator.py"] = readList + "assert len(a) >= 2\n"
	result := wantVerdict(t, writeFolder(t, content), dropsNines, check.WrongAnswer)
	if input := result.Counterexample.Input; !strings.HasPrefix(input, "2\n") || len(result.Notes) != 1 {
		t.Errorf("the counterexample is %q, with the notes %v", input, result.Notes)
	}
}

func TestShrinkingAnInputBeyondTheDraft(t *testing.T) {
	folder := writeFolder(t, files{
		"generator.py": longLists, "correct.py": rightSum, "validator.py": "",
		"singlegen.py": "print(300)\nprint(*[50] * 300)\n",
	})
	result := wantVerdict(t, folder, readList+"print(sum(x % 50 for x in a))\n", check.WrongAnswer)
	if input := result.Counterexample.Input; input != "1\n50\n" {
		t.Errorf("the counterexample is %.40q", input)
	}
}

// The header stands in for testlib, of which only the place and the exit codes matter here.
func TestACheckerDecides(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil {
		t.Skip("needs g++")
	}
	content := files{
		"p/format.txt": "N\n\n2 <= N <= 50\n", "p/1.in": "4\n", "p/1.out": "2 2\n",
		"p/correct.py": "print(1, int(input()) - 1)\n",
		"p/checker.cpp": `#include "testlib.h"
int main(int, char** files) {
    int n, a = 0, b = 0;
    fscanf(fopen(files[1], "r"), "%d", &n);
    fscanf(fopen(files[2], "r"), "%d %d", &a, &b);
    return a > 0 && b > 0 && a + b == n ? 0 : 1;
}`,
	}
	if _, err := checkIn(t, filepath.Join(writeFolder(t, content), "p"), ""); err == nil || !strings.Contains(err.Error(), "checker.cpp: it needs testlib.h") {
		t.Errorf("without the header, the error is %v", err)
	}
	content["third_party/testlib/testlib.h"] = "#include <stdio.h>\n"
	folder := filepath.Join(writeFolder(t, content), "p")
	wantVerdict(t, folder, "print(int(input()) - 1, 1)\n", check.Passed)
	result := wantVerdict(t, folder, "n = int(input())\nprint(n // 2, n // 2)\n", check.WrongAnswer)
	if input := result.Counterexample.Input; input != "3\n" {
		t.Errorf("the counterexample is %q", input)
	}
}
