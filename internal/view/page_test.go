//go:build slow

package view_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"sangeo/internal/problem"
	"sangeo/internal/problem/problemtest"
	"sangeo/internal/text"
	"sangeo/internal/view/playback"
	"sangeo/internal/view/replay"
)

func TestThePageInChromium(t *testing.T) {
	tab := startBrowser(t)
	for _, part := range []struct {
		name string
		test func(*testing.T, *browser)
	}{
		{"controls", testControls}, {"links", testLinks}, {"misreading", testMisreading}, {"phone", testPhone},
		{"cases", testCases}, {"first difference", testFirstDifference}, {"between steps", testBetweenSteps}, {"phone layout", testPhoneLayout},
		{"windows and things", testWindowsAndThings}, {"text stays text", testTextStaysText}, {"same as picture and trace", testSameAsPictureAndTrace},
	} {
		t.Run(part.name, func(t *testing.T) {
			b := &browser{t, tab.ctx}
			b.do(chromedp.EmulateViewport(1280, 900))
			b.prefer("light")
			part.test(t, b)
		})
	}
}

func testControls(t *testing.T, b *browser) {
	p := find(t, "19237")
	b.open(page(t, open(t, p, example(p)), text.English), "")
	equal(t, "the opening", b.text("#title"), "the start")
	for i, step := range []struct {
		action chromedp.Action[chromedp.Void]
		title  string
	}{
		{click("#forward"), "second 1"},
		{click("#last"), "second 14"},
		{click("#back"), "second 13"},
		{click("#first"), "the start"},
		{click("#next-event"), "second 2"},
		{click("#highlights li:last-child button"), "second 14"},
		{click("#slider"), "second 7"},
		{chromedp.KeyEvent(kb.ArrowRight), "second 8"},
		{chromedp.KeyEvent(kb.End + kb.ArrowRight + kb.ArrowLeft), "second 13"},
		{chromedp.KeyEvent(kb.Home + kb.ArrowLeft), "the start"},
		{chromedp.KeyEvent("nnp"), "second 2"},
		{chromedp.KeyEvent("d"), "second 2"},
	} {
		b.do(step.action)
		equal(t, fmt.Sprint("after action ", i), b.text("#title"), step.title)
	}
	holds(t, b.text("#events-0"), "sharks 2 and 4 meet at (2,4)")

	x, y := b.cell(1, 3)
	b.do(chromedp.MouseEvent("mouseMoved", x, y))
	holds(t, b.text("#details"), "(2,4)", "shark2", "scent strength4")

	b.do(chromedp.KeyEvent("--"), click("#play"))
	equal(t, "the button while playing", evaluate[string](b, "play.title"), "Pause")
	b.do(chromedp.KeyEvent(" "))
	equal(t, "the button after Space", evaluate[string](b, "play.title"), "Play")
	b.do(chromedp.KeyEvent("++++ "))
	equal(t, "the speed", evaluate[string](b, "speed.value"), "16")
	b.await(`slider.value === "14" && play.title === "Play"`)

	const background = "getComputedStyle(document.body).backgroundColor"
	light := evaluate[string](b, background)
	b.prefer("dark")
	b.await(background + ` !== "` + light + `"`)
	b.do(click("#theme"))
	equal(t, "the background after the switch", evaluate[string](b, background), light)
}

func testLinks(t *testing.T, b *browser) {
	p := find(t, "23290")
	content := page(t, open(t, p, example(p)), text.Korean)
	for fragment, title := range map[string]string{
		"step=1": "1번째 연습 (복제 완료)", "step=2&phase=fish-moved": "2번째 연습 (물고기 이동)", "step=99": "처음 상태", "<b>": "처음 상태",
	} {
		b.open(content, fragment)
		equal(t, fragment, b.text("#title"), title)
	}
	b.do(chromedp.KeyEvent(kb.Home+"n"), click("#link"))
	b.await(`location.hash === "#step=1&phase=shark-moved" && notice.textContent !== ""`)
	evaluate[string](b, `location.hash = "#step=2"`)
	b.await(`slider.value === "10"`)
}

func testMisreading(t *testing.T, b *browser) {
	p := find(t, "4193")
	b.open(page(t, open(t, p, example(p), "whirlpool-tested-on-arrival"), text.English), "")
	const marks = `[0, 1].map((side) => document.querySelectorAll("#board-" + side + " .differs").length).join()`
	equal(t, "the opening", b.text("#title"), "second 2")
	equal(t, "marked cells", evaluate[string](b, marks), "3,3")
	equal(t, "side by side", evaluate[bool](b, `document.getElementById("run-0").offsetTop === document.getElementById("run-1").offsetTop`), true)
	b.do(chromedp.KeyEvent(kb.ArrowLeft))
	equal(t, "marked cells a step before", evaluate[string](b, marks), "0,0")
	b.do(chromedp.KeyEvent(kb.End))
	equal(t, "the misread run", b.text("#ended-0")+"/"+b.text("#ended-1"), "/already ended")
	b.do(click("#parting"))
	equal(t, "the jump back", b.text("#title"), "second 2")
}

func testPhone(t *testing.T, b *browser) {
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateTouch))
	sharks, fish := find(t, "19237"), find(t, "23290")
	for _, run := range []*playback.Run{open(t, sharks, packedSharks(sharks)), open(t, fish, example(fish), "route-order", "fish-turn-clockwise")} {
		b.open(page(t, run, text.Korean), "")
		equal(t, "the page's width", evaluate[int](b, "document.documentElement.scrollWidth"), 360)
		b.do(chromedp.TapXY(b.cell(0, 1)))
		b.await(`!details.hidden && details.textContent.includes("(1,2)") && details.getBoundingClientRect().right <= 360`)
	}
}

func testWindowsAndThings(t *testing.T, b *browser) {
	b.open(page(t, openMadeUp(t, sandProblem, "20 300", "off"), text.English), "step=210")
	b.do(chromedp.MouseClickXY(b.cell(2, 2)))
	holds(t, b.text("#details"), "(11,11)", "sand210211", "windherehere")
	equal(t, "the caption", b.text("#captions-0"), "part of a 20×20 board")

	b.open(page(t, openMadeUp(t, ballsProblem, "5 0"), text.English), "")
	b.do(chromedp.MouseClickXY(b.cell(0, 2)))
	holds(t, b.text("#details"), "field mass 1000, ←, field speed 999")
}

func TestHeavyPagesAreSmall(t *testing.T) {
	p := find(t, "19237")
	for _, instance := range []*problem.Instance{packedSharks(p), crowdedSharks(p)} {
		equal(t, "violations", len(instance.Violations()), 0)
		if size := len(page(t, open(t, p, instance, "scent-short"), text.Korean)); size > 2_000_000 {
			t.Errorf("the page has %d bytes", size)
		}
	}
}

func TestAPageOfAHeavyRunStaysSmall(t *testing.T) {
	content, err := replay.Page(openMadeUp(t, ballsProblem, "100 40"), replay.PageOptions{Language: text.English, Step: 30})
	must(t, err)
	film := unpack(t, content)
	equal(t, "the opening", film.Moments[film.Opening].Step, 30)
	if len(content) > 4_000_000 || len(film.Moments) < 5 {
		t.Errorf("the page has %d bytes for %d frames", len(content), len(film.Moments))
	}
}

func testTextStaysText(t *testing.T, b *browser) {
	const markup = `</script></dd><b id="made">{{script}} &amp; "'<!--`
	var out bytes.Buffer
	must(t, replay.Write(&out, replay.Options{Problem: fieldProblem, Instance: field(1), Language: text.English, Name: markup, Actual: markup + "\x00\xff\n"}))
	b.open(out.Bytes(), "")
	equal(t, "the name", b.text("#name"), markup)
	equal(t, "the output", b.text("#actual-output"), markup+`\x00\xff`)
	equal(t, "the heading", b.text("h1"), "field <i>Field</i>")
	equal(t, "made elements", evaluate[int](b, `document.querySelectorAll("#made, h1 i").length`), 0)
}

// The page unpacks and draws frames by itself, so each must match what Go draws and tells.
func testSameAsPictureAndTrace(t *testing.T, b *browser) {
	sharks, fish, swim := find(t, "19237"), find(t, "23290"), find(t, "4193")
	drawn := func(p *problem.Problem, name string) *problem.Instance {
		shape, err := p.Shape(name)
		must(t, err)
		return problemtest.Draw(t, p, shape.Name, 2)
	}
	states := regexp.MustCompile(`<g class="state">(.*?)</g></svg>`)
	for i, run := range []*playback.Run{
		open(t, sharks, example(sharks), "facing-not-updated"),
		open(t, fish, fish.MustParse(strings.Replace(drawn(fish, "max").String(), "\n", "0\n", 1))), // to some 10^15 fish
		open(t, swim, example(swim), "whirlpool-is-wall"),
		open(t, fieldProblem, field(4), "double"),
		openMadeUp(t, ballsProblem, "5 2", "off"), openMadeUp(t, blocksProblem, "4 2", "off"), openMadeUp(t, sandProblem, "9 80", "off"),
		recorded(t, true),
	} {
		b.open(page(t, run, text.Korean), "")
		told := traceJSON(t, run, text.Korean).Frames
		for _, step := range []int{0, 1, 2, run.LastStep / 2, run.LastStep} {
			var markup []string
			for _, match := range states.FindAllSubmatch(replay.Picture(run, text.Korean, step), -1) {
				markup = append(markup, string(match[1]))
			}
			for index, f := range told {
				if f.Step != step {
					continue
				}
				shown := evaluate[[]string](b, fmt.Sprintf(`slider.value = %d; slider.dispatchEvent(new Event("input"));
					[...document.querySelectorAll(".state")].map((g) => g.innerHTML.replace(/ class="slides" style="[^"]*"/g, "").replace(/><\/(rect|path|circle|polyline)>/g, "/>"))`, index))
				if !slices.Equal(shown, markup[:len(shown)]) {
					t.Fatalf("run %d, frame %d: the page draws\n%s\nand the picture\n%s", i, index, shown, markup[:len(shown)])
				}
				markup = markup[len(shown):]
				events := b.text("#events-0")
				for _, event := range f.Events {
					holds(t, events, event.Text)
				}
			}
			equal(t, "boards of the picture that the page lacks", len(markup), 0)
		}
	}
}

// BenchmarkOpening times heavy valid pages, and the worked example's, up to the first paint.
func BenchmarkOpening(b *testing.B) {
	p, tab := find(b, "19237"), startBrowser(b)
	for _, c := range []struct {
		name string
		run  *playback.Run
	}{
		{"example", open(b, p, example(p))},
		{"packed", open(b, p, packedSharks(p))},
		{"packed-misread", open(b, p, packedSharks(p), "scent-short")},
		{"crowded", open(b, p, crowdedSharks(p))},
		{"crowded-misread", open(b, p, crowdedSharks(p), "higher-number-wins")},
	} {
		content := page(b, c.run, text.Korean)
		b.Run(c.name, func(b *testing.B) {
			for window := (&browser{b, tab.ctx}); b.Loop(); {
				window.open(content, "")
				evaluate[bool](window, "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 0, true)))")
			}
			b.ReportMetric(float64(len(content))/1000, "kB")
		})
	}
}
