package explorer

import (
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// Draft notes the text of a field while it is being typed.
func (e *Explorer) Draft(key, text string) {
	if e.drafts[key] = text; strings.TrimSpace(text) == "" {
		delete(e.drafts, key)
	}
}

// pose applies n or the rule, and with it any draft of the other: the two are one question.
func (e *Explorer) pose(key, text string) {
	e.Pause()
	e.Save()
	e.drafts[key] = text
	next, changed := e.state, false
	for _, key := range []string{"n", "rule"} {
		text, typed := e.drafts[key]
		if !typed {
			continue
		}
		e.forget(key)
		e.texts[key] = text
		if s, err := next.Set(key, text); err != nil {
			e.faults[key] = err
		} else {
			next, changed = s, true
		}
	}
	if e.commit(); changed {
		e.forget("t", "elf", "view")
		e.push(next)
	}
}

// enter applies the text of the field for the step or for the elf.
func (e *Explorer) enter(key, text string) {
	e.Pause()
	e.commit()
	next := e.state
	var err error
	switch {
	case key == "elf" && strings.TrimSpace(text) == "":
		next.Elf = nil
	case key == "t" && next.Puzzle == link.Ant:
		next.T, err = number.Parse(text) // past n it raises n
	default:
		next, err = next.Set(key, text)
	}
	switch {
	case err != nil:
		e.Save()
		e.texts[key], e.faults[key] = text, err
	case key == "t":
		e.goTo(next.T)
	default:
		e.choose(next.Elf)
		if e.shows() && next.Elf != nil && e.frame.Ring.Radius < 7 { // its number is too small to read from here
			e.pointer.flyTo = scene.Elf
		}
	}
}

// restore puts a field back to what the state holds.
func (e *Explorer) restore(key string) {
	e.forget(key)
	e.commit()
	e.urgent = true
}

// forget drops the text of fields, and its faults.
func (e *Explorer) forget(keys ...string) {
	for _, key := range keys {
		delete(e.texts, key)
		delete(e.drafts, key)
		delete(e.faults, key)
	}
}

// commit has every field written afresh.
func (e *Explorer) commit() {
	e.commits++
	clear(e.drafts)
}

// Commits counts the times that fields were applied, after each of which half-typed text in the others is dropped.
func (e *Explorer) Commits() int { return e.commits }

func (e *Explorer) showFields(d display.Display) {
	s := e.state
	field := func(id, key string, v *big.Int) {
		text, typed := e.texts[key]
		if !typed && v != nil {
			if text = e.name(v); strings.Contains(text, "…") && (!e.player.playing || id == "elf") {
				text = e.typed(id, v)
			}
		}
		d.Set(id, display.Value, text)
		d.Flag(id, "aria-invalid", e.faults[key] != nil)
	}
	field("n", "n", s.N)
	field("t", "t", s.T)
	if s.Puzzle == link.Elves {
		field("elf", "elf", s.Elf)
	}
	rule, typed := e.texts["rule"]
	if !typed {
		rule = s.Rule
	}
	id := "rule"
	if s.Puzzle == link.Elves {
		counting := counts(s) || e.faults["rule"] != nil
		d.Press("rule-left", !counting && s.Rule == "left")
		d.Press("rule-across", !counting && s.Rule == "across")
		d.Press("rule-k", counting)
		if d.Flag("k-form", display.Shown, counting); !counting {
			return
		}
		id = "k"
	}
	d.Set(id, display.Value, rule)
	d.Flag(id, "aria-invalid", e.faults["rule"] != nil)
}

// counts reports whether a state's rule is a k.
func counts(s link.State) bool {
	return s.Puzzle == link.Elves && s.Rule != "left" && s.Rule != "across"
}

// name is display.Name, remembered: a number of 10,000 digits takes a millisecond or so to write.
func (e *Explorer) name(n *big.Int) string {
	name, ok := e.names[n]
	if !ok {
		if e.names == nil || len(e.names) > 32 {
			e.names = map[*big.Int]string{}
		}
		name = display.Name(n)
		e.names[n] = name
	}
	return name
}

// typed is display.Typed, remembered for each field.
func (e *Explorer) typed(id string, v *big.Int) string {
	if e.spellings == nil {
		e.spellings = map[string]spelling{}
	}
	if e.spellings[id].of != v {
		e.spellings[id] = spelling{v, display.Typed(v)}
	}
	return e.spellings[id].text
}

type spelling struct {
	of   *big.Int
	text string
}
