package scene

import (
	"cmp"
	"reflect"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/palette"
)

// A Rig moves a camera by gestures and flights, exactly at any scale.
type Rig = camera.Rig

// A Picture is everything that one drawing shows.
type Picture struct {
	Frame    *Frame
	Camera   Camera
	Viewport Viewport
	Phase    float64 // how far the next step or turn has gone, from 0 to 1
	Marks    Marks
	Palette  *palette.Palette // nil means paper
	Still    bool             // nothing moves of itself
}

// Same reports whether p and q look alike.
func (p Picture) Same(q Picture) bool {
	return p.Frame == q.Frame && (p.Frame == nil || p.Camera.Same(q.Camera)) && p.Viewport == q.Viewport &&
		p.Phase == q.Phase && p.Palette == q.Palette && reflect.DeepEqual(p.Marks, q.Marks)
}

// Colours is the picture's palette.
func (p Picture) Colours() *palette.Palette { return cmp.Or(p.Palette, palette.Paper) }

// Subjects are the ant, or the elf who leaves or has won, and the places that labels and rings point out.
func (p Picture) Subjects() (points []Point) {
	if r := p.Frame.Ring; r == nil {
		points = append(points, p.Frame.Trail.Ant)
	} else if role := cmp.Or(r.Leaver, r.Winner); role != nil {
		points = append(points, role.At)
	}
	for _, label := range p.Marks.Labels {
		points = append(points, label.At)
	}
	for _, marked := range p.Marks.Elves {
		if at, ok := p.Frame.PlaceOf(marked.Elf); ok {
			points = append(points, at)
		}
	}
	return points
}
