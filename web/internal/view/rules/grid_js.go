package rules

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/wire"
)

const (
	paintTime    = 6 * time.Millisecond // at a stretch
	recountEvery = 400 * time.Millisecond
	holdTime     = time.Second // the list is not reordered for so long after the user touches it
)

// A grid shows the list in #atlas. Only the rows near the screen are in the document, and rules.css lays them out.
type grid struct {
	*controls
	view.Browser
	document, box, cards js.Value
	scratch              js.Value // a canvas
	embedded             bool

	galleryTiles []*tile
	tiles, free  []*tile
	layout
	placed  link.State // as the grid was last scrolled
	top     int        // its scrollTop then
	seeking bool       // it has yet to reach the state's Place
	away    bool       // it has been out of sight since
	cursor  int        // the one card in the list that Tab stops at
	focus   bool       // the cursor's card is to take the focus

	galleryCard js.Value // the gallery's card that had the focus last, or null if one of the list had it

	inSight     bool
	stopWorkers func() // nil while the atlas has no spare workers
	idle        sync.Cond

	onFrame, onTimer   js.Func
	frameDue, timerDue bool
	touched, scrolled  time.Time
}

// Mount implements view.Mounter.
func (c *controls) Mount(b view.Browser) {
	window := js.Global()
	g := &grid{controls: c, Browser: b, document: window.Get("document"), box: byID("atlas"), cards: byID("cards")}
	g.idle.L = new(sync.Mutex)
	g.scratch = g.document.Call("createElement", "canvas")
	c.redraw, c.save = g.refresh, b.Save
	if g.embedded = g.document.Get("body").Call("hasAttribute", "data-embed").Bool(); g.embedded {
		g.box.Call("removeAttribute", "data-do") // a frame has no Back, so its links open the full page
	}
	g.onFrame = wire.Callback(func(js.Value) {
		g.frameDue = false
		g.draw()
	})
	g.onTimer = wire.Callback(func(js.Value) { g.report() })

	window.Get("IntersectionObserver").New(wire.Callback(func(entries js.Value) {
		g.inSight = entries.Call("at", -1).Get("isIntersecting").Bool()
		g.away = g.away || !g.inSight
		g.followVisibility()
	})).Call("observe", g.box)
	wire.Listen(g.document, "visibilitychange", func(js.Value) { g.followVisibility() })
	wire.Listen(window, "resize", func(js.Value) { g.requestFrame() })
	wire.Listen(g.box, "scroll", func(js.Value) {
		g.scrolled = time.Now()
		g.requestFrame()
	}, "passive")
	for _, kind := range []string{"pointermove", "pointerdown", "keydown"} {
		wire.Listen(g.box, kind, func(js.Value) { g.touched = time.Now() }, "passive")
	}
	wire.Listen(g.cards, "focusin", func(event js.Value) {
		g.cursor = event.Get("target").Get("parentElement").Get("value").Int() - 1
		g.requestFrame()
	})
	wire.Listen(g.box, "focusin", func(event js.Value) { g.galleryCard = event.Get("target").Call("closest", "#shelf a") })
	wire.Listen(g.document, "keydown", g.key)
}

// followVisibility ends the work as soon as the atlas is not seen. The next frame that shows it resumes the work.
func (g *grid) followVisibility() {
	if !g.onShow() && g.stopWorkers != nil {
		g.stopWorkers()
		g.stopWorkers = nil
		g.idle.Broadcast()
	}
	g.draw()
}

// onShow does not wait for the observer, which is a frame or two late, unless an article may have scrolled the grid away.
func (g *grid) onShow() bool {
	return g.page.State().Puzzle == link.Rules && !g.document.Get("hidden").Bool() && (g.inSight || !g.embedded && g.box.Get("offsetWidth").Truthy())
}

// refresh follows a reply or a change of state. A picture, a new family and the atlas's coming into sight do not wait
// for a frame, which may be slow to come, but only for the document to be brought up to date.
func (g *grid) refresh() {
	if g.away || g.current() && subjectOf(g.placed) != g.subject {
		js.Global().Call("queueMicrotask", g.onFrame)
	}
	if g.onShow() {
		g.paint()
		g.requestFrame()
	}
}

// requestFrame asks for a frame.
func (g *grid) requestFrame() {
	if !g.frameDue && g.onShow() {
		g.frameDue = true
		js.Global().Call("requestAnimationFrame", g.onFrame)
	}
}

// report brings the panel and the list up to the worklist.
func (g *grid) report() {
	g.timerDue = false
	if !g.onShow() {
		return
	}
	if time.Since(g.touched) < holdTime && len(g.listed) > 0 {
		g.counted = g.tally()
	} else {
		g.recount()
	}
	g.Changed()
}

// draw is one frame.
func (g *grid) draw() {
	if !g.onShow() {
		return
	}
	changed := g.scroll()
	near := g.arrange()
	if !slices.Equal(near, g.near) {
		g.watch(near)
		changed = true
	}
	g.paint()
	g.scrolling = time.Since(g.scrolled) < recountEvery
	if (g.seen != g.changes || g.scrolling) && !g.timerDue {
		g.timerDue = true
		js.Global().Call("setTimeout", g.onTimer, recountEvery.Milliseconds())
	}
	g.idle.Broadcast()
	if changed {
		g.Changed()
	}
	// Starting workers would take the processor from the first screenful.
	if g.stopWorkers == nil && g.current() && g.asked == 0 {
		g.stopWorkers = startWorkers(&g.worklist, g.Spawn, &g.idle, g.refresh)
	}
}

// scroll measures the grid, and keeps it and the state's Place equal. It reports whether the state has changed.
func (g *grid) scroll() bool {
	s, was := g.page.State(), g.layout
	g.layout = fit(g.cards.Get("clientWidth").Int(), g.cards.Get("offsetTop").Int(), g.box.Get("clientHeight").Int(), len(g.listed))
	if g.layout != was {
		style := g.box.Get("style")
		style.Call("setProperty", "--columns", g.columns)
		style.Call("setProperty", "--pitch", g.pitch)
		style.Call("setProperty", "--rows", (g.count+g.columns-1)/g.columns)
	}
	top, returned := g.box.Get("scrollTop").Int(), g.away
	g.away = false
	if returned {
		g.regainFocus()
	}
	switch {
	case !g.current():
		return false
	case s.Listing != g.placed.Listing || !s.SameJob(g.placed):
		g.cursor = s.Place
		g.seeking = true
	case g.columns != was.columns || g.pitch != was.pitch:
		g.seeking = true
	case returned:
		g.box.Set("scrollTop", g.top)
	case top != g.top:
		s.Place, g.seeking = g.place(top), false
	}
	// A filtered list that a link opens has yet to grow to the link's place.
	if g.seeking {
		g.box.Set("scrollTop", g.offset(s.Place))
		g.seeking = g.box.Get("scrollTop").Int() < g.offset(s.Place)-1
	}
	g.placed, g.top = s, g.box.Get("scrollTop").Int()
	if s.Place == g.page.State().Place {
		return false
	}
	g.page.ReplaceState(s)
	return true
}

// regainFocus gives the focus back to the card that had it, unless a control that is still on show has it now.
func (g *grid) regainFocus() {
	active := g.document.Get("activeElement")
	if lost := active.Equal(g.document.Get("body")) || active.Call("getClientRects").Length() == 0; !lost || g.embedded {
		return
	}
	if g.galleryCard.Truthy() {
		g.galleryCard.Call("focus")
	} else {
		g.focus = true
	}
}

// arrange gives each entry near the screen a tile, and returns them all, the most urgent first.
func (g *grid) arrange() (near []*entry) {
	from, to := g.window(g.top, 1)
	first, last := g.window(g.top, 0)
	wanted, had := g.listed[from:to], g.tiles
	active := g.document.Get("activeElement")
	focused := g.cards.Call("contains", active).Bool()
	for _, t := range had {
		if i := slices.Index(wanted, t.entry); i < 0 {
			t.item.Call("remove")
			g.free = append(g.free, t)
		} else if t.anchor.Equal(active) && !g.focus {
			g.cursor = from + i
		}
	}
	if g.cursor < from || g.cursor >= to {
		g.cursor = first
	}
	g.tiles = nil
	next := g.cards.Get("firstElementChild")
	for i, e := range wanted {
		t := g.tileOf(e, had)
		g.tiles = append(g.tiles, t)
		if next.Equal(t.item) {
			next = next.Get("nextElementSibling")
		} else {
			g.cards.Call("insertBefore", t.item, next)
		}
		t.setPosition(from+i, len(g.listed), from+i == g.cursor)
	}
	// A custom property would have every card restyled.
	g.cards.Get("style").Set("paddingTop", strconv.Itoa(from/g.columns*g.pitch)+"px")
	if (g.focus || focused && !active.Equal(g.document.Get("activeElement"))) && g.cursor < to {
		g.tiles[g.cursor-from].anchor.Call("focus", map[string]any{"preventScroll": true})
	}
	g.focus = false

	gallery, hidden := g.gallery()
	return slices.Concat(gallery, g.listed[first:last], g.listed[last:to], g.listed[from:first], hidden)
}

func (g *grid) tileOf(e *entry, had []*tile) (t *tile) {
	for _, t := range had {
		if t.entry == e && t.item.Get("isConnected").Bool() {
			return t
		}
	}
	if last := len(g.free) - 1; last >= 0 {
		t, g.free = g.free[last], g.free[:last]
	} else {
		t = newTile(g.embedded)
	}
	t.setEntry(e)
	return t
}

// gallery gives the gallery's entries, which index.html lists: those in sight, and the others.
func (g *grid) gallery() (seen, unseen []*entry) {
	if g.galleryTiles == nil {
		links := byID("gallery").Call("querySelectorAll", "a")
		for i := range links.Length() {
			a, t := links.Index(i), newTile(g.embedded)
			s := link.Read("", a.Get("hash").String(), "").State
			t.setEntry(&entry{Row: Row{Rule: s.Rule}, step: s.N, own: s.Start, title: a.Get("textContent").String()})
			byID("shelf-cards").Call("append", t.item)
			g.galleryTiles = append(g.galleryTiles, t)
		}
	}
	if byID("shelf").Get("hidden").Bool() || g.top > g.above {
		return nil, nil
	}
	for i, t := range g.galleryTiles {
		if i <= g.columns {
			seen = append(seen, t.entry)
		} else if g.current() {
			unseen = append(unseen, t.entry)
		}
	}
	return seen, unseen
}

// key moves the cursor, unless the focus is where those keys have a use of their own.
func (g *grid) key(event js.Value) {
	target, laidOut := event.Get("target"), g.onShow() && g.pitch > 0
	if !laidOut || event.Get("altKey").Truthy() || event.Get("metaKey").Truthy() || target.Call("closest", "input, dialog, #shelf").Truthy() {
		return
	}
	cursor, ok := g.move(g.cursor, event.Get("key").String())
	if !ok {
		return
	}
	event.Call("preventDefault")
	// From outside the list, an arrow only shows where the cursor is.
	if g.cards.Call("contains", target).Bool() || !strings.HasPrefix(event.Get("key").String(), "Arrow") {
		g.cursor = cursor
	}
	g.focus = true
	g.box.Set("scrollTop", g.reveal(g.cursor, g.box.Get("scrollTop").Int()))
	g.draw() // Enter may come before the next frame
}
