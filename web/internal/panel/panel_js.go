// Package panel joins an Explorer to the browser: the document, the canvas, the address bar and the workers.
package panel

import (
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/web/internal/explorer"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

// A page is the explorer.Host of the one Explorer.
type page struct {
	x        *explorer.Explorer
	html     renderer
	canvas   *canvas // nil without WebGL2
	solver   *worker // nil while it restarts
	cells    []uint8 // of the frame on show
	died     time.Time
	overview overview
	exported link.State // what the export sheet's ranges were suggested for
	cancel   func()     // ends the export under way
	awake    bool       // a tick without a canvas is due
	onFrame  js.Func
}

// Run runs the page for as long as it is open.
func Run() {
	p := &page{cancel: func() {}}
	p.x, p.canvas = explorer.New(p), newCanvas(p)
	p.onFrame = message.Callback(func(js.Value) {
		p.awake = false
		p.finish(p.x.Tick(time.Now()))
	})
	p.startSolver()
	p.measure()
	p.openAddress()
	p.listenToAddress()
	p.listenToControls()
	p.listenToStage()
	p.listenForFiles()
	p.listenToExports()
	byID("load").Set("hidden", true)
	p.changed()

	err := p.canvas.run()
	window.Get("console").Call("warn", err.Error())
	p.canvas = nil
	body.Call("setAttribute", "data-no-picture", "")
	p.changed()
	select {}
}

// on listens for an event that may change what is shown.
func (p *page) on(target js.Value, kind string, handle func(event js.Value), options ...string) {
	message.Listen(target, kind, func(event js.Value) {
		handle(event)
		p.changed()
	}, options...)
}

// changed follows every call to the Explorer. The document is brought up to date at once, so that it is never
// taken to be ready with an old answer, and the picture with the next frame.
func (p *page) changed() {
	p.x.Ask()
	p.html.show(p.x.Display(false), p.x.Commits())
	p.wake()
}

func (p *page) wake() {
	if p.canvas != nil {
		p.canvas.wake()
	} else if !p.awake {
		p.awake = true
		window.Call("requestAnimationFrame", p.onFrame)
	}
}

// finish ends a frame.
func (p *page) finish(busy bool) {
	p.html.show(p.x.Display(!busy), p.x.Commits())
	p.overview.show(p.x.Map())
	if busy {
		p.wake()
	}
}

// Send drops a request while there is no worker: the next one is asked afresh.
func (p *page) Send(r message.Request) {
	if p.solver != nil {
		p.solver.wire.Send(r, nil)
	}
}

// startSolver blocks until there is a worker, and replaces it when it dies.
func (p *page) startSolver() {
	solver, err := spawn()
	if err != nil {
		p.x.Fail("The solver could not be started (" + err.Error() + "). Reload the page.")
		return
	}
	p.solver = solver
	solver.unasked = func(reply message.Reply, bulk js.Value) {
		if p.x.Wants(reply.ID) {
			p.cells = unpack(&reply, bulk, p.cells)
			p.x.Receive(reply)
			p.wake()
		}
	}
	go func() {
		<-solver.dead
		p.solver = nil
		again := time.Since(p.died) < 30*time.Second
		if again {
			time.Sleep(time.Second) // a request that always kills it must not spin the page
		}
		p.died = time.Now()
		if p.startSolver(); p.solver != nil {
			p.x.Restart(again)
		}
		p.changed()
	}()
}
