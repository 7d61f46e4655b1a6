//go:build slow

package view_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"sangeo/internal/problem"
	"sangeo/internal/problems"
	"sangeo/internal/text"
	"sangeo/internal/view/playback"
)

// listedEvents steps through a page, and returns what it lists beside each board and under "events to jump to".
const listedEvents = `(({ document, slider }) => Array.from({ length: Number(slider.max) + 1 }, (_, index) => {
	slider.value = index;
	slider.dispatchEvent(new Event("input"));
	return ["#events-0 li:not(.quiet)", "#events-1 li:not(.quiet)", "#highlights [aria-current] span"]
		.map((selector) => [...document.querySelectorAll(selector)].map((item) => item.textContent));
}))(held.contentWindow)`

// misreadRun sets a problem's run beside one that misreads its rules, if that matters on its example.
func misreadRun(t *testing.T, p *problem.Problem) *playback.Run {
	for _, misreading := range p.Misreadings() {
		if run := open(t, p, example(p), misreading.ID); run.Paired() && run.Frames < 100 {
			return run
		}
	}
	return open(t, p, example(p))
}

// The browser also fails the test for anything that a page logs.
func TestEveryReplayKeepsTheOrderOfEventsAndLogsNothing(t *testing.T) {
	b, dir := startBrowser(t), t.TempDir()
	// So narrow a frame has lists that are too short for their events.
	must(t, os.WriteFile(filepath.Join(dir, "index.html"), []byte(`<link rel="icon" href="data:,"><iframe id="held" width="600" height="800"></iframe>`), 0o666))
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()
	b.do(chromedp.Navigate(server.URL))
	for _, p := range problems.All {
		run := misreadRun(t, p)
		must(t, os.WriteFile(filepath.Join(dir, p.ID+".html"), page(t, run, text.English), 0o666))
		evaluate[bool](b, fmt.Sprintf(`new Promise((loaded) => Object.assign(held, { hidden: false, src: "%s.html", onload: () => loaded(true) }))`, p.ID))
		b.await(`held.contentDocument.querySelector("#stage") && !held.contentDocument.body.hasAttribute("aria-busy")`)
		listed := evaluate[[][3][]string](b, listedEvents)
		for index, m := range run.Moments() {
			for side, f := range m.Frames() {
				var told []string
				var jumps []int
				for _, event := range f.Events {
					words := event.Text.In(text.English)
					told = append(told, words)
					if at := slices.IndexFunc(listed[index][2], func(jump string) bool {
						return jump == words || jump == run.SideTitle(side).EN+": "+words
					}); at >= 0 {
						jumps = append(jumps, at)
					}
				}
				if !slices.Equal(listed[index][side], told) || !slices.IsSorted(jumps) {
					t.Errorf("%s, moment %d: the page lists %q for %q", p.ID, index, listed[index], told)
				}
			}
		}

		// The workbench hides a replay with its tab.
		equal(t, fmt.Sprint(p.ID, ": NaN in a hidden replay"), evaluate[bool](b,
			`held.hidden = true, held.offsetWidth, held.contentWindow.dispatchEvent(new Event("resize")), held.contentDocument.querySelector("#stage").innerHTML.includes("NaN")`), false)
	}
}
