package panel

import (
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/game/drawing"
	"github.com/farstep-explorer/farstep/web/internal/wire"
)

// A canvas is the app's end of the program web/cmd/canvas.
type canvas struct {
	wanted  bool     // the program has been sent for
	element js.Value // is undefined unless the program runs
	edition int      // of the entries that it has
	largest float64

	grid, shapes, entries js.Value // room for what it is sent
}

// largestSide is that of a drawing, or 0 while the canvas cannot draw.
func (c *canvas) largestSide() float64 {
	if c.largest == 0 && c.element.Truthy() && c.element.Get("draw").Truthy() {
		c.largest = c.element.Get("largestSide").Float()
	}
	return c.largest
}

// draw reports whether the canvas shows the drawing.
func (c *canvas) draw(d *drawing.Drawing, edition int) (drawn bool) {
	entries := js.Null()
	if edition != c.edition {
		entries, c.edition = wire.Lend(&c.entries, d.Entries), edition
	}
	err := wire.Try(func() {
		drawn = c.element.Call("draw", wire.Lend(&c.grid, []drawing.Grid{d.Grid}), wire.Lend(&c.shapes, d.Shapes), entries).Truthy()
	})
	return drawn && err == nil
}

// runCanvas downloads and runs the canvas's program. If that fails or ends, it tries once more.
func (p *page) runCanvas() {
	c := &p.screen.canvas
	for range 2 {
		start, err := wire.Await(window.Call("farstepCanvas"))
		if err != nil {
			time.Sleep(2 * time.Second)
			continue
		}
		for p.hand.Pressed() || p.x.Zooming() { // starting takes the main thread for a moment
			time.Sleep(100 * time.Millisecond)
		}
		ended := start.Invoke()
		c.element = document.Call("querySelector", "body > canvas")
		p.wake()
		_, _ = wire.Await(ended) // the console has the cause
		if c.element.Truthy() {
			c.element.Call("remove")
		}
		*c = canvas{wanted: true}
		p.screen.show(p.x.Picture(), false)
	}
	body.Call("setAttribute", "data-no-picture", "")
}
