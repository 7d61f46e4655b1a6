package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"sangeo/internal/corpus"
	"sangeo/internal/problem"
	"sangeo/internal/problems"
)

type checkResult struct {
	Verdict string
	Cases   int
	elapsed time.Duration
}

// checked times a whole check command.
func checked(sangeo string, args ...string) (result checkResult) {
	start := time.Now()
	output, err := exec.Command(sangeo, append([]string{"check", "--json"}, args...)...).Output()
	result.elapsed = time.Since(start)
	if json.Unmarshal(output, &result) != nil {
		log.Panicf("check %v: %v", args, err)
	}
	return result
}

// judge compares cases judged a second with a bare loop that starts the program for each.
func (w *workshop) judge() {
	header("program", "bare loop", "one job", "over the loop", "two jobs", "over one")
	for _, id := range w.pace.judged {
		p, err := problems.All.Find(id)
		check(err)
		inputs := w.tinyInputs(p)
		for _, s := range w.subjects(p) {
			checked(w.sangeo, p.ID, s.source, "--cases", "0") // fills the build cache
			var bare, one, two []float64
			for range w.pace.checks {
				bare = append(bare, bareRate(s.command, inputs))
				one, two = append(one, w.judgedRate(p, s.source, 1)), append(two, w.judgedRate(p, s.source, 2))
			}
			fmt.Printf("| %s %s | %.0f/s | %.0f/s | %.2f× | %.0f/s | %.2f× |\n",
				p.ID, s.name, median(bare), median(one), median(one)/median(bare), median(two), median(two)/median(one))
		}
	}
}

// judgedRate takes away a run with no random cases, which leaves out the suite and start-up.
func (w *workshop) judgedRate(p *problem.Problem, source string, jobs int) float64 {
	args := []string{p.ID, source, "--shape", "tiny", "--jobs", strconv.Itoa(jobs)}
	fixed, whole := checked(w.sangeo, append(args, "--cases", "0")...), checked(w.sangeo, append(args, "--budget", w.pace.budget.String())...)
	if whole.Verdict != "passed" {
		log.Panicf("%s: %s", source, whole.Verdict)
	}
	return float64(whole.Cases-fixed.Cases) / (whole.elapsed - fixed.elapsed).Seconds()
}

func bareRate(command, inputs []string) float64 {
	runs, start := 0, time.Now()
	for ; time.Since(start) < time.Second; runs++ {
		job{command, inputs[runs%len(inputs)]}.once()
	}
	return float64(runs) / time.Since(start).Seconds()
}

func (w *workshop) tinyInputs(p *problem.Problem) (paths []string) {
	for seed := range uint64(100) {
		paths = append(paths, w.save(fmt.Sprint("tiny/", seed), generate(p, "tiny", seed)))
	}
	return paths
}

// A subject is a right program, and the plainest command that starts it.
type subject struct {
	name, source string
	command      []string
}

func (w *workshop) subjects(p *problem.Problem) []subject {
	stem := "examples/" + p.ID + "/solution"
	interpreter := strings.TrimSpace(execute("python3", "-c", "import sys; print(sys.executable)")) // past any shim
	java, err := os.ReadFile(stem + ".java")
	check(err)
	const entry = "public static void main("
	exiting := strings.Replace(string(java), entry, entry+"String[] a) throws Exception { solve(a); System.exit(0); }\nstatic void solve(", 1)
	return []subject{
		{"C++", stem + ".cpp", []string{w.build("solution", "g++", "-O2", "-static", "-o", "OUT", stem+".cpp")}}, // static, as check builds it
		{"Python", stem + ".py", []string{interpreter, stem + ".py"}},
		w.javaSubject(p, "Java", "plain", string(java)),
		w.javaSubject(p, "Java with `System.exit`", "exiting", exiting),
	}
}

func (w *workshop) javaSubject(p *problem.Problem, name, folder, code string) subject {
	source := w.save(filepath.Join(folder, p.Judge.JavaClass+".java"), code)
	execute("javac", "-encoding", "UTF-8", source)
	return subject{name, source, []string{"java", "-cp", filepath.Dir(source), p.Judge.JavaClass}}
}

// report times the whole command on every wrong program, each compiled for the first time.
func (w *workshop) report() {
	header("language", "wrong programs", "median", "worst")
	for _, language := range []struct{ name, suffix string }{{"C++", "cpp"}, {"Java", "java"}, {"Python", "py"}} {
		var times []time.Duration
		for _, p := range problems.All {
			programs, err := corpus.Load(p.ID)
			check(err)
			if w.pace.sampled {
				programs.Wrong = firstOfEachLanguage(programs.Wrong)
			}
			for _, wrong := range programs.Wrong {
				if filepath.Ext(wrong.Name) != "."+language.suffix {
					continue
				}
				source := w.save(filepath.Join(p.ID, wrong.Name), wrong.Source)
				result := checked(w.sangeo, p.ID, source, "--seed", "1")
				if result.Verdict == "passed" {
					log.Panicf("%s was not caught", source)
				}
				times = append(times, result.elapsed)
			}
		}
		fmt.Printf("| %s | %d | %.2f s | %.2f s |\n", language.name, len(times), median(times).Seconds(), slices.Max(times).Seconds())
	}
}

func firstOfEachLanguage(programs []corpus.Program) (first []corpus.Program) {
	for _, suffix := range []string{".cpp", ".java", ".py"} {
		if at := slices.IndexFunc(programs, func(p corpus.Program) bool { return filepath.Ext(p.Name) == suffix }); at >= 0 {
			first = append(first, programs[at])
		}
	}
	return first
}
