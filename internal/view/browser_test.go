//go:build slow

package view_test

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// A browser is one tab of a real Chromium. When its test ends, it fails the test if a page wrote
// to the console or asked for anything but itself.
type browser struct {
	t   testing.TB
	ctx context.Context
}

func findChromium(t testing.TB) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("Chromium is not installed, so the replay page goes untested")
	return ""
}

func startBrowser(t testing.TB) *browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)),
		chromedp.Flag("no-sandbox", os.Getuid() == 0), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true))
	limited, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	allocator, release := chromedp.NewExecAllocator(limited, options...)

	var lock sync.Mutex
	var faults []string
	ctx, quit := chromedp.NewContext(allocator, chromedp.WithListener(func(event any) {
		lock.Lock()
		defer lock.Unlock()
		if fault := faultIn(event); fault != "" {
			faults = append(faults, fault)
		}
	}))
	t.Cleanup(func() {
		quit()
		release()
		stop()
		lock.Lock()
		defer lock.Unlock()
		for _, fault := range faults {
			t.Error(fault)
		}
	})
	must(t, chromedp.Do(ctx, chromedp.EmulateViewport(1280, 900))) // the browser lasts as long as this first context
	return &browser{t, ctx}
}

func faultIn(event any) string {
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		return "exception: " + event.ExceptionDetails.Text + " " + event.ExceptionDetails.Exception.Description
	case *runtime.EventConsoleAPICalled:
		return fmt.Sprint("console: ", event.Type)
	case *log.EventEntryAdded:
		return "log: " + event.Entry.Text
	case *network.EventRequestWillBeSent:
		if address := event.Request.URL; address != event.DocumentURL && !strings.HasPrefix(address, "data:") {
			return "request: " + address
		}
	}
	return ""
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, stop := context.WithTimeout(b.ctx, time.Minute)
	defer stop()
	must(b.t, chromedp.Do(ctx, steps...))
}

func click(selector string) chromedp.Action[chromedp.Void] {
	return chromedp.Click(chromedp.CSS(selector))
}

const ready = `!document.body.hasAttribute("aria-busy")`

func (b *browser) open(page []byte, fragment string) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), "replay.html")
	must(b.t, os.WriteFile(path, page, 0o666))
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), Fragment: fragment}
	// The last page may still update its address, which Navigate would take for the new page's arrival.
	evaluate[bool](b, "history.replaceState = () => {}, true")
	b.do(chromedp.Navigate(address.String()))
	b.await(ready)
}

func (b *browser) prefer(scheme string) {
	b.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"}}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	must(b.t, err)
}

func evaluate[T any](b *browser, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	must(b.t, err)
	return value
}

func (b *browser) text(selector string) string {
	b.t.Helper()
	return evaluate[string](b, fmt.Sprintf("document.querySelector(%q).textContent", selector))
}

func (b *browser) await(condition string) {
	b.t.Helper()
	_, err := chromedp.Run(b.ctx, chromedp.Poll[bool](condition, chromedp.WithPollingInterval(5*time.Millisecond)))
	must(b.t, err)
}

// cell returns where a cell of the first board is on the screen.
func (b *browser) cell(row, column int) (x, y float64) {
	b.t.Helper()
	point := evaluate[[]float64](b, fmt.Sprintf(
		`(({x, y}) => [x, y])(new DOMPoint(%d, %d).matrixTransform(document.getElementById("board-0").getScreenCTM()))`, column*100, row*100))
	return point[0], point[1]
}
