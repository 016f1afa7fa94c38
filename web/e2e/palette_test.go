//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/farstep-explorer/farstep/game/palette"
)

func TestThePaletteFollowsTheSystemUnlessItIsNamed(t *testing.T) {
	const look = `getComputedStyle(document.body).backgroundColor + " " + document.querySelector(".puzzle.ant").innerText.includes("black") `
	scheme := func(name string) func(tab) {
		return func(p tab) {
			_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
				Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: name}},
			})
			p.must(err)
		}
	}
	// Both hold before the app has arrived.
	named, _ := withheld(t, "app", "#n=500&palette=paper", scheme("dark"))
	named.is(look, "rgb(250, 248, 242) true")
	p, release := withheld(t, "app", "#n=500", scheme("dark"))
	p.is(look, "rgb(15, 18, 28) false")
	release()
	p.settle()
	if lit := count(p.picture(), palette.Night.Cell(1, 2)); lit < 10000 {
		t.Errorf("at night the canvas has %d pixels of cells", lit)
	}
	scheme("light")(p)
	p.until(text("answer-label") + `.startsWith("Black")`)
	p.click("#help-button")
	p.click("#help [data-arg=ember]")
	p.keys(kb.Escape)
	p.click("#puzzle-elves")
	p.has(fragment+` + getComputedStyle(document.body).backgroundColor`, "palette=emberrgb(18, 10, 20)")
}
