package program

import (
	"os"
	"slices"

	"sangeo/internal/decode"
	"sangeo/internal/program/toolchain"
)

// TestlibHeader is the header that problem setters' generators, validators and checkers include.
const TestlibHeader = "testlib.h"

// withTestlib adds to a recipe what Options.Testlib and Options.Untimed ask for. The header is
// copied, so that one build serves wherever an equal header lies.
func (p *Program) withTestlib(r recipe) recipe {
	if header, err := os.ReadFile(p.options.Testlib); err == nil {
		r.files["testlib/"+TestlibHeader] = decode.Text(header)
		r.arguments = append(r.arguments, "-Itestlib")
	}
	if !p.options.Untimed {
		return r
	}
	// Without FOR_LINUX, a validator on Windows demands CR LF.
	r.arguments = append(r.arguments, "-DFOR_LINUX")
	if level := slices.Index(r.arguments, "-O2"); level >= 0 {
		r.arguments[level] = "-O1"
	}
	if p.tool.Family == toolchain.GCC { // leaves the unused most of testlib.h uncompiled
		r.arguments = append(r.arguments, "-fwhole-program")
	}
	return r
}
