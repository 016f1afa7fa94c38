package scene

import (
	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// A Rig moves a camera by gestures and flights, exactly at any scale.
type Rig = camera.Rig

// CaptionHeight is the height, in CSS pixels, of the line below an exported picture.
const CaptionHeight = 36

// A Picture is everything that one drawing shows.
type Picture struct {
	Frame    *Frame
	Camera   Camera
	Viewport Viewport
	Phase    float64    // how far the next step or turn has gone, from 0 to 1
	Pointed  *Point     // the cell to outline
	Painted  []ant.Cell // starting cells to point out
	Still    bool       // nothing moves of itself
}

// Same reports whether p and q look alike.
func (p Picture) Same(q Picture) bool {
	pointed := p.Pointed == q.Pointed || p.Pointed != nil && q.Pointed != nil && Camera{Point: *p.Pointed}.Same(Camera{Point: *q.Pointed})
	return pointed && p.Frame == q.Frame && (p.Frame == nil || p.Camera.Same(q.Camera)) && p.Viewport == q.Viewport &&
		p.Phase == q.Phase && len(p.Painted) == len(q.Painted)
}
