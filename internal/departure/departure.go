// Package departure finds where a program's own state first leaves the rules. It works from a
// problem's frames alone, and treats variables and debug prints alike.
//
// The rules give a truth: what each quantity, such as a layer, holds at each moment. A program gives
// a run: what each variable held at each visit to each site. A view reads a board out of a variable,
// a form says how a program may write a quantity, and a match joins the two: "at this site, this
// view shows that quantity, in that form, after that phase".
//
// One small board fits many matches by chance. So Learn tries them on lessons, which are larger
// inputs, and trusts those that hold for as long as the program is right. Only then does Read look at
// the input in question. A saved log has no lessons, so ReadLog asks more of each board instead.
//
// To follow Learn, read lessons.go, loop.go, propose.go, trust.go, guess.go and refute.go. To follow
// Read, read match.go, verdict.go, seen.go and source.go. Two kinds of problem need more, which is in
// branches.go and targets.go.
package departure

import (
	"errors"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	program "sangeo/internal/run"
	"sangeo/internal/text"
)

// The reasons why nothing can be compared.
var (
	ErrNoBoards    = errors.New("the prints hold no board of the input's size")
	ErrNothingFits = errors.New("no variable or print is known to hold a layer")
)

// A Finding is what a program's state shows on one input.
type Finding struct {
	Departure *Departure // nil if the state agrees
	Case      int        // that departs, or else the last that agrees; from 1
	Reached   int        // the last step that agrees
	LastStep  int        // of that case, by the rules
	Boards    int        // how many states of variables and prints agree
	Complete  bool       // they reach the end of the rules' run

	// ToItsEnd means that all layers were found, and agree for as long as the program ran.
	ToItsEnd bool
	GoesOn   bool // its loop turns on after the rules have ended
	Crash    *Crash
	Outcome  program.Outcome // without its output
	CutAfter int             // how many lines of the prints were read, if not all

	Answer      string // the last line printed, if it looks like an answer
	RightAnswer bool

	Reading []Use
	Unread  int          // the line of the first printed board that was not compared, or 0
	Unseen  []text.Entry // the layers that were not found, in which a fault may be older

	// Misreadings are those under which all the state agrees. They are hints: one input proves none.
	Misreadings []string

	Frames []*frame.Frame // the program's own run of that case, in the rules' terms
}

// A Departure is the first state that differs from the rules.
type Departure struct {
	Step, Phase int
	Branch      []grid.Point // the cells chosen on the way to that step, where the rules backtrack
	Layer       string       // the id of a layer, or of a value beside the board
	Name        text.Entry
	Cells       []Difference // the one that Source is about comes first

	// Both boards, in the program's own convention. A lone number has no rows.
	Rows, Columns    int
	Expected, Actual [][]int
	Listed           bool // cells are lists, even where they hold one number

	Variable string // as the program names it, or "" for a print
	LogLine  int    // of the printed board, or 0
	Source   Source

	Abandoned bool // the program ended without taking the step
	Surplus   bool // it took the step, though the rules had ended

	// MayBeLate means that some of what the step before left was not seen to be right. In right
	// programs nearly all of it is, so that part is likely to have gone wrong first.
	MayBeLate bool

	Events []frame.Event // what should have happened in the step, as far as the phase
}

// A Difference is one departing cell.
type Difference struct {
	grid.Point
	Expected, Actual []int
	Unreached        bool // no route leads to it
}

// A Source is the code behind a departure. It is zero if that is not known.
type Source struct {
	Wrote       int // the line that wrote the wrong value, or 0 if a write is missing
	First, Last int // the lines to look at: that statement, or the code that ran in the phase
}

// A Crash places a crash in the run.
type Crash struct {
	Step int // or 0 if it is not known
	Line int // likewise
}

// A Use says how a variable or a print was read.
type Use struct {
	Variable  string // or "" for a print
	Line      int    // of the first such board in the log
	Part      int    // which value of each cell, from 0
	Layer     string
	Name      text.Entry
	Form      string
	FormName  text.Entry
	Phase     int
	FirstStep int
}
