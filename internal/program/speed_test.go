package program

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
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
func benchmarkRuns(b *testing.B, p *Program, input string) {
	how, err := p.cold(b.Context(), roomy.setting())
	if err != nil {
		b.Fatal(err)
	}
	folder := b.TempDir()
	if err := writeFiles(folder, p.files.scripts); err != nil {
		b.Fatal(err)
	}
	want := run(b, p.Run, input, roomy).Stdout
	bare := func() {
		command := exec.Command(how.argv[0], how.argv[1:]...)
		command.Dir, command.Stdin = folder, strings.NewReader(input)
		if got, err := command.Output(); err != nil || !bytes.Equal(got, want) {
			b.Errorf("printed %q, %v", got, err)
		}
	}
	ours := func() {
		if o, err := p.RunWarm(b.Context(), []byte(input), roomy); err != nil || !bytes.Equal(o.Stdout, want) {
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
		for name, options := range map[string]Options{"cpp": {}, "java": {}, "py": {}, "py-fork": {pythonMode: "fork"}, "py-pypy": {PyPy: true}} {
			b.Run(problem+"/"+name, func(b *testing.B) {
				suffix, _, _ := strings.Cut(name, "-")
				benchmarkRuns(b, buildFile(b, solution+"."+suffix, options), input)
			})
		}
		b.Run(problem+"/java-exit", func(b *testing.B) {
			content, err := os.ReadFile(solution + ".java")
			if err != nil {
				b.Fatal(err)
			}
			exiting := strings.Replace(string(content), "public static void main(",
				"public static void main(String[] a) throws Exception { solve(a); System.exit(0); } static void solve(", 1)
			benchmarkRuns(b, build(b, "a.java", exiting), input)
		})
	}
}

// BenchmarkLeanHeaders compiles each example that includes bits/stdc++.h both ways, in turns.
func BenchmarkLeanHeaders(b *testing.B) {
	paths, _ := filepath.Glob(filepath.Join(examplesFolder, "*", "bases", "*.cpp"))
	var lean, whole time.Duration
	timed := func(p *Program, r recipe) time.Duration {
		began := time.Now()
		r.salt = began.String()
		if _, err := p.compile(b.Context(), r); err != nil {
			b.Error(p.code.name, err)
		}
		return time.Since(began)
	}
	for b.Loop() {
		for _, path := range paths {
			if content, _ := os.ReadFile(path); bytes.Contains(content, []byte(allHeaders)) {
				p := buildFile(b, path, Options{})
				r := p.cRecipe(p.standards()[0], p.linkFlags(nil)...)
				trimmed, _ := p.withLeanHeaders(r)
				lean, whole = lean+timed(p, trimmed), whole+timed(p, r)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(whole.Seconds()/lean.Seconds(), "x-whole-header")
}
