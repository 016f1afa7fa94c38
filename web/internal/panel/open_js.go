package panel

import (
	"fmt"
	"strings"
	"syscall/js"

	"github.com/farstep-explorer/farstep/solver/ant/golly"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/wire"
)

// listenForFiles opens patterns by picker, drop and paste.
func (p *page) listenForFiles() {
	picker := byID("file")
	wire.Listen(byID("open"), "click", func(js.Value) { picker.Call("click") })
	p.on(picker, "change", func(js.Value) {
		p.openFrom(picker)
		picker.Set("value", "") // so that the same file can be picked again
	})
	wire.Listen(document, "dragover", func(event js.Value) { event.Call("preventDefault") })
	for kind, holder := range map[string]string{"drop": "dataTransfer", "paste": "clipboardData"} {
		p.on(document, kind, func(event js.Value) {
			if p.openFrom(event.Get(holder)) || p.openText(event, event.Get(holder).Call("getData", "text/plain").String()) {
				event.Call("preventDefault")
			}
		})
	}
}

// openText opens text that is a pattern, and reports whether it was one. A field keeps what may be a number or a rule.
func (p *page) openText(event js.Value, text string) bool {
	inField := closest(event, "input, textarea").Truthy()
	switch {
	case text == "", inField && !strings.ContainsAny(text, "#*=oO"):
	case golly.Looks(text):
		p.x.OpenFile("The pasted text", []byte(text))
		return true
	case !inField:
		p.x.Note("The pasted text is no pattern, so nothing has changed. Paste an RLE, or rows of . and #.")
	}
	return false
}

// openFrom opens the first of a holder's files, and reports whether it has one.
func (p *page) openFrom(holder js.Value) bool {
	file := holder.Get("files").Index(0)
	if !file.Truthy() {
		return false
	}
	name, done := file.Get("name").String(), p.x.Busy()
	go func() {
		buffer, err := js.Null(), fmt.Errorf("it is larger than the limit of %d MiB", golly.MaxBytes>>20)
		if file.Get("size").Float() <= golly.MaxBytes {
			buffer, err = await(file.Call("arrayBuffer"))
		}
		if err != nil {
			p.x.Fail(name + " was not opened. " + display.Sentence(err))
		} else {
			p.x.OpenFile(name, wire.Bytes(window.Get("Uint8Array").New(buffer), nil))
		}
		done()
		p.changed()
	}()
	return true
}
