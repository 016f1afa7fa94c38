package panel

import (
	"context"
	"errors"
	"image"
	"slices"
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/game"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/export"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

// The export sheet has a form for each format. Those of GIF and CSV have a kind of range, and its ends.
var ranged = []string{"gif", "csv"}

func (p *page) listenToExports() {
	sheet := byID("export-sheet")
	p.on(byID("export"), "click", func(js.Value) { p.openExports() })
	p.on(byID("save-start"), "click", func(js.Value) {
		p.openExports()
		go p.export("start")
	})
	p.on(sheet, "close", func(js.Value) { p.cancel() })
	p.on(byID("export-cancel"), "click", func(js.Value) { p.cancel() })
	for _, format := range ranged {
		p.on(byID(format+"-kind"), "change", func(js.Value) { p.suggest(format) })
	}
	p.on(sheet, "submit", func(event js.Value) {
		if format := data(event, "format"); format != "" {
			event.Call("preventDefault")
			go p.export(format)
		}
	})
}

func (p *page) openExports() {
	state, ok := p.x.Share()
	if !ok {
		p.x.Note("There is nothing to export yet: mend the input first.")
		return
	}
	if !state.SameMoment(p.exported) {
		for _, format := range ranged {
			p.suggest(format)
		}
	}
	p.exported = state
	tell("", "")
	byID("export-sheet").Call("showModal")
}

func (p *page) kind(format string) export.Kind {
	if p.x.Link().Puzzle == link.Ant || !slices.Contains(ranged, format) {
		return export.Time
	}
	return export.Kind(byID(format + "-kind").Get("value").String())
}

func (p *page) suggest(format string) {
	from, to := export.Suggest(p.x.Link(), p.kind(format), format == "csv")
	byID(format+"-from").Set("value", display.Typed(from))
	byID(format+"-to").Set("value", display.Typed(to))
}

func tell(status, failure string) {
	byID("export-status").Set("textContent", status)
	byID("export-error").Set("textContent", failure)
}

func showProgress(share float64, status string) {
	byID("export-progress").Set("value", share)
	byID("export-step").Set("textContent", status)
}

// export makes one file and hands it to the browser.
func (p *page) export(format string) {
	if !byID("export-work").Get("hidden").Bool() {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	p.cancel = cancel
	tell("", "")
	showProgress(0, "Starting")
	byID("export-work").Set("hidden", false)
	shown, done := p.x.Lend()
	file, remark, err := p.makeFile(ctx, format, shown)
	done()
	p.changed()
	byID("export-work").Set("hidden", true)
	switch {
	case ctx.Err() != nil:
		tell("Cancelled.", "")
	case err != nil:
		tell("", worded(err))
	default:
		name := export.Name(shown.State, p.kind(format), format)
		download(file, name)
		tell("Saved "+name+". "+remark, "")
	}
}

func (p *page) makeFile(ctx context.Context, format string, r message.Request) (file js.Value, remark string, err error) {
	solver := p.solver
	if solver == nil {
		return file, "", errors.New("the solver is restarting: try again")
	}
	if slices.Contains(ranged, format) {
		text := func(end string) string { return byID(format + end).Get("value").String() }
		if r.From, r.To, err = export.Range(r.State, p.kind(format), text("-from"), text("-to")); err != nil {
			return file, "", err
		}
	}
	switch format {
	case "png":
		file, err = p.png(ctx)
		return file, "", err
	case "gif":
		file, err = p.gif(ctx, solver, r)
		return file, "", err
	case "csv":
		r.Want = map[export.Kind]message.Want{export.Time: message.CountCSV, export.Order: message.OrderCSV, export.Circles: message.WinnersCSV}[p.kind(format)]
	case "start":
		r.Want = message.StartFile
	default:
		r.Want = message.GridFile
	}
	reply, err := solver.ask(ctx, r, showProgress)
	return blob(reply.Data), reply.Status, err
}

func (p *page) png(ctx context.Context) (js.Value, error) {
	picture := p.x.Picture()
	if picture.Pointed = nil; picture.Frame == nil {
		return js.Null(), errors.New("there is no picture to save")
	}
	pixels, err := p.canvas.capture(ctx, picture, p.canvas.scale, p.x.Caption())
	if err != nil {
		return js.Null(), err
	}
	sheet := window.Get("OffscreenCanvas").New(1, 1)
	putImage(sheet, pixels)
	return await(sheet.Call("convertToBlob"))
}

// gif packs its frames in a worker of its own, which is ended to cancel.
func (p *page) gif(ctx context.Context, solver *worker, r message.Request) (js.Value, error) {
	packer, err := spawn()
	if err != nil {
		return js.Null(), err
	}
	defer packer.stop()
	studio := export.Studio{
		Solve:  func(r message.Request) (message.Reply, error) { return solver.ask(ctx, r, nil) },
		Encode: func(r message.Request) (message.Reply, error) { return packer.ask(ctx, r, nil) },
		Capture: func(picture game.Picture, caption string) (*image.RGBA, error) {
			return p.canvas.capture(ctx, picture, 1, caption)
		},
		Progress: showProgress,
	}
	data, err := studio.GIF(r, p.kind("gif"), r.From, r.To)
	return blob(data), err
}

func blob(data []byte) js.Value {
	return window.Get("Blob").New(window.Get("Array").Call("of", message.Array(data)))
}

func download(file js.Value, name string) {
	anchor, url := document.Call("createElement", "a"), window.Get("URL").Call("createObjectURL", file)
	anchor.Set("href", url)
	anchor.Set("download", name)
	anchor.Call("click")
	time.AfterFunc(time.Minute, func() { window.Get("URL").Call("revokeObjectURL", url) })
}
