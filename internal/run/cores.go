package run

import (
	"sangeo/internal/run/process"
	"sangeo/internal/toolchain"
)

// ExpectJobs says how many runs will go on at once. If they fill the machine, each gets a core of
// its own: left to the scheduler, runs of under a millisecond keep meeting on one core while
// another idles. Call it before the first run.
func (p *Program) ExpectJobs(jobs int) {
	cores := process.Cores()
	if jobs < 2 || jobs != len(cores) {
		return
	}
	p.runnerCores = newCoreSet(cores)
	threaded := p.Language == toolchain.Java || p.Language == toolchain.Go || p.Language == toolchain.JavaScript // these compile or collect on the other cores
	if !p.isCommand() && p.Warm == nil && !threaded {
		p.slotCores = newCoreSet(cores)
	}
}

// A coreSet holds the cores that no host has. A nil one pins nothing.
type coreSet chan int

func newCoreSet(cores []int) coreSet {
	set := make(coreSet, len(cores))
	for _, core := range cores {
		set <- core
	}
	return set
}

// pin gives a host a free core, if there is one, until release is called.
func (s coreSet) pin(host *process.Host) (release func()) {
	select {
	case core := <-s:
		host.Pin(core)
		return func() { s <- core }
	default:
		return func() {}
	}
}
