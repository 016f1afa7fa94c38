package panel

import (
	"sync"
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/message"
)

// listenToControls serves the attributes by which index.html names the Explorer's actions:
// data-do with data-arg on a click, data-enter on a form, data-set on every change of a value, and data-fold.
func (p *page) listenToControls() {
	p.on(document, "click", p.click)
	p.on(document, "submit", func(event js.Value) {
		if action := data(event, "enter"); action != "" {
			event.Call("preventDefault")
			p.x.Do(action, event.Get("target").Get("elements").Index(0).Get("value").String())
		}
	})
	p.on(document, "input", func(event js.Value) {
		if action := data(event, "set"); action != "" {
			p.x.Do(action, event.Get("target").Get("value").String())
		} else if field := data(event, "enter"); field != "" {
			p.x.Draft(field, event.Get("target").Get("value").String())
		}
	})
	p.on(document, "focusin", func(event js.Value) {
		if closest(event, "[data-enter] :is(input, textarea)").Truthy() {
			p.x.Pause()
		}
	})
	p.on(document, "keydown", p.keyInControl)

	drawGallery := sync.OnceFunc(func() { go drawGallery() })
	p.on(document, "toggle", func(event js.Value) {
		name, open := data(event, "fold"), event.Get("target").Get("open").Truthy()
		if p.x.Fold(name, open); name == "rule" && open {
			drawGallery()
		}
	}, "capture")

	// Phones hide ^ deep in their keyboards. Its button leaves the focus in the field.
	message.Listen(byID("caret"), "mousedown", func(event js.Value) { event.Call("preventDefault") })
	message.Listen(byID("caret"), "click", func(js.Value) {
		n := byID("n")
		n.Call("setRangeText", "^", n.Get("selectionStart"), n.Get("selectionEnd"), "end")
		n.Call("focus")
	})
}

func (p *page) click(event js.Value) {
	if id := data(event, "opens"); id != "" {
		byID(id).Call("showModal")
	}
	if target := event.Get("target"); target.Get("tagName").String() == "DIALOG" {
		target.Call("close") // its backdrop
	}
	switch action := data(event, "do"); action {
	case "":
	case "chart":
		box := closest(event, "[data-do]").Call("getBoundingClientRect")
		p.x.PickFromChart((event.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float())
	default:
		p.x.Do(action, data(event, "arg"))
	}
}

// nudges are the shares of the timeline that its keys move by.
var nudges = map[string]string{
	"ArrowLeft": "-0.005", "ArrowDown": "-0.005", "ArrowRight": "0.005", "ArrowUp": "0.005", "PageDown": "-0.1", "PageUp": "0.1",
}

func (p *page) keyInControl(event js.Value) {
	key, target := event.Get("key").String(), event.Get("target")
	switch field := data(event, "enter"); {
	case modified(event):
	case field != "" && key == "Escape":
		p.x.Do("restore", field)
	case field != "" && key == "Enter" && target.Get("tagName").String() == "TEXTAREA" && !event.Get("shiftKey").Bool():
		event.Call("preventDefault")
		p.x.Do(field, target.Get("value").String())
	case target.Get("id").String() == "timeline" && nudges[key] != "":
		event.Call("preventDefault")
		p.x.Do("nudge", nudges[key])
	}
}

// modified reports whether a key is one of the browser's own shortcuts.
func modified(event js.Value) bool {
	return event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() || event.Get("altKey").Truthy()
}
