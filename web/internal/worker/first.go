package worker

import (
	"cmp"
	"maps"
	"slices"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// A First is the first answer, which a worker words itself while the page's program is on its way.
type First struct {
	View    view.View
	Reading link.Reading
	edited  bool
}

// NewFirst reads a link. Entered is the text of n if the user has applied one since, and edited says
// whether a field has been typed in after that.
func NewFirst(views []view.View, r link.Reading, entered string, edited bool) First {
	if entered != "" {
		delete(r.Faults, "t")
		r.State, r.Faults["n"] = r.State.Set("n", entered)
		r.Texts["n"] = entered
	}
	i := slices.IndexFunc(views, func(v view.View) bool { return v.Puzzle() == r.State.Puzzle })
	return First{views[i], r, edited}
}

// Request is for the answer. There is none if the link is at fault.
func (f First) Request() (r view.Request, ok bool) {
	for key, fault := range f.Reading.Faults {
		if fault != nil && f.Reading.State.Needs(key) {
			return r, false
		}
	}
	return view.Request{State: f.Reading.State.WithView(scene.Auto), Viewport: scene.Viewport{W: 64, H: 64}, Quiet: true}, true
}

// Words fills the slots of the question, and those of the answer as far as a reply has it.
func (f First) Words(reply view.Reply) display.Display {
	d, r := display.Display{}, f.Reading
	f.View.Label(d, r.State, display.Name(r.State.N))
	d.Set(display.Body, "data-view", string(r.State.Puzzle))
	d.Press("puzzle-"+string(r.State.Puzzle), true)
	d.Set("n", display.Default, cmp.Or(r.Texts["n"], display.Typed(r.State.N)))
	d.Flag("result", "data-edited", f.edited)
	d.Flag("check", "disabled", true) // only the page's program can check an answer
	errors := display.ErrorText(r.Faults, reply.Failure)
	d.Text("error", errors)
	if errors == "" {
		d.Answer("…")
	} else {
		d.Answer("No answer")
	}
	if found := reply.Found; found != nil {
		found.Words(d, r.State)
		if f.edited {
			d.Set("answer", "data-value", "")
		} else {
			d.Set("answer", "data-value", found.Answer)
		}
	}
	why.Label(d, r.State, errors != "")
	maps.DeleteFunc(d, func(slot display.Slot, _ string) bool { return slot.Part == display.Rows || slot.Part == display.Marks })
	return d
}
