package panel

import (
	"syscall/js"
)

var (
	window   = js.Global()
	document = window.Get("document")
	body     js.Value // Run sets it. A worker has none.
)

func byID(id string) js.Value { return document.Call("getElementById", id) }

func create(tag string, parent js.Value) js.Value {
	return parent.Call("appendChild", document.Call("createElement", tag))
}

// closest is the nearest element around an event's target that matches a selector, or null.
func closest(event js.Value, selector string) js.Value {
	if target := event.Get("target"); target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return js.Null()
}

// data is the data attribute of the nearest element that has it, or empty.
func data(event js.Value, name string) string {
	if element := closest(event, "[data-"+name+"]"); element.Truthy() {
		return element.Get("dataset").Get(name).String()
	}
	return ""
}

func media(query string) js.Value { return window.Call("matchMedia", query) }

func showDialog(id string) {
	if dialog := byID(id); !dialog.Get("open").Bool() {
		dialog.Call("showModal")
	}
}
