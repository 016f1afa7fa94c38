package explorer

import (
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// A form holds the text of fields, by the key of the link that each stands for. A field without one shows the state's value.
type form map[string]field

type field struct {
	text    string // as it was typed or linked, and applied
	applied bool
	fault   error // why text is invalid. The state then keeps its last valid value.
	draft   string
	edited  bool // draft is typed, and not yet applied
}

func formOf(r link.Reading) form {
	f := form{}
	for _, key := range r.State.Fields() {
		text, linked := r.Texts[key]
		if key == "n" && text == number.Short(r.State.N) { // the page's own spelling, which is made for links
			text = display.Powers(display.Typed(r.State.N))
		}
		f[key] = field{text: text, applied: linked}
	}
	for key, fault := range r.Faults {
		f[key] = field{text: r.Texts[key], applied: true, fault: fault}
	}
	return f
}

// keep drops the texts whose values change from one state to the next.
func (f form) keep(was, is link.State) {
	maps.DeleteFunc(f, func(key string, _ field) bool { return !was.Agrees(key, is) })
}

// blocked reports whether some input that the answer depends on is at fault.
func (e *Explorer) blocked() bool { return e.needed(func(f field) bool { return f.fault != nil }) }

// edited reports whether some field that the answer depends on has a draft.
func (e *Explorer) edited() bool { return e.needed(func(f field) bool { return f.edited }) }

func (e *Explorer) needed(is func(field) bool) bool {
	for key, f := range e.form {
		if is(f) && e.state.Needs(key) {
			return true
		}
	}
	return false
}

// Draft notes the text of a field while it is being typed.
func (e *Explorer) Draft(key, text string) {
	if key == "check" { // the verdict was of another number
		e.checked = nil
	}
	if !slices.Contains(e.state.Fields(), key) {
		return
	}
	e.PauseForTyping()
	f := e.form[key]
	f.draft, f.edited = text, text != e.appliedText(key)
	e.form[key] = f
}

// Enter implements view.Page. The drafts of the other fields are applied with it: together they are one question.
func (e *Explorer) Enter(key, text string) bool {
	e.applyWith(map[string]string{key: text})
	return e.form[key].fault == nil
}

// apply applies the drafts.
func (e *Explorer) apply() { e.applyWith(map[string]string{}) }

func (e *Explorer) applyWith(texts map[string]string) {
	for key, f := range e.form {
		if _, given := texts[key]; f.edited && !given && strings.TrimSpace(f.draft) != "" {
			texts[key] = f.draft
		}
		f.edited = false
		e.form[key] = f
	}
	if len(texts) > 0 {
		e.skipOpening()
	}
	next, applied, asked := e.state, form{}, false
	for _, key := range e.state.Fields() {
		if text, ok := texts[key]; ok {
			var fault error
			next, fault = next.Type(key, text)
			applied[key] = field{text: text, applied: true, fault: fault}
			asked = asked || fault == nil && key != "t" && key != "elf"
		}
	}
	if len(applied) == 0 {
		return
	}
	e.Pause()
	if asked {
		e.PushState(next)
		delete(e.form, "t")
		delete(e.form, "view")
	} else if t, typed := applied["t"]; typed && t.fault == nil {
		e.GoTo(next.T)
	}
	s := e.state
	s.Elf = next.Elf
	e.setState(s)
	maps.Copy(e.form, applied)
}

// Restore implements view.Page.
func (e *Explorer) Restore(key string) { delete(e.form, key) }

// Text implements view.Page.
func (e *Explorer) Text(key string) (text string, unapplied bool) {
	f := e.form[key]
	if f.edited {
		return f.draft, true
	}
	return e.appliedText(key), f.fault != nil
}

func (e *Explorer) appliedText(key string) string {
	if f := e.form[key]; f.applied {
		return f.text
	}
	s := e.state
	v := map[string]*big.Int{"n": s.N, "t": s.T, "elf": s.Elf}[key]
	if v == nil {
		return map[string]string{"rule": s.Rule, "starts": s.Starts, "wrap": s.Start.Wrap.String()}[key]
	}
	name, typed := e.names.Of(v)
	if e.player.playing && key != "elf" { // it is not to be edited, and may have 10,000 digits
		return name
	}
	return typed
}

// Field implements view.Page.
func (e *Explorer) Field(d display.Display, id, key string) {
	text, _ := e.Text(key)
	d.Set(id, display.Value, text)
	d.Flag(id, "aria-invalid", e.form[key].fault != nil)
}
