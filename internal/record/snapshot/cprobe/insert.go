// Package cprobe reads the variables of a C or C++ program while it runs.
//
// Insert puts a call after every statement of the source. The compiler's debug information then
// gives each variable's shape (ReadLayout), from which a Plan tells support/cprobe/recorder.c what to copy.
package cprobe

import (
	"fmt"
	"slices"
	"strings"

	"sangeo/internal/record/snapshot"
	"sangeo/internal/source"
)

// mostSites is MOST_SITES in recorder.c.
const mostSites = 65536

// A Site is where a probe stands.
type Site struct {
	snapshot.Site
	locals []local // whose addresses the probe passes, in order
}

// A local is known by its declaration, as it is in the debug information.
type local struct {
	name string
	line int
}

type inserter struct {
	code
	withLocals bool
	function   string
	scope      []local
	sites      []Site
	after      map[int]string // what is added after each token
}

// Insert adds probes to a source, and keeps its line numbers. The source is read loosely, so the
// result may not compile; it is likelier to without locals.
func Insert(text string, withLocals bool) (string, []Site) {
	in := inserter{code: readCode(text), withLocals: withLocals, after: map[int]string{}}
	in.definitions(0, len(in.Tokens))
	var edits []source.Edit
	for i, token := range in.Tokens {
		if added, ok := in.after[i]; ok {
			edits = append(edits, source.Edit{Token: token, Text: token.Text + added})
		}
	}
	return source.Apply(text, edits), in.sites
}

// probe adds a site after the token at, for the code from the token first to the token last.
func (in *inserter) probe(at, first, last int) {
	if first > last || last >= len(in.Tokens) || len(in.sites) == mostSites {
		return
	}
	site := Site{Site: snapshot.Site{
		ID: len(in.sites), Line: in.Tokens[first].Line, LastLine: in.Tokens[last].Line, Function: in.function,
	}}
	arguments := []string{fmt.Sprint(site.ID)}
	for _, variable := range slices.Backward(in.scope) {
		if address := "&" + variable.name; in.withLocals && !slices.Contains(arguments, address) { // else it is shadowed
			site.locals, arguments = append(site.locals, variable), append(arguments, address)
		}
	}
	in.sites = append(in.sites, site)
	in.after[at] += " SANGEO_PROBE(" + strings.Join(arguments, ", ") + ");"
}

// definitions finds the functions of a file, a namespace or a class.
func (in *inserter) definitions(from, to int) {
	start, parameters := from, -1
	for i := from; i < to; i = in.next(i) {
		switch head := in.Tokens[start:i]; in.At(i) {
		case ";":
			start, parameters = i+1, -1
		case "(":
			if parameters < 0 {
				parameters = i
			}
		case "{":
			switch {
			case parameters < 0:
				in.definitions(i+1, in.closing(i))
			case in.isWord(i-1) && (in.At(i-2) == ":" || in.At(i-2) == ",") && in.At(i-3) != ":":
				continue // a member's initializer, as in Fish(int x) : x{x}
			case in.isWord(parameters-1) && !head.Mentions("operator", "constexpr", "consteval") && !in.Tokens[start:parameters].Mentions("="):
				in.functionBody(parameters, i)
			}
			start, parameters = in.next(i), -1
		}
	}
}

func (in *inserter) functionBody(parameters, brace int) {
	if in.At(brace+1) == "}" {
		return
	}
	in.function, in.scope = in.At(parameters-1), in.parameters(parameters)
	in.probe(brace, parameters-1, brace)
	in.block(brace)
}
