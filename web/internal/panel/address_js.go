package panel

import (
	"fmt"
	"strings"
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/explorer"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/wire"
)

var location, history, navigator = window.Get("location"), window.Get("history"), window.Get("navigator")

// address is a state's link. It has no user name or password, even if the page was opened with them.
func address(s link.State) string {
	return location.Get("origin").String() + location.Get("pathname").String() + "#" + s.Fragment()
}

// Write implements explorer.Host. Cells that are too many for a link go into the entry, where reloading finds them.
// An embedded page leaves the history to its article, and has the link in its way out.
func (p *page) Write(entry explorer.Entry, push bool) bool {
	if p.embedded {
		byID("full-page").Set("href", address(entry.State))
		return true
	}
	// The address must keep any user name and password, or the browser refuses it.
	url, kept := window.Get("URL").New(document.Get("URL")), map[string]any{"id": entry.ID}
	url.Set("search", "")
	url.Set("hash", entry.State.Fragment())
	method := "replaceState"
	if push {
		method = "pushState"
	}
	write := func() { history.Call(method, kept, "", url.Get("href")) }
	if !entry.State.Start.FitsLink() {
		kept["cells"] = entry.State.Start.Cells
		if wire.Try(write) == nil {
			return true
		}
		delete(kept, "cells") // they may be past the browser's quota
	}
	if wire.Try(write) != nil {
		time.AfterFunc(explorer.RetryAfter, p.changed)
		return false
	}
	return true
}

func (p *page) openAddress() {
	id, cells := int64(0), ""
	if kept := history.Get("state"); kept.Type() == js.TypeObject {
		id = int64(kept.Get("id").Float())
		if kept.Get("cells").Truthy() {
			cells = kept.Get("cells").String()
		}
	}
	p.x.Open(link.Read(location.Get("search").String(), location.Get("hash").String(), cells), id)
	if p.embedded {
		p.Write(explorer.Entry{State: p.x.State()}, false)
	} else if id == 0 { // with an id, a return to this link can be told from a new one
		kept := map[string]any{"id": p.x.EntryID()}
		_ = wire.Try(func() { history.Call("replaceState", kept, "") }) // if it is refused, the next write stores the id
	}
}

func (p *page) listenToAddress() {
	p.on(window, "popstate", func(js.Value) {
		byID("export-sheet").Call("close")
		p.openAddress()
	})
	p.on(byID("copy-answer"), "click", func(js.Value) {
		p.x.Copy(func(digits string) { copyText(byID("copy-answer"), digits) })
	})
	p.on(byID("copy-link"), "click", func(js.Value) {
		p.share(func(url string) { copyText(byID("copy-link"), url) })
	})
	p.on(byID("share"), "click", func(js.Value) { p.share(offerLink) })
	wire.Listen(byID("copy-pointed"), "click", func(js.Value) {
		copyText(byID("copy-pointed"), byID("pointed-long").Get("textContent").String())
	})
}

// offerLink opens the system's sheet for sharing. Where there is none, or it fails, the link is copied.
func offerLink(url string) {
	if !navigator.Get("share").Truthy() {
		copyText(byID("share"), url)
		return
	}
	shared := navigator.Call("share", map[string]any{"title": document.Get("title"), "url": url})
	go func() {
		if _, err := wire.Await(shared); err != nil && !wire.Is(err, "AbortError") { // that is the user's closing the sheet
			copyText(byID("share"), url)
		}
	}()
}

// share gives the link, if one can hold the state, and says what the receiver may run into.
func (p *page) share(give func(url string)) {
	p.x.Share(func(s link.State, ok bool) {
		url := address(s)
		var notes []string
		if len(url) > 2000 {
			notes = append(notes, fmt.Sprintf("This link has %s characters. Some programs cut links off above 2,000.", display.Int(int64(len(url)))))
		}
		if warning := localWarning(); warning != "" {
			notes = append(notes, warning)
		}
		switch {
		case !ok:
			p.x.Note("There is no link to this yet: correct the input first.")
		case !s.Start.FitsLink():
			p.x.Note("This start is too large for a link. Send it as a file: Starting cells, Save the start.")
			p.ScrollTo("too-large")
		default:
			p.x.Note(strings.Join(notes, "\n"))
			give(url)
		}
	})
}

// localWarning is empty unless the page's address means nothing to other computers.
func localWarning() string {
	host := location.Get("hostname").String()
	if host == "localhost" || host == "[::1]" || strings.HasPrefix(host, "127.") || strings.HasSuffix(host, ".localhost") {
		return "This link works only on this computer. To share it, host the page: run “make dist” and put dist/ on any static server."
	}
	return ""
}

// copyText says on the button that it has copied, or else shows the text selected.
func copyText(button js.Value, text string) {
	go func() { // it starts within the user's click
		if clipboard := navigator.Get("clipboard"); clipboard.Truthy() {
			if _, err := wire.Await(clipboard.Call("writeText", text)); err == nil {
				showCopied(button)
				return
			}
		}
		byID("copy-text").Set("value", text)
		showDialog("copy-sheet")
		byID("copy-text").Call("select")
	}()
}

func showCopied(button js.Value) {
	button.Call("setAttribute", "data-copied", "")
	byID("copied").Set("textContent", "Copied")
	time.Sleep(1500 * time.Millisecond)
	button.Call("removeAttribute", "data-copied")
	byID("copied").Set("textContent", "")
}

// copyLater is copyText for a text that is yet to be made. Safari lets a page copy only during the user's click,
// so the clipboard is given a promise at once.
func copyLater(button js.Value) (give func(text string, made bool)) {
	var keep, fail, written js.Value
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		keep, fail = args[0], args[1]
		return nil
	})
	defer executor.Release()
	item := map[string]any{"text/plain": window.Get("Promise").New(executor)}
	if !window.Get("ClipboardItem").Truthy() { // as on a site without https
		written = window.Get("Promise").Call("reject")
	} else {
		written = navigator.Get("clipboard").Call("write", []any{window.Get("ClipboardItem").New(item)})
	}
	return func(text string, made bool) {
		if made {
			keep.Invoke(window.Get("Blob").New([]any{text}, map[string]any{"type": "text/plain"}))
		} else {
			fail.Invoke()
		}
		go func() {
			if _, err := wire.Await(written); made && err == nil {
				showCopied(button)
			} else if made {
				copyText(button, text)
			}
		}()
	}
}
