package panel

import (
	"slices"
	"strings"
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/web/internal/gesture"
	"github.com/farstep-explorer/farstep/web/internal/wire"
)

func (p *page) listenToStage() {
	element, hand := byID("stage"), &p.hand
	hand.Target = p.x
	pointer := func(event js.Value) gesture.Pointer {
		v := p.x.Viewport()
		at := gesture.Pointer{
			X: event.Get("clientX").Float() - v.W/2, Y: event.Get("clientY").Float() - v.H/2,
			At: time.UnixMilli(int64(event.Get("timeStamp").Float())), // a slow frame must not break a double tap
		}
		if id := event.Get("pointerId"); !id.IsUndefined() {
			at.ID, at.Touch = id.Int(), event.Get("pointerType").String() == "touch"
		}
		return at
	}
	// In an article the wheel and a finger scroll the article, from the start and whenever the reader has gone back to it.
	p.sleep(true)
	wire.Listen(element, "click", func(js.Value) { p.sleep(false) })
	wire.Listen(window, "blur", func(js.Value) { p.sleep(true) })

	p.listenToPointers(pointer)
	p.on(element, "pointerleave", func(js.Value) { p.x.Point(0, 0, false) })
	p.on(element, "blur", func(js.Value) { p.x.Point(0, 0, false) })
	wire.Listen(document, "wheel", func(event js.Value) {
		if p.asleep || !p.onPicture(event) {
			return
		}
		p.x.EndTour()
		event.Call("preventDefault")
		mode := event.Get("deltaMode").Int() // Firefox gives lines only to those who ask this first
		hand.Wheel(pointer(event), event.Get("deltaX").Float(), event.Get("deltaY").Float(), mode, event.Get("ctrlKey").Bool())
		p.changed()
	})
	// The map may appear under the pointer in the middle of a zoom. It would cover what is zoomed on, so it fades until the pointer moves.
	wire.Listen(byID("map"), "wheel", func(js.Value) { byID("map").Call("toggleAttribute", "data-faded", true) })
	for _, kind := range []string{"pointermove", "pointerleave"} {
		wire.Listen(byID("map"), kind, func(js.Value) { byID("map").Call("toggleAttribute", "data-faded", false) })
	}
	p.on(byID("map"), "click", func(event js.Value) {
		half := byID("map").Get("clientWidth").Float() / 2
		p.x.PickFromMap(event.Get("offsetX").Float()-half, event.Get("offsetY").Float()-half)
	})

	// A button has the keys if they led to it. After a click on it they are still the picture's.
	clicked := false
	wire.Listen(document, "click", func(event js.Value) { clicked = clicked || event.Get("detail").Int() > 0 })
	p.on(document, "keydown", func(event js.Value) {
		clicked = clicked && event.Get("key").String() != "Tab"
		p.keyOnStage(event, clicked)
	})
}

// onPicture reports whether an event is of the picture, or of something that lies over it.
func (p *page) onPicture(event js.Value) bool {
	v := p.x.Viewport()
	within := event.Get("clientX").Float() < v.W && event.Get("clientY").Float() < v.H
	return within && !p.mounted() && closest(event, "main").Truthy()
}

// listenToPointers gives the hand every press on the picture. One on an overlay stays that overlay's until it drags or pinches.
func (p *page) listenToPointers(pointer func(event js.Value) gesture.Pointer) {
	stage := byID("stage")
	p.on(document, "pointerdown", func(event js.Value) {
		p.x.EndTour()
		at := pointer(event)
		if event.Get("button").Int() != 0 || p.asleep && at.Touch || !p.onPicture(event) || closest(event, "input, select").Truthy() {
			return
		}
		at.OnOverlay = !event.Get("target").Equal(stage)
		p.hand.Down(at)
		if !at.OnOverlay {
			stage.Call("setPointerCapture", at.ID)
		}
	})
	// Moves come faster than frames, so the document waits for the next frame.
	wire.Listen(document, "pointermove", func(event js.Value) {
		at, onStage := pointer(event), event.Get("target").Equal(stage)
		down := p.hand.Move(at)
		if down && !onStage && p.hand.Dragged() {
			stage.Call("setPointerCapture", at.ID) // so the overlay gets no click
		}
		if down || onStage {
			p.x.Point(at.X, at.Y, !at.Touch && !p.asleep && (!down || p.x.Brush() != nil))
			p.wake()
		}
	})
	wire.Listen(document, "pointerup", func(event js.Value) {
		if p.hand.Pressed() {
			p.hand.Up(pointer(event))
			p.changed()
		}
	})
	p.on(document, "pointercancel", func(event js.Value) { p.hand.Cancel(pointer(event)) })
}

// clearSubjects fades each overlay that covers the ant, or anything that is pointed out.
func (p *page) clearSubjects() {
	const margin = 10 // pixels
	v, subjects := p.x.Viewport(), p.x.Subjects()
	overlays := all(".overlay, [data-embed] #panel")
	covers := make([]bool, len(overlays))
	for i, overlay := range overlays {
		box := overlay.Call("getBoundingClientRect")
		left, top, w, h := box.Get("x").Float(), box.Get("y").Float(), box.Get("width").Float(), box.Get("height").Float()
		covers[i] = w > 0 && left < v.W && top < v.H && slices.ContainsFunc(subjects, func(at [2]float64) bool {
			x, y := at[0]+v.W/2, at[1]+v.H/2
			return x > left-margin && x < min(left+w+margin, v.W) && y > top-margin && y < min(top+h+margin, v.H)
		})
	}
	for i, overlay := range overlays {
		overlay.Call("toggleAttribute", "data-covers", covers[i])
	}
}

// sleep has no effect outside an article.
func (p *page) sleep(on bool) {
	p.asleep = on && p.embedded
	byID("stage").Call("toggleAttribute", "data-asleep", p.asleep)
}

// keyOnStage takes the keys that no field wants.
func (p *page) keyOnStage(event js.Value, clicked bool) {
	key := event.Get("key").String()
	presses := (key == "Enter" || key == " " && !clicked) && closest(event, "button, a, summary").Truthy()
	scrolls := len(key) > 1 && closest(event, "#panel, #timeline").Truthy()
	digit := len(key) == 1 && key[0] >= '0' && key[0] <= '9' && !modified(event)
	switch ended := p.x.EndTour(); {
	case closest(event, "input:not(#timeline), textarea, select, dialog").Truthy():
		return
	case digit:
		byID("n").Call("focus") // and the digit goes there
		byID("n").Call("select")
		return
	case ended && key != "Tab" && !modified(event):
	case !modified(event) && !closest(event, "#timeline").Truthy() && p.x.WhyKey(key):
	case presses, scrolls:
		return
	case modified(event):
		action := map[string]string{"z": "undo", "y": "redo"}[strings.ToLower(key)]
		if action == "" {
			return
		}
		if event.Get("shiftKey").Bool() {
			action = "redo"
		}
		p.x.Do(action, "") // the browser's own would undo the typing in some field
	case key == "?":
		showDialog("help")
	case !p.x.Key(key, time.UnixMilli(int64(event.Get("timeStamp").Float()))):
		return
	case key == " " && closest(event, "button, summary").Truthy():
		byID("stage").Call("focus") // or the key's release would press the button
	}
	event.Call("preventDefault")
}
