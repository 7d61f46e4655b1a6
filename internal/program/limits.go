package program

import (
	"cmp"
	"time"

	"sangeo/internal/program/process"
)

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

// A setting is the part of the limits that is fixed when a process starts.
type setting struct {
	memory, stack int64
	merge         bool
}

func (l Limits) setting() setting {
	return setting{memory: l.Memory, stack: cmp.Or(l.Stack, l.Memory), merge: l.MergeStderr}
}

func (l Limits) bounds(language Language) process.Bounds {
	traits := language.traits()
	return process.Bounds{
		CPU:      l.Time,
		Wall:     cmp.Or(l.Wall, 2*l.Time+time.Second),
		Memory:   l.Memory + traits.overhead,
		Output:   cmp.Or(l.Output, DefaultOutput),
		Patient:  true,
		Threaded: traits.threaded,
	}
}
