//go:build slow

package web

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

const sumPastItsEnd = `#include <iostream>
#include <vector>
int main() {
    int n, sum = 0;
    std::cin >> n;
    std::vector<int> a(n);
    for (int i = 0; i < n; i++) std::cin >> a[i], sum += a[i];
    volatile int past = a[n];
    std::cout << sum << "\n";
}
`

// Each case is a source and the changes to the folder "sum" that give it a verdict.
var verdictCases = []struct {
	name, class, label, korean, source, code string
	files                                    map[string]string
	inReport                                 func(*tab)
	tried                                    string // the class that one run of the sample gets
}{
	{
		"refused", "refused", "Not ready to submit", "제출 불가", "a.py", "import sys\nsys.stdin = open('input.txt')\n" + rightSum, nil,
		func(b *tab) {
			b.see(".verdict li", "a.py:2 redirects")
			b.click(".ready button")
			b.see(".ready button", "Copied")
			b.holds(`((source) => source.includes("print(sum") && !/^sys.stdin = open/m.test(source))(document.querySelector(".ready pre").textContent)`)
		}, "",
	},
	{
		"wrong-format", "wrong-format", "Wrong output format", "출력 형식 오류", "a.py", "input()\nprint('\\n ', sum(map(int, input().split())))", nil,
		func(b *tab) {
			b.holds(`[...document.querySelectorAll(".counterexample .wrong .blank")].map((e) => e.textContent).join("|").startsWith("\n|  ")`)
		}, "wrong-format",
	},
	{
		"undefined-behaviour", "undefined-behaviour", "Undefined behaviour", "정의되지 않은 동작", "a.cpp", sumPastItsEnd, nil,
		func(b *tab) {
			b.see(".verdict li", "")
			b.holds(`document.querySelector(".counterexample .input") && !document.querySelector(".counterexample .wrong")`)
		}, "",
	},
	{
		"differs", "differs", "Differs from the reference", "정답 코드와 다름", "a.py", "print(6)",
		map[string]string{"metadata.yaml": ""},
		func(b *tab) { b.see(".verdict li", ""); b.see(".counterexample .wrong pre", "6") }, "",
	},
	{
		"inconclusive", "inconclusive", "Inconclusive", "판정 보류", "a.py", rightSum,
		map[string]string{"correct.py": "assert input() + input() == '31 2 3'\nprint(6)\n"},
		func(b *tab) { b.see(".verdict li", "") }, "",
	},
	{
		"stored-tests", "passed.limited", "Passed stored tests only", "저장된 테스트만 통과", "a.py", rightSum,
		map[string]string{"format.txt": "", "correct.py": ""}, func(*tab) {}, "passed",
	},
	{
		"guessed-ranges", "passed.limited", "Passed within guessed ranges", "추측한 범위에서만 통과", "a.py", rightSum,
		map[string]string{"metadata.yaml": "", "format.txt": "N\na[N]\n\nguess 1 <= N <= 5\nguess 1 <= a <= 9\n"}, func(*tab) {}, "",
	},
}

func TestEachVerdictIsNamedEverywhere(t *testing.T) {
	needTools(t, "python3", "g++")
	journeys := map[string]journey{}
	for _, c := range verdictCases {
		journeys[c.name] = func(b *tab, s *site) {
			s.write(c.source, c.code)
			s.write("problems/sum/metadata.yaml", everyPromise)
			for name, content := range c.files { // no content removes the file
				if s.write("problems/sum/"+name, content); content == "" {
					must(b.t, s.folder.root.Remove("problems/sum/"+name))
				}
			}
			b.open(s, "problem=./problems/sum&tab=check&file="+c.source)
			b.seeVerdict("")
			b.holds(visible(".verdict."+c.class+" h2", c.label))
			b.holds(fmt.Sprintf(`document.title.startsWith(%q) && decodeURIComponent(document.querySelector("#icon").href).includes(getComputedStyle(document.querySelector(".verdict h2")).color)`, c.label))
			if !b.t.Failed() {
				c.inReport(b)
			}
			b.look(c.name)
			if c.tried != "" {
				b.click("#tab-input")
				b.see(".answer .badge."+c.tried, "")
			}
			b.click("#theme")
			b.click("#home")
			b.see(".problems .badge."+c.class, c.label)
			b.click("#language")
			b.see(".problems .badge."+c.class, c.korean)
			b.open(s, "problem=./problems/sum&tab=group&member="+c.source)
			b.see(".group .badge", "")
			b.holds(visible(".group .badge."+c.class, c.korean))
			b.look(c.name + "-group-ko-dark")
		}
	}
	travel(t, journeys)
}

func TestEachVerdictHasAColourOfItsOwnInBothThemes(t *testing.T) {
	travel(t, map[string]journey{"colours": func(b *tab, _ *site) {
		const colours = `["passed", "passed limited", "wrong-answer", "compile-error", "refused", "wrong-format", "undefined-behaviour", "differs", "inconclusive", "stale"]
			.map((tone) => getComputedStyle(document.body.appendChild(Object.assign(document.createElement("span"), { className: "badge " + tone }))).color)`
		owners := map[string]int{}
		for range 2 {
			for i, colour := range evaluate[[]string](b, colours) {
				if other, taken := owners[colour]; taken {
					b.t.Errorf("verdicts %d and %d are both %s", other, i, colour)
				}
				owners[colour] = i
			}
			b.click("#theme")
		}
	}})
}

// The browser is started with a file that leads to the page, and must be let in from there.
func TestAFileCanLeadToThePage(t *testing.T) {
	travel(t, map[string]journey{"redirect": func(b *tab, s *site) {
		s.write("open.html", `<meta http-equiv="refresh" content="0; url=`+s.Address()+`#problem=4193">`)
		b.do(chromedp.Navigate("file://" + s.folder.whole("open.html")))
		b.see("h1", "4193")
	}})
}
