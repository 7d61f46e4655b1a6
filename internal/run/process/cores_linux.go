package process

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// Cores lists the cores that a host can be pinned to.
func Cores() (cores []int) {
	var allowed unix.CPUSet
	if unix.SchedGetaffinity(0, &allowed) != nil {
		return nil
	}
	for core := 0; len(cores) < min(allowed.Count(), runtime.NumCPU()); core++ {
		if allowed.IsSet(core) {
			cores = append(cores, core)
		}
	}
	return cores
}

// Pin keeps the trees that start from now on to one core. It is only for speed, so it may fail.
func (h *Host) Pin(core int) {
	var only unix.CPUSet
	only.Set(core)
	_ = unix.SchedSetaffinity(h.keeper.Process.Pid, &only)
}
