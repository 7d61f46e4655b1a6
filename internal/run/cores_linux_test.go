//go:build slow

package run_test

import (
	"runtime"
	"strconv"
	"testing"

	"sangeo/internal/build/buildtest"
)

func TestRunsArePinnedOnlyWhenJobsFillTheMachine(t *testing.T) {
	const source = "#define _GNU_SOURCE\n#include <sched.h>\n#include <stdio.h>\n" +
		`int main(void) { cpu_set_t set; sched_getaffinity(0, sizeof set, &set); printf("%d", CPU_COUNT(&set)); return 0; }`
	for jobs, cores := range map[int]int{runtime.NumCPU(): 1, runtime.NumCPU() + 1: runtime.NumCPU()} {
		p := buildtest.Text(t, "a.c", source)
		p.ExpectJobs(jobs)
		buildtest.WantOutput(t, buildtest.Run(t, p.Run, "", buildtest.Roomy), strconv.Itoa(cores))
	}
}
