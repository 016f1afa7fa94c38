//go:build !js

package e2e

import (
	"bytes"
	"image/png"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"
)

// visitor opens an address in a new profile, and does not wait for the page.
func visitor(t *testing.T, address string, setups ...func(tab)) tab {
	p := newTab(t, setups...)
	p.do(chromedp.Navigate(address))
	return p
}

// front is a server before the site, under which a test can hold files back, or add pages of its own.
func front(t *testing.T, handle func(w http.ResponseWriter, r *http.Request) (done bool)) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !handle(w, r) {
			built.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestASmallTextureLimitCapsTheScale(t *testing.T) {
	p := open(t, "#n=1e18", keepFiles, script(`{
		const gl = WebGL2RenderingContext.prototype, get = gl.getParameter;
		gl.getParameter = function (name) { return name == this.MAX_TEXTURE_SIZE ? 2048 : get.call(this, name) };
	}`), func(p tab) { p.do(chromedp.EmulateViewport(1600, 400, chromedp.EmulateScale(2))) })
	p.until(way + ` == "webgl"`)
	p.is(`document.querySelector("canvas").width <= 2048`, "true")
	p.click("#more")
	p.click("#export")
	p.fill("png-size", "4000x500")
	img, err := png.Decode(bytes.NewReader(p.save("#save-png")))
	if p.must(err); img.Bounds().Dx() != 4000 || count(rgba(img), ink) < 5000 {
		t.Errorf("the PNG is %v, with %d inked pixels", img.Bounds(), count(rgba(img), ink))
	}
}

func TestARefusedAddressIsWrittenOnceItIsAllowed(t *testing.T) {
	p := open(t, "#n=500", script(`for (const name of ["pushState", "replaceState"]) {
		const real = history[name];
		history[name] = (...args) => { if (window.refusing) throw new DOMException("too many", "SecurityError"); real.apply(history, args) };
	}`))
	p.eval("refusing = true")
	p.enter("n", "7")
	p.is(answer+" + "+fragment, "5#n=500")
	p.eval("refusing = false")
	p.until(fragment + ` == "#view=ant&n=7"`)
}

// A page at rest asks for none, and a hidden tab gets none.
func TestRestAndAHiddenTabNeedNoFrames(t *testing.T) {
	p := open(t, "#n=3", keepFiles, script(`{
		const real = requestAnimationFrame;
		asked = 0;
		requestAnimationFrame = call => (asked++, window.hidden ? 0 : real(call));
	}`))
	p.until(way + ` == "webgl"`)
	const after = `new Promise(r => setTimeout(() => r(asked), 500))`
	p.is(after, p.eval(after))
	p.click("#export")
	p.click("#export-film")
	p.fill("film-seconds", "1")
	p.eval("hidden = true")
	if len(p.save("#save-gif")) == 0 {
		t.Error("there is no GIF")
	}
}
