package panel

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"syscall/js"

	"github.com/farstep-explorer/farstep/solver/ant/golly"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

// listenForFiles opens Golly's files by picker, drop and paste.
func (p *page) listenForFiles() {
	picker := byID("file")
	message.Listen(byID("open"), "click", func(js.Value) { picker.Call("click") })
	message.Listen(picker, "change", func(js.Value) {
		p.openFrom(picker)
		picker.Set("value", "") // so that the same file can be picked again
	})
	message.Listen(document, "dragover", func(event js.Value) { event.Call("preventDefault") })
	message.Listen(document, "drop", func(event js.Value) {
		if p.openFrom(event.Get("dataTransfer")) {
			event.Call("preventDefault")
		}
	})
	message.Listen(document, "paste", func(event js.Value) {
		clipboard := event.Get("clipboardData")
		text := clipboard.Call("getData", "text/plain").String()
		// No number or rule has an RLE header's "x =", so a pattern can be pasted into a field too.
		pattern := strings.Contains(strings.ReplaceAll(text, " ", ""), "x=") && !strings.Contains(text, "&")
		switch {
		case p.openFrom(clipboard):
		case pattern, text != "" && !closest(event, "input, textarea").Truthy():
			go p.open("The pasted text", blob([]byte(text)))
		default:
			return
		}
		event.Call("preventDefault")
	})
}

// openFrom opens the first of a holder's files, and reports whether it has one.
func (p *page) openFrom(holder js.Value) bool {
	file := holder.Get("files").Index(0)
	if file.Truthy() {
		go p.open(file.Get("name").String(), file)
	}
	return file.Truthy()
}

func (p *page) open(name string, file js.Value) {
	p.x.Reading(true)
	p.changed()
	reply, err := readPattern(file)
	if p.x.Reading(false); err != nil {
		p.x.Fail(name + " was not opened. " + worded(err))
	} else {
		p.x.OpenStart(reply.Rule, reply.Start)
	}
	p.changed()
}

func readPattern(file js.Value) (message.Reply, error) {
	if file.Get("size").Float() > golly.MaxBytes {
		return message.Reply{}, fmt.Errorf("it is larger than the limit of %d MiB", golly.MaxBytes>>20)
	}
	buffer, err := await(file.Call("arrayBuffer"))
	if err != nil {
		return message.Reply{}, err
	}
	w, err := spawn()
	if err != nil {
		return message.Reply{}, err
	}
	defer w.stop()
	return w.ask(context.Background(), message.Request{Want: message.OpenFile, Data: message.Bytes(window.Get("Uint8Array").New(buffer), nil)}, nil)
}

func worded(err error) string {
	if r, ok := errors.AsType[refusal](err); ok {
		return string(r)
	}
	return display.Sentence(err)
}
