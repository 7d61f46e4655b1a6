package program

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
)

const allHeaders = "bits/stdc++.h"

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
func (p *Program) asChosen(r recipe) recipe {
	if p.lean {
		r, _ = p.withLeanHeaders(r)
	}
	return r
}

// withLeanHeaders stands a bits/stdc++.h of only what the source seems to use in front of the real
// one, which more than halves a compile. If that is rejected, the real one must be tried.
func (p *Program) withLeanHeaders(r recipe) (lean recipe, applies bool) {
	if p.Language != Cpp || !strings.Contains(p.code.text, allHeaders) || r.salt != "" || strings.Contains(p.code.text, TestlibHeader) {
		return r, false
	}
	headers := strings.Fields(basicHeaders)
	for _, entry := range headersOnDemand {
		if names := strings.Fields(entry); p.code.tokens.Mentions(names...) {
			headers = append(headers, names[0])
		}
	}
	r.files = maps.Clone(r.files)
	r.files["lean/"+allHeaders] = "#include <" + strings.Join(headers, ">\n#include <") + ">\n"
	r.arguments = slices.Concat([]string{"-Ilean"}, r.arguments)
	return r, true
}
