package build

import (
	"os"
	"slices"

	"sangeo/internal/decode"
	"sangeo/internal/toolchain"
)

// TestlibHeader is the header that problem setters' generators, validators and checkers include.
const TestlibHeader = "testlib.h"

// withTestlib adds to a recipe what Options.Testlib and Options.Untimed ask for. The header is
// copied, so that one build serves wherever an equal header lies.
func (p *Program) withTestlib(r Recipe) Recipe {
	if header, err := os.ReadFile(p.Options.Testlib); err == nil {
		r.Files["testlib/"+TestlibHeader] = decode.Text(header)
		r.Arguments = append(r.Arguments, "-Itestlib")
	}
	if !p.Options.Untimed {
		return r
	}
	// Without FOR_LINUX, a validator on Windows demands CR LF.
	r.Arguments = append(r.Arguments, "-DFOR_LINUX")
	if level := slices.Index(r.Arguments, "-O2"); level >= 0 {
		r.Arguments[level] = "-O1"
	}
	if p.Compiler.Family == toolchain.GCC { // leaves the unused most of testlib.h uncompiled
		r.Arguments = append(r.Arguments, "-fwhole-program")
	}
	return r
}
