package link

import (
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// An effect says how much changes when a key does. Each includes those after it.
type effect int

const (
	onJob   effect = iota // the solver starts afresh
	onStep                // the same job is asked about another step
	onFacts               // the worker finds other facts, or another frame, for the same step
	onLook                // only the page is concerned
)

// A key is one key of a view's links. Reading, writing and comparing states all follow the table of keys.
type key struct {
	name    string
	effect  effect
	inField bool // it can also be typed, in a field
	// An optional key may be at fault while the answer still stands.
	optional bool

	// read applies the key's text. It is called only if the link has the key, and on an error the state stays as it was.
	read func(s *State, text string) error
	// readGroup takes the place of read where several keys make one value. The group's first key has it, and the
	// others are only written. It is always called.
	readGroup func(r *Reading) error
	// A lenient key's error is only a note: the page opens with the default.
	lenient bool
	// write gives the key's text, which is empty for the default.
	write func(s State) string
	// same compares two states. Without it their texts are compared, which is too slow for long numbers.
	same func(a, b State) bool
}

// keys is the table of each view's keys, in the order in which they are read and written.
var keys map[Puzzle][]key

// The table's functions use the table, so it cannot be the variable's initial value.
func init() {
	rule := func(read func(*State, string) error) key {
		return key{name: "rule", effect: onJob, inField: true, read: read, write: writeRule, same: sameRule}
	}
	camera := key{name: "camera", effect: onLook, readGroup: readCamera, lenient: true, write: writeView,
		same: func(a, b State) bool { return a.Camera.Same(b.Camera) }}
	speed := key{name: "speed", effect: onLook, read: readSpeed, lenient: true, write: func(s State) string { return s.Speed }}
	// The ant's words name its colours, so they are found again under another palette.
	palette := func(e effect) key {
		return key{name: "palette", effect: e, read: readPalette, lenient: true, write: func(s State) string { return s.Palette }, same: samePalette}
	}
	// It comes last, since opening the walk-through sets the step and the camera aside.
	why := key{name: "why", effect: onStep, read: readWhy, lenient: true, write: writeWhy, same: sameWhy}
	x, y, zoom := part("x", writeX), part("y", writeY), part("zoom", writeZoom)

	keys = map[Puzzle][]key{
		Ant: {
			rule(readAntRule),
			{name: "n", effect: onStep, inField: true, read: readN, write: writeN, same: sameN},
			{name: "t", effect: onStep, inField: true, read: readT, write: writeT, same: sameT},
			{name: "cells", effect: onJob, readGroup: readStart, write: writeCells, same: func(a, b State) bool { return a.Start == b.Start }},
			part("marks", writeMarks),
			part("heading", writeHeading),
			part("state", writeAntState),
			part("ants", func(s State) string { return s.Start.Ants }),
			part("meet", func(s State) string { return s.Start.Meet.String() }),
			{name: "wrap", effect: onJob, inField: true, read: readWrap,
				write: func(s State) string { return s.Start.Wrap.String() }},
			{name: "watch", effect: onFacts, read: readWatch, lenient: true, write: writeWatch},
			flag("period", "1", onFacts, func(s State) bool { return s.Period }, func(s *State, text string) { s.Period = on(text) }),
			speed,
			palette(onFacts),
			camera, part("follow", writeFollow), part("from", writeFrom), x, y, zoom,
			why,
		},
		Elves: {
			rule(readElvesRule),
			{name: "n", effect: onJob, inField: true, read: readCircle, write: writeN, same: sameN},
			{name: "t", effect: onStep, inField: true, optional: true, read: readT, write: writeT, same: sameT},
			{name: "elf", effect: onFacts, inField: true, optional: true, read: readElf, write: writeElf,
				same: func(a, b State) bool { return bigint.Equal(a.Elf, b.Elf) }},
			flag("layout", "closed", onFacts, func(s State) bool { return s.Closed },
				func(s *State, text string) { s.Closed = strings.EqualFold(text, "closed") }),
			flag("hide", "1", onFacts, func(s State) bool { return s.Hidden }, func(s *State, text string) { s.Hidden = on(text) }),
			speed,
			palette(onLook),
			camera, x, y, zoom,
			why,
		},
		Rules: {
			// The starts come first, since they decide what the rule is.
			{name: "starts", effect: onJob, inField: true, read: readStarts, readGroup: readLinkedStarts, write: func(s State) string { return s.Starts }},
			// A family is the state's rule. It is read under both names, and written as family.
			{name: "rule", effect: onJob, inField: true, read: readListedRule,
				write: func(s State) string { return when(s.Starts != "", s.Rule) }, same: sameRule},
			part("family", func(s State) string { return when(s.Starts == "", writeRule(s)) }),
			{name: "filter", effect: onLook, read: readFilter, lenient: true, write: func(s State) string { return s.Filter }},
			{name: "order", effect: onLook, read: readOrder, lenient: true, write: func(s State) string { return s.Order }},
			{name: "at", effect: onLook, read: readPlace, write: func(s State) string { return when(s.Place > 0, strconv.Itoa(s.Place)) }},
			palette(onLook),
		},
	}
}

// pageKeys are known in every view, and are not in the table: they choose the view, or say how the page starts.
var pageKeys = []string{"view", "embed", "play"}

// part is a key that is read and compared with the first key of its group.
func part(name string, write func(State) string) key {
	return key{name: name, effect: onLook, write: write, same: func(_, _ State) bool { return true }}
}

// flag is a key that is on or off. On, it is written as text.
func flag(name, text string, e effect, get func(State) bool, set func(s *State, text string)) key {
	return key{
		name: name, effect: e,
		read:  func(s *State, text string) error { set(s, text); return nil },
		write: func(s State) string { return when(get(s), text) },
	}
}

// when is text if it is wanted, and otherwise empty.
func when(wanted bool, text string) string {
	if wanted {
		return text
	}
	return ""
}

// key finds a key of the state's view. It is nil if the view has none of that name.
func (s State) key(name string) *key {
	table := keys[s.Puzzle]
	for i := range table {
		if table[i].name == name {
			return &table[i]
		}
	}
	return nil
}

func (k *key) agree(a, b State) bool {
	if k.same != nil {
		return k.same(a, b)
	}
	return k.write(a) == k.write(b)
}

// sameUpTo reports whether two states agree in every key that has the given effect or a greater one.
func (s State) sameUpTo(least effect, o State) bool {
	if s.Puzzle == "" || s.Puzzle != o.Puzzle {
		return false
	}
	table := keys[s.Puzzle]
	for i := range table {
		if k := &table[i]; k.effect <= least && !k.agree(s, o) {
			return false
		}
	}
	return true
}

// SameJob reports whether the solver's work for one state serves the other. The zero State has no job.
func (s State) SameJob(o State) bool { return s.sameUpTo(onJob, o) }

// SameStep reports whether two states ask the same at the same time.
func (s State) SameStep(o State) bool { return s.sameUpTo(onStep, o) }

// SameMoment reports whether two states have the same facts, and differ at most in how the page shows them.
func (s State) SameMoment(o State) bool { return s.sameUpTo(onFacts, o) }

// Same reports whether two states are the same in everything.
func (s State) Same(o State) bool { return s.sameUpTo(onLook, o) }

// SameAnswer reports whether the answer to one state is told for the other.
func (s State) SameAnswer(o State) bool {
	return s.SameJob(o) && sameN(s, o) && s.Hidden == o.Hidden && (!s.Needs("t") || sameT(s.Answered(), o.Answered()))
}

// SameSpace reports whether a camera shows the same place under both states.
// Among the elves, each page of the walk-through has a circle of its own.
func (s State) SameSpace(o State) bool {
	return s.SameJob(o) && s.Closed == o.Closed && (s.Puzzle != Elves || s.Why.Page == o.Why.Page)
}

// Agrees reports whether two states are of one view, and have the same value for a key.
func (s State) Agrees(name string, o State) bool {
	k := s.key(name)
	return s.Puzzle == o.Puzzle && (k == nil || k.agree(s, o))
}

// Fields are the keys that can be typed, in the order in which they are applied.
func (s State) Fields() (names []string) {
	for _, k := range keys[s.Puzzle] {
		if k.inField {
			names = append(names, k.name)
		}
	}
	return names
}

// Needs reports whether the answer depends on a key.
func (s State) Needs(name string) bool {
	k := s.key(name)
	return k == nil || !k.optional
}

// Set checks the text of one of the Fields, and gives the state that has it. A key that the view lacks changes nothing.
func (s State) Set(name, text string) (State, error) {
	k, next := s.key(name), s
	if k == nil {
		return s, nil
	}
	if err := k.read(&next, text); err != nil {
		return s, err
	}
	return next, nil
}
