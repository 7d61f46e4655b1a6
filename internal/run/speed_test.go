package run_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"sangeo/internal/build"
	"sangeo/internal/build/buildtest"
	"sangeo/internal/run"
	"sangeo/internal/scratch"
)

const examplesFolder = "../../examples"

// tinyCases are of the size that a search for a small counterexample uses.
var tinyCases = map[string]string{
	"4193":  "1\n3\n0 2 0\n0 1 0\n0 2 0\n0 0\n2 2\n",
	"23290": "2 2\n1 1 3\n2 4 5\n3 3\n",
	"19237": "2 2 1\n1 0\n0 2\n4 1\n" + strings.Repeat("1 2 3 4\n", 8),
}

// rate is calls a second over a short burst.
func rate(jobs int, call func()) float64 {
	var group sync.WaitGroup
	counts, began := make([]int, jobs), time.Now()
	for job := range jobs {
		group.Go(func() {
			for ; time.Since(began) < 250*time.Millisecond; counts[job]++ {
				call()
			}
		})
	}
	group.Wait()
	total := 0
	for _, count := range counts {
		total += count
	}
	return float64(total) / time.Since(began).Seconds()
}

// benchmarkRuns sets RunWarm beside a bare loop that starts the same program, in turns.
func benchmarkRuns(b *testing.B, p *build.Program, input string) {
	how, err := p.Cold(b.Context(), run.Setting{Memory: buildtest.Roomy.Memory, Stack: buildtest.Roomy.Memory})
	if err != nil {
		b.Fatal(err)
	}
	folder := b.TempDir()
	if err := scratch.WriteFiles(folder, p.Files.Scripts); err != nil {
		b.Fatal(err)
	}
	want := buildtest.Run(b, p.Run, input, buildtest.Roomy).Stdout
	bare := func() {
		command := exec.Command(how.Argv[0], how.Argv[1:]...)
		command.Dir, command.Stdin = folder, strings.NewReader(input)
		if got, err := command.Output(); err != nil || !bytes.Equal(got, want) {
			b.Errorf("printed %q, %v", got, err)
		}
	}
	ours := func() {
		if o, err := p.RunWarm(b.Context(), []byte(input), buildtest.Roomy); err != nil || !bytes.Equal(o.Stdout, want) {
			b.Errorf("printed %q, %v", o.Stdout, err)
		}
	}
	for range 4 {
		rate(2, ours)
	}
	var bareRate, oneJob, twoJobs float64
	for b.Loop() {
		bareRate, oneJob, twoJobs = bareRate+rate(1, bare), oneJob+rate(1, ours), twoJobs+rate(2, ours)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(oneJob/float64(b.N), "cases/s")
	b.ReportMetric(oneJob/bareRate, "x-bare")
	b.ReportMetric(twoJobs/oneJob, "x-two-jobs")
}

func BenchmarkRuns(b *testing.B) {
	for problem, input := range tinyCases {
		solution := filepath.Join(examplesFolder, problem, "solution")
		for name, options := range map[string]build.Options{"cpp": {}, "java": {}, "py": {}, "py-fork": {}, "py-pypy": {PyPy: true}} {
			b.Run(problem+"/"+name, func(b *testing.B) {
				suffix, mode, _ := strings.Cut(name, "-")
				benchmarkRuns(b, inMode(mode, buildtest.File(b, solution+"."+suffix, options)), input)
			})
		}
		b.Run(problem+"/java-exit", func(b *testing.B) {
			content, err := os.ReadFile(solution + ".java")
			if err != nil {
				b.Fatal(err)
			}
			exiting := strings.Replace(string(content), "public static void main(",
				"public static void main(String[] a) throws Exception { solve(a); System.exit(0); } static void solve(", 1)
			benchmarkRuns(b, buildtest.Text(b, "a.java", exiting), input)
		})
	}
}
