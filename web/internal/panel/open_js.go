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

// openText reports whether it has taken text to open. A field takes all but an RLE with its header, and rows of marks.
func (p *page) openText(event js.Value, text string) bool {
	header := strings.Contains(strings.ReplaceAll(text, " ", ""), "x=") && !strings.Contains(text, "&")
	rows := strings.Contains(strings.TrimSpace(text), "\n") && strings.ContainsAny(text, "#*oO")
	taken := header || rows || text != "" && !closest(event, "input, textarea").Truthy()
	if taken {
		p.x.OpenFile("", []byte(text))
	}
	return taken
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
			buffer, err = wire.Await(file.Call("arrayBuffer"))
		}
		if err != nil {
			p.x.Fail(name + " was not opened. " + display.Sentence(err))
		} else {
			p.x.OpenFile(name, wire.Bytes(window.Get("Uint8Array").New(buffer)))
		}
		done()
		p.changed()
	}()
	return true
}
