package scene_test

import (
	"image/color"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/raster"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// highways has one on each lattice.
var highways = []string{"RL", "hex:R2R1NR2", "tri:RRLU"}

// plainSpot is where a step of (x, y) leads on screen, in cells: y points south, and x east or south-east.
func plainSpot(l ant.Lattice, x, y float64) (right, down float64) {
	if l == ant.Squares {
		return x, y
	}
	sin, cos := math.Sincos(math.Pi / 6)
	return x * cos, y + x*sin
}

// plainInset is how far inside cell c's nearest side the spot (x, y) lies. Outside it is negative.
func plainInset(l ant.Lattice, c place, x, y float64) float64 {
	if !l.Has(c.x, c.y) {
		return math.Inf(-1)
	}
	midX, midY := plainSpot(l, float64(c.x), float64(c.y))
	inset, sides := math.Inf(1), map[ant.Lattice]int{ant.Squares: 4, ant.Hexagons: 6, ant.Triangles: 3}[l]
	for side := range sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(side) / float64(sides))
		if l.PointsSouth(c.x, c.y) {
			cos = -cos
		}
		inset = min(inset, 0.5-(x-midX)*sin-(y-midY)*cos)
	}
	return inset
}

func placeOf(c *scene.Cell) place { return place{c.X.Int64(), c.Y.Int64()} }

// spotOf is the spot, in cells from the start, that c shows at (x, y).
func spotOf(l ant.Lattice, c scene.Camera, x, y float64) (right, down float64) {
	right, down = plainSpot(l, float64(c.X.Int64())/1e4, float64(c.Y.Int64())/1e4)
	return right + x/math.Exp2(c.Zoom), down + y/math.Exp2(c.Zoom)
}

func onScreen(random *rand.Rand) (x, y float64) {
	return float64(random.IntN(int(screen.W))) - screen.W/2, float64(random.IntN(int(screen.H))) - screen.H/2
}

// closeUps calls check with frames near the start on each lattice.
func closeUps(t *testing.T, check func(*rand.Rand, ant.Lattice, *scene.Frame, map[place]uint8)) {
	random := rand.New(rand.NewPCG(3, 1))
	for _, rule := range highways {
		moment := momentOf(t, rule, ant.Start{}, big.NewInt(3000))
		grid := plainGrid(moment.Grid.Rule(), ant.Start{}, 3000)
		for range 40 {
			// Round places put the pointer on sides and corners.
			at := scene.Point{X: big.NewInt(2500 * (random.Int64N(80) - 40)), Y: big.NewInt(2500 * (random.Int64N(80) - 40))}
			f := moment.Frame(scene.Aim{Camera: scene.Camera{Point: at, Zoom: float64(1+random.IntN(18)) / 2}, Viewport: screen}, nil)
			for range 50 {
				check(random, moment.Grid.Rule().Lattice(), f, grid)
			}
		}
	}
}

func TestPointingFindsTheShapeUnderThePointer(t *testing.T) {
	closeUps(t, func(random *rand.Rand, l ant.Lattice, f *scene.Frame, grid map[place]uint8) {
		x, y := onScreen(random)
		cell := f.CellAt(f.Camera, x, y)
		if right, down := spotOf(l, f.Camera, x, y); plainInset(l, placeOf(cell), right, down) < -1e-3 || cell.Colour != grid[placeOf(cell)] {
			t.Fatalf("%v, camera %v: (%v, %v) is not in cell %v", l, f.Camera, x, y, cell)
		}
	})
}

func TestAStrokeIsConnectedAndStraight(t *testing.T) {
	closeUps(t, func(random *rand.Rand, l ant.Lattice, f *scene.Frame, _ map[place]uint8) {
		x0, y0 := onScreen(random)
		x1, y1 := onScreen(random)
		cells := f.CellsAlong(f.Camera, x0, y0, x1, y1)
		first, last := placeOf(f.CellAt(f.Camera, x0, y0)), placeOf(f.CellAt(f.Camera, x1, y1))
		if placeOf(cells[0]) != first || placeOf(cells[len(cells)-1]) != last {
			t.Fatalf("%v: the stroke from %v to %v has other ends", l, first, last)
		}
		wayX, wayY := plainSpot(l, float64(last.x-first.x), float64(last.y-first.y))
		for i, cell := range cells[1:] {
			from, to := placeOf(cells[i]), placeOf(cell)
			x, y := plainSpot(l, float64(to.x-first.x), float64(to.y-first.y))
			step := math.Hypot(plainSpot(l, float64(to.x-from.x), float64(to.y-from.y)))
			if !l.Has(to.x, to.y) || math.Abs(step-1) > 1e-9 || math.Abs(x*wayY-y*wayX) > 1.001*math.Hypot(wayX, wayY) {
				t.Fatalf("%v: the stroke from %v to %v goes from %v to %v", l, first, last, from, to)
			}
		}
	})
	f := momentOf(t, "RL", ant.Start{}, big.NewInt(1e6)).Frame(scene.Aim{View: scene.Whole, Viewport: screen}, nil)
	if cells := f.CellsAlong(f.Camera, 0, 0, 9, 9); cells != nil {
		t.Errorf("a stroke from afar has %d cells", len(cells))
	}
}

// Steps a whole number of periods apart look the same from the ant.
func TestPointingIsExactAtAnyStep(t *testing.T) {
	random, step := rand.New(rand.NewPCG(4, 1)), new(big.Int).Exp(big.NewInt(10), big.NewInt(10000), nil)
	for _, rule := range highways {
		huge := momentOf(t, rule, ant.Start{}, step)
		period := huge.Grid.Ants()[0].Fate.Period
		twin := momentOf(t, rule, ant.Start{}, bigint.Plus(new(big.Int).Rem(step, big.NewInt(period)), 600*period))
		aim := scene.Aim{Camera: scene.Camera{Point: scene.Point{X: big.NewInt(12340), Y: big.NewInt(-6780)}, Zoom: 3.5}, FromAnt: true, Viewport: screen}
		far, near := huge.Frame(aim, nil), twin.Frame(aim, nil)
		for range 500 {
			x, y := onScreen(random)
			seen := func(m scene.Moment, f *scene.Frame) []int64 {
				cell := f.CellAt(f.Camera, x, y)
				return []int64{bigint.Sub(cell.X, m.Grid.X).Int64(), bigint.Sub(cell.Y, m.Grid.Y).Int64(), int64(cell.Colour)}
			}
			if got, want := seen(huge, far), seen(twin, near); !slices.Equal(got, want) {
				t.Fatalf("%s: at (%v, %v) is %v from the ant, want %v", rule, x, y, got, want)
			}
		}
	}
}

func TestThumbnailsShowEachCellInItsShape(t *testing.T) {
	const size = 64
	for _, rule := range highways {
		moment := momentOf(t, rule, ant.Start{}, big.NewInt(3000))
		l, grid, inked := moment.Grid.Rule().Lattice(), plainGrid(moment.Grid.Rule(), ant.Start{}, 3000), 0
		for x := range int64(3) { // a window may begin at any kind of triangle
			c := scene.Camera{Point: scene.Point{X: big.NewInt(x*1e4 + 1230), Y: big.NewInt(-4560)}, Zoom: 3}
			f := moment.Frame(scene.Aim{Camera: c, Viewport: scene.Viewport{W: size, H: size}}, nil)
			img := raster.Thumbnail(f, size, palette.Paper)
			for i := range size * size {
				x, y := float64(i%size)+0.5-size/2, float64(i/size)+0.5-size/2
				at, want := placeOf(f.CellAt(c, x, y)), color.RGBA{}
				if grid[at] != 0 {
					want, inked = palette.Paper.Cell(grid[at], f.Trail.Colours), inked+1
				}
				right, down := spotOf(l, c, x, y)
				if got := img.RGBAAt(i%size, i/size); got != want && plainInset(l, at, right, down) > 0.51/8 {
					t.Fatalf("%s: pixel (%v, %v), in cell %v, is %v, want %v", rule, x, y, at, got, want)
				}
			}
		}
		if inked < size*size/2 {
			t.Errorf("%s: only %d pixels have a coloured cell", rule, inked)
		}
	}
}

// The whole trail fills its thumbnail, lies in the middle, has its true proportions and no gap.
func TestThumbnailsHaveTrueShapesFromAfar(t *testing.T) {
	const size = 200
	huge := new(big.Int).Exp(big.NewInt(10), big.NewInt(10000), nil)
	for _, c := range []struct {
		rule    string
		heading ant.Heading
		step    *big.Int
		aspect  float64 // width over height
	}{
		{"RL", ant.North, huge, 1},
		{"hex:R2L2L2", ant.North, huge, math.Sqrt(3)},
		{"hex:R2L2L2", ant.NorthWest, huge, 0},
		{"hex:R2L2L2", ant.NorthEast, huge, math.Sqrt(3)},
		{"tri:RRLU", ant.North, huge, 1 / math.Sqrt(3)},
		{"hex:L1L2NUL2L1R2", ant.North, big.NewInt(3e6), 0.93}, // a regular hexagon, turned by 7.6°
	} {
		moment := momentOf(t, c.rule, ant.Start{Heading: c.heading}, c.step)
		img := raster.Thumbnail(moment.Frame(scene.Aim{View: scene.Whole, Viewport: scene.Viewport{W: size, H: size}}, nil), size, palette.Paper)
		columns, rows := map[int]bool{}, map[int]bool{}
		for i := range size * size {
			if img.Pix[4*i+3] >= 100 {
				columns[i%size], rows[i/size] = true, true
			}
		}
		for _, inked := range []map[int]bool{columns, rows} {
			all := slices.Sorted(maps.Keys(inked))
			if first, last := all[0], all[len(all)-1]; last-first >= len(all) || math.Abs(float64(first+last-size)) > 6 {
				t.Errorf("%s facing %v: %d lines from %d to %d are inked", c.rule, c.heading, len(all), first, last)
			}
		}
		if w, h := float64(len(columns)), float64(len(rows)); max(w, h) < 0.88*size || math.Abs(w-c.aspect*h) > 0.05*size {
			t.Errorf("%s facing %v: the trail is %v by %v pixels, want a ratio of %.2f", c.rule, c.heading, w, h, c.aspect)
		}
	}
}

// Where rows slope, a frame holds cells far above and below the canvas. They do not count as in sight.
func TestASignpostPointsStraightAtATrailJustOutOfSight(t *testing.T) {
	for _, rule := range highways {
		moment := momentOf(t, rule, ant.Start{}, big.NewInt(1e18))
		near := moment.Frame(scene.Aim{View: scene.Ant, Viewport: screen}, nil)
		fate := moment.Grid.Ants()[0].Fate
		wayX, wayY := plainSpot(moment.Grid.Rule().Lattice(), float64(fate.DX), float64(fate.DY))
		length := math.Hypot(wayX, wayY)
		wayX, wayY = wayX/length, wayY/length
		for _, side := range []float64{-1, 1} {
			away := math.Abs(wayY)*screen.W/2 + math.Abs(wayX)*screen.H/2 + 75
			c := scene.Camera{Point: near.Camera.Point, Zoom: -3}
			c.Point = near.Trail.At(c, side*away*wayY-1000*wayX, -side*away*wayX-1000*wayY)
			post := moment.Frame(scene.Aim{Camera: c, Viewport: screen}, nil).Signpost(c, screen)
			if post == nil || math.Hypot(post.X+side*wayY, post.Y-side*wayX) > 0.01 {
				t.Errorf("%s: beside a highway along (%.2f, %.2f) the signpost is %v", rule, wayX, wayY, post)
			}
		}
	}
}
