package camera_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/farstep-explorer/farstep/game/internal/camera"
)

var powers = []int{0, 1, 3, 18, 1000, 10000}

// highway is a trail of 10^power periods, with no picture.
func highway(power int) camera.Plane {
	periods := tenTo(power)
	x, y := new(big.Int).Mul(periods, big.NewInt(-2)), new(big.Int).Mul(periods, big.NewInt(2))
	spine := camera.Spine{Ant: camera.Middle(x, y), DX: -2, DY: 2, Periods: periods}
	least, most := camera.Middle(x, new(big.Int)), camera.Middle(new(big.Int), y)
	return camera.Plane{Ant: spine.Ant, Min: least, Max: most, Spines: []camera.Spine{spine}}
}

func rigAt(s camera.Space, c camera.Camera) *camera.Rig {
	r := &camera.Rig{Space: s, Viewport: screen}
	r.Jump(c)
	return r
}

// settle lets a movement end, and gives the time that it took.
func settle(t *testing.T, r *camera.Rig) (took time.Duration) {
	t.Helper()
	for ; r.Moving(); took += tick {
		if r.Advance(tick); took > 10*time.Second {
			t.Fatalf("the camera never comes to rest, at zoom %v", r.Camera().Zoom)
		}
	}
	return took
}

// offTheTrail is a camera on the blank side of a highway, too close for the trail to be in sight.
func offTheTrail(random *rand.Rand, power int) camera.Camera {
	aside := func() *big.Int { return new(big.Int).Add(below(random, tenTo(power)), tenTo(power+6)) }
	return camera.Camera{Point: camera.Middle(aside(), aside()), Zoom: math.Round(between(random, min(8-3.3*float64(power), 0), 3))}
}

// somewhere is a camera that the space allows, at any zoom.
func somewhere(random *rand.Rand, s camera.Space, power int) camera.Camera {
	far, _, near := s.Zooms(screen)
	zoom := math.Round(1000*(near+1-math.Pow(near-far+1, random.Float64()))) / 1000
	p := camera.Point{X: below(random, tenTo(power+4)), Y: below(random, tenTo(power+4))}
	return s.Confine(camera.Camera{Point: p, Zoom: zoom}, screen)
}

func TestThePointUnderThePointerStaysPut(t *testing.T) {
	random := seeded(1)
	for _, power := range powers {
		for range 20 {
			r := rigAt(highway(power), offTheTrail(random, power))
			r.Free = true
			x, y := anywhere(random)
			under, before := r.Space.At(r.Camera(), x, y), r.Camera().Zoom
			if notches := between(random, 0.1, 3) * float64(1-2*random.IntN(2)); random.IntN(2) == 0 {
				r.Scroll(notches, x, y, time.Now())
			} else {
				r.Pinch(notches/4, x, y)
			}
			for moving := true; moving; moving = r.Moving() {
				if r.Advance(tick); !(off(r.Space, r.Camera(), under, x, y) < 0.1) {
					t.Fatalf("10^%d, zoom %v: the point slips by %v pixels", power, r.Camera().Zoom, off(r.Space, r.Camera(), under, x, y))
				}
			}
			if r.Camera().Zoom == before {
				t.Fatalf("10^%d: the zoom stays %v", power, before)
			}
		}
	}
}

func TestOutAndBackInReturns(t *testing.T) {
	random := seeded(2)
	for _, power := range powers {
		for range 10 {
			r, now := rigAt(highway(power), offTheTrail(random, power)), time.Unix(0, 0)
			r.Free = true
			x, y := anywhere(random)
			before, count := r.Camera(), 1+random.IntN(4)
			for _, way := range []float64{-1, 1} {
				for range count {
					r.Scroll(way, x, y, now)
					now = now.Add(settle(t, r))
				}
			}
			if after := r.Camera(); !after.Same(before) {
				t.Fatalf("10^%d, %d notches: zoom %v becomes %v, %v pixels away", power, count, before.Zoom, after.Zoom, off(r.Space, after, before.Point, 0, 0))
			}
		}
	}
}

func TestASingleNotchIsASmallStep(t *testing.T) {
	for _, power := range powers[2:] {
		plane, ring := highway(power), camera.Ring{Seats: tenTo(power)}
		for _, r := range []*camera.Rig{rigAt(plane, plane.Whole(screen)), rigAt(ring, ring.Whole(screen))} {
			now := time.Unix(0, 0)
			for _, way := range []float64{1, 1, 1, 1, 1, 1, 1, 1, -1, -1} {
				before := r.Camera().Zoom
				now = now.Add(time.Second)
				r.Scroll(way, 0, 0, now)
				if settle(t, r); math.Abs(r.Camera().Zoom-before-way/2) > 0.002 {
					t.Fatalf("10^%d: a notch of %v takes the zoom from %v to %v", power, way, before, r.Camera().Zoom)
				}
			}
		}
	}
}

func TestPanningACellsWidthMovesOneCell(t *testing.T) {
	random, plane := seeded(3), highway(10000)
	for _, zoom := range []float64{0, 1, 2.5, 4, 5.321, 7} {
		r := rigAt(plane, camera.Camera{Point: plane.Ant, Zoom: zoom})
		for cells := int64(1); cells <= 50; cells++ {
			parts := 1 + random.IntN(9)
			for range parts {
				r.Pan(-math.Exp2(zoom)/float64(parts), math.Exp2(zoom)/float64(parts))
			}
			dx, dy := new(big.Int).Sub(r.Camera().X, plane.Ant.X), new(big.Int).Sub(plane.Ant.Y, r.Camera().Y)
			if want := camera.Scale(big.NewInt(cells)); dx.Cmp(want) != 0 || dy.Cmp(want) != 0 {
				t.Fatalf("zoom %v: %d widths move (%v, %v) units", zoom, cells, dx, dy)
			}
		}
	}
}

func TestFlightsAreFiniteShortAndKeepAnEndInSight(t *testing.T) {
	random := seeded(4)
	for _, power := range powers {
		for _, s := range []camera.Space{highway(power), camera.Ring{Seats: tenTo(power)}} {
			for range 8 {
				from, to := somewhere(random, s, power), somewhere(random, s, power)
				r, took := rigAt(s, from), time.Duration(0)
				for r.Fly(to); r.Flying(); took += tick {
					r.Advance(tick)
					c := r.Camera()
					if nearest := min(off(s, c, from.Point, 0, 0), off(s, c, to.Point, 0, 0)); !(nearest < screen.H/2+1) || !(c.Zoom < max(from.Zoom, to.Zoom)+0.001) {
						t.Fatalf("%T of 10^%d, zoom %v to %v: at zoom %v the nearer end is %v pixels away", s, power, from.Zoom, to.Zoom, c.Zoom, nearest)
					}
				}
				if took > 2500*time.Millisecond || !r.Camera().Same(to.Tidy()) {
					t.Fatalf("%T of 10^%d: the flight takes %v and ends at zoom %v, want %v", s, power, took, r.Camera().Zoom, to.Zoom)
				}
			}
		}
	}
}

func TestInputInterruptsAFlight(t *testing.T) {
	plane := highway(18)
	for name, input := range map[string]func(*camera.Rig){
		"pan":    func(r *camera.Rig) { r.Pan(1, 0) },
		"scroll": func(r *camera.Rig) { r.Scroll(1, 0, 0, time.Now()) },
		"pinch":  func(r *camera.Rig) { r.Pinch(0.1, 0, 0) },
	} {
		r := rigAt(plane, plane.Whole(screen))
		r.Fly(camera.Camera{Point: plane.Ant, Zoom: 4})
		r.Advance(500 * time.Millisecond)
		zoom := r.Camera().Zoom
		input(r)
		if settle(t, r); math.Abs(r.Camera().Zoom-zoom) > 0.51 {
			t.Errorf("after a %s at zoom %v the camera goes on to %v", name, zoom, r.Camera().Zoom)
		}
	}
}

func TestReducedMotionJumps(t *testing.T) {
	plane := highway(18)
	r, goal := rigAt(plane, plane.Whole(screen)), camera.Camera{Point: plane.Ant, Zoom: 4}
	r.ReducedMotion = true
	if r.Fly(goal); r.Moving() || !r.Camera().Same(goal) {
		t.Error("a flight is not a jump")
	}
	if r.Scroll(1, 0, 0, time.Now()); r.Moving() || r.Camera().Zoom != 4.5 {
		t.Errorf("a notch leaves the zoom at %v, want 4.5 at once", r.Camera().Zoom)
	}
}

func TestGlidesArriveWithoutAJump(t *testing.T) {
	random := seeded(5)
	for _, power := range powers[:4] {
		for _, s := range []camera.Space{highway(power), camera.Ring{Seats: tenTo(power)}} {
			for i := range 20 {
				goal, shift := somewhere(random, s, power), float64(i%2*100)
				r := rigAt(s, camera.Place(s, goal.Point, shift, shift/2, goal.Zoom+between(random, -1, 1)))
				r.Glide(goal, 250*time.Millisecond)
				// The first tick after a rest takes no time, and a fast screen's ticks are short.
				for n, dt := 0, time.Duration(0); r.Moving(); n, dt = n+1, tick/4 {
					before := r.Camera().Zoom
					if r.Advance(dt); math.Abs(r.Camera().Zoom-before) > 0.02 || n > 1000 {
						t.Fatalf("%T of 10^%d: tick %d takes the zoom from %v to %v, on the way to %v", s, power, n, before, r.Camera().Zoom, goal.Zoom)
					}
				}
				if !r.Camera().Same(goal.Tidy()) {
					t.Fatalf("%T of 10^%d: the glide ends %v pixels short", s, power, off(s, r.Camera(), goal.Point, 0, 0))
				}
			}
		}
	}
}

func TestZoomingOutEndsWhenRanksCloseMeanwhile(t *testing.T) {
	large := camera.Ring{Seats: big.NewInt(1000)}
	r := rigAt(large, large.Whole(screen))
	r.Scroll(-1, 0, 0, time.Now())
	r.Space = camera.Ring{Seats: big.NewInt(500)}
	settle(t, r)
	if far, _, _ := r.Space.Zooms(screen); r.Camera().Zoom != far {
		t.Errorf("the zoom ends at %v, want %v", r.Camera().Zoom, far)
	}
}

func TestNoGestureLosesTheRim(t *testing.T) {
	random := seeded(6)
	for _, power := range powers {
		ring := camera.Ring{Seats: tenTo(power)}
		r, now := rigAt(ring, ring.Whole(screen)), time.Unix(0, 0)
		for range 150 {
			x, y := anywhere(random)
			if random.IntN(2) == 0 {
				r.Pan(x, y)
			} else {
				r.Scroll(between(random, -20, 30), x, y, now)
			}
			now = now.Add(settle(t, r))
			if !rimInSight(ring, r.Camera()) {
				t.Fatalf("10^%d seats, zoom %v: the rim is %v pixels from the centre", power, r.Camera().Zoom, camera.Pixels(r.Camera().Y, r.Camera().Zoom))
			}
		}
	}
}

// rimInSight looks for both sides of the rim among spots of the screen.
func rimInSight(ring camera.Ring, c camera.Camera) bool {
	var inside, outside bool
	rim := ring.Rim(c)
	for i := -16.0; i <= 16; i++ {
		for j := -16.0; j <= 16; j++ {
			_, inward := rim.Locate(i*screen.W/32, j*screen.H/32)
			inside, outside = inside || inward > 0, outside || inward < 0
		}
	}
	return inside && outside
}

func TestAFewDozenSlowPinchesCrossAnyDepth(t *testing.T) {
	for _, power := range powers {
		plane := highway(power)
		r, now, pinches := rigAt(plane, camera.Camera{Point: plane.Ant, Zoom: 4}), time.Now(), 0
		for ; r.Camera().Zoom > plane.Whole(screen).Zoom; pinches++ {
			for range 10 {
				r.Pinch(-0.1, 0, 0)
			}
			now = now.Add(3 * time.Second)
		}
		if pinches > 36 {
			t.Errorf("10^%d: %d pinches of one halving each lead to the whole trail", power, pinches)
		}
	}
}

func TestLandingEndsAFlightAtItsGoal(t *testing.T) {
	plane := highway(18)
	r, goal := rigAt(plane, plane.Whole(screen)), camera.Camera{Point: plane.Ant, Zoom: 4}
	r.Fly(goal)
	r.Advance(300 * time.Millisecond)
	if r.FinishMoving(); r.Moving() || !r.Camera().Same(goal) {
		t.Errorf("the camera is at zoom %v", r.Camera().Zoom)
	}
}
