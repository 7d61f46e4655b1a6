//go:build slow

package examples_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"sangeo/internal/corpus"
	"sangeo/internal/problem"
	"sangeo/internal/problem/problemtest"
	"sangeo/internal/problems"
	"sangeo/internal/run"
	"sangeo/internal/toolchain"
)

// isExactAndValid is sangeo's own opinion of an input.
func isExactAndValid(p *problem.Problem, input string) bool {
	instances, _, err := p.Parse([]byte(input))
	return err == nil && instances[0].String() == input && len(instances[0].Violations()) == 0
}

func TestValidatorsAgreeWithSangeo(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		source, err := p.Validator()
		if err != nil {
			t.Fatal(err)
		}
		validator := mustBuild(t, toolchain.Python, corpus.Program{Name: "validator.py", Source: source})
		inputs := append(atTheBounds(t, p.ID), malformed(p.Samples()[0])...)
		rng := problem.NewRand(1, 0)
		for _, fixed := range p.FixedCases() {
			input := fixed.Instance.String()
			inputs = append(inputs, input)
			for i := 0; i < 3 && !fixed.Heavy; i++ {
				inputs = append(inputs, withOneNumberChanged(rng, input))
			}
		}
		for _, input := range inputs {
			want := "exit code 43"
			if isExactAndValid(p, input) {
				want = "exit code 42"
			}
			outcome, err := validator.RunWarm(t.Context(), []byte(input), run.Limits{Time: time.Minute, Memory: 256 << 20})
			if err != nil || outcome.Cause != want {
				t.Errorf("got %q (%s, %v), want %s for:\n%.400q", outcome.Cause, outcome.Stderr, err, want, input)
			}
		}
	})
}

func malformed(input string) []string {
	inputs := []string{
		"", "\n" + input, " " + input, "0" + input, "+" + input, "\ufeff" + input, input + "\n", input + "1\n", input + input,
		input[:len(input)-1], input[:strings.LastIndex(input[:len(input)-1], "\n")+1], strings.Repeat("9", 5000) + input,
	}
	for _, change := range [][2]string{{"\n", "\r\n"}, {"\n", " \n"}, {"\n", " "}, {"\n", "\n\n"}, {" ", "  "}, {" ", "\t"}, {" ", "\n"}, {" ", " 0"}, {"1", "１"}, {" ", "\xff"}} {
		inputs = append(inputs, strings.Replace(input, change[0], change[1], 1))
	}
	return inputs
}

func withOneNumberChanged(rng *rand.Rand, input string) string {
	spans := regexp.MustCompile(`\d+`).FindAllStringIndex(input, -1)
	span := spans[rng.IntN(len(spans))]
	number, _ := strconv.Atoi(input[span[0]:span[1]])
	changed := []int{number - 1, number + 1, number + 1, 0, rng.IntN(10)}[rng.IntN(5)]
	return input[:span[0]] + strconv.Itoa(changed) + input[span[1]:]
}

// atTheBounds gives well-formed inputs on both sides of the constraints that one changed number
// seldom reaches.
func atTheBounds(t *testing.T, id string) (inputs []string) {
	board := func(size int, first string) string { // empty but for its first cells
		rows := strings.Repeat(strings.Repeat("0 ", size-1)+"0\n", size)
		return first + rows[len(first):]
	}
	switch id {
	case "19237":
		sharks := func(n, m, k int, first string) string {
			return fmt.Sprintf("%d %d %d\n", n, m, k) + board(n, first) + strings.Repeat("1 ", m-1) + "1\n" + strings.Repeat("1 2 3 4\n", 4*m)
		}
		return []string{
			sharks(20, 2, 1000, "1 2"), sharks(21, 2, 1, "1 2"), sharks(2, 2, 1001, "1 2"), sharks(2, 2, 0, "1 2"), sharks(2, 1, 1, "1"),
			sharks(2, 3, 1, "1 2\n3"), sharks(3, 3, 1, "1 2 0\n0 3"), sharks(2, 4, 1, "1 2\n3 4"), sharks(3, 2, 1, "1 2 2"),
		}
	case "23290":
		for _, size := range [][2]int{{0, 1}, {10, 1}, {11, 1}, {1, 0}} {
			inputs = append(inputs, fmt.Sprintf("%d %d\n", size[0], size[1])+strings.Repeat("4 4 8\n", size[0])+"4 4\n")
		}
		p, _ := problems.All.Find(id)
		for seed := range uint64(20) { // each is one round short of too many fish
			shape, _ := p.Shape("max")
			input := problemtest.Draw(t, p, shape.Name, seed).String()
			header, rest, _ := strings.Cut(input, "\n")
			rounds, _ := strconv.Atoi(strings.Fields(header)[1])
			inputs = append(inputs, input, fmt.Sprintf("10 %d\n%s", rounds+1, rest))
		}
		for _, fixed := range p.FixedCases() {
			if fixed.Name == "most-rounds" {
				inputs = append(inputs, strings.Replace(fixed.Instance.String(), " 100\n", " 101\n", 1))
			}
		}
	case "4193":
		pools := func(count, size int, first, ends string) string {
			return fmt.Sprintln(count) + strings.Repeat(fmt.Sprintln(size)+board(size, first)+ends, count)
		}
		const across, still = "0 0\n1 1\n", "0 0\n0 0\n"
		return []string{
			pools(0, 2, "", across), pools(50, 2, "", across), pools(51, 2, "", across), pools(1, 1, "", still), pools(1, 16, "", across),
			pools(1, 2, "1", across), pools(1, 2, "2", across), pools(1, 2, "0 0\n0 1", across), pools(1, 2, "0 0\n0 2", across),
			pools(1, 2, "0 3", across), pools(1, 2, "", "0 2\n1 1\n"), pools(1, 2, "", "0 0\n2 1\n"),
		}
	}
	return inputs
}
