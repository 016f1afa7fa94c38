package rules

import (
	"slices"
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/raster"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/wire"
)

// A tile is one card of the grid. Tiles are reused as the grid scrolls, since a browser is slow to free a canvas.
type tile struct {
	item, anchor, further js.Value
	parts                 js.Value // the canvas, the name, the verdict and its step

	entry       *entry
	shownBudget int64 // an entry's row changes only when its budget grows
	drawn       *scene.Frame
	palette     *palette.Palette // of the picture
	named       string           // the palette that its link names

	place, of int  // in the list
	stop      bool // Tab stops here
}

func newTile(embedded bool) *tile {
	item := byID("tile").Get("content").Get("firstElementChild").Call("cloneNode", true)
	t := &tile{item: item, anchor: item.Get("firstElementChild")}
	t.parts = t.anchor.Call("querySelectorAll", "canvas, b, span, small")
	t.further = item.Get("lastElementChild")
	if embedded {
		t.anchor.Set("target", "_blank")
	}
	return t
}

// setEntry makes the tile an entry's.
func (t *tile) setEntry(e *entry) {
	t.entry, t.drawn = e, nil
	t.anchor.Call("removeAttribute", "data-drawn")
	t.anchor.Set("title", e.Rule)
	t.parts.Index(1).Set("textContent", e.name())
	t.showWords()
}

func (t *tile) showWords() {
	e := t.entry
	verdict, when := e.words()
	t.shownBudget = e.budget
	t.anchor.Set("className", e.verdict())
	opens := e.link()
	opens.Palette = t.named
	t.anchor.Set("href", js.Global().Get("location").Get("pathname").String()+"#"+opens.Fragment())
	t.parts.Index(2).Set("textContent", verdict)
	t.parts.Index(3).Set("textContent", when)
	t.further.Set("hidden", !e.unsettled() || e.title != "")
	t.further.Get("dataset").Set("arg", e.name())
}

// paint brings the tiles up to their entries, and leaves the pictures that it has no time for to the next frame.
func (g *grid) paint() {
	began, s := time.Now(), g.page.State()
	colours := s.Colours()
	for _, t := range append(slices.Clip(g.galleryTiles), g.tiles...) {
		if t.palette != colours || t.named != s.Palette {
			t.palette, t.named, t.drawn = colours, s.Palette, nil
			t.showWords()
		}
		switch e := t.entry; {
		case e.frame == nil || e.frame == t.drawn:
			if e.budget != t.shownBudget || e.failed {
				t.showWords()
			}
		case time.Since(began) > paintTime:
			g.requestFrame()
		default:
			g.Paint(g.scratch, raster.Thumbnail(e.frame, e.side, colours))
			t.copy(g.scratch, g.pitch-caption)
		}
	}
}

// copy shows the entry's picture from another canvas. It is enlarged by a whole factor, so that all cells are of one size,
// to at least a width in CSS pixels.
func (t *tile) copy(picture js.Value, width int) {
	canvas, side := t.parts.Index(0), t.entry.side
	side *= int(float64(width)*min(js.Global().Get("devicePixelRatio").Float(), 2))/side + 1
	canvas.Set("width", side)
	canvas.Set("height", side)
	if c := wire.Context(canvas); c.Truthy() {
		c.Set("imageSmoothingEnabled", false)
		c.Call("drawImage", picture, 0, 0, side, side)
	}
	t.drawn = t.entry.frame
	t.anchor.Call("setAttribute", "data-drawn", "")
	t.showWords()
}

// setPosition tells a screen reader where in the whole list the tile is.
func (t *tile) setPosition(place, of int, stop bool) {
	if t.place != place || t.of != of || t.stop != stop {
		t.place, t.of, t.stop = place, of, stop
		t.item.Set("ariaPosInSet", place+1)
		t.item.Set("ariaSetSize", of)
		t.item.Set("value", place+1)
		index := -1
		if stop {
			index = 0
		}
		t.anchor.Set("tabIndex", index)
		t.further.Set("tabIndex", index)
	}
}

func byID(id string) js.Value { return js.Global().Get("document").Call("getElementById", id) }
