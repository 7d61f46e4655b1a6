package workbench_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sangeo/internal/check"
	"sangeo/internal/folder"
	"sangeo/internal/problem"
	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

type files = map[string]string

const (
	listFormat = "N\na[N]\n\n1 <= N <= 20\n1 <= a <= 9\n"
	readList   = "input()\na = list(map(int, input().split()))\n"
	rightSum   = readList + "print(sum(a))\n"
	dropsNines = readList + "print(sum(x % 9 for x in a))\n"
)

func writeFolder(t *testing.T, content files) string {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("needs Python")
	}
	folder := t.TempDir()
	for name, data := range content {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(data), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// checkIn judges a Python source on a folder, which it must leave as it was.
func checkIn(t *testing.T, folder, source string) (*workbench.CheckResult, error) {
	t.Helper()
	before, _ := os.ReadDir(folder)
	defer func() {
		if after, _ := os.ReadDir(folder); len(after) != len(before) {
			t.Errorf("the folder was written to: %v", after)
		}
	}()
	p, err := workbench.FindProblem(nil, folder)
	if err != nil {
		return nil, err
	}
	request := workbench.NewCheckRequest(p, workbench.Program{Source: filepath.Join(writeFolder(t, files{"main.py": source}), "main.py")})
	request.Seed, request.Cases, request.Language = 1, 30, text.English
	return workbench.Check(t.Context(), request)
}

func wantVerdict(t *testing.T, folder, source string, verdict check.Verdict, notes ...string) *workbench.CheckResult {
	t.Helper()
	result, err := checkIn(t, folder, source)
	if err != nil {
		t.Fatal(err)
	}
	if result.Verdict != verdict {
		t.Fatalf("the verdict is %s, want %s: %+v", result.Verdict, verdict, result.Counterexample)
	}
	for _, note := range notes {
		if said := strings.Join(text.All(result.Notes, text.English), "\n"); !strings.Contains(said, note) {
			t.Errorf("%q is not among the notes:\n%s", note, said)
		}
	}
	return result
}

func TestInputsWithoutASureAnswerAreSkipped(t *testing.T) {
	for name, second := range map[string]string{
		"disagree": dropsNines,
		"failed":   readList + "assert 9 not in a\nprint(sum(a))\n",
	} {
		t.Run(name, func(t *testing.T) {
			folder := writeFolder(t, files{"format.txt": listFormat, "correct_1.py": rightSum, "correct_2.py": second})
			if result := wantVerdict(t, folder, dropsNines, check.Passed, name); result.JSON().Skipped == 0 {
				t.Error("no input was counted as skipped")
			}
		})
	}
}

func TestMostlySkippedMeansTooLoose(t *testing.T) {
	folder := writeFolder(t, files{"format.txt": listFormat, "1.in": "1\n4\n", "1.out": "4\n", "correct.py": readList + "assert a == [4]\nprint(4)\n"})
	wantVerdict(t, folder, rightSum, check.Passed, "too loose")
}

func TestTheValidatorPassesEveryCandidate(t *testing.T) {
	folder := writeFolder(t, files{
		"format.txt": listFormat, "correct.py": rightSum,
		"validator.py": readList + "raise SystemExit(42 if len(a) >= 3 else 43)\n",
	})
	result := wantVerdict(t, folder, dropsNines, check.WrongAnswer)
	if input := result.Counterexample.Input; !strings.HasPrefix(input, "3\n") {
		t.Errorf("the smallest valid counterexample has three values, not %q", input)
	}
}

func TestRealNumbers(t *testing.T) {
	folder := writeFolder(t, files{"format.txt": listFormat, "1.in": "3\n1 1 2\n", "1.out": "1.333333\n", "correct.py": readList + "print(sum(a) / len(a))\n"})
	wantVerdict(t, folder, readList+"print('%.7f' % (sum(a) / len(a)))\n", check.Passed, "Real numbers")
	wantVerdict(t, folder, readList+"print(sum(a) // len(a))\n", check.WrongAnswer)
}

func TestSeveralAnswersWithoutAChecker(t *testing.T) {
	folder := writeFolder(t, files{"format.txt": listFormat, "metadata.yaml": "isSpecialJudge: true\n", "correct.py": readList + "print(a.index(max(a)))\n"})
	wantVerdict(t, folder, readList+"print(max(range(len(a)), key=lambda i: (a[i], i)))\n", check.Passed, "no checker.cpp")
}

func TestAnUnsteadyReferenceAccusesNobody(t *testing.T) {
	folder := writeFolder(t, files{"1.in": "1\n", "correct.py": "import os\nprint(os.urandom(8).hex())\n"})
	if _, err := checkIn(t, folder, "print(0)\n"); err == nil || !strings.Contains(err.Error(), "in two ways") {
		t.Errorf("the error is %v", err)
	}
}

func TestBrokenFoldersNameTheFileAndTheCause(t *testing.T) {
	sample := func(more files) files {
		more["1.in"], more["1.out"] = "2\n9 1\n", "10\n"
		return more
	}
	for want, content := range map[string]files{
		"is no problem folder":                          {"notes.txt": ""},
		"nothing to judge on":                           {"correct.py": rightSum},
		"format.txt: line 1":                            {"format.txt": "a[N]\n"},
		"metadata.yaml: timeLimitMs":                    sample(files{"metadata.yaml": "timeLimitMs: -1\n"}),
		"metadata.yaml: yaml":                           sample(files{"metadata.yaml": "title: [\n"}),
		"1.in: this input does not fit":                 sample(files{"format.txt": "N\na[N]\n\n1 <= N, a <= 5\n"}),
		"correct.py: it does not compile":               sample(files{"correct.py": "print(\n"}),
		"correct.py: a reference must pass the samples": sample(files{"correct.py": dropsNines}),
		"1.in: validator.py rejects the input: no":      sample(files{"validator.py": "raise SystemExit('no')\n"}),
		"singlegen.py gave no input":                    sample(files{"singlegen.py": "1 / 0\n"}),
	} {
		if _, err := checkIn(t, writeFolder(t, content), rightSum); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestOpeningRunsNothing(t *testing.T) {
	mark := filepath.Join(t.TempDir(), "ran")
	script := "open(r'" + mark + "', 'w')\nprint(1)\n"
	folder := writeFolder(t, files{"correct.py": script, "singlegen.py": script, "validator.py": script, "1.in": "1\n", "1.out": "1\n"})
	p, err := workbench.FindProblem(nil, folder)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := p.FixedCases()[0].Instance.Answer(t.Context(), problem.SolveOptions{}); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(mark); err == nil {
		t.Error("a program of the folder ran")
	}
}

func TestFilesAsNotepadSavesThem(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split(strings.ReplaceAll(listFormat, "\n", "\r\n"), ""), "\x00") + "\x00"
	folder := writeFolder(t, files{"format.txt": utf16, "1.in": "\xef\xbb\xbf2\r\n9 1", "1.out": "\xef\xbb\xbf10\r\n", "correct.py": rightSum})
	if input := wantVerdict(t, folder, dropsNines, check.WrongAnswer).Counterexample.Input; input != "1\n9\n" {
		t.Errorf("the counterexample is %q", input)
	}
}

func TestAnswersAreMadeToVary(t *testing.T) {
	path := writeFolder(t, files{"format.txt": "a b\n\n0 <= a, b <= 1000\n", "correct.py": "a, b = map(int, input().split())\nprint(a if (a + b) % 5 == 2 else -1)\n"})
	p, _ := workbench.FindProblem(nil, path)
	telling := map[bool]int{}
	err := workbench.WithPrograms(t.Context(), p, folder.Options{}, func(p *problem.Problem) error {
		varied, _ := p.Shape("random")
		for seed := range uint64(200) {
			for _, shape := range []*problem.Shape{varied, &problem.Random} {
				if in, _ := p.Draw(shape, problem.NewRand(seed, 0)); (in.Values.Int("a")+in.Values.Int("b"))%5 == 2 {
					telling[shape == varied]++
				}
			}
		}
		return nil
	})
	if err != nil || telling[true] < 2*telling[false] {
		t.Errorf("%d inputs had an answer, against %d without the preference: %v", telling[true], telling[false], err)
	}
}
