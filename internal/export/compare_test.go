package export

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sangeo/internal/problem"
	"sangeo/internal/problems"
)

func TestAPackageComparesOutputAsWeDo(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip("no python3")
	}
	const near = "tolerance 1e-06"
	answer := filepath.Join(t.TempDir(), "1.ans")
	for _, test := range []struct {
		wanted, printed, flags string
		right                  bool
	}{
		{" *\n**\n", " * \r\n**\t\r\n\r\n", "", true},
		{" *\n**\n", "*\n**\n", "", false},
		{"1\n", "\n1\n", "", false},
		{"1\n2\n", "1 2\n", "", false},
		{"YES\n", "yes\n", "", false},
		{"0.500000\n", "0.5\n", "", false},
		{"0.500000 2\n", "0.5000009 2.0\n", near, true},
		{"0.500000\n", "0.500002\n", near, false},
		{"0.500000\n", "nan\n", near, false},
		{"100000000 0.5\n", "100000005 0.5\n", near, false},
	} {
		if err := os.WriteFile(answer, []byte(test.wanted), 0o666); err != nil {
			t.Fatal(err)
		}
		run := exec.CommandContext(t.Context(), python, append([]string{"compare.py", "1.in", answer, "."}, strings.Fields(test.flags)...)...)
		run.Stdin = strings.NewReader(test.printed)
		_ = run.Run()
		if code := run.ProcessState.ExitCode(); code != map[bool]int{true: 42, false: 43}[test.right] {
			t.Errorf("%+v: exit code %d", test, code)
		}
		if test.flags == "" && (problem.MatchOf(test.wanted, []byte(test.printed)) == problem.Right) != test.right {
			t.Errorf("%+v: sangeo itself disagrees", test)
		}
	}
}

func TestAFoldersToleranceIsKept(t *testing.T) {
	p := &problem.Problem{Judge: problems.All[0].Judge, Tolerance: 1e-6}
	if written := metadata(p); !strings.HasSuffix(written, "validator_flags: tolerance 1e-06\n") {
		t.Errorf("problem.yaml is\n%s", written)
	}
	oj, _ := FindFormat("oj")
	if remarks := oj.folderRemarks(p); len(remarks) != 1 || !strings.Contains(remarks[0].Error(), "-e 1e-06") {
		t.Errorf("the remarks are %v", remarks)
	}
}
