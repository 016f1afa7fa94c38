package ant

import (
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// Offer implements view.Controls. Files are of the step on screen, which may be short of the state's.
func (c *controls) Offer(format, kind string) view.Offer {
	shown := c.Shown()
	o := view.Offer{Name: shown.State.FileName()}
	switch format {
	case "start":
		return view.Offer{Name: o.Name + "-start", Task: saving(facts.SaveTask{Start: true}), Extension: "rle"}
	case "png":
		o.Name += "-" + link.InName(shown.Step)
		return o
	case "rle", "txt":
		o.Name, o.Task = o.Name+"-"+link.InName(shown.Step), saving(facts.SaveTask{Text: format == "txt"})
		return o
	case "proof":
		o.Name, o.Extension, o.Exporter = o.Name+"-"+link.InName(shown.Step)+"-proof", "go", true
		o.Task = func(_, _ *big.Int) view.Task { return &view.ProofTask{} }
		return o
	case "csv":
		o.Name, o.Task = o.Name+"-counts", view.Table("")
	default:
		o.Film = view.Film(kind)
	}
	o.From, o.To = new(big.Int), shown.Step
	if o.To.Sign() == 0 {
		o.To = bigint.Min(shown.State.N, big.NewInt(11000))
	}
	switch o.Film {
	case view.Grow:
		o.Name += "-grow-" + link.InName(o.To)
		return o
	case view.Flight:
		o.Name += "-flight-" + link.InName(shown.Step)
		return o
	case view.Dive, view.Origin:
		o.Name += "-dive-" + link.InName(shown.Step)
		return o
	}
	if o.To.Cmp(big.NewInt(view.MostRows)) >= 0 {
		o.From = bigint.Plus(o.To, -200)
	}
	o.Check = func(from, to *big.Int) (first, last *big.Int, err error) {
		// A film has no limit of time, so it must not set out for a step that it may never reach.
		reach := bigint.Max(shown.Step, big.NewInt(filmReach))
		if f, ok := shown.Facts.(*facts.Facts); ok && o.Film != "" && f.Settled == ant.Simulated && to.Cmp(reach) > 0 {
			err = fmt.Errorf("no pattern is known for this ant, so a film ends at step %s at the latest", number.Brief(reach))
		}
		return from, to, err
	}
	return o
}

// filmReach is the steps that a film may simulate, unless the page shows a later one.
const filmReach = 1e9

func saving(task facts.SaveTask) func(_, _ *big.Int) view.Task {
	return func(_, _ *big.Int) view.Task { return &task }
}
