package film

import (
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/scene"
)

// Dive stays at one step, and flies from the whole trail to a camera. If that is hardly closer, it flies to the ant.
func Dive(step *big.Int, t *scene.Trail, goal scene.Camera, v scene.Viewport, l Length) Film {
	whole := t.Whole(v)
	if goal.X == nil || goal.Zoom < whole.Zoom+1 {
		goal = scene.Camera{Point: t.Ant, Zoom: max(4.5, whole.Zoom+1)}
	}
	way := newDescent(t.Plane, whole, goal, detailedSpans(t, whole, goal, v))
	return func(frame int) Shot {
		share, rest := l.progress(frame)
		before, _ := l.progress(frame - 1)
		shot := way.shot(share, before, l)
		shot.Step, shot.Rest = step, rest
		return shot
	}
}

// A descent is the way from the camera of the whole to a closer one.
type descent struct {
	space       camera.Space
	whole, goal scene.Camera
	zooms       pace
}

// newDescent is slow through some spans of zoom, and hurries between them, where all zooms look alike.
func newDescent(space camera.Space, whole, goal scene.Camera, slow []span, linger ...float64) descent {
	return descent{space, whole, goal, newPace(span{from: whole.Zoom, to: goal.Zoom}, slow, hurrying, linger...)}
}

// shot is after a share of the time. Before is the share of the frame before.
func (d descent) shot(share, before float64, l Length) Shot {
	zoomAt := func(share float64) float64 { return d.zooms.at(glide(share, 0.12, 0.15)) }
	zoom := zoomAt(share)
	shot := Shot{Camera: d.goal, Centre: d.goal.Point, Speed: math.Abs(zoom-zoomAt(before)) * float64(l.Rate)}
	if share < 1 {
		// The goal drifts to the middle during the first few doublings.
		x, y := d.space.Project(d.whole, d.goal.Point)
		off := 1 - camera.Ease((zoom-d.whole.Zoom)/min(3, d.goal.Zoom-d.whole.Zoom))
		shot.Camera = camera.Place(d.space, d.goal.Point, x*off, y*off, zoom)
	}
	return shot
}

// detailedSpans are the zooms at which a dive has something to see: the whole trail, each landmark as it leaves the
// picture, and the cells from when they begin to show.
func detailedSpans(t *scene.Trail, whole, goal scene.Camera, v scene.Viewport) []span {
	finestDetail := math.Log2(max(t.Outline.Width, t.Stride(), 8))
	slow := []span{{from: whole.Zoom, to: whole.Zoom + 1}, {from: min(2-finestDetail, goal.Zoom-2), to: goal.Zoom}}
	edge := math.Log2(min(v.W, v.H) / 2)
	for _, landmark := range t.Landmarks() {
		leaves := edge - t.Distance(goal.Point, landmark)
		slow = append(slow, span{from: leaves - 3, to: leaves})
	}
	if core := math.Log2(max(t.Core, 1)); t.Distance(goal.Point, camera.Origin()) < core+1 {
		slow = append(slow, span{from: 4 - core, to: goal.Zoom})
	}
	return slow
}
