// Package problem is the contract between a problem and the rest of sangeo.
//
// A problem is one package that exports one *Problem. Every command works from that value and
// the Instances it makes. Package problemtest holds a problem to what is promised here.
package problem

import (
	"io/fs"
	"math/rand/v2"
	"time"

	"sangeo/internal/frame"
	"sangeo/internal/scan"
	"sangeo/internal/text"
)

// A Problem is everything that sangeo knows about one problem.
type Problem struct {
	ID      string
	Aliases []string // in lower case
	Title   text.Entry
	Link    string
	Judge   *Judge
	Limits  Limits
	Manual  Manual

	// Bounds are the input's numeric constraints. The reader, the validator and the manual all use
	// the same values.
	Bounds []*Bound

	// MaxSeconds is the default of solve's --max-seconds, or 0 if the rules have no such cut-off.
	MaxSeconds int

	// Read reads one input. It refuses what is malformed, past a hard limit or without an answer
	// (see Flaws), and leaves the judge's other constraints to Instance.Violations.
	Read func(*scan.Reader) (Instance, error)

	// Samples returns the examples in the judge's exact form. The manual works through the first.
	Samples func() []string

	// Shapes generate valid inputs, and include "tiny", "random" and "max". Shrinking searches
	// "tiny" for small failures.
	Shapes []Shape

	// Suite builds the fixed inputs that run after the samples. It gives the same ones every time.
	Suite func() []Case

	Misreadings []Misreading
	Growth      Growth
	Scene       frame.Scene

	// Programs holds solution.cpp, .java and .py, starter.cpp, .java and .py, and validator.py.
	// Commands that need a file which is absent say so. It may be nil.
	Programs fs.FS
}

// Limits are the judge's limits for C++.
type Limits struct {
	Time     time.Duration
	MemoryMB int
	Assumed  bool // the judge does not publish them
}

// A Manual is a problem's prose, in our own words. Lines break between paragraphs and list items
// only; views wrap them.
type Manual struct {
	// For the rules command.
	Rules, Input, Output text.Entry
	Valid                text.Entry // the constraints that Bounds cannot express
	Example              text.Entry // works through the first sample

	// For the explain command, which shows no code unless asked.
	Approach, Data, Cost text.Entry
}

// A Shape is a generator, named for what its inputs test.
type Shape struct {
	Name     string
	Purpose  text.Entry
	Heavy    bool // its inputs take a sound program real time, so the search uses it sparingly
	Generate func(*rand.Rand) Instance
}

// A Case is one named input of the fixed suite.
type Case struct {
	Name     string // lower-case words and hyphens, unique in the suite: it becomes a file name
	Instance Instance
	Heavy    bool // it tests time or memory, so it runs cold, after the light ones
}

// Growth measures how a slow program's time grows.
type Growth struct {
	Size   string        // the name of the size that grows, such as "N"
	Ladder func() []Rung // valid inputs, from light to heavy
	Cause  text.Entry    // why programs are usually slow on this problem
}

// A Rung is one input of a Growth ladder.
type Rung struct {
	Size     int
	Instance Instance
}
