package panel

import (
	"strings"
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/display"
)

// A renderer keeps the document equal to a Display, touching only the slots that change.
type renderer struct {
	shown    display.Display
	elements map[string]js.Value
	watched  js.Value // is kept in sight until the page is ready, since it may yet grow

	submitted js.Value // the form whose Enter is being handled
	alertHome js.Value // stands in for #error while that is beside a field
}

// typed notes what the user has put into a control, so that it is corrected if the next Display differs.
func (r *renderer) typed(control js.Value) {
	r.shown.Set(control.Get("id").String(), display.Value, control.Get("value").String())
}

func (r *renderer) show(d display.Display) {
	focused := js.Null()
	change := func(slot display.Slot, value string) {
		if (slot.Part == display.Shown || slot.Part == "disabled") && !focused.Truthy() {
			focused = document.Get("activeElement")
		}
		r.fill(slot, value)
		if slot.Part == "aria-invalid" && value != "" && !body.Call("hasAttribute", "data-embed").Bool() {
			r.reveal(r.element(slot.ID))
		}
	}
	for slot := range r.shown {
		if _, kept := d[slot]; !kept {
			change(slot, "")
		}
	}
	for slot, value := range d {
		if old, ok := r.shown[slot]; !ok || old != value {
			change(slot, value)
		}
	}
	was := r.shown
	r.shown = d
	if text := d.Get("error", display.Text); text != was.Get("error", display.Text) || r.submitted.Truthy() {
		r.placeAlert(text != "")
	}
	r.submitted = js.Null()
	if view := was.Get(display.Body, "data-view"); view != "" && view != d.Get(display.Body, "data-view") {
		keepFocus()
	}
	if focused.Truthy() {
		passFocus(focused)
	}
	if r.watched.Truthy() {
		r.watched.Call("scrollIntoView", map[string]any{"block": "nearest"})
		if d.Get(display.Body, "data-state") != "working" || d.Get("work", display.Shown) != "" {
			r.watched = js.Null()
		}
	}
}

// placeAlert puts an error under the field that has just caused it, if that is in a fold, far from the alert's usual place.
func (r *renderer) placeAlert(failed bool) {
	r.returnAlert()
	if !failed || !r.submitted.Truthy() {
		return
	}
	if row := r.submitted.Call("closest", "details > *"); row.Truthy() {
		r.alertHome = document.Call("createComment", "")
		byID("error").Call("before", r.alertHome)
		row.Call("after", byID("error"))
		r.keepInSight(byID("error"))
	}
}

// returnAlert puts the alert back in its usual place.
func (r *renderer) returnAlert() {
	if r.alertHome.Truthy() {
		r.alertHome.Call("replaceWith", byID("error"))
		r.alertHome = js.Null()
	}
}

// keepFocus gives the focus to the picture if a change of view has hidden the control that had it.
func keepFocus() {
	if document.Get("activeElement").Call("getClientRects").Length() == 0 {
		byID("stage").Call("focus")
	}
}

// passFocus moves the focus from a control that has gone or been disabled to the first usable one of its data-focus-fallback.
func passFocus(from js.Value) {
	usable := func(e js.Value) bool { return !e.Call("closest", "[hidden], :disabled").Truthy() }
	if fallbacks := from.Get("dataset").Get("focusFallback"); fallbacks.Truthy() && !usable(from) {
		for id := range strings.FieldsSeq(fallbacks.String()) {
			if usable(byID(id)) {
				byID(id).Call("focus")
				return
			}
		}
	}
}

// keepInSight scrolls to an element with the next rendering.
func (r *renderer) keepInSight(e js.Value) { r.watched = e }

// reveal also opens the fold that holds it, and More.
func (r *renderer) reveal(e js.Value) {
	if more := e.Call("closest", ".more"); more.Truthy() && more.Call("getClientRects").Length() == 0 {
		showMore(true)
	}
	if fold := e.Call("closest", "details"); fold.Truthy() {
		fold.Set("open", true)
	}
	r.keepInSight(e)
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
		setText(e, value)
	case slot.Part == display.Value:
		e.Set("value", value)
	case slot.Part == display.Shown:
		e.Set("hidden", value == "")
	case slot.Part == display.Rows:
		fillRows(e, display.ReadList(value))
	case slot.Part == display.Marks:
		fillMarks(e, display.ReadList(value))
	case slot.Part == display.Key:
		fillKey(e, display.ReadList(value))
	case strings.HasPrefix(slot.Part, "--"):
		e.Get("style").Call("setProperty", slot.Part, value)
	case value == "":
		e.Call("removeAttribute", slot.Part)
	default:
		e.Call("setAttribute", slot.Part, value)
	}
}

// setText lets a long number break only after a comma, and only if it is longer than a line.
func setText(e js.Value, text string) {
	pieces := display.Pieces(text)
	e.Set("textContent", pieces[0])
	for i := 1; i < len(pieces); i += 2 {
		number := create("span", e)
		number.Set("className", "number")
		for group := range strings.SplitAfterSeq(pieces[i], ",") {
			number.Call("append", group, document.Call("createElement", "wbr"))
		}
		e.Call("append", pieces[i+1])
	}
}

func fillRows(table js.Value, rows []display.Row) {
	table.Call("replaceChildren")
	for _, row := range rows {
		tr := create("tr", table)
		tr.Set("className", row.Class)
		if row.Class == "swatch" {
			tr.Get("style").Call("setProperty", "--colour", row.Arg)
		} else {
			tr.Call("setAttribute", "data-arg", row.Arg)
		}
		for _, cell := range row.Cells {
			setText(create("td", tr), cell)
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

// fillKey keeps the buttons that are there, so that one which has just been tapped keeps the focus.
func fillKey(key js.Value, entries []display.Row) {
	buttons := key.Get("children")
	for buttons.Length() > len(entries) {
		key.Get("lastChild").Call("remove")
	}
	for i, entry := range entries {
		if i == buttons.Length() {
			button := create("button", key)
			for _, tag := range []string{"i", "span", "i", "small"} {
				create(tag, button)
			}
		}
		button := buttons.Index(i)
		parts := button.Get("children")
		button.Set("className", entry.Class)
		button.Set("disabled", entry.Arg == "")
		button.Set("title", entry.Cells[4])
		button.Call("setAttribute", "aria-label", entry.Cells[4])
		button.Call("setAttribute", "data-arg", entry.Arg)
		parts.Index(0).Get("style").Call("setProperty", "--colour", entry.Cells[0])
		parts.Index(1).Set("textContent", entry.Cells[1])
		parts.Index(2).Get("style").Call("setProperty", "--colour", entry.Cells[2])
		parts.Index(3).Set("textContent", entry.Cells[3])
	}
}
