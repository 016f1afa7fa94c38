package panel

import (
	"context"
	"fmt"
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/export"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/wire"
)

// A saving is a file that is being made.
type saving struct {
	cancel context.CancelFunc
	format string
	began  time.Time
}

// doubleTap is the time within which a second tap is the first one's repeat, wherever it lands.
const doubleTap = 500 * time.Millisecond

// export makes one file and hands it to the browser. A grid of text goes to the clipboard.
func (p *page) export(format string) {
	if s := p.exportDialog.saving; s != nil {
		if s.format != format || time.Since(s.began) > doubleTap {
			showExportStatus("Another file is still being made. Wait for it, or cancel it.", "")
		}
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	order, pressed := p.order(format), document.Get("activeElement")
	p.exportDialog.saving = &saving{cancel, format, time.Now()}
	defer wire.Listen(window, "beforeunload", func(event js.Value) { event.Call("preventDefault") })() // so the browser asks first
	var copyMade func(text string, made bool)
	if format == "txt" {
		copyMade = copyLater(byID("copy-grid"))
	}
	showExportStatus("", "")
	showProgress(0, "Starting")
	byID("export-work").Set("hidden", false)
	if format == "video" {
		// This starts WebKitGTK's media framework. Without that its encoder ends the whole tab: WebKit bug 320327.
		document.Call("createElement", "video").Call("canPlayType", "video/webm")
	}
	file, err := order.Make(func(r view.Request) (view.Reply, error) {
		if order.Drawn() || order.Exporter {
			return draw(ctx, r, showProgress)
		}
		return p.x.Worker.Await(ctx, r, showProgress)
	})
	if format == "txt" {
		copyMade(string(file.Data), err == nil)
	} else if err == nil {
		err = wire.Try(func() { download(file) })
	}
	p.exportDialog.saving = nil
	if document.Get("activeElement").Equal(byID("export-cancel")) {
		pressed.Call("focus")
	}
	byID("export-work").Set("hidden", true)
	for _, id := range []string{"export", "more"} {
		byID(id).Call("removeAttribute", "data-progress")
	}
	switch {
	case ctx.Err() != nil:
		showExportStatus("Cancelled.", "")
	case err != nil:
		p.showExportOutcome("", errorText(err))
	case format == "txt":
	case !window.Equal(window.Get("top")): // a frame is not told whether it may download
		p.showExportOutcome("Handed "+file.Name+" to the browser. If nothing arrives, this frame blocks downloads: open the page by itself. "+file.Remark, "")
	default:
		p.showExportOutcome("Saved "+file.Name+". "+file.Remark, "")
	}
}

// errorText is empty for no error.
func errorText(err error) string {
	if err != nil {
		return display.Sentence(err)
	}
	return ""
}

func showExportStatus(status, failure string) {
	byID("export-status").Set("textContent", status)
	byID("export-error").Set("textContent", failure)
}

// showExportOutcome also tells the panel, if the dialog has been closed meanwhile.
func (p *page) showExportOutcome(status, failure string) {
	showExportStatus(status, failure)
	if !byID("export-sheet").Get("open").Bool() {
		p.x.Note(status + failure)
		p.changed()
	}
}

// showProgress also shows it on the button that opens the dialog.
func showProgress(share float64, status string) {
	byID("export-progress").Set("value", share)
	byID("export-step").Set("textContent", status)
	for _, id := range []string{"export", "more"} {
		byID(id).Call("setAttribute", "data-progress", fmt.Sprintf("%.0f%%", 100*share))
	}
}

func download(file export.File) {
	blob := window.Get("Blob").New([]any{wire.Array(file.Data)}, map[string]any{"type": file.ContentType()})
	anchor, url := document.Call("createElement", "a"), window.Get("URL").Call("createObjectURL", blob)
	anchor.Set("href", url)
	anchor.Set("download", file.Name)
	anchor.Call("click")
	time.AfterFunc(time.Minute, func() { window.Get("URL").Call("revokeObjectURL", url) })
}
