//go:build !js

package e2e

import (
	"bytes"
	"context"
	"image"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const way = `document.body.dataset.picture`

// withheld opens a link, and holds one program back until release is called.
func withheld(t *testing.T, program, link string, setups ...func(tab)) (p tab, release func()) {
	held, release := context.WithCancel(t.Context())
	return visitor(t, front(t, func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.HasPrefix(r.URL.Path, "/assets/"+program+".") {
			<-held.Done()
		}
		return false
	})+"/"+link, setups...), release
}

// unlike is the share of a's pixels that differ visibly from b's.
func unlike(a, b *image.RGBA) float64 {
	differing := 0
	for i, v := range a.Pix {
		if gap := int(v) - int(b.Pix[i]); gap > 16 || gap < -16 {
			differing++
		}
	}
	return float64(differing) / float64(len(a.Pix))
}

func TestTheDownloadsKeepToTheirBudgets(t *testing.T) {
	var app, all atomic.Int64
	p := visitor(t, front(t, func(_ http.ResponseWriter, r *http.Request) bool {
		plain := httptest.NewRecorder()
		built.ServeHTTP(plain, httptest.NewRequest(http.MethodGet, r.URL.Path, nil))
		all.Add(int64(plain.Body.Len()))
		if !strings.HasPrefix(r.URL.Path, "/assets/canvas.") {
			app.Add(int64(plain.Body.Len()))
		}
		return false
	})+"/#n=1e18")
	p.until(way + ` == "webgl"`)
	if app.Load() < 1e6 || app.Load() > 2.45e6 || all.Load() > 5.3e6 {
		t.Errorf("every control works after %d bytes, and the canvas after %d", app.Load(), all.Load())
	}
}

func TestBeforeTheAppRuns(t *testing.T) {
	p, release := withheld(t, "app", "#view=elves&rule=3&n=41")
	p.until(`$("n").value == "41"`)
	p.has("document.body.innerText", "The Josephus problem")
	p.has("document.body.innerText", "Elves sit in a circle")
	p.is(`[...document.querySelectorAll("button, input, select, summary, progress")].filter(e => e.checkVisibility()).map(e => e.id)`, "n,go,load-progress")
	p.press("#n")
	p.do(chromedp.KeyEvent("100" + kb.Enter + "0"))
	release()
	p.settle()
	p.is(fragment+` + " " + $("n").value + " " + `+answer+` + " " + `+focused, "#view=elves&rule=3&n=100 1000 undefined n")
	p.keys(kb.Escape)
	p.is(answer, "91")
}

func TestEverythingWorksWithoutTheCanvas(t *testing.T) {
	p, _ := withheld(t, "canvas", "#n=500&zoom=3")
	p.settle()
	p.enter("n", "1e18")
	p.is(answer, "115384615384614952")
	p.visit("#n=1e18&zoom=3")
	last := p.screenshot()
	p.must(checkWindow(last, midX, midY, 1))
	for name, act := range []func(){
		func() { p.drag(200, 200, 260, 230) }, func() { p.wheel(-3, midX, midY) }, func() { p.click("#look-start") },
		func() { p.click("#why-open") }, func() { p.travel("back") }, func() { p.click("#puzzle-elves") },
	} {
		act()
		now := p.screenshot()
		if bytes.Equal(now.Pix, last.Pix) || count(now, ground) == len(now.Pix)/4 {
			t.Errorf("after action %d the picture is blank or as it was", name)
		}
		last = now
	}
	p.click("#puzzle-rules")
	p.until(`document.querySelector("#cards a[data-drawn]")`)
	p.is(way+` + complaints`, "software")
}

func TestBothWaysDrawAlike(t *testing.T) {
	double := func(p tab) { p.do(chromedp.EmulateViewport(windowW, windowH, chromedp.EmulateScale(2))) }
	for _, setups := range [][]func(tab){{reducedMotion}, {reducedMotion, double}} {
		software, _ := withheld(t, "canvas", "#n=1", setups...)
		webgl := open(t, "#n=1", setups...)
		for _, link := range []string{
			"#n=1e18&zoom=3.3&period=1", "#n=1e18&why=3", "#rule=hex:R2R1NR2&n=3000&palette=night", "#view=elves&n=41&t=9",
			"#n=1e18&camera=whole", "#rule=RLR&n=3e7&camera=whole", "#rule=hex:L2NNL1L2L1&n=1e7&camera=whole",
			"#rule=tri:RRURRLLLRUL&n=1e6&zoom=0.1", "#rule=RRLLLRLLLRRR&n=1e30&camera=whole", "#view=elves&n=1e9&t=3e8",
		} {
			software.visit(link)
			webgl.visit(link)
			if share := unlike(software.screenshot(), webgl.picture()); share > 0.0002 {
				t.Errorf("%s: %.3f%% of the pixels differ", link, 100*share)
			}
		}
	}
}

// watchHandover notes what the page is doing in the frame in which the canvas takes over.
var watchHandover = script(`new MutationObserver(() => {
	if (document.body.dataset.picture == "webgl") window.handover ??= document.body.dataset.state + " " + document.getElementById("play").ariaLabel;
}).observe(document, {subtree: true, attributeFilter: ["data-picture"]})`)

// canvasOnCue has the canvas's program ready, and starts it when cue is called.
func canvasOnCue(t *testing.T, link string) tab {
	p := open(t, link, watchHandover, script(`{
		const cued = new Promise(resolve => cue = resolve);
		let real;
		Object.defineProperty(window, "farstepCanvas", {set: f => real = f, get: () => () => real().then(start => (loaded = true, cued.then(() => start)))});
	}`))
	p.until("window.loaded")
	return p
}

func TestTheCanvasTakesOverUnnoticed(t *testing.T) {
	for _, c := range []struct{ link, look string }{{"#n=1e100&t=1e99&speed=60", "#look-whole"}, {"#view=elves&n=1e100&t=5&speed=60", "#look-winner"}} {
		t.Run("in play", func(t *testing.T) {
			p := canvasOnCue(t, c.link)
			p.press("#play")
			p.eval("cue()")
			p.until("window.handover")
			p.has("handover", "Pause")
			p.until(fragment + " != " + quoted(p.eval(fragment)))
		})
		t.Run("in a glide", func(t *testing.T) {
			p := canvasOnCue(t, c.link)
			p.eval(`document.querySelector("` + c.look + `").click(), cue()`)
			p.until("window.handover")
			p.is("handover", "working Play")
			p.settle()
			p.reopens()
		})
		t.Run("in a drag", func(t *testing.T) {
			p := canvasOnCue(t, c.link)
			finger := func(kind input.DispatchTouchEventType, at ...*input.TouchPoint) {
				event := input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, at...)}
				_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event)
				p.must(err)
				p.settle()
			}
			finger(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: 200, Y: 200})
			p.eval("cue(), new Promise(r => setTimeout(r, 500))")
			finger(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: 260, Y: 230})
			p.is(way, "software")
			before := p.screenshot()
			finger(input.DispatchTouchEventTypeTouchEnd)
			if share := unlike(before, p.picture()); share > 0.0002 {
				t.Errorf("%s: %.3f%% of the pixels change", c.link, 100*share)
			}
			p.has(fragment, "zoom=")
		})
	}
}

func TestALostContextCostsOnlySpeed(t *testing.T) {
	p := open(t, "#n=1e18")
	p.drag(200, 200, 260, 230)
	before := p.picture()
	p.fill("n", "1100")
	const lose = `(window.lost = document.querySelector("body > canvas")).getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`
	for _, then := range []string{"webgl", "software"} {
		p.eval(lose)
		p.until(`!lost.isConnected && ` + way + ` == "` + then + `"`)
		if unlike(p.screenshot(), before) > 0.0002 {
			t.Errorf("the picture came back different, by %s", then)
		}
	}
	p.keys("0" + kb.Enter)
	p.is(answer, "834")
}

func TestAFailingCanvasCostsOnlySpeed(t *testing.T) {
	noWebGL := script(`{
		const get = HTMLCanvasElement.prototype.getContext;
		HTMLCanvasElement.prototype.getContext = function (kind) { return kind == "2d" ? get.call(this, kind) : null };
	}`)
	noDrawing := script(`WebGL2RenderingContext.prototype.drawElements = () => { throw new Error("broken") }`)
	noDownload := script(`{ const real = fetch; fetch = (url, how) => /canvas/.test(url) ? Promise.reject(new TypeError()) : real(url, how) }`)
	for _, failure := range []func(tab){noWebGL, noDrawing, noDownload} {
		p := open(t, "#n=1e18&zoom=3", failure)
		p.fill("n", "11000")
		p.until(`document.body.hasAttribute("data-no-picture")`)
		p.must(checkWindow(p.screenshot(), midX, midY, 1))
		p.do(chromedp.EmulateViewport(windowW+40, windowH))
		p.keys(kb.Enter)
		p.is(way+` + " " + `+answer+` + complaints`, "software 834")
	}
}

func TestAStoppedWorkerKeepsNoListener(t *testing.T) {
	p := open(t, "#view=rules&rule=LR:9", script(`{
		listeners = 0;
		const { addEventListener: add, removeEventListener: remove, terminate } = Worker.prototype;
		Object.assign(Worker.prototype, {
			addEventListener(kind, f, how) { if (!how.signal) this.open = (this.open ?? 0) + 1; add.call(this, kind, f, how) },
			removeEventListener(...args) { this.open--; remove.apply(this, args) },
			terminate() { stopped = this; terminate.call(this) },
		});
	}`))
	p.visit("#n=5")
	p.click("#export")
	p.until("window.stopped")
	p.is("stopped.open", "0")
}
