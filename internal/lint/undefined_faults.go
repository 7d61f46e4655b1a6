package lint

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"sangeo/internal/build"
	"sangeo/internal/text"
)

// A fault is something that a checked run did.
type fault struct {
	line  int // 0 if unknown
	cause text.Message
}

func describe(p *build.Program, f fault) text.Message {
	if f.line == 0 {
		return undefinedIn.With("file", p.Source.Name, "cause", f.cause)
	}
	return undefinedAt.With("file", p.Source.Name, "line", f.line, "cause", f.cause)
}

var indexPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^index (-?\d+) out of bounds for type '[^\[]*\[(\d+)?`)
})

// firstFault reads a checked run's standard error: any number of reports from the checks on the
// language, then perhaps the report of the crash that ended the run.
func firstFault(p *build.Program, checked *build.Twin, stderr string, usuallyCrashes bool) (fault, bool) {
	before, report, crashed := strings.Cut(stderr, "ERROR: AddressSanitizer: ")
	for entry := range strings.Lines(before) {
		place, words, _ := strings.Cut(entry, ": runtime error: ")
		if line := lineNamedIn(p, place); line > 0 {
			if cause, counts := languageCause(p, words, line); counts {
				return fault{line, cause}, true
			}
		}
	}
	if !crashed {
		return fault{}, false
	}
	cause, counts := crashCause(before, report, usuallyCrashes)
	line := lineNamedIn(p, report)
	if line == 0 {
		line = lineOfFrames(report, checked.Executable, p.Source.CopyName)
	}
	onlyAPlace := cause == segfaults || cause == stopsHere
	return fault{line, cause.With()}, counts && (line > 0 || !onlyAPlace)
}

// lineNamedIn finds the first line of the learner's file that the words name, or 0.
func lineNamedIn(p *build.Program, words string) int {
	match := regexp.MustCompile(`(?:^|[\s/\\])` + regexp.QuoteMeta(p.Source.Name) + `:(\d+)`).FindStringSubmatch(words)
	if match == nil {
		return 0
	}
	line, _ := strconv.Atoi(match[1])
	return line
}

func languageCause(p *build.Program, words string, line int) (cause text.Message, counts bool) {
	index := indexPattern().FindStringSubmatch(words)
	switch {
	case containsAny(words, "-16843010", "-1431655766", "-1094795586"): // what GCC, Clang and ASan fill with
		return usesGarbage.With(), true
	case index != nil && index[2] == "":
		return outsideArray.With(), true
	case index != nil: // fill(&a[0][0], &a[N][0], 0) only names the array's end
		namesEnd := index[1] == index[2] && lineMentions(p.Source, line, "fill", "copy", "sort", "count", "accumulate", "max_element", "min_element")
		return badIndex.With("index", index[1], "size", index[2]), !namesEnd
	case containsAny(words, "type 'long int'", "type 'long'", "type 'long unsigned int'", "type 'unsigned long'") &&
		hasShortLong(p.Executable): // the judge's is longer
		return cause, false
	case containsAny(words, "signed integer overflow", "negation of"):
		return overflows.With(), true
	case strings.Contains(words, "division by zero"):
		return dividesByZero.With(), true
	case strings.Contains(words, "shift exponent"):
		return shiftsTooFar.With(), true
	case strings.Contains(words, "null pointer"):
		return usesNull.With(), true
	case strings.Contains(words, "end of a value-returning function"):
		return lacksItsReturn.With(), true
	}
	return cause, false
}

// crashCause names a crash. The checks make frames larger and memory scarcer, so a crash that this
// could explain counts only if the usual build crashes too.
func crashCause(before, report string, usuallyCrashes bool) (cause text.Entry, counts bool) {
	kind, _, _ := strings.Cut(report, "\n")
	stopped := containsAny(kind, "ABRT", "ILL")
	libraryStopped := stopped && containsAny(before, "include/c++", `include\c++`)
	switch {
	case libraryStopped && strings.Contains(before, "empty()"):
		return usesEmpty, true
	case libraryStopped && containsAny(before, "size()", "_Nm", "out of bounds"):
		return outsideContainer, true
	case containsAny(kind, "buffer-overflow", "buffer-underflow", "container-overflow", "negative-size"):
		return outsideArray, true
	case containsAny(kind, "use-after-", "double-free"):
		return usesFreed, true
	case strings.Contains(kind, "param-overlap"):
		return copiesOverlap, true
	case strings.Contains(kind, "stack-overflow"):
		return overflowsStack, usuallyCrashes
	case containsAny(kind, "SEGV", "BUS", "access-violation"):
		return segfaults, usuallyCrashes
	}
	return stopsHere, stopped && usuallyCrashes
}

func lineMentions(c *build.Source, line int, words ...string) bool {
	for i, token := range c.Tokens {
		if token.Line == line && c.Tokens[i:i+1].Mentions(words...) {
			return true
		}
	}
	return false
}
