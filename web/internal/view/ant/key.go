package ant

import (
	"fmt"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
)

// This file makes the rule visible: as a key in the panel, and as a sentence about the ant's next move.

// shortKey is the most entries of a key that is always on show. A longer one waits until it is wanted.
const shortKey = 4

// A key lists a rule's entries. It is remembered, since the page is described afresh for every frame.
type key struct {
	rule    ant.Rule
	palette *palette.Palette
	entries []display.Row
}

func (k *key) update(rule ant.Rule, p *palette.Palette) {
	if k.rule == rule && k.palette == p {
		return
	}
	*k = key{rule: rule, palette: p}
	ink := func(colour uint8) string { return palette.CSS(p.Cell(colour, rule.Colours())) }
	for state := range uint8(rule.States()) {
		for c := range rule.Colours() {
			colour := uint8(c)
			nextState, nextColour, _ := rule.Step(state, colour, ant.North)
			move := moveWords(rule, state, colour)
			text, after, otherRule := move, "", ""
			title := fmt.Sprintf("On colour %d: %s, and leave colour %d", colour, move, nextColour)
			switch {
			case rule.States() > 1:
				text, after = fmt.Sprintf("in state %d: %s", state, move), fmt.Sprint("state ", nextState)
				title = fmt.Sprintf("State %d. %s in state %d", state, title, nextState)
			case rule.Colours() > 2: // the caption names colours by their numbers
				text = fmt.Sprintf("%d: %s", colour, move)
			}
			if rule.Letters() {
				otherRule, title = withNextTurn(rule, colour), title+". Tap to change the turn."
			}
			k.entries = append(k.entries, display.KeyEntry(otherRule, ink(colour), text, ink(nextColour), after, title))
		}
	}
}

// moveWords says what one entry of a rule has the ant do.
func moveWords(rule ant.Rule, state, colour uint8) string {
	var ways []string
	for _, heading := range rule.Exits(state, colour, ant.North) {
		ways = append(ways, turnWords(rule, heading))
	}
	switch len(ways) {
	case 0:
		return "halt"
	case 1:
		return ways[0]
	}
	return "split: " + strings.NewReplacer("no turn", "ahead", "turn ", "", "face ", "").Replace(strings.Join(ways, " + "))
}

// turnWords is for the move that takes an ant facing north to a heading.
func turnWords(rule ant.Rule, heading ant.Heading) string {
	side, degrees := "turn right", rule.Lattice().Degrees(heading)
	if degrees > 180 {
		side, degrees = "turn left", 360-degrees
	}
	switch {
	case rule.Absolute():
		return "face " + heading.Name()
	case degrees == 0:
		return "no turn"
	case degrees == 180:
		return "turn back"
	case rule.Lattice() == ant.Hexagons:
		return fmt.Sprintf("%s %d°", side, degrees)
	}
	return side
}

// turnLetters are each lattice's, in the order in which taps go through them.
var turnLetters = map[ant.Lattice][]string{
	ant.Squares:   {"R", "L", "N", "U"},
	ant.Hexagons:  {"R1", "R2", "L1", "L2", "N", "U"},
	ant.Triangles: {"R", "L", "U"},
}

// withNextTurn spells a rule of letters with the turn on one colour changed to the next one.
func withNextTurn(rule ant.Rule, changed uint8) string {
	text, turns, at := rule.String(), turnLetters[rule.Lattice()], len(rule.Lattice().Prefix())
	for colour := uint8(0); ; colour++ {
		i := slices.IndexFunc(turns, func(turn string) bool { return strings.HasPrefix(text[at:], turn) })
		if colour == changed {
			return text[:at] + turns[(i+1)%len(turns)] + text[at+len(turns[i]):]
		}
		at += len(turns[i])
	}
}

// showRule shows the key, and at a slow speed tells the next move. The frame is nil until there is one of this rule.
func (c *controls) showRule(d display.Display, frame *scene.Frame) {
	rule, colours := c.rule(), c.State().Colours()
	page := c.Shown().Why
	wanted := page == nil && (c.Folds().Has("rule") || c.Slow()) || page != nil && page.ShowKey
	if !wanted && (c.State().Explains() || rule.States()*rule.Colours() > shortKey) {
		return
	}
	c.key.update(rule, colours)
	entries := slices.Clone(c.key.entries)
	if frame != nil && !frame.Trail.Extinct && (c.Slow() || !c.Playing()) {
		move := frame.Trail.Moves[0]
		entries[int(move.State)*rule.Colours()+int(move.Colour)].Class = display.Current(true)
	}
	if page != nil {
		d.List("why-key", display.Key, entries)
	} else {
		d.List("key", display.Key, entries)
	}
	if frame != nil && wanted && c.Slow() {
		d.Text("next", describeNextMove(rule, colours, frame.Trail))
	}
}

// describeNextMove tells the ant's next move.
func describeNextMove(rule ant.Rule, p *palette.Palette, t *scene.Trail) string {
	if t.Extinct {
		return "No ant is left."
	}
	m := t.Moves[0]
	if m.Halts {
		return "The ant halts here."
	}
	name := func(colour uint8) string {
		switch {
		case colour == 0:
			return p.Blank
		case rule.Colours() == 2:
			return p.Coloured
		}
		return fmt.Sprint("colour ", colour)
	}
	return fmt.Sprintf("On %s: %s, make it %s, step on.", name(m.Colour), moveWords(rule, m.State, m.Colour), name(m.NextColour))
}
