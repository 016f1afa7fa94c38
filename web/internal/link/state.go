// Package link holds the page's State, and writes it down as a link and reads it back.
package link

import (
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
)

// A Puzzle names one of the page's views.
type Puzzle string

// MostSteps is the greatest n.
var MostSteps = bigint.Pow(10, 10000)

// A State is everything that decides what the page shows. Each field needs a row in the table of keys.
type State struct {
	Puzzle Puzzle
	Rule   string // in its canonical spelling
	N, T   *big.Int

	Start  Start // the ant's
	Period bool  // highlight the ant's current period
	Watch  int   // the Number of the ant that cameras follow

	Elf    *big.Int // the chosen one, or nil
	Closed bool     // the living close ranks
	Hidden bool     // the winner is not told

	Starts  string // the atlas's, in their canonical spelling; empty while it lists a family
	Listing        // the atlas's

	Speed string // of play; empty for the view's usual one

	Palette string // empty for the system's default
	Dark    bool   // the system's setting, which is in no link

	Camera Camera
	Why    Why
}

// defaults are what a link leaves unsaid.
var defaults = map[Puzzle]struct {
	rule  string
	n     int64
	unit  string       // what t counts
	zoom  float64      // of a camera that gives only its place
	views []scene.View // the named cameras
}{
	Ant:   {"RL", 11000, "step", 4, []scene.View{scene.Whole, scene.Start, scene.Ant}},
	Elves: {"left", 24, "turn", 6, []scene.View{scene.Whole, scene.Action, scene.Winner, scene.Elf}},
	Rules: {rule: "LR:12", n: 1},
}

// Default is what a link that names only the puzzle shows.
func Default(p Puzzle) State {
	return State{Puzzle: p, Rule: defaults[p].rule}.WithN(big.NewInt(defaults[p].n))
}

// WithN is the state with a new n, at its default step and camera, and with no elf chosen.
// An open page of the walk-through stays open, and explains the new n.
func (s State) WithN(n *big.Int) State {
	if s.Explains() {
		return s.WithWhy(0).WithN(n).WithWhy(s.Why.Page)
	}
	s.N, s.T, s.Elf = n, new(big.Int), nil
	if s.Endless() {
		s.T = n
	}
	return s.WithView(scene.Auto)
}

// WithView is the state under a named camera.
func (s State) WithView(view scene.View) State {
	s.Camera = ViewOf(view)
	return s
}

// Endless reports whether time goes on past n, so that a later step raises n. Otherwise time runs from 0 to n − 1.
func (s State) Endless() bool { return s.Puzzle == Ant }

// Last is the greatest T that leaves n as it is.
func (s State) Last() *big.Int {
	if s.Endless() {
		return s.N
	}
	return bigint.Plus(s.N, -1)
}

// At is the state at the nearest possible step to t. Where time is endless, a step past n raises n.
func (s State) At(t *big.Int) State {
	if s.Explains() {
		s.T = bigint.Clamp(t, new(big.Int), sceneEnd)
		return s
	}
	if s.Endless() {
		s.N = bigint.Clamp(t, s.N, MostSteps)
	}
	s.T = bigint.Clamp(t, new(big.Int), s.Last())
	return s
}

// Type is Set for text from a field, where a step may lie past n, no elf need be chosen, and a table must have one reading.
func (s State) Type(key, text string) (State, error) {
	switch {
	case key == "rule" && s.Puzzle != Elves:
		if err := ant.CheckTyped(text); err != nil {
			return s, err
		}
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
