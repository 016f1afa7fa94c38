package camera_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/elves"
)

// A page is a rig that is fed real frames, each some ticks after it was asked for.
type page struct {
	rig   camera.Rig
	draw  func(scene.Aim) *scene.Frame
	asked camera.Camera
	ticks int
	now   time.Time
}

const frameLag = 4 // ticks

func open(draw func(scene.Aim) *scene.Frame) *page {
	f := draw(scene.Aim{View: scene.Whole, Viewport: screen})
	p := &page{rig: camera.Rig{Space: f.Space(), Viewport: screen}, draw: draw, asked: f.Camera, now: time.Unix(0, 0)}
	p.rig.Jump(f.Camera)
	return p
}

func (p *page) wait(d time.Duration) {
	for ; d > 0; d -= tick {
		p.now = p.now.Add(min(d, tick))
		p.rig.Advance(min(d, tick))
		if p.ticks++; p.ticks%frameLag == 0 {
			p.rig.Space, p.asked = p.draw(scene.Aim{Camera: p.asked, Viewport: screen}).Space(), p.rig.Camera()
		}
	}
}

// rest waits for the camera to stop, and gives what it then sees.
func (p *page) rest(t *testing.T) *scene.Frame {
	t.Helper()
	for began := p.now; p.rig.Moving(); p.wait(tick) {
		if p.now.Sub(began) > 2500*time.Millisecond {
			t.Fatalf("the camera still moves after 2.5 s, at zoom %v", p.rig.Camera().Zoom)
		}
	}
	return p.draw(scene.Aim{Camera: p.rig.Camera(), Viewport: screen})
}

// scrollTo turns the wheel, blind to what the camera does, until the zoom is reached. It gives the notches.
func (p *page) scrollTo(t *testing.T, random *rand.Rand, zoom, x, y float64, most int) (notches int) {
	t.Helper()
	for gap := between(random, 30, 150); p.rig.Camera().Zoom < zoom; notches++ {
		if notches == most {
			t.Fatalf("%d notches at (%.0f, %.0f) reach only zoom %v", most, x, y, p.rig.Camera().Zoom)
		}
		before := p.rig.Camera().Zoom
		p.rig.Scroll(1, x, y, p.now)
		p.wait(time.Duration(between(random, 30, gap)) * time.Millisecond)
		if after := p.rig.Camera().Zoom; after > 1 && after-before > 1.5 {
			t.Fatalf("a notch rushes from zoom %v to %v as cells appear", before, after)
		}
	}
	return notches
}

func trail(t *testing.T, letters string, start ant.Start, step *big.Int) func(scene.Aim) *scene.Frame {
	t.Helper()
	rule, err := ant.ParseRule(letters)
	if err != nil {
		t.Fatal(err)
	}
	run, err := ant.NewRun(rule, start, ant.Budget{Steps: 1e8, Bytes: 1 << 28})
	if err != nil {
		t.Fatal(err)
	}
	var grid *ant.Grid
	for grid == nil {
		if grid, err = run.Seek(step, 1e6); err != nil {
			t.Fatal(err)
		}
	}
	moment := scene.Moment{Grid: grid}
	return func(a scene.Aim) *scene.Frame { return moment.Frame(a, nil) }
}

func circle(t *testing.T, n *big.Int) func(scene.Aim) *scene.Frame {
	t.Helper()
	game, err := elves.New(n, elves.Left, nil)
	if err != nil {
		t.Fatal(err)
	}
	full, err := game.After(new(big.Int))
	if err != nil {
		t.Fatal(err)
	}
	return func(a scene.Aim) *scene.Frame {
		f, err := scene.Round{N: n, Circle: full}.Frame(a)
		if err != nil {
			t.Fatal(err)
		}
		return f
	}
}

// inkNear reports whether a coloured cell is within so many pixels of (x, y), along both axes.
func inkNear(f *scene.Frame, x, y, pixels float64) bool {
	for dy := -pixels; dy <= pixels; dy += 3 {
		for dx := -pixels; dx <= pixels; dx += 3 {
			if f.Trail.Cells.Colour(f.Trail.At(f.Camera, x+dx, y+dy)) != 0 {
				return true
			}
		}
	}
	return false
}

// besideInk is a spot up to 20 pixels from ink of the whole trail. The first two are by its ends.
func (p *page) besideInk(random *rand.Rand, try int) (x, y float64) {
	plane, c := p.rig.Space.(camera.Plane), p.rig.Camera()
	if try < 2 {
		x, y = plane.Project(c, []camera.Point{plane.Ant, camera.Origin()}[try])
	} else {
		for x, y = anywhere(random); plane.Cells.Colour(plane.At(c, x, y)) == 0; {
			x, y = anywhere(random)
		}
	}
	sin, cos := math.Sincos(between(random, 0, 2*math.Pi))
	miss := min(between(random, 0, 30), 20)
	return x + miss*cos, y + miss*sin
}

var trails = []struct {
	name, rule   string
	start        ant.Start
	power, tries int
	notches      int
}{
	{"classic 10^6", "RL", ant.Start{}, 6, 12, 60},
	{"classic 10^18", "RL", ant.Start{}, 18, 24, 60},
	{"classic 10^10000", "RL", ant.Start{}, 10000, 6, 150},
	{"a wide highway", "LLRRRLRLRLLR", ant.Start{}, 18, 8, 60},
	{"a period of 790,488", "RRLRLLRRLRRRRRR", ant.Start{}, 18, 12, 60},
	{"a shift of 4,391 cells", "{{{1,'N',1},{0,'S',1}},{{1,'S',3},{0,'N',2}},{{1,'W',0},{1,'N',1}},{{1,'S',2},{0,'E',1}}}", ant.Start{}, 18, 12, 60},
	{"a triangle 10^9", triangle, ant.Start{}, 9, 12, 60},
	{"a triangle 10^10000", triangle, ant.Start{}, 10000, 6, 150},
	{"a filled square", "{{{1,4,0},{1,2,1}},{{1,1,0},{0,4,1}}}", ant.Start{}, 100, 8, 80},
	{"a shuttle", "{{{1,2,0},{1,2,1}},{{0,8,1},{1,8,0}}}", ant.Start{}, 18, 8, 60},
	{"four highways", "{{{0,2,1},{1,1,0}},{{1,1,0},{1,1,1}}}", ant.Start{}, 30, 8, 60},
	{"lone cells far apart", "RL", ant.Start{Cells: []ant.Cell{{X: 900_000, Y: 5, Colour: 1}, {X: 7, Y: -800_000, Colour: 1}}}, 4, 12, 60},
	{"a highway among far cells", "RL", ant.Start{Cells: []ant.Cell{{X: 900_000, Y: -900_000, Colour: 1}}}, 7, 12, 60},
	{"hexagons 10^10000", "hex:R2R1NR2", ant.Start{}, 10000, 4, 150},
	{"lone hexagons", "hex:R2L2L2", ant.Start{Cells: []ant.Cell{{X: 900_000, Y: 5, Colour: 1}, {X: 7, Y: -800_000, Colour: 1}}}, 4, 8, 60},
	{"triangles 10^18", "tri:RRLU", ant.Start{}, 18, 8, 60},
}

func TestScrollingNearTheTrailArrivesAtItsCells(t *testing.T) {
	for seed, c := range trails {
		t.Run(c.name, func(t *testing.T) {
			random, draw, fewest, most := seeded(seed), trail(t, c.rule, c.start, tenTo(c.power)), c.notches, 0
			for try := range c.tries {
				p := open(draw)
				x, y := p.besideInk(random, try)
				notches := p.scrollTo(t, random, 3, x, y, c.notches)
				if f := p.rest(t); !inkNear(f, x, y, 60) {
					t.Errorf("scrolling at (%.0f, %.0f) ends at zoom %v with no cell near", x, y, f.Camera.Zoom)
				}
				fewest, most = min(fewest, notches), max(most, notches)
			}
			t.Logf("%d to %d notches to cells of 8 pixels", fewest, most)
		})
	}
}

func TestDiveLandsOnCells(t *testing.T) {
	for seed, c := range trails {
		t.Run(c.name, func(t *testing.T) {
			random, draw := seeded(seed), trail(t, c.rule, c.start, tenTo(c.power))
			for try := range c.tries {
				p := open(draw)
				x, y := p.besideInk(random, try)
				if try%4 == 3 { // a bad miss, which would otherwise end in white
					x, y = anywhere(random)
				}
				p.rig.ReducedMotion = try%3 == 2
				p.rig.Dive(x, y)
				if f := p.rest(t); f.Camera.Zoom != 4 || !inkNear(f, 0, 0, 100) && !inkNear(f, x, y, 100) {
					t.Errorf("dive %d at (%.0f, %.0f) ends at zoom %v; want 4, with cells near", try, x, y, f.Camera.Zoom)
				}
			}
		})
	}
}

func TestADiveGivesUpWhenNoFrameComes(t *testing.T) {
	p := open(trail(t, "RL", ant.Start{Cells: []ant.Cell{{X: 900_000, Colour: 1}}}, tenTo(4)))
	p.rig.Dive(p.besideInk(seeded(1), 0))
	if settle(t, &p.rig); p.rig.Camera().Zoom > -5 {
		t.Errorf("the dive goes on blindly to zoom %v", p.rig.Camera().Zoom)
	}
}

func TestScrollingAndDivingHoldTheRim(t *testing.T) {
	for name, c := range map[string]struct {
		n              *big.Int
		tries, notches int
	}{"3,014,387": {big.NewInt(3014387), 24, 60}, "10^18": {tenTo(18), 8, 60}, "10^10000": {tenTo(10000), 4, 150}} {
		t.Run(name, func(t *testing.T) {
			random, draw, ring, fewest, most := seeded(1), circle(t, c.n), camera.Ring{Seats: c.n}, c.notches, 0
			for try := range c.tries {
				p := open(draw)
				meant := camera.Middle(below(random, c.n), new(big.Int))
				x, y := ring.Project(p.rig.Camera(), meant)
				x, y = x+between(random, -14, 14), y+between(random, -14, 14)
				notches := p.scrollTo(t, random, 5, x, y, c.notches)
				f := p.rest(t)
				if f.ElfAt(f.Camera, x, y) == nil && math.Abs(camera.Pixels(ring.At(f.Camera, x, y).Y, f.Camera.Zoom)) > 14 || len(f.Ring.Discs) == 0 {
					t.Errorf("scrolling at (%.0f, %.0f) ends at zoom %v with no elf there", x, y, f.Camera.Zoom)
				}
				if strayed := off(ring, ring.Whole(screen), f.Camera.Point, x, y); strayed > 25 {
					t.Errorf("scrolling at (%.0f, %.0f) ends on a part of the rim %v pixels from there", x, y, strayed)
				}
				fewest, most = min(fewest, notches), max(most, notches)

				if p = open(draw); try%2 == 1 {
					x, y = anywhere(random)
				}
				p.rig.Dive(x, y)
				if f = p.rest(t); f.Camera.Zoom != 6 || f.Camera.Y.Sign() != 0 || len(f.Ring.Discs) == 0 {
					t.Errorf("a dive at (%.0f, %.0f) ends at zoom %v, %v pixels from the rim", x, y, f.Camera.Zoom, camera.Pixels(f.Camera.Y, f.Camera.Zoom))
				}
			}
			t.Logf("%d to %d notches to seats of 32 pixels", fewest, most)
		})
	}
}
