//go:build slow

package web

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestEmbeddedReplayLinksToItsStep(t *testing.T) {
	travel(t, map[string]journey{"link": func(b *tab, s *site) {
		b.open(s, "problem=19237")
		b.await(`document.querySelector(".replay a")?.hash.includes("step=")`)
		// The page cannot reach into the replay, so keys are sent there as a reader's would be.
		evaluate[bool](b, `document.querySelector("iframe").focus(), true`)
		b.do(chromedp.KeyEvent(kb.End))
		b.await(`document.querySelector(".replay a").hash.includes("step=14")`)
		link := evaluate[string](b, `document.querySelector(".replay a").href`)

		b.do(chromedp.KeyEvent(kb.Tab + kb.Enter)) // the link button comes first
		b.click("#home")
		b.click("#search")
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
		must(b.t, err)
		if pasted := evaluate[string](b, `document.querySelector("#search").value`); pasted != link || strings.Contains(pasted, s.token) {
			b.t.Errorf("copied %q, want %q", pasted, link)
		}
		b.do(chromedp.Navigate(link))
		b.await(`!document.body.hasAttribute("aria-busy") && document.querySelector("#slider").value === document.querySelector("#slider").max`)
	}})
}
