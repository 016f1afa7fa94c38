package panel

import (
	"context"
	"errors"
	"fmt"
	"image"
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/web/internal/export"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/worker"
)

// draw blocks while a worker of the exporter's program does a task. Each task has a worker of its own, which is
// ended with it, or with ctx. So Cancel takes effect at once, and a large picture's memory is given back.
func draw(ctx context.Context, task view.Request, progress func(share float64, status string)) (view.Reply, error) {
	var client worker.Client
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	started := make(chan struct{})
	go func() {
		w, err := spawn("farstepExporter", &client, func(view.Reply) {})
		if err != nil {
			cancel(fmt.Errorf("the program that draws pictures could not be loaded (%w). Try again, or reload the page", err))
			return
		}
		close(started)
		select {
		case <-ctx.Done():
			w.stop()
		case <-w.life.Done():
			cancel(errors.New("drawing stopped unexpectedly, probably for lack of memory. Try a smaller size"))
		}
	}()
	select {
	case <-started:
		if reply, err := client.Await(ctx, task, progress); ctx.Err() == nil {
			return reply, err
		}
	case <-ctx.Done():
	}
	return view.Reply{}, context.Cause(ctx)
}

// showPreview replaces the preview under way, if there is one, by one of what the dialog would now save.
func (p *page) showPreview() {
	if p.exportDialog.cancelPreview != nil {
		p.exportDialog.cancelPreview()
	}
	format := previewed[p.exportDialog.tab]
	if format == "" || !byID("export-sheet").Get("open").Bool() {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	p.exportDialog.cancelPreview = cancel
	box := byID("preview")
	box.Call("setAttribute", "aria-busy", true)
	go func() {
		defer cancel()
		time.Sleep(120 * time.Millisecond) // for the rest of what is being typed
		side := box.Get("clientWidth").Float() * min(window.Get("devicePixelRatio").Float(), 2)
		var reply view.Reply
		task, err := p.order(format).Preview(max(int(side), 64))
		if err == nil && ctx.Err() == nil {
			reply, err = draw(ctx, task, nil)
		}
		if ctx.Err() != nil {
			return
		}
		box.Call("removeAttribute", "aria-busy")
		byID("preview-failure").Set("textContent", errorText(err))
		if drawn, ok := reply.Result.(*export.Drawn); ok {
			stride := 4 * drawn.Width
			putImage(canvasIn("preview"), &image.RGBA{Pix: reply.Data, Stride: stride, Rect: image.Rect(0, 0, drawn.Width, len(reply.Data)/stride)})
		}
	}()
}

// previewed is the format whose preview a tab shows.
var previewed = map[string]string{"picture": "png", "film": "video"}

// canvasIn makes an element's canvas when it is first needed, so that the picture's is the document's only canvas until then.
func canvasIn(id string) js.Value {
	if canvas := byID(id).Call("querySelector", "canvas"); canvas.Truthy() {
		return canvas
	}
	return create("canvas", byID(id))
}
