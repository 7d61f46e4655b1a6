package main

import (
	"bytes"
	"os"
	"os/exec"
	"slices"
	"time"
)

// A job is a command and the file on its standard input.
type job struct {
	command []string
	input   string
}

// once returns the whole process's wall time, and what it printed.
func (j job) once() (time.Duration, string) {
	var output bytes.Buffer
	process := exec.Command(j.command[0], j.command[1:]...)
	process.Stdout = &output
	if j.input != "" {
		file, err := os.Open(j.input)
		check(err)
		defer file.Close()
		process.Stdin = file
	}
	start := time.Now()
	check(process.Run())
	return time.Since(start), output.String()
}

// A pace says how much is measured.
type pace struct {
	turns   int           // at least, of commands that take milliseconds
	time    time.Duration // for which those take turns, at least
	checks  int           // turns of commands that take seconds
	budget  time.Duration // of a check whose rate is measured
	judged  []string      // the problems on which that rate is measured
	sampled bool          // a problem has one wrong program for each language, not all
}

var (
	thorough = pace{turns: 15, time: 2 * time.Second, checks: 3, budget: 3 * time.Second, judged: []string{"19237", "23290", "4193"}}
	hasty    = pace{turns: 5, time: 500 * time.Millisecond, checks: 1, budget: time.Second, judged: []string{"23290"}, sampled: true}
)

// inTurns takes turns, so that a busy moment costs all alike, and returns each job's median.
func (w *workshop) inTurns(jobs ...job) (medians []time.Duration) {
	times := make([][]time.Duration, len(jobs))
	for start := time.Now(); len(times[0]) < w.pace.turns || time.Since(start) < w.pace.time; {
		for i, j := range jobs {
			took, _ := j.once()
			times[i] = append(times[i], took)
		}
	}
	for _, each := range times {
		medians = append(medians, median(each))
	}
	return medians
}

func (w *workshop) sideBySide(first, second job) (time.Duration, time.Duration) {
	medians := w.inTurns(first, second)
	return medians[0], medians[1]
}

func median[T time.Duration | float64](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func milliseconds(length time.Duration) float64 { return length.Seconds() * 1000 }

func ratio(a, b time.Duration) float64 { return float64(a) / float64(b) }
