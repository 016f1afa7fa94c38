//go:build unix

package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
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
func (b *bench) visit(address string, size window, use func(tab context.Context) error) error {
	if b.lab == nil {
		ctx, cancel, err := chrome.Start(b.ctx)
		if err != nil {
			return err
		}
		b.lab = &lab{ctx: ctx, close: cancel}
		version, err := chromedp.CallBrowser(ctx, browser.GetVersion, cdp.Empty{})
		if err != nil {
			return err
		}
		b.lab.version = version.Product
	}
	tab, closeTab := chromedp.NewContext(b.lab.ctx, chromedp.WithNewBrowserContext())
	defer closeTab()
	if err := chromedp.Do(tab, chromedp.EmulateViewport(size.w, size.h)); err != nil {
		return err
	}
	tab, cancel := context.WithTimeoutCause(tab, 3*time.Minute, errors.New("the tab took over three minutes"))
	defer cancel()
	if _, err := chromedp.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: watchScript}); err != nil {
		return err
	}
	if err := chromedp.Do(tab, chromedp.Navigate(address)); err != nil {
		return err
	}
	if err := use(tab); err != nil {
		return fmt.Errorf("%s: %w", address, errors.Join(err, context.Cause(tab)))
	}
	return nil
}

// await gives the value of a script's promise.
func await[T any](tab context.Context, script string) (T, error) {
	return chromedp.Run(tab, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// ask opens an address for the sake of one script.
func ask[T any](b *bench, address, script string) (answer T, err error) {
	err = b.visit(address, smallWindow, func(tab context.Context) error {
		answer, err = await[T](tab, script)
		return err
	})
	return answer, err
}
