package raster

import (
	"image"
	"math"

	"github.com/farstep-explorer/farstep/game/drawing"
)

// drawShape inks each pixel by its distance from the shape's edge, as the shader in package game does.
func drawShape(img *image.RGBA, s *drawing.Shape) {
	size := img.Rect.Size()
	w, h, cos, sin := s.W+1, s.H+1, math.Abs(s.Cos), math.Abs(s.Sin)
	within := func(v float64, length int) int { return int(min(max(v, 0), float64(length))) }
	left, right := within(s.X-w*cos-h*sin, size.X), within(s.X+w*cos+h*sin+1, size.X)
	top, bottom := within(s.Y-w*sin-h*cos, size.Y), within(s.Y+w*sin+h*cos+1, size.Y)
	ink := spread(s.Colour)
	for y := top; y < bottom; y++ {
		row, dy := img.Pix[y*img.Stride:], float64(y)+0.5-s.Y
		for x := left; x < right; x++ {
			dx := float64(x) + 0.5 - s.X
			outside := distance(s, dx*s.Cos+dy*s.Sin, dy*s.Cos-dx*s.Sin)
			// So many further pixels lie wholly on the same side of the edge.
			alike := min(int(math.Abs(outside)-0.5), right-1-x)
			if outside <= -0.5 {
				ink.blend(row[4*x : 4*(x+alike+1)])
			} else if outside < 0.5 {
				(ink * weight(0.5-outside)).mean().over(load(row[4*x:])).store(row[4*x:])
			}
			x += alike
		}
	}
}

// distance is how far a point lies outside a shape. The point is counted from its middle, along its own axes.
func distance(s *drawing.Shape, x, y float64) (d float64) {
	x = math.Abs(x)
	switch s.Radius {
	case drawing.Arrowhead:
		d = max(x*0.923-(y+s.W)*0.385, (y-0.4*s.W-0.55*x)*0.876)
	case drawing.Triangle, drawing.Hexagon:
		const sin60 = 0.8660254
		down, up, inradius := y, -y, s.H/2
		if s.Radius == drawing.Hexagon {
			down, up, inradius = math.Abs(y), math.Abs(y), sin60*s.H
		}
		slant := sin60 * s.H / s.W
		d = max(down-inradius, (x*slant+up/2-inradius)/math.Sqrt(slant*slant+0.25))
	default:
		x, y = x-s.W+s.Radius, math.Abs(y)-s.H+s.Radius
		d = greater(x, y) - s.Radius
		if x > 0 && y > 0 {
			d = math.Sqrt(x*x+y*y) - s.Radius
		}
	}
	if s.Stroke > 0 {
		return greater(d, -d-s.Stroke)
	}
	return d
}

// greater is max, which for floats is a slow call in WebAssembly.
func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}
