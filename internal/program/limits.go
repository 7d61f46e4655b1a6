package program

import (
	"cmp"
	"time"

	"sangeo/internal/problem"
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

// LimitsOn are the limits that a problem's judge sets for the language.
func (l Language) LimitsOn(p *problem.Problem) Limits {
	limits := p.LimitsFor(string(l))
	return Limits{Time: limits.Time, Memory: int64(limits.MemoryMB) * megabyte}
}

// WithMoreTime lets a program compute for longer, but not sleep for longer.
func (l Limits) WithMoreTime(extra time.Duration) Limits {
	l.Time, l.Wall = l.Time+extra, l.wall()
	return l
}

func (l Limits) wall() time.Duration { return cmp.Or(l.Wall, 2*l.Time+time.Second) }

// A setting is the part of the limits that is fixed when a process starts.
type setting struct {
	memory, stack int64
	merge         bool
}

func (l Limits) setting() setting {
	return setting{memory: l.Memory, stack: cmp.Or(l.Stack, l.Memory), merge: l.MergeStderr}
}

func (l Limits) bounds(language Language) process.Bounds {
	return process.Bounds{
		CPU:     l.Time,
		Wall:    l.wall(),
		Memory:  l.Memory + language.traits().overhead,
		Output:  cmp.Or(l.Output, DefaultOutput),
		Patient: true,
	}
}
