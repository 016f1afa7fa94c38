// Canvas is the program that draws the page's drawings with Ebitengine. It keeps nothing that cannot be sent again,
// and ends at any failure. Every workaround for Ebitengine is here.
package main

import (
	"log"
	"os"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/farstep-explorer/farstep/game"
	"github.com/farstep-explorer/farstep/game/drawing"
	"github.com/farstep-explorer/farstep/web/cmd/canvas/gate"
	"github.com/farstep-explorer/farstep/web/internal/wire"
)

var window = js.Global()

// A canvas is the ebiten.Game.
type canvas struct {
	element js.Value
	game    *game.Game
	drawing drawing.Drawing
	load    bool // the drawing's entries are new
	drawn   bool
}

func main() {
	gate.Restore()
	body := window.Get("document").Get("body")
	c := &canvas{element: body.Get("lastElementChild")} // Ebitengine has just added it
	// Input goes to #stage, which also describes the picture.
	c.element.Call("removeAttribute", "tabindex")
	c.element.Call("setAttribute", "aria-hidden", true)
	body.Call("prepend", c.element)

	// Ebitengine would reload the page.
	wire.Listen(window, "webglcontextlost", func(event js.Value) {
		event.Call("stopPropagation")
		os.Exit(1)
	}, "capture")
	// It would also size the canvas by the body and by a pixel ratio that it reads only once. For it the size is read-only.
	object := window.Get("Object")
	for _, side := range []string{"width", "height"} {
		readOnly := object.Call("getOwnPropertyDescriptor", window.Get("HTMLCanvasElement").Get("prototype"), side)
		readOnly.Delete("set")
		object.Call("defineProperty", c.element, side, readOnly)
	}
	// It polls for gamepads in each frame, which in Chromium is a call to another process.
	window.Get("navigator").Set("getGamepads", window.Get("Array"))

	var err error
	if c.game, err = game.New(); err != nil {
		log.Fatal(err)
	}
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // no other mode runs a frame on demand, without sleeping
	log.Fatal(ebiten.RunGameWithOptions(c, &ebiten.RunGameOptions{InitUnfocused: true}))
}

// Update gives the element what the app needs, once there is a context: draw, and the largestSide of a drawing.
func (c *canvas) Update() error {
	if !c.element.Get("draw").Truthy() {
		gl := c.element.Call("getContext", "webgl2")
		c.element.Set("largestSide", gl.Call("getParameter", gl.Get("MAX_TEXTURE_SIZE")).Int()-2) // Ebitengine may add a border
		c.element.Set("draw", js.FuncOf(c.show))
	}
	return nil
}

// show draws at once, and reports whether it has. It takes a drawing's grid, its shapes and, if they are new, its entries.
func (c *canvas) show(_ js.Value, args []js.Value) any {
	d := &c.drawing
	d.Grid, d.Shapes = wire.Values[drawing.Grid](args[0], nil)[0], wire.Values(args[1], d.Shapes)
	if args[2].Truthy() {
		d.Entries, c.load = wire.Values(args[2], d.Entries), true
	}
	if c.element.Get("width").Int() != d.Width || c.element.Get("height").Int() != d.Height {
		c.element.Call("setAttribute", "width", d.Width)
		c.element.Call("setAttribute", "height", d.Height)
	}
	c.drawn = false
	ebiten.ScheduleFrame() //nolint:staticcheck // it goes with that mode
	gate.RunFrame()
	return c.drawn
}

// Layout keeps the usual screen tiny. Drawing on it would cost a copy of every pixel.
func (*canvas) Layout(_, _ int) (w, h int) { return 1, 1 }

// Draw changes that screen, since Ebitengine would otherwise skip DrawFinalScreen.
func (*canvas) Draw(screen *ebiten.Image) { screen.WritePixels(make([]byte, 4)) }

// DrawFinalScreen is also called unasked, when the window is resized.
func (c *canvas) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	if c.load {
		c.game.Load(&c.drawing)
	}
	c.game.Draw(screen, &c.drawing)
	c.load, c.drawn = false, true
}
