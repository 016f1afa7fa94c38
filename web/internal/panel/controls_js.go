package panel

import (
	"fmt"
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/wire"
)

const fields = "[data-enter] :is(input, textarea)"

// listenToControls serves the attributes by which index.html names the Explorer's actions:
// data-do with data-arg on a click, data-enter round a field, data-set on every change of a value, and data-fold.
// Enter and clicks do not wait for a form to be submitted, since a sandboxed frame may not allow that.
func (p *page) listenToControls() {
	p.on(document, "click", p.click)
	p.on(document, "submit", p.submit)
	// The click that gives a field the focus selects its text, so that typing replaces it.
	unfocused := js.Null()
	wire.Listen(document, "pointerdown", func(event js.Value) {
		unfocused, p.pressed = closest(event, "input:not(:focus), textarea:not(:focus)"), event.Get("target")
	})
	wire.Listen(document, "click", func(event js.Value) {
		if field := event.Get("target"); field.Equal(unfocused) && field.Get("selectionStart").Equal(field.Get("selectionEnd")) {
			field.Call("select")
		}
	})
	p.on(document, "input", func(event js.Value) {
		target := event.Get("target")
		if action := data(event, "set"); action != "" {
			p.html.typed(target)
			p.x.Do(action, target.Get("value").String())
		} else if key := data(event, "enter"); key != "" {
			p.x.Draft(key, target.Get("value").String())
		}
	})
	p.on(byID("timeline"), "change", func(js.Value) { p.x.Do("release", "") })
	p.on(document, "focusin", func(event js.Value) {
		if closest(event, fields).Truthy() {
			p.x.PauseForTyping()
		}
	})
	p.on(document, "keydown", p.keyInControl)

	clicked := js.Null() // the fold. Its toggle event comes later, maybe after a frame.
	wire.Listen(document, "click", func(event js.Value) { clicked = closest(event, "details") })
	p.on(document, "toggle", func(event js.Value) {
		name, open := data(event, "fold"), event.Get("target").Get("open").Truthy()
		p.x.Fold(name, open)
		if !open {
			p.html.returnAlert()
		}
		if open && clicked.Equal(event.Get("target")) {
			p.html.keepInSight(clicked)
		}
	}, "capture")

	// A phone's browser, or a frame, may have no full screen to give.
	byID("full-screen").Set("hidden", !document.Get("fullscreenEnabled").Truthy())
	wire.Listen(byID("full-screen"), "click", func(js.Value) {
		if document.Get("fullscreenElement").Truthy() {
			document.Call("exitFullscreen")
		} else {
			document.Get("documentElement").Call("requestFullscreen")
		}
	})

	p.on(byID("more"), "click", func(js.Value) { showMore(!body.Call("hasAttribute", "data-more").Bool()) })
	// These buttons may be on show only while n has the focus, so they leave it there. Phones hide ^ deep in their keyboards.
	wire.Listen(byID("ask"), "mousedown", func(event js.Value) {
		if closest(event, "button").Truthy() {
			event.Call("preventDefault")
		}
	})
	p.on(byID("caret"), "click", func(js.Value) {
		n := byID("n")
		n.Call("setRangeText", "^", n.Get("selectionStart"), n.Get("selectionEnd"), "end")
		n.Call("focus")
		p.x.Draft("n", n.Get("value").String())
	})
}

// keepTyping takes over what was typed in n while the page was loading.
func (p *page) keepTyping() {
	n := byID("n")
	text, entered := n.Get("value"), n.Get("dataset").Get("entered")
	if entered.Truthy() {
		p.x.Do("n", entered.String())
	}
	if !text.Equal(n.Get("defaultValue")) || entered.Truthy() {
		p.x.Draft("n", text.String())
	}
}

func (p *page) click(event js.Value) {
	clicks, target := event.Get("detail").Int(), event.Get("target")
	if id := data(event, "opens"); id != "" {
		showDialog(id)
	}
	if id := data(event, "focuses"); id != "" {
		byID(id).Call("focus")
	}
	// A drag that selects text and ends on the backdrop is a click on that too, and so may be a double tap's second.
	onBackdrop := target.Get("tagName").String() == "DIALOG" && target.Equal(p.pressed) && clicks < 2
	if onBackdrop || closest(event, ".head button").Truthy() {
		closest(event, "dialog").Call("close")
	}
	if closest(event, "form button:not([type])").Truthy() {
		event.Call("preventDefault")
		if clicks < 2 || data(event, "format") == "" {
			p.submit(event)
		}
	}
	switch action := data(event, "do"); {
	case action == "":
	case clicks > 1 && closest(event, "tbody, svg").Truthy(): // the first click has moved the rows under the second
	case clicks > 1 && action == "hide": // the first click has turned Hide into Reveal
	case action == "chart":
		box := closest(event, "[data-do]").Call("getBoundingClientRect")
		p.x.Do(action, fmt.Sprint((event.Get("clientX").Float()-box.Get("left").Float())/box.Get("width").Float()))
	case closest(event, "a").Truthy() && !modified(event):
		event.Call("preventDefault")
		p.x.Do(action, closest(event, "a").Get("hash").String())
	case closest(event, "button, tr").Truthy():
		p.x.Do(action, data(event, "arg"))
		p.leaveN(event)
	}
}

// leaveN puts a phone's keyboard away once n has been applied, since it would cover the answer.
func (p *page) leaveN(event js.Value) {
	if _, unapplied := p.x.Text("n"); !unapplied && closest(event, "#ask").Truthy() && media("(pointer: coarse)").Get("matches").Bool() {
		byID("n").Call("blur")
	}
}

// showMore shows or hides what a small screen's first view leaves out.
func showMore(on bool) {
	body.Call("toggleAttribute", "data-more", on)
	byID("more").Call("setAttribute", "aria-expanded", on)
	byID("panel").Set("scrollTop", 0)
	if on && media("(orientation: portrait)").Get("matches").Bool() { // the sheet has no room for the question too
		byID("panel").Set("scrollTop", byID("invitation").Get("offsetTop"))
	}
}

// submit does what the form round an event's target is for.
func (p *page) submit(event js.Value) {
	if format := data(event, "format"); format != "" {
		go p.export(format)
	} else if action := data(event, "enter"); action != "" {
		form := closest(event, "form")
		p.html.submitted = form
		p.x.Do(action, form.Get("elements").Index(0).Get("value").String())
		p.leaveN(event)
	}
}

// nudges are the shares of the timeline that its keys move by.
var nudges = map[string]string{
	"ArrowLeft": "-0.005", "ArrowDown": "-0.005", "ArrowRight": "0.005", "ArrowUp": "0.005", "PageDown": "-0.1", "PageUp": "0.1",
}

func (p *page) keyInControl(event js.Value) {
	key := event.Get("key").String()
	switch field := data(event, "enter"); {
	case modified(event), event.Get("isComposing").Truthy():
	case key == "Enter" && event.Get("repeat").Truthy() && data(event, "do") == "hide":
		event.Call("preventDefault") // a held key would go on to Reveal
	case field != "" && key == "Escape":
		p.x.Do("restore", field)
	case key == "Enter" && closest(event, "form :is(input, textarea)").Truthy() && !event.Get("shiftKey").Bool():
		event.Call("preventDefault")
		p.submit(event)
	case closest(event, "#timeline").Truthy() && nudges[key] != "":
		event.Call("preventDefault")
		p.x.Do("nudge", nudges[key])
	}
}

// modified reports whether a key or a click is one of the browser's own shortcuts.
func modified(event js.Value) bool {
	return event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() || event.Get("altKey").Truthy()
}
