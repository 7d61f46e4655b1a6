package build

import (
	"strings"
	"testing"

	"sangeo/internal/run"
	"sangeo/internal/toolchain"
)

func TestMSVCGetsItsOwnNamesForStandards(t *testing.T) {
	p := newProgram(run.Plan{Language: toolchain.C})
	p.Compiler.Family = toolchain.MSVC
	if flags := strings.Join(p.dialectFlags("c2x"), " "); !strings.Contains(flags, "/std:clatest") {
		t.Error(flags)
	}
}

func TestGCCSaysItsRelease(t *testing.T) {
	for version, want := range map[string]int{
		"gcc (Debian 12.2.0-14+deb12u1) 12.2.0\nCopyright (C) 2022":          12,
		"gcc.exe (Rev2, Built by MSYS2 project) 14.2.0":                      14,
		"gcc (GCC) 15.1.1 20250521 (Red Hat 15.1.1-2)":                       15,
		"x86_64-w64-mingw32-gcc (GCC) 14-win32":                              14,
		"gcc.exe (MinGW-W64 x86_64-ucrt-posix-seh (with extras), r2) 14.2.0": 14,
	} {
		if got := gccRelease(version); got != want {
			t.Errorf("%q is read as %d", version, got)
		}
	}
}
