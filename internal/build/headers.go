package build

import (
	_ "embed"
	"maps"
	"slices"
	"strings"

	"sangeo/internal/toolchain"
)

// AllHeaders is the header of GCC that includes all the others. Where it is missing, we supply it.
const AllHeaders = "bits/stdc++.h"

//go:embed support/stdc++.h
var allHeadersShim string

const basicHeaders = "cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring ctime " +
	"algorithm iostream iterator limits numeric queue string tuple utility vector"

// headersOnDemand are each a header, and the names besides its own that call for it. Names that a
// learner's own function might share are here too, so that a call means what it does on the judge.
var headersOnDemand = [...]string{
	"array", "bitset", "list", "stack", "chrono", "optional", "map multimap", "set multiset",
	"unordered_map", "unordered_set", "fstream ifstream ofstream", "sstream stringstream istringstream ostringstream",
	"iomanip setw setfill setprecision quoted", "functional function bind ref invoke", "memory unique_ptr shared_ptr align",
	"complex real imag arg norm conj proj polar", "random mt19937 mt19937_64", "csignal signal raise kill",
}

// asChosen gives a recipe the headers with which the source was first built.
func (p *Program) asChosen(r Recipe) Recipe {
	if p.Dialect.Lean {
		r, _ = p.withLeanHeaders(r)
	}
	return r
}

// withLeanHeaders stands a bits/stdc++.h of only what the source seems to use in front of the real
// one, which more than halves a compile. If that is rejected, the real one must be tried.
func (p *Program) withLeanHeaders(r Recipe) (lean Recipe, applies bool) {
	if p.Language != toolchain.Cpp || !strings.Contains(p.Source.Text, AllHeaders) || r.salt != "" || strings.Contains(p.Source.Text, TestlibHeader) {
		return r, false
	}
	headers := strings.Fields(basicHeaders)
	for _, entry := range headersOnDemand {
		if names := strings.Fields(entry); p.Source.Tokens.Mentions(names...) {
			headers = append(headers, names[0])
		}
	}
	r.Files = maps.Clone(r.Files)
	r.Files["lean/"+AllHeaders] = "#include <" + strings.Join(headers, ">\n#include <") + ">\n"
	r.Arguments = slices.Concat([]string{"-Ilean"}, r.Arguments)
	return r, true
}
