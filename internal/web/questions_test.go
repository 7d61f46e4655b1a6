//go:build slow

package web

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestThePageAsksWhatOnlyTheUserKnows(t *testing.T) {
	needTools(t, "python3")
	travel(t, map[string]journey{"promises": givePromises, "no-input": addAProblemWithNoInput})
}

func answerTo(name, value string) string {
	return fmt.Sprintf(`input[name="%s"][value="%s"]`, name, value)
}

func givePromises(b *tab, s *site) {
	metadata := func() string {
		content, _ := os.ReadFile(s.folder.whole("problems/max/metadata.yaml"))
		return string(content)
	}
	b.click("#add")
	b.see(answerTo("format_is_complete", "false")+":checked", "")
	b.see(answerTo("several_answers", "null")+":checked", "")
	b.paste("#name", "max")
	b.paste("#sample-input-1", "3\n4 9 2")
	b.paste("#sample-output-1", "9")
	b.paste("#reference", "input()\nprint(max(map(int, input().split())))")
	b.click(answerTo("several_answers", "false"))
	b.do(chromedp.Reload())
	b.see(answerTo("several_answers", "false")+":checked", "")
	b.click("#make")
	b.see(".generated pre", "")
	b.see(answerTo("several_answers", "false")+":checked", "")
	if got := metadata(); !strings.Contains(got, "isSpecialJudge: false") || strings.Contains(got, "formatIsComplete: true") {
		b.t.Errorf("kept %q", got)
	}

	b.click("#tab-check")
	b.paste("#paste", "print(9)")
	b.click("#check-pasted")
	b.seeVerdict("Differs")
	b.click("#tab-format")
	b.click(answerTo("format_is_complete", "true"))
	b.click("#tab-check")
	b.seeVerdict("Wrong answer")
	if got := metadata(); !strings.Contains(got, "isSpecialJudge: false") || !strings.Contains(got, "formatIsComplete: true") {
		b.t.Errorf("kept %q", got)
	}
	b.click("#tab-format")
	b.click("#language")
	b.see(".promises", "문제에 적힌 조건")
	b.see(answerTo("format_is_complete", "true")+":checked", "")
	b.look("promises-ko")
}

func addAProblemWithNoInput(b *tab, _ *site) {
	b.click("#add")
	b.paste("#name", "hello")
	b.paste("#sample-output-1", "Hello World!")
	b.click("#make")
	b.click("#tab-check")
	b.paste("#paste", `print("Hello World!")`)
	b.click("#check-pasted")
	b.seeVerdict("Passed")
	b.click("#tab-input")
	b.see(".answer .badge", "Passed")
}

func TestWithoutConfinementThePageSaysSoAndAsksOnce(t *testing.T) {
	needTools(t, "python3")
	t.Setenv("SANGEO_CONFINE", "off")
	t.Setenv("SANGEO_TRUST", "")
	asksOnce := func(place, shown string) journey {
		return func(b *tab, s *site) {
			b.t.Setenv("XDG_CONFIG_HOME", b.t.TempDir())
			s.write("problems/sum/metadata.yaml", everyPromise)
			mark := s.folder.whole("ran")
			s.write("a.py", fmt.Sprintf("import os\nos.makedirs(%q, exist_ok=True)\n", mark))
			b.see("#unconfined", "not confined")
			b.open(s, place)
			b.see(".question", "could change or delete your files")
			b.look("consent")
			b.click(".question .no")
			b.do(chromedp.Reload())
			b.see("#unconfined", "not confined")
			b.see(".question", "")
			if _, err := os.Stat(mark); err == nil {
				b.t.Error("a program ran before the answer")
			}
			b.click(".question .yes")
			b.see(shown, "Wrong answer")
			b.do(chromedp.Reload())
			b.see(shown, "Wrong answer")
			if _, err := os.Stat(mark); err != nil {
				b.t.Error(err)
			}
		}
	}
	travel(t, map[string]journey{
		"group":  asksOnce("problem=19237&tab=group&member=a.py", ".group"),
		"folder": asksOnce("problem=./problems/sum&tab=check&file=a.py", ".verdict"),
		"input":  asksOnce("problem=./problems/sum&tab=input&file=a.py", ".answer"),
	})
}
