package panel

import (
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/web/internal/explorer"
	"github.com/farstep-explorer/farstep/web/internal/gesture"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

// A stage is the Explorer as gestures see it.
type stage struct{ *explorer.Explorer }

// Tap shows the fate of an elf that it chooses.
func (s stage) Tap(x, y float64) {
	if s.Explorer.Tap(x, y) {
		reveal(byID("elf").Call("closest", "details"))
	}
}

func (p *page) listenToStage() {
	element, hand := byID("stage"), &gesture.Reader{Target: stage{p.x}}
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
	p.on(element, "pointerdown", func(event js.Value) {
		if event.Get("button").Int() == 0 {
			element.Call("setPointerCapture", event.Get("pointerId"))
			hand.Down(pointer(event))
		}
	})
	// Moves come faster than frames, so the document waits for the next frame.
	message.Listen(element, "pointermove", func(event js.Value) {
		at := pointer(event)
		down := hand.Move(at)
		p.x.Point(at.X, at.Y, !at.Touch && (!down || p.x.Painting()))
		p.wake()
	})
	p.on(element, "pointerup", func(event js.Value) { hand.Up(pointer(event)) })
	p.on(element, "lostpointercapture", func(event js.Value) { hand.Cancel(pointer(event)) })
	p.on(element, "pointerleave", func(js.Value) { p.x.Point(0, 0, false) })
	p.on(element, "blur", func(js.Value) { p.x.Point(0, 0, false) })
	p.on(element, "wheel", func(event js.Value) {
		event.Call("preventDefault")
		mode := event.Get("deltaMode").Int()
		hand.Wheel(pointer(event), event.Get("deltaX").Float(), event.Get("deltaY").Float(), mode, event.Get("ctrlKey").Bool())
	})
	p.on(document, "keydown", p.keyOnStage)
	p.on(byID("map"), "click", func(event js.Value) {
		half := byID("map").Get("clientWidth").Float() / 2
		p.x.PickFromMap(event.Get("offsetX").Float()-half, event.Get("offsetY").Float()-half)
	})
}

// keyOnStage takes the keys that no field wants. After a click on a button they still move the picture.
func (p *page) keyOnStage(event js.Value) {
	key := event.Get("key").String()
	presses := key == " " || key == "Enter"
	scrolls := len(key) > 1 && closest(event, "#panel, #timeline").Truthy()
	switch {
	case scrolls, closest(event, "input:not(#timeline), textarea, select, dialog").Truthy():
	case modified(event):
		if key == "z" && p.x.Painting() {
			p.x.Do("undo", "")
		}
	case presses && closest(event, "button, a, summary").Truthy():
	case key == "?":
		byID("help").Call("showModal")
	case p.x.Key(key, time.UnixMilli(int64(event.Get("timeStamp").Float()))):
		event.Call("preventDefault")
	}
}
