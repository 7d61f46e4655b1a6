package departure

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/problem"
	program "sangeo/internal/run"
)

// ending tells how a run ended.
func (r *run) ending(results []result) *Finding {
	f := &Finding{Answer: r.answer, RightAnswer: r.right, Outcome: r.outcome, CutAfter: r.cutAfter}
	if r.outcome.Status != program.Crashed {
		return f
	}
	f.Crash = &Crash{Line: crashLine(r.log)}
	for _, result := range results {
		for _, at := range result.sites {
			if visits := r.visits[at]; len(visits) > 0 && at.every >= 0 && r.steps[0] != nil && !r.lastMoment().scene.Backtracks {
				f.Crash.Step = max(f.Crash.Step, visits[len(visits)-1].count)
			}
		}
	}
	if r.cut || f.Crash.Step > r.lastStep()+1 {
		f.Crash.Step = 0
	}
	return f
}

// withoutTrace cuts off a Python or Java trace, whose line numbers could pass for a board.
func withoutTrace(log string) string {
	for _, start := range []string{"Traceback (most recent call last):", `Exception in thread "`} {
		log, _, _ = strings.Cut(log, start)
	}
	return log
}

// crashLine finds the program's own innermost line in a Python or Java trace.
func crashLine(log string) int {
	log = log[max(0, len(log)-1<<14):]
	line := 0
	for _, found := range regexp.MustCompile(`(?m)^\s+at (\S+)\(.*\.java:(\d+)\)|File "[^"/\\<]*", line (\d+)`).FindAllStringSubmatch(log, -1) {
		owner, _, _ := strings.Cut(found[1], ".")
		if found[1] == "" { // Python's innermost call comes last
			line, _ = strconv.Atoi(found[3])
		} else if line == 0 && !slices.Contains([]string{"java", "jdk", "sun", "sangeo"}, owner) {
			line, _ = strconv.Atoi(found[2])
		}
	}
	return line
}

// readAnswer looks for the answer at the end of the output, where debug prints usually leave it.
func readAnswer(output, expected string) (answer string, right bool) {
	const longestTail = 1 << 16
	tail := strings.TrimSpace(output[max(0, len(output)-longestTail-len(expected)):])
	lines, wanted := strings.Split(tail, "\n"), strings.Split(strings.TrimSpace(expected), "\n")
	last, lastWanted := lines[len(lines)-1], wanted[len(wanted)-1]
	if len(problem.Tokens(last)) == len(problem.Tokens(lastWanted)) && strings.Trim(last, "#-0123456789 ") == "" &&
		strings.HasPrefix(last, "#") == strings.HasPrefix(lastWanted, "#") {
		answer = strings.TrimSpace(last)
	}
	for _, line := range slices.Backward(lines) { // other lines may stand between those of the answer
		if len(wanted) > 0 && problem.SameTokens(line, wanted[len(wanted)-1]) {
			wanted = wanted[:len(wanted)-1]
		}
	}
	return answer, problem.SameTokens(last, lastWanted) && len(wanted) == 0
}
