package link

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
)

const (
	longestValue = 20000
	// cellsLeftOut stands in an address for cells that do not fit, so that it never opens as a blank start.
	cellsLeftOut = "file"
)

var keys = []string{"view", "rule", "n", "t", "cells", "heading", "state", "period", "elf", "layout", "hide", "camera", "from", "x", "y", "zoom", "embed", "play", "family", "filter", "order", "at"}

// A Reading is what a link says.
type Reading struct {
	State  State             // a faulty key has its default
	Texts  map[string]string // each known key's value as written; empty if there is no link
	Faults map[string]error  // by key; those of heading and state count as the cells'
	Note   string            // why the camera is not the link's

	Play bool // the page starts playing
}

// Read reads the parts of an address after ? and after #.
// Where the address leaves its cells out, kept supplies them, if this browser still has them.
func Read(query, fragment, kept string) Reading {
	values := split(fragment)
	if len(values) == 0 {
		values = split(query)
	}
	r := Reading{State: Default(Ant), Texts: values, Faults: map[string]error{}}
	r.Play = on(values["play"])
	if view := Puzzle(strings.ToLower(values["view"])); dialects[view] != nil {
		r.State = Default(view)
	} else if view != "" {
		r.Faults["view"] = fmt.Errorf("the link's view %.20q is unknown: choose Ant, Elves or Rules", view)
	}
	var err error
	for _, key := range r.State.Fields() {
		// The range of t and of elf is not known while n is not.
		if text, ok := values[key]; ok && r.Faults["n"] == nil {
			if r.State, err = r.State.Set(key, text); err != nil {
				r.Faults[key] = err
			}
		}
	}
	r.State.dialect().read(&r, kept)
	if r.State, err = r.State.withCamera(values); err != nil {
		r.Note = fmt.Sprintf("The link's camera is damaged (%v), so this is the usual view.", err)
	}
	return r
}

func on(flag string) bool { return flag != "" && flag != "0" && !strings.EqualFold(flag, "false") }

// split gives the known keys' values. It is not url.ParseQuery, where + is a space and a bad value is dropped.
func split(part string) map[string]string {
	values := map[string]string{}
	for pair := range strings.SplitSeq(strings.TrimLeft(part, "#?"), "&") {
		key, value, ok := strings.Cut(pair, "=")
		if ok && slices.Contains(keys, key) {
			values[key] = unescape(value)
		}
	}
	return values
}

// Fragment is the part of the state's link after #.
func (s State) Fragment() string {
	pairs := []string{"view=" + string(s.Puzzle)}
	add := func(key, value string) {
		if value != "" {
			pairs = append(pairs, key+"="+escape(value))
		}
	}
	addIf := func(wanted bool, key, value string) {
		if wanted {
			add(key, value)
		}
	}
	usual := Default(s.Puzzle)
	addIf(s.Rule != usual.Rule, cmp.Or(s.dialect().ruleKey, "rule"), s.Rule)
	addIf(!bigint.Equal(s.N, usual.N), "n", number.Short(s.N))
	if !bigint.Equal(s.T, s.WithN(s.N).T) {
		add("t", number.Short(s.T))
	}
	addIf(s.Start.FitsLink(), "cells", s.Start.Cells)
	addIf(!s.Start.FitsLink(), "cells", cellsLeftOut)
	addIf(s.Start.Heading != ant.North, "heading", s.Start.Heading.String())
	addIf(s.Start.State != 0, "state", strconv.Itoa(int(s.Start.State)))
	addIf(s.Period, "period", "1")
	if s.Elf != nil {
		add("elf", number.Short(s.Elf))
	}
	addIf(s.Closed, "layout", "closed")
	addIf(s.Hidden, "hide", "1")
	s.writeListing(add)
	s.writeCamera(add)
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

// unescape keeps a stray %, so that the value's own parser names it. Package url would add to the download.
func unescape(value string) string {
	pieces := strings.Split(value, "%")
	plain := []byte(pieces[0])
	for _, piece := range pieces[1:] {
		if c, err := strconv.ParseUint(piece[:min(2, len(piece))], 16, 8); err == nil && len(piece) >= 2 {
			plain = append(append(plain, byte(c)), piece[2:]...)
		} else {
			plain = append(append(plain, '%'), piece...)
		}
	}
	return string(plain)
}
