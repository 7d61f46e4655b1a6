package run

import (
	"cmp"
	"time"

	"sangeo/internal/run/process"
	"sangeo/internal/toolchain"
)

const megabyte = 1 << 20

// Limits bound one run.
type Limits struct {
	Time        time.Duration // of CPU
	Memory      int64         // bytes
	Output      int64         // bytes of standard output; 0 is DefaultOutput
	Stack       int64         // bytes; 0 is as large as Memory
	Wall        time.Duration // for a program that sleeps or waits; 0 is twice Time and a second
	MergeStderr bool          // standard error goes into Stdout, in the order written
}

// DefaultOutput leaves room for debug prints, so that they are not taken for a flood.
const DefaultOutput = 32 * megabyte

// WithMoreTime lets a program compute for longer, but not sleep for longer.
func (l Limits) WithMoreTime(extra time.Duration) Limits {
	l.Time, l.Wall = l.Time+extra, l.wall()
	return l
}

func (l Limits) wall() time.Duration { return cmp.Or(l.Wall, 2*l.Time+time.Second) }

// A Setting is what is fixed when a process starts.
type Setting struct {
	Memory, Stack int64
	Merge         bool
	Spoiled       bool // for a warm runner: the program has spoiled an earlier one
}

func (l Limits) setting() Setting {
	return Setting{Memory: l.Memory, Stack: cmp.Or(l.Stack, l.Memory), Merge: l.MergeStderr}
}

func (l Limits) bounds(language toolchain.Language) process.Bounds {
	return process.Bounds{
		CPU:     l.Time,
		Wall:    l.wall(),
		Memory:  l.Memory + overhead(language),
		Output:  cmp.Or(l.Output, DefaultOutput),
		Patient: true,
	}
}

// overhead is the memory that a language's runtime may take beyond the limit.
func overhead(language toolchain.Language) int64 {
	switch language {
	case toolchain.Java:
		return 256 * megabyte
	case toolchain.PyPy:
		return 96 * megabyte
	case toolchain.JavaScript:
		return 64 * megabyte
	}
	return 0
}
