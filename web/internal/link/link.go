package link

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
)

const longestValue = 20000

// A Reading is what a link says.
type Reading struct {
	State  State             // a faulty key has its default
	Texts  map[string]string // each known key's value as written; empty if there is no link
	Faults map[string]error  // by key; those of heading and state count as the cells'
	Note   string            // about a lenient key that is left out

	Play, Fly bool // the page starts playing, or with the flight

	keptCells string
}

// Read reads the parts of an address after ? and after #.
// Where the address leaves its cells out, kept supplies them, if this browser still has them.
func Read(query, fragment, kept string) Reading {
	values := split(fragment)
	if len(values) == 0 {
		values = split(query)
	}
	r := Reading{State: Default(Ant), Texts: values, Faults: map[string]error{}, Play: on(values["play"]), keptCells: kept}
	r.Fly = strings.EqualFold(values["play"], "fly")
	if view := Puzzle(strings.ToLower(values["view"])); keys[view] != nil {
		r.State = Default(view)
	} else if view != "" {
		r.Faults["view"] = fmt.Errorf("the link's view %.20q is unknown: choose Ant, Elves or More ants", view)
	}
	if family, ok := values["family"]; ok && r.State.Puzzle == Rules {
		values["rule"] = family
	}
	for _, k := range keys[r.State.Puzzle] {
		switch err := r.read(k); {
		case err != nil && k.lenient:
			r.Note = strings.TrimSpace(r.Note + "\n" + display.Sentence(err))
		case err != nil:
			r.Faults[k.name] = err
		}
	}
	if ant.CheckTyped(values["rule"]) != nil && r.Faults["rule"] == nil { // its field shows what can be typed back
		values["rule"] = r.State.Rule
	}
	return r
}

func (r *Reading) read(k key) (err error) {
	switch text, given := r.Texts[k.name]; {
	case k.readGroup != nil:
		err = k.readGroup(r)
	case (k.name == "t" || k.name == "elf") && r.Faults["n"] != nil: // their range is not known while n is not
	case given && k.read != nil:
		r.State, err = r.State.Set(k.name, text)
	}
	return err
}

// known reports whether any view has a key.
func known(name string) bool {
	for puzzle := range keys {
		if (State{Puzzle: puzzle}).key(name) != nil {
			return true
		}
	}
	return slices.Contains(pageKeys, name)
}

func on(flag string) bool { return flag != "" && flag != "0" && !strings.EqualFold(flag, "false") }

// split gives the known keys' values. It is not url.ParseQuery, where + is a space and a bad value is dropped.
func split(part string) map[string]string {
	values := map[string]string{}
	for pair := range strings.SplitSeq(strings.TrimLeft(part, "#?"), "&") {
		key, value, ok := strings.Cut(trimAmp(pair), "=")
		if ok && known(key) {
			values[key] = unescape(value)
		}
	}
	return values
}

// trimAmp drops what is left of "&amp;", in a link that was copied from HTML, or escaped for it more than once.
func trimAmp(pair string) string {
	for strings.HasPrefix(pair, "amp;") {
		pair = pair[len("amp;"):]
	}
	return pair
}

// Fragment is the part of the state's link after #.
func (s State) Fragment() string {
	pairs := []string{"view=" + string(s.Puzzle)}
	if s.Explains() { // the link holds the user's own step and camera, and not the scene's
		s.T, s.Camera = s.Why.T, s.Why.Camera
	}
	for _, k := range keys[s.Puzzle] {
		if text := k.write(s); text != "" {
			pairs = append(pairs, k.name+"="+escape(text))
		}
	}
	return strings.Join(pairs, "&")
}

// escape leaves A-Za-z0-9.+- alone, which chat programs and Markdown pass on unharmed.
func escape(value string) string {
	var escaped []byte
	for _, c := range []byte(value) {
		if 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '.' || c == '+' || c == '-' {
			escaped = append(escaped, c)
		} else {
			escaped = fmt.Appendf(escaped, "%%%02X", c)
		}
	}
	return string(escaped)
}

// unescape leaves a value with a stray % as it is, so that the value's own parser names the fault.
func unescape(value string) string {
	if plain, err := url.PathUnescape(value); err == nil {
		return plain
	}
	return value
}
