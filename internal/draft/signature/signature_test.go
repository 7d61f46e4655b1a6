package signature_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sangeo/internal/draft/signature"
	"sangeo/internal/format"
	"sangeo/internal/function"
	"sangeo/internal/text"
)

func TestArgumentsAreDrafted(t *testing.T) {
	for name, test := range map[string]struct{ table, statement, lines string }{
		"a board of strings": {"maps\tresult\n[\"S.#\",\"..E\"]\t3\n[\"#S\",\"E.\",\"##\"]\t2", "2 ≤ maps의 길이 ≤ 30", "maps[N][M] packed|2 <= N <= 30"},
		"tuples that the statement names": {"n\tedges\tresult\n3\t[[1,2,5],[2,3,7]]\t12",
			"n은 2 이상 100 이하입니다.\nedges[i]는 [a, b, cost] 형태입니다.\n1 ≤ cost ≤ 1,000", "edges[]: [a, b, cost]|2 <= n <= 100|1 <= cost <= 1000"},
		"both sides of a board": {"maps\tresult\n[[1,0],[1,1]]\t3", "maps는 n x m 크기의 2차원 배열로, n과 m은 각각 1 이상 100 이하의 자연수입니다.", "1 <= N, M <= 100"},
		"times":                 {"times\tresult\n[\"09:05\",\"12:30\"]\t1", "", ":2}"},
	} {
		table, err := function.FindTable(test.table)
		if err != nil {
			t.Fatal(name, err)
		}
		var examples []function.Arguments
		for _, example := range table.Examples {
			examples = append(examples, example.Arguments)
		}
		source, err := signature.Format(examples, test.statement, text.English)
		if err != nil {
			t.Fatal(name, err)
		}
		for line := range strings.SplitSeq(test.lines, "|") {
			if !strings.Contains(source, line) {
				t.Errorf("%s: no %s in\n%s", name, line, source)
			}
		}
		f, _ := format.Parse(source, nil)
		generator, err := f.Generator(format.Light, "")
		for seed := uint64(0); seed < 10 && err == nil; seed++ {
			var in *format.Input
			if in, err = generator.Draw(rand.New(rand.NewPCG(seed, 1))); err == nil {
				err = f.CheckSample("drawn", in.String())
			}
		}
		if err != nil {
			t.Errorf("%s: %v by\n%s", name, err, source)
		}
	}
}
