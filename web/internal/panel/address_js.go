package panel

import (
	"fmt"
	"strings"
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

var location, history, navigator = window.Get("location"), window.Get("history"), window.Get("navigator")

func address(s link.State) string {
	return location.Get("origin").String() + location.Get("pathname").String() + "#" + s.Fragment()
}

// Address keeps cells that are too many for a link in the history's entry, where Back and reloading find them.
func (p *page) Address(s link.State, push bool) {
	method, kept := "replaceState", ""
	if push && "#"+s.Fragment() != location.Get("hash").String() {
		method = "pushState"
	}
	if !s.Start.FitsLink() {
		kept = s.Start.Cells
	}
	history.Call(method, kept, "", address(s))
}

func (p *page) openAddress() {
	kept := ""
	if state := history.Get("state"); state.Type() == js.TypeString {
		kept = state.String()
	}
	reading := link.Read(location.Get("search").String(), location.Get("hash").String(), kept)
	if p.x.Open(reading); reading.Faults["cells"] != nil {
		unfold(byID("undo"))
	}
	if reading.State.Elf != nil {
		unfold(byID("elf"))
	}
}

func (p *page) listenToAddress() {
	p.on(window, "popstate", func(js.Value) {
		p.cancel()
		p.openAddress()
	})
	p.on(byID("gallery"), "click", func(js.Value) { p.x.Pause(); p.x.Save() })
	p.on(byID("copy-answer"), "click", func(js.Value) {
		if p.x.Pause(); p.x.Answer() != "" {
			copyText(byID("copy-answer"), p.x.Answer())
		}
	})
	p.on(byID("copy-link"), "click", func(js.Value) {
		if url := p.linkToShare(); url != "" {
			copyText(byID("copy-link"), url)
		}
	})
	byID("share").Set("hidden", !navigator.Get("share").Truthy())
	p.on(byID("share"), "click", func(js.Value) {
		if url := p.linkToShare(); url != "" {
			what := window.Get("Object").New()
			what.Set("title", document.Get("title"))
			what.Set("url", url)
			shared := navigator.Call("share", what)
			go func() { _, _ = await(shared) }() // it fails when the user closes the sheet
		}
	})
}

// linkToShare pauses, and says what the receiver may run into. It is empty if no link can hold the state.
func (p *page) linkToShare() string {
	s, ok := p.x.Share()
	if !ok {
		p.x.Note("There is no link to this yet: mend the input first.")
		return ""
	}
	if !s.Start.FitsLink() {
		p.x.Note("This start is too large for a link. Send it as a file: Starting cells, Save the start.")
		reveal(byID("too-large"))
		return ""
	}
	url, host := address(s), location.Get("hostname").String()
	var notes []string
	if len(url) > 2000 {
		notes = append(notes, fmt.Sprintf("This link has %s characters. Some programs cut links off above 2,000.", display.Int(int64(len(url)))))
	}
	if host == "localhost" || host == "[::1]" || strings.HasPrefix(host, "127.") || strings.HasSuffix(host, ".localhost") {
		notes = append(notes, "This link works only on this computer. To share it, host the page: run “make dist” and put dist/ on any static server.")
	}
	p.x.Note(strings.Join(notes, "\n"))
	return url
}

// copyText says on the button that it has copied, or else shows the text selected.
func copyText(button js.Value, text string) {
	byHand := func() {
		byID("copy-text").Set("value", text)
		byID("copy-sheet").Call("showModal")
		byID("copy-text").Call("select")
	}
	clipboard := navigator.Get("clipboard")
	if !clipboard.Truthy() {
		byHand()
		return
	}
	written := clipboard.Call("writeText", text)
	go func() {
		if _, err := await(written); err != nil {
			byHand()
			return
		}
		button.Call("setAttribute", "data-copied", "")
		byID("copied").Set("textContent", "Copied")
		time.Sleep(1500 * time.Millisecond)
		button.Call("removeAttribute", "data-copied")
		byID("copied").Set("textContent", "")
	}()
}
