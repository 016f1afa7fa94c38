//go:build unix

package main

import (
	"context"
	_ "embed"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/farstep-explorer/farstep/web/internal/chrome"
)

// A lab is the one browser in which all is measured.
type lab struct {
	ctx     context.Context
	close   context.CancelFunc
	version string
}

//go:embed watch.js
var watchScript string

// A window is the size of a tab. Small ones leave the processor to the work
// being timed, since WebGL runs in software.
type window struct{ w, h int64 }

var smallWindow, laptopWindow = window{640, 480}, window{1280, 720}

// visit opens an address in a fresh profile, so with nothing cached, under watch.js.
func (b *bench) visit(address string, size window, use func(tab context.Context)) {
	if b.lab == nil {
		ctx, cancel, err := chrome.Start(b.ctx)
		check(err)
		b.lab = &lab{ctx: ctx, close: cancel}
		b.lab.version = must(chromedp.CallBrowser(ctx, browser.GetVersion, cdp.Empty{})).Product
	}
	tab, closeTab := chromedp.NewContext(b.lab.ctx, chromedp.WithNewBrowserContext())
	defer closeTab()
	check(chromedp.Do(tab, chromedp.EmulateViewport(size.w, size.h)))
	tab, cancel := context.WithTimeout(tab, 3*time.Minute)
	defer cancel()
	must(chromedp.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: watchScript}))
	check(chromedp.Do(tab, chromedp.Navigate(address)))
	use(tab)
}

// await gives the value of a script's promise.
func await[T any](tab context.Context, script string) T {
	return must(chromedp.Run(tab, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise)))
}

// ask opens an address for the sake of one script.
func ask[T any](b *bench, address string, size window, script string) (answer T) {
	b.visit(address, size, func(tab context.Context) { answer = await[T](tab, script) })
	return answer
}
