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

// sideBySide takes turns, so that a busy moment costs both alike, and returns the medians.
func sideBySide(first, second job) (time.Duration, time.Duration) {
	const leastTurns, leastTime = 15, 2 * time.Second
	var firsts, seconds []time.Duration
	for start := time.Now(); len(firsts) < leastTurns || time.Since(start) < leastTime; {
		one, _ := first.once()
		other, _ := second.once()
		firsts, seconds = append(firsts, one), append(seconds, other)
	}
	return median(firsts), median(seconds)
}

func median[T time.Duration | float64](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func milliseconds(length time.Duration) float64 { return length.Seconds() * 1000 }

func ratio(a, b time.Duration) float64 { return float64(a) / float64(b) }
