package panel

import (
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

	p.on(element, "pointerdown", func(event js.Value) {
		if at := pointer(event); event.Get("button").Int() == 0 && (!p.asleep || !at.Touch) {
			hand.Down(at)
			element.Call("setPointerCapture", event.Get("pointerId"))
		}
	})
	// Moves come faster than frames, so the document waits for the next frame.
	wire.Listen(element, "pointermove", func(event js.Value) {
		at := pointer(event)
		down := hand.Move(at)
		p.x.Point(at.X, at.Y, !at.Touch && !p.asleep && (!down || p.x.Brush() != nil))
		p.wake()
	})
	p.on(element, "pointerup", func(event js.Value) { hand.Up(pointer(event)) })
	p.on(element, "lostpointercapture", func(event js.Value) { hand.Cancel(pointer(event)) })
	p.on(element, "pointerleave", func(js.Value) { p.x.Point(0, 0, false) })
	p.on(element, "blur", func(js.Value) { p.x.Point(0, 0, false) })
	wheel := func(event js.Value) {
		if p.asleep {
			return
		}
		event.Call("preventDefault")
		mode := event.Get("deltaMode").Int() // Firefox gives lines only to those who ask this first
		hand.Wheel(pointer(event), event.Get("deltaX").Float(), event.Get("deltaY").Float(), mode, event.Get("ctrlKey").Bool())
	}
	// The map and the signpost may appear under the pointer in the middle of a zoom.
	for _, id := range []string{"stage", "map", "signpost"} {
		p.on(byID(id), "wheel", wheel)
	}
	// The map would then cover what is zoomed on, so it fades until the pointer moves.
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
	switch {
	case closest(event, "input:not(#timeline), textarea, select, dialog").Truthy():
		return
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
