package panel

import (
	"cmp"
	"context"
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/export"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// An exportDialog is the Export dialog. Each of its tabs has forms, which name their format in data-format.
type exportDialog struct {
	tab           string
	suggested     view.Shown // what the ranges were suggested for
	saving        *saving    // nil while no file is being made
	cancelPreview context.CancelFunc
}

// rangeFields is how the ids of a format's kind and range begin. Both formats of a film have the same fields.
var rangeFields = map[string]string{"video": "gif", "gif": "gif", "csv": "csv"}

func value(id string) string { return byID(id).Get("value").String() }

func checked(id string) bool { return byID(id).Get("checked").Bool() }

func (p *page) listenToExports() {
	p.on(byID("export"), "click", func(js.Value) {
		if p.exportDialog.saving != nil && (p.mounted() || p.x.Answer() == "") {
			showDialog("export-sheet") // for its progress and Cancel
			return
		}
		if p.x.State().Explains() && p.exportDialog.tab != "embed" { // only these two can take a page of the walk-through
			p.exportDialog.tab = "picture"
		}
		p.x.Export(func() { p.openExports(p.exportDialog.tab) })
	})
	p.on(byID("save-start"), "click", func(js.Value) {
		p.x.ExportFiles(func() {
			p.openExports("data")
			go p.export("start")
		})
	})
	p.on(byID("export-tabs"), "click", func(event js.Value) {
		switch tab := data(event, "shows"); {
		case tab == "":
		case tab != "embed" && tab != "picture" && p.x.State().Explains():
			p.x.ExportFiles(func() { p.openExports(tab) })
		default:
			p.showTab(tab)
		}
	})
	p.on(byID("export-sheet"), "close", func(js.Value) { p.showPreview() }) // a file that is being made goes on
	p.on(byID("export-cancel"), "click", func(js.Value) {
		if s := p.exportDialog.saving; s != nil && time.Since(s.began) > doubleTap {
			s.cancel()
		}
	})
	for _, format := range []string{"gif", "csv"} {
		p.on(byID(format+"-kind"), "change", func(js.Value) {
			p.suggest(format)
			p.showPreview()
		})
	}
	p.on(byID("png-preset"), "input", func(js.Value) { byID("png-size").Set("value", value("png-preset")) })
	p.on(byID("png-size"), "input", func(js.Value) {
		preset := byID("png-preset")
		preset.Set("value", value("png-size"))
		preset.Set("selectedIndex", max(preset.Get("selectedIndex").Int(), 0)) // the first stands for any other size
	})
	p.on(byID("drawing"), "input", func(js.Value) { p.showPreview() })
	p.on(byID("embed-form"), "change", func(js.Value) { p.showEmbed() })
	p.on(byID("copy-embed"), "click", func(js.Value) {
		showExportStatus(localWarning(), "")
		copyText(byID("copy-embed"), value("embed-html"))
	})
}

func (p *page) openExports(tab string) {
	shown, last := p.x.Shown(), p.exportDialog.suggested
	showDialog("export-sheet")
	if shown.State.Puzzle != last.State.Puzzle {
		byID("gif-kind").Call("replaceChildren", byID("films-"+string(shown.State.Puzzle)).Get("content").Call("cloneNode", true))
	}
	if !shown.State.SameStep(last.State) || last.State.Explains() || shown.State.Hidden != last.State.Hidden || !bigint.Equal(shown.Step, last.Step) {
		p.suggest("gif")
		p.suggest("csv")
	}
	p.exportDialog.suggested = shown
	noEncoder := !window.Get("VideoEncoder").Truthy()
	byID("save-video").Set("disabled", noEncoder)
	byID("no-encoder").Set("hidden", !noEncoder)
	p.showTab(cmp.Or(tab, "picture"))
}

func (p *page) showTab(tab string) {
	p.exportDialog.tab = tab
	byID("export-sheet").Call("setAttribute", "data-tab", tab)
	for _, button := range all("#export-tabs button") {
		button.Call("setAttribute", "aria-pressed", button.Get("dataset").Get("shows").String() == tab)
	}
	// An earlier preview may be of another game, or of a winner that has been hidden since.
	for _, canvas := range all("#preview canvas") {
		canvas.Call("remove")
	}
	showExportStatus("", "")
	p.showEmbed()
	p.showPreview()
}

func (p *page) showEmbed() {
	s := p.x.Link()
	var keys string
	if checked("embed-fly") {
		keys = "&play=fly"
	} else if checked("embed-play") {
		keys = "&play=1"
	}
	if !checked("embed-card") {
		keys += "&card=0"
	}
	byID("embed-html").Set("value", export.Embed(address(s), document.Get("title").String(), keys))
	byID("embed-form").Set("hidden", !s.Start.FitsLink())
}

// order reads the dialog's fields.
func (p *page) order(format string) (o export.Order) {
	if fields := rangeFields[format]; fields != "" {
		o = p.x.Order(format, value(fields+"-kind"))
		o.First, o.Last = value(fields+"-from"), value(fields+"-to")
	} else {
		o = p.x.Order(format, "")
	}
	o.Layers = export.Layers{Caption: checked("with-caption"), Ant: checked("with-ant"), Grid: checked("with-grid")}
	o.Size, o.Length = value("film-size"), value("film-seconds")
	if format == "png" {
		o.Size = value("png-size")
	}
	return o
}

// suggest fills in the range of a format's kind, or hides it if that kind has none.
func (p *page) suggest(format string) {
	o := p.order(format)
	byID(format+"-from").Get("parentElement").Set("hidden", !o.Ranged())
	if o.Ranged() {
		byID(format+"-from").Set("value", display.Typed(o.From))
		byID(format+"-to").Set("value", display.Typed(o.To))
	}
}
