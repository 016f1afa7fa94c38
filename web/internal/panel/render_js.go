package panel

import (
	"strings"
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/display"
)

// A renderer keeps the document equal to a Display, touching only the slots that change.
type renderer struct {
	shown    display.Display
	commits  int
	elements map[string]js.Value
}

func (r *renderer) show(d display.Display, commits int) {
	for slot := range r.shown {
		if _, kept := d[slot]; !kept {
			r.fill(slot, "")
		}
	}
	faulty := js.Null()
	for slot, value := range d {
		// A commit also resets the fields that the user has typed in.
		if old, ok := r.shown[slot]; !ok || old != value || commits != r.commits && slot.Part == display.Value {
			if r.fill(slot, value); slot.Part == "aria-invalid" {
				faulty = r.element(slot.ID)
			}
		}
	}
	if faulty.Truthy() {
		reveal(faulty)
	}
	r.shown, r.commits = d, commits
}

func (r *renderer) element(id string) js.Value {
	if r.elements == nil {
		r.elements = map[string]js.Value{display.Body: body}
	}
	if _, ok := r.elements[id]; !ok {
		r.elements[id] = byID(id)
	}
	return r.elements[id]
}

func (r *renderer) fill(slot display.Slot, value string) {
	switch e := r.element(slot.ID); {
	case slot.Part == display.Text:
		e.Set("textContent", value)
	case slot.Part == display.Value:
		e.Set("value", value)
	case slot.Part == display.Shown:
		e.Set("hidden", value == "")
	case slot.Part == display.Rows:
		fillRows(e, display.ReadList(value))
	case slot.Part == display.Marks:
		fillMarks(e, display.ReadList(value))
	case strings.HasPrefix(slot.Part, "--"):
		e.Get("style").Call("setProperty", slot.Part, value)
	case value == "":
		e.Call("removeAttribute", slot.Part)
	default:
		e.Call("setAttribute", slot.Part, value)
	}
}

// unfold opens the fold that holds an element, if one does.
func unfold(e js.Value) {
	if fold := e.Call("closest", "details"); fold.Truthy() {
		fold.Set("open", true)
	}
}

// reveal brings an element into sight.
func reveal(e js.Value) {
	unfold(e)
	how := window.Get("Object").New()
	how.Set("block", "nearest")
	e.Call("scrollIntoView", how)
}

func fillRows(table js.Value, rows []display.Row) {
	table.Call("replaceChildren")
	for _, row := range rows {
		tr := create("tr", table)
		if tr.Set("className", row.Class); row.Class == "swatch" {
			tr.Get("style").Call("setProperty", "--colour", row.Arg)
		} else {
			tr.Call("setAttribute", "data-arg", row.Arg)
		}
		for _, cell := range row.Cells {
			create("td", tr).Set("textContent", cell)
		}
	}
}

func fillMarks(track js.Value, marks []display.Row) {
	track.Call("replaceChildren")
	for _, mark := range marks {
		span := create("span", track)
		span.Set("className", mark.Class)
		span.Set("textContent", mark.Cells[0])
		span.Get("style").Call("setProperty", "--from", mark.Cells[1])
		span.Get("style").Call("setProperty", "--to", mark.Cells[2])
	}
}
