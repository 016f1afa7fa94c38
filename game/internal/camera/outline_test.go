package camera_test

import (
	"math"
	"testing"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// triangle fills a triangle, from whose corners rays run to the start.
const triangle = "RRLLLRLLLRRR"

// hexLaps fills a hexagon.
const hexLaps = "hex:{{{0,R2,1},{1,R1,0}},{{1,R2,0},{1,L1,1}}}"

// blankNear reports whether a blank cell is within so many pixels of (x, y), along both axes.
func blankNear(f *scene.Frame, x, y, pixels float64) bool {
	for dy := -pixels; dy <= pixels; dy += 3 {
		for dx := -pixels; dx <= pixels; dx += 3 {
			if f.Trail.Cells.Colour(f.Trail.At(f.Camera, x+dx, y+dy)) == 0 {
				return true
			}
		}
	}
	return false
}

// spot is where the page shows a share of the way along an edge.
func (p *page) spot(e ant.Edge, share float64) (x, y float64) {
	plane, c := p.rig.Space.(camera.Plane), p.rig.Camera()
	x, y = plane.Project(c, camera.Origin())
	laps := camera.Pixels(camera.Scale(plane.Outline.Laps), c.Zoom)
	dx, dy := plane.Lattice.ToScreen(laps*(float64(e.DriftX)+share*float64(e.DX)), laps*(float64(e.DriftY)+share*float64(e.DY)))
	return x + dx, y + dy
}

func TestScrollingHoldsEachRayFrontAndCorner(t *testing.T) {
	for seed, rule := range []string{triangle, "RRLLLRLLLRLL", hexLaps} {
		random, draw := seeded(seed), trail(t, rule, ant.Start{}, tenTo(60))
		edges := open(draw).rig.Space.(camera.Plane).Outline.Edges
		if len(edges) < 2 {
			t.Fatalf("%s has the edges %v", rule, edges)
		}
		for _, e := range edges {
			for _, share := range []float64{between(random, 0.2, 0.8), 1} {
				p := open(draw)
				whole := p.rig.Camera()
				meantX, meantY := p.spot(e, share)
				before := draw(scene.Aim{Camera: whole, Viewport: screen})
				if antX, antY := before.Trail.Project(whole, before.Trail.Ant); math.Hypot(antX-meantX, antY-meantY) < 24 {
					continue // the ant is held instead
				}
				x, y := meantX+between(random, -6, 6), meantY+between(random, -6, 6)
				p.scrollTo(t, random, 2, x, y, 80)
				f := p.rest(t)
				if !inkNear(f, x, y, 60) || blankNear(before, meantX, meantY, 9) && !blankNear(f, x, y, 100) {
					t.Errorf("%s: scrolling at %.2f of %+v ends on no edge", rule, share, e)
				}
				if gotX, gotY := f.Trail.Project(whole, f.Camera.Point); math.Hypot(gotX-meantX, gotY-meantY) > []float64{25, 0.01}[int(share)] {
					t.Errorf("%s: scrolling at %.2f of %+v ends at (%v, %v) of the whole, not (%v, %v)", rule, share, e, gotX, gotY, meantX, meantY)
				}
			}
		}
	}
}

func TestTheSignpostPointsToTheNearestRay(t *testing.T) {
	draw := trail(t, triangle, ant.Start{}, tenTo(100))
	// One ray runs due south.
	lost := camera.Camera{Point: camera.Middle(tenTo(9), tenTo(40)), Zoom: 4}
	post := draw(scene.Aim{Camera: lost, Viewport: screen}).Signpost(lost, screen)
	if post == nil || post.X > -0.99 || !inkNear(draw(scene.Aim{Camera: post.To, Viewport: screen}), 0, 0, 30) {
		t.Errorf("the signpost is %+v; want it to point west, to ink", post)
	}
}
