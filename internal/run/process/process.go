// Package process starts process trees, confines and measures them and makes sure that they end.
//
// Each OS supplies a Host, which runs one tree at a time on a fixed set of standard streams:
//
//	NewHost(stdio, setup)   makes one, with the Sandbox that all its trees run in
//	Start(*Spec)            starts a tree
//	Wait()                  waits for its first process, then kills whatever that left behind
//	Usage()                 samples the running tree
//	Kill()                  ends the tree; the host can then only be waited on and closed
//	Close()                 kills, and returns when nothing is left
//
// Usage and Kill may be called while another goroutine waits.
package process

import (
	"os"
	"time"
)

// A Spec says what to start. A host may keep it, so it must not change afterwards.
type Spec struct {
	Argv  []string // Argv[0] is a path, not a name to look up
	Env   []string
	Dir   string
	Stack int64 // bytes, where the OS lets a parent choose; 0 leaves it alone
	Merge bool  // standard error goes to standard output
	Last  bool  // the host lets go of its streams, so that their readers see this tree end
}

// Stdio is standard input, output and error.
type Stdio [3]*os.File

// Usage is what a tree has consumed.
type Usage struct {
	CPU    time.Duration
	Memory int64 // resident bytes
}

// Exit is how a tree's first process ended. Its memory is the peak.
type Exit struct {
	Usage
	Code  int
	Fault string // the signal or Windows exception that ended it, such as "SIGSEGV"
}

// OK reports whether the process ended well.
func (e Exit) OK() bool { return e.Code == 0 && e.Fault == "" }

// MissingLibrary is the Fault of a Windows program that could not be loaded, and so never ran.
const MissingLibrary = "DLL_NOT_FOUND"

func closeAll(files ...*os.File) {
	for _, file := range files {
		file.Close() // a nil file only returns an error
	}
}
