package rules

import (
	"syscall/js"

	"github.com/farstep-explorer/farstep/game/scene"
)

// A tile is one card of the grid. Tiles are reused as the grid scrolls, since a browser is slow to free a canvas.
type tile struct {
	item, anchor js.Value
	parts        js.Value // the canvas, the name, the verdict and its step

	entry *entry
	told  Row
	drawn *scene.Frame

	place, of int  // in the list
	stop      bool // Tab stops here
}

func newTile(embedded bool) *tile {
	item := byID("tile").Get("content").Get("firstElementChild").Call("cloneNode", true)
	t := &tile{item: item, anchor: item.Get("firstElementChild")}
	t.parts = t.anchor.Call("querySelectorAll", "canvas, b, span, small")
	if embedded {
		t.anchor.Set("target", "_blank")
	}
	return t
}

// give makes the tile an entry's.
func (t *tile) give(e *entry) {
	t.entry, t.drawn = e, nil
	t.anchor.Call("removeAttribute", "data-drawn")
	t.anchor.Set("title", e.Rule)
	t.parts.Index(1).Set("textContent", e.name())
	t.tell()
}

func (t *tile) tell() {
	e := t.entry
	verdict, when := e.words()
	t.told = e.Row
	t.anchor.Set("className", e.Verdict)
	t.anchor.Set("href", js.Global().Get("location").Get("pathname").String()+"#"+e.link().Fragment())
	t.parts.Index(2).Set("textContent", verdict)
	t.parts.Index(3).Set("textContent", when)
}

// number tells a screen reader where in the whole list the tile is.
func (t *tile) number(place, of int, stop bool) {
	if t.place != place || t.of != of || t.stop != stop {
		t.place, t.of, t.stop = place, of, stop
		t.item.Set("ariaPosInSet", place+1)
		t.item.Set("ariaSetSize", of)
		t.item.Set("value", place+1)
		t.anchor.Set("tabIndex", map[bool]int{false: -1}[stop])
	}
}

func byID(id string) js.Value { return js.Global().Get("document").Call("getElementById", id) }
