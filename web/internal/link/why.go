package link

import (
	"fmt"
	"math/big"
	"strconv"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
)

// Why says which page of the walk-through is open.
//
// A page borrows the picture for a short scene. Meanwhile the state's T counts the steps of that scene, and its Camera
// looks at that scene. The user's own step and camera wait here, and they are the ones that a link holds.
type Why struct {
	Page   int // from 1; 0 while the walk-through is closed
	T      *big.Int
	Camera Camera
	Try    bool // the page's experiment is on. Like the moment of its scene, it is not in the link.
}

// sceneEnd is a T past the end of every scene. A page opens there, at rest.
var sceneEnd = big.NewInt(1 << 62)

// Explains reports whether the walk-through is open.
func (s State) Explains() bool { return s.Why.Page > 0 }

// WithWhy is the state with a page of the walk-through open. Page 0 closes it, and brings back the user's own step
// and camera. A hidden winner is never explained.
func (s State) WithWhy(page int) State {
	if s.Explains() {
		s.T, s.Camera, s.Why = s.Why.T, s.Why.Camera, Why{}
	}
	if page > 0 && !s.Hidden {
		s.T, s.Camera, s.Why = sceneEnd, ViewOf(scene.Auto), Why{Page: page, T: s.T, Camera: s.Camera}
	}
	return s
}

// Answered is the state whose answer is told. While the walk-through is open, that is the answer for n.
func (s State) Answered() State {
	if !s.Explains() {
		return s
	}
	return s.AtN()
}

// AtN is the state that asks for the answer for n, wherever this one's timeline stands.
func (s State) AtN() State { return s.WithWhy(0).WithN(s.N) }

func readWhy(s *State, text string) error {
	page, err := strconv.Atoi(text)
	if err != nil || page < 0 {
		return fmt.Errorf("the link's why=%.20q is not a page number, so the walk-through is closed", text)
	}
	*s = s.WithWhy(page)
	return nil
}

func writeWhy(s State) string { return when(s.Explains(), strconv.Itoa(s.Why.Page)) }

func sameWhy(a, b State) bool {
	return a.Why.Page == b.Why.Page && a.Why.Try == b.Why.Try && bigint.Equal(a.Why.T, b.Why.T) && a.Why.Camera.Same(b.Why.Camera)
}
