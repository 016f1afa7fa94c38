package explorer

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/gesture"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

var windows = []scene.Viewport{
	{W: 900, H: 800, Top: 72, Bottom: 96}, {W: 390, H: 340, Top: 56}, {W: 600, H: 400, Top: 8, Bottom: 60}, {W: 1400, H: 1080, Top: 90, Bottom: 120},
}

// openIn opens a link in a canvas of some size.
func openIn(t reporter, v scene.Viewport, fragment string) *tab {
	b := load(t, fragment)
	b.Resize(v, true, false)
	return b.settle()
}

// seesTrail looks at spots of the screen for a coloured cell, or finds the ant there.
func (b *tab) seesTrail() bool {
	p := b.Picture()
	trail, v := p.Frame.Trail, p.Viewport
	if b.antInSight() {
		return true
	}
	w := trail.Cells
	left, top, _ := trail.FirstBlock(p.Camera)
	block := math.Exp2(p.Camera.Zoom + float64(w.Level))
	for i, colour := range w.Colours {
		if colour == 0 {
			continue
		}
		if x, y := trail.Lattice.ToScreen(float64(i%w.W)*block, float64(i/w.W)*block); math.Abs(left+x) <= v.W/2 && math.Abs(top+y) <= v.H/2 {
			return true
		}
	}
	return false
}

func (b *tab) antAt() (x, y float64) {
	f := b.Picture().Frame
	return f.Space().Project(b.Camera(), f.Anchor())
}

func (b *tab) antInSight() bool {
	x, y := b.antAt()
	return math.Abs(x) < b.Viewport().W/2 && math.Abs(y) < b.Viewport().H/2
}

// scroll turns the wheel by some notches, one a frame.
func (b *tab) scroll(notches int, x, y float64) *tab {
	for range notches {
		b.Scroll(1, x, y, b.now)
		b.frame()
	}
	return b
}

// TestRandomVisitsKeepTheTrail holds rule 7: without a pan, some of the trail is on screen whenever the page is at rest.
func TestRandomVisitsKeepTheTrail(t *testing.T) {
	seedRapid(t)
	rapid.Check(t, func(t *rapid.T) {
		window := one(t, windows...)
		b := openIn(t, window, one(t, "n=1e18&camera=whole", "n=1e18", "n=1e100&camera=whole", "n=11000", "n=500", "n=0", "n=1e6&camera=start",
			"rule=RRLLLRLLLRRR&n=1e30&camera=whole", "rule=hex:R2R1NR2&n=1e18&camera=whole", "rule=tri:RRLU&n=1e9&camera=whole"))
		spot := func() (x, y float64) {
			return window.W * one(t, 0, 0.04, -0.2, 0.3, -0.48, 0.48), window.H * one(t, 0, -0.04, 0.2, -0.3, 0.48, -0.48)
		}
		for range 6 {
			x, y := spot()
			one(t,
				func() { b.scroll(one(t, 1, 4, 20), x, y) },
				func() { b.Pinch(one(t, 0.3, 2, -1), x, y) },
				func() { b.Dive(x, y) },
				func() { b.press("scrub", one(t, "0", "0.1", "0.7", "1")).press("release", "") },
				func() { b.travel(one(t, -1, 1)) },
				func() { b, window = openIn(t, windows[1], b.settle().address()), windows[1] },
			)()
			if b.Update(); one(t, true, true, false) && !b.settle().seesTrail() {
				t.Fatalf("%.300s shows an empty grid", b.address())
			}
		}
	})
}

// The zoom itself must get there: the trail is on screen in every frame, and no jump puts it back.
func TestZoomingInOnEmptinessDrawsToTheTrail(t *testing.T) {
	for _, fragment := range []string{"n=1e18&camera=whole", "n=11000", "rule=RRLLLRLLLRRR&n=1e30&camera=whole"} {
		for _, spot := range [][2]float64{{0, 0}, {0.1, 0.1}, {0.48, 0.48}, {-0.48, -0.48}} {
			v := windows[0]
			b := openIn(t, v, fragment)
			for notch := 0; b.Camera().Zoom < 5; notch++ {
				b.scroll(1, spot[0]*v.W, spot[1]*v.H)
				// A Fixed camera is shown as it is.
				frame := b.frameOf(link.FixedAt(b.Camera()))
				if notch == 200 || !frame.Trail.Shows(b.Camera(), v) {
					t.Fatalf("%s, at %v: after %d notches the screen is %.200s", fragment, spot, notch, b.Link().Fragment())
				}
			}
		}
	}
}

// frameOf is the frame that a camera would have.
func (b *tab) frameOf(c link.Camera) (f *scene.Frame) {
	s := b.State()
	s.Camera = c
	b.Run(view.Request{Task: &view.PictureTask{}, State: s, Viewport: b.Viewport()}, func(r view.Reply) { f = r.Frame })
	for f == nil {
		for b.work(); len(b.replies) > 0; {
			b.deliver(0)
		}
	}
	return f
}

func TestACameraThatFollowsTheAntSurvivesBackAndAReload(t *testing.T) {
	beside := open(t, "n=1e18").scroll(1, 60, 20)
	fromWhole := open(t, "n=1e18&camera=whole")
	for x, y := fromWhole.antAt(); fromWhole.Camera().Zoom < 3; {
		fromWhole.scroll(1, x+5, y-5)
	}
	for _, b := range []*tab{beside, fromWhole} {
		x, y := b.settle().antAt()
		b.do("scrub", "0.7").do("release", "").travel(-1)
		for _, b := range []*tab{open(t, b.settle().address()), b} {
			if gotX, gotY := b.do("scrub", "0.5").antAt(); math.Hypot(gotX-x, gotY-y) > 0.1 {
				t.Errorf("%s has the ant at (%v, %v), not (%v, %v)", b.address(), gotX, gotY, x, y)
			}
		}
	}
}

func TestAZoomedCameraReturnsToItsPlaceWithTheTrail(t *testing.T) {
	b := open(t, "n=1e18&camera=whole").scroll(40, 0, 0).settle()
	place := b.Camera()
	if !b.do("scrub", "0.4").antInSight() || !b.do("scrub", "1").Camera().Same(place) {
		t.Errorf("the camera ends at %s", b.address())
	}
}

func TestPinchingWithWanderingFingersKeepsTheAnt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	wander := func() float64 { return 16*random.Float64() - 8 }
	for _, fragment := range []string{"n=1e1000&camera=whole", "rule=RRLLLRLLLRRR&n=1e100&camera=whole"} {
		for range 4 {
			b := openIn(t, windows[1], fragment)
			hand := gesture.Reader{Target: b.Explorer}
			for pinches := 0; b.Camera().Zoom < 3 && pinches < 60; pinches++ {
				x, y := b.antAt()
				x, y = x+10, y-10 // fingers hide what they aim at
				finger := func(id int, spread float64) gesture.Pointer {
					return gesture.Pointer{ID: id, X: x + spread*float64(2*id-1) + wander(), Y: y + wander(), Touch: true}
				}
				hand.Down(finger(0, 30))
				hand.Move(finger(0, 30))
				hand.Down(finger(1, 30))
				for spread := 40.0; spread <= 80; spread += 10 {
					hand.Move(finger(0, spread))
					hand.Move(finger(1, spread))
					b.frame()
				}
				hand.Up(finger(1, 80))
				hand.Move(finger(0, 80))
				hand.Up(finger(0, 80))
				if !b.settle().antInSight() {
					t.Fatalf("%s: pinch %d loses the ant, at zoom %v", fragment, pinches, b.Camera().Zoom)
				}
			}
			if b.Camera().Zoom < 3 || !b.do("scrub", "0.6").antInSight() {
				t.Errorf("%s: the pinches end at %.200s", fragment, b.address())
			}
		}
	}
}

func TestAPainterCanZoomInOnEmptiness(t *testing.T) {
	b := painting(t, "n=0&from=start&x=900&zoom=1")
	if got := b.settle().scroll(4, 0, 0).settle().address(); !strings.Contains(got, "x=900&") {
		t.Errorf("the zoom ends at %s", got)
	}
}
