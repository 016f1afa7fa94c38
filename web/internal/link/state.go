// Package link holds the page's State, and writes it down as a link and reads it back.
package link

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/number"
)

// A Puzzle names one of the page's views.
type Puzzle string

// MostSteps is the greatest n.
var MostSteps = new(big.Int).Exp(big.NewInt(10), big.NewInt(10000), nil)

// A State is the whole truth about what the page shows.
type State struct {
	Puzzle Puzzle
	Rule   string // in its canonical spelling
	N, T   *big.Int

	Start  Start // the ant's
	Period bool  // highlight the ant's current period

	Elf    *big.Int // the chosen one, or nil
	Closed bool     // the living close ranks
	Hidden bool     // the winner is not told

	Listing // the atlas's

	// View names the camera. It is empty for one moved by hand, which is then Camera.
	View    scene.View
	Camera  scene.Camera
	FromAnt bool // Camera is counted from the ant, not from the start
}

// A dialect is what the keys of a link mean in one view.
type dialect struct {
	rule string // the defaults
	n    int64
	zoom float64

	ruleKey string // the rule's key in a link, unless that is "rule"

	fields []string // the keys that are also typed, in the order in which they are applied
	asides []string // those of them that the answer does not depend on
	unit   string   // what t counts
	// Where time is endless, n is only a step: one job serves every n, and a later step raises it.
	// Otherwise time runs from 0 to n − 1.
	endless bool

	views    []scene.View
	anchored bool // a camera may be counted from the ant

	checkN   func(n *big.Int) error
	withRule func(s State, text string) (State, error)
	read     func(r *Reading, kept string) // the view's other keys
}

var dialects = map[Puzzle]*dialect{Ant: &antDialect, Elves: &elvesDialect, Rules: &rulesDialect}

func (s State) dialect() *dialect { return dialects[s.Puzzle] }

// Default is what a link that names only the puzzle shows.
func Default(p Puzzle) State {
	return State{Puzzle: p, Rule: dialects[p].rule}.WithN(big.NewInt(dialects[p].n))
}

// WithN is the state with a new n, at its default step and camera, and with no elf chosen.
func (s State) WithN(n *big.Int) State {
	s.N, s.T, s.Elf = n, new(big.Int), nil
	if s.Endless() {
		s.T = n
	}
	return s.WithView(scene.Auto)
}

// WithView is the state under a named camera.
func (s State) WithView(view scene.View) State {
	s.View, s.Camera, s.FromAnt = view, scene.Camera{}, false
	return s
}

// Endless reports whether time goes on past n.
func (s State) Endless() bool { return s.dialect().endless }

// Last is the greatest T that leaves n as it is.
func (s State) Last() *big.Int {
	if s.Endless() {
		return s.N
	}
	return bigint.Plus(s.N, -1)
}

// At is the state at the nearest possible step to t. Where time is endless, a step past n raises n.
func (s State) At(t *big.Int) State {
	if s.Endless() {
		s.N = bigint.Clamp(t, s.N, MostSteps)
	}
	s.T = bigint.Clamp(t, new(big.Int), s.Last())
	return s
}

// Fields are the keys that can be typed, in the order in which they are applied.
func (s State) Fields() []string { return s.dialect().fields }

// Needs reports whether the answer depends on a key.
func (s State) Needs(key string) bool { return !slices.Contains(s.dialect().asides, key) }

// Set checks the text of one of the Fields, and gives the state that has it.
func (s State) Set(key, text string) (State, error) {
	if key == "rule" {
		return s.dialect().withRule(s, text)
	}
	v, err := number.Parse(text)
	outOfRange := func(what string, lo int, hi *big.Int) error {
		if err == nil {
			err = fmt.Errorf("%s %s is out of range", what, number.Brief(v))
		}
		return fmt.Errorf("%w. The %ss run from %d to %s", err, what, lo, number.Brief(hi))
	}
	switch beyond := err != nil || v.Cmp(s.N) > 0; {
	case key == "n":
		if err == nil {
			err = s.dialect().checkN(v)
		}
		if err != nil {
			return s, err
		}
		return s.WithN(v), nil
	case key == "elf" && (beyond || v.Sign() == 0):
		return s, outOfRange("elf number", 1, s.N)
	case key == "elf":
		s.Elf = v
		return s, nil
	case beyond:
		return s, outOfRange(s.dialect().unit, 0, s.Last())
	}
	return s.At(v), nil
}

// Type is Set for text from a field, where a step may lie past n and no elf need be chosen.
func (s State) Type(key, text string) (State, error) {
	switch {
	case key == "elf":
		s.Elf = nil // the last one is no answer to this text
		if strings.TrimSpace(text) == "" {
			return s, nil
		}
	case key == "t" && s.Endless():
		t, err := number.Parse(text)
		if err != nil {
			return s, err
		}
		return s.At(t), nil
	}
	return s.Set(key, text)
}

// Number is the value of the key n, t or elf. It is nil for any other.
func (s State) Number(key string) *big.Int {
	switch key {
	case "n":
		return s.N
	case "t":
		return s.T
	case "elf":
		return s.Elf
	}
	return nil
}

// Agrees reports whether two states have the same value for a key.
func (s State) Agrees(key string, o State) bool {
	return s.Puzzle == o.Puzzle && bigint.Equal(s.Number(key), o.Number(key)) &&
		(key != "rule" || s.Rule == o.Rule) && (key != "cells" || s.Start == o.Start)
}

// SameJob reports whether the solver's work for one state serves the other. The zero State has no job.
func (s State) SameJob(o State) bool {
	return s.Puzzle != "" && s.Puzzle == o.Puzzle && s.Rule == o.Rule && s.Start == o.Start && (s.Endless() || bigint.Equal(s.N, o.N))
}

// SameAnswer reports whether the answer to one state is told for the other.
func (s State) SameAnswer(o State) bool {
	return s.SameJob(o) && bigint.Equal(s.N, o.N) && s.Hidden == o.Hidden && (!s.Needs("t") || bigint.Equal(s.T, o.T))
}

// SameSpace reports whether a camera shows the same place under both states.
func (s State) SameSpace(o State) bool { return s.SameJob(o) && s.Closed == o.Closed }

// SameStep reports whether two states ask the same at the same time.
func (s State) SameStep(o State) bool {
	return s.SameJob(o) && bigint.Equal(s.N, o.N) && bigint.Equal(s.T, o.T)
}

// SameMoment reports whether two states differ at most in their cameras and listings.
func (s State) SameMoment(o State) bool {
	return s.SameStep(o) && bigint.Equal(s.Elf, o.Elf) && s.Period == o.Period && s.Closed == o.Closed && s.Hidden == o.Hidden
}

// Same reports whether two states are the same in everything.
func (s State) Same(o State) bool {
	return s.SameMoment(o) && s.Listing == o.Listing && s.View == o.View && s.FromAnt == o.FromAnt && SameCamera(s.Camera, o.Camera)
}

// SameCamera compares cameras that may not be set.
func SameCamera(a, b scene.Camera) bool { return a.X == nil && b.X == nil || a.Same(b) }
