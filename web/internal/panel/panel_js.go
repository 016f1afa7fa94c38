// Package panel joins an Explorer to the browser: the document, the canvas, the address bar and the workers.
package panel

import (
	"fmt"
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/explorer"
	"github.com/farstep-explorer/farstep/web/internal/gesture"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/wire"
)

// A page is the explorer.Host of the one Explorer.
type page struct {
	x            *explorer.Explorer
	html         renderer
	screen       screen
	hand         gesture.Reader
	died         time.Time
	overview     overview
	palette      *palette.Palette // that the document has
	exportDialog exportDialog
	embedded     bool
	unseen       bool // an embedded page is off screen
	asleep       bool // an embedded page leaves the wheel and a finger to its article
	frameDue     bool
	pressed      js.Value  // the element on which a pointer last went down
	cleared      time.Time // when the overlays were last compared with the subjects
	onFrame      js.Func
}

// Run runs the page for as long as it is open.
func Run(views []view.View) {
	body = document.Get("body")
	p := &page{embedded: body.Call("hasAttribute", "data-embed").Bool()}
	p.x = explorer.New(p, views)
	p.onFrame = wire.Callback(func(js.Value) { p.frame() })
	p.listenToPalettes()
	p.startSolver()
	body.Call("removeAttribute", "data-early")
	byID("load").Set("hidden", true)
	p.measure()
	p.openAddress()
	p.keepTyping()
	p.listenToAddress()
	p.listenToControls()
	p.listenToStage()
	if !p.embedded { // a reader's paste or drop must not replace what the article shows
		p.listenForFiles()
	}
	p.listenToExports()
	p.watchLayout()
	p.watchFrame()
	p.mount()
	p.changed()
	select {}
}

// Now implements explorer.Host.
func (*page) Now() time.Time { return time.Now() }

// on listens for an event that may change what is shown.
func (p *page) on(target js.Value, kind string, handle func(event js.Value), options ...string) {
	wire.Listen(target, kind, func(event js.Value) {
		defer p.changed()
		handle(event)
	}, options...)
}

// changed follows every call to the Explorer. The document is brought up to date at once, so that it is never
// taken to be ready with an old answer, and the picture with the next frame.
func (p *page) changed() {
	p.x.Update()
	p.render(false)
	p.wake()
}

// render brings the document up to date. Drawn says whether the picture is.
func (p *page) render(drawn bool) {
	p.showPalette()
	p.html.show(p.x.Display(drawn))
}

// mounted reports whether the view on show keeps a part of the document in place of the canvas.
func (p *page) mounted() bool {
	_, ok := p.x.Controls()[p.x.State().Puzzle].(view.Mounter)
	return ok
}

// wake asks for an animation frame.
func (p *page) wake() {
	if !p.unseen && !p.frameDue {
		p.frameDue = true
		window.Call("requestAnimationFrame", p.onFrame)
	}
}

func (p *page) frame() {
	p.frameDue = false
	busy := p.x.Tick()
	if picture := p.x.Picture(); !p.mounted() {
		p.screen.show(picture, busy || p.hand.Pressed())
		busy = busy || p.screen.Moving
		if picture.Frame != nil && !p.screen.canvas.wanted {
			p.screen.canvas.wanted = true
			go p.runCanvas()
		}
	}
	p.render(!busy)
	p.overview.show(p.x.Map(), p.palette)
	if !busy && !p.hand.Pressed() || time.Since(p.cleared) > 500*time.Millisecond { // it has the document laid out
		p.clearSubjects()
		p.cleared = time.Now()
	}
	if busy {
		p.wake()
	}
}

const reducedMotion = "(prefers-reduced-motion: reduce)"

// measure tells the explorer the picture's size. The stage's padding is what lies under controls.
func (p *page) measure() {
	style := window.Call("getComputedStyle", byID("stage"))
	padding := func(side string) float64 { return window.Call("parseFloat", style.Get("padding"+side)).Float() }
	v := scene.Viewport{
		W: max(body.Get("clientWidth").Float(), 64), H: max(body.Get("clientHeight").Float(), 64),
		Top: padding("Top"), Bottom: padding("Bottom"),
	}
	overview := window.Call("getComputedStyle", byID("map-corner")).Get("display").String() != "none"
	p.x.Resize(v, overview, media(reducedMotion).Get("matches").Bool())
}

// watchLayout measures again whenever that may give something else. A change of view may change the layout too.
func (p *page) watchLayout() {
	measure := func(js.Value) {
		p.measure()
		p.changed()
	}
	wire.Listen(window, "resize", measure)
	wire.Listen(media(reducedMotion), "change", measure)
	window.Get("ResizeObserver").New(wire.Callback(measure)).Call("observe", byID("stage"))
	p.watchPixelRatio()
}

func (p *page) watchPixelRatio() {
	query := media(fmt.Sprintf("(resolution: %gdppx)", window.Get("devicePixelRatio").Float()))
	p.on(query, "change", func(js.Value) { p.watchPixelRatio() }, "once")
}

// watchFrame lets an embedded page rest while it is scrolled out of sight, and gives the wheel back to the article.
func (p *page) watchFrame() {
	if !p.embedded {
		return
	}
	window.Get("IntersectionObserver").New(wire.Callback(func(entries js.Value) {
		p.unseen = !entries.Call("at", -1).Get("isIntersecting").Bool()
		if p.unseen {
			p.sleep(true)
			document.Get("activeElement").Call("blur") // the atlas scrolls while it has the focus
		}
		p.wake()
	})).Call("observe", document.Get("documentElement"))
}

// ScrollTo implements explorer.Host. In an article it would scroll the article.
func (p *page) ScrollTo(id string) {
	if !p.embedded {
		p.html.reveal(byID(id))
	}
}

// startSolver blocks until there is a worker, and replaces it when it dies. It reports whether one has started.
func (p *page) startSolver() bool {
	solver, err := spawn("farstepWorker", &p.x.Worker, func(reply view.Reply) {
		p.x.Ask()
		// Words of progress need no frame. But if one is due, writing them now would have the document laid out twice.
		if reply.Working && reply.Found == nil && !p.frameDue {
			p.render(false)
		} else {
			p.wake() // the address, the panel and the picture change together
		}
	})
	if err != nil {
		p.x.Fail("The solver could not be started (" + err.Error() + "). Reload the page.")
		return false
	}
	go func() {
		<-solver.life.Done()
		again := time.Since(p.died) < 30*time.Second
		if again {
			time.Sleep(time.Second) // a request that always kills it must not spin the page
		}
		p.died = time.Now()
		for !p.startSolver() {
			p.x.Worker.Abandon()
			p.changed()
			time.Sleep(time.Second)
		}
		p.x.Restart(again)
		p.changed()
	}()
	return true
}
