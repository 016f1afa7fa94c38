package paint

import (
	"math"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/scene"
)

// wrapEdge draws the edge of a wrapped grid, if the picture has one. With cover it also shades all that lies outside.
func (pen Pen) wrapEdge(p scene.Picture, cover bool) {
	t := p.Frame.Trail
	if !t.Wrap.Wraps() {
		return
	}
	const line = 2
	cell := math.Exp2(p.Camera.Zoom)
	x, y := t.Project(p.Camera, camera.Origin())
	firstX, firstY := t.Wrap.Corner()
	// Far sides are drawn just out of sight, where a float32 is still exact.
	reachX, reachY := p.Viewport.W/2+2*line, p.Viewport.H/2+2*line
	across := func(column int32) float64 { return min(max(x+(float64(column)-0.5)*cell, -reachX), reachX) }
	down := func(row int32) float64 { return min(max(y+(float64(row)-0.5)*cell, -reachY), reachY) }
	left, right, top, bottom := across(firstX), across(firstX+t.Wrap.W), down(firstY), down(firstY+t.Wrap.H)
	if cover {
		for _, b := range [][4]float64{{-reachX, -reachY, reachX, top}, {-reachX, bottom, reachX, reachY},
			{-reachX, -reachY, left, reachY}, {right, -reachY, reachX, reachY}} {
			pen.Box((b[0]+b[2])/2, (b[1]+b[3])/2, (b[2]-b[0])/2, (b[3]-b[1])/2, 0, pen.Wash)
		}
	}
	pen.Box((left+right)/2, (top+bottom)/2, (right-left)/2+line, (bottom-top)/2+line, line, pen.Muted)
}
