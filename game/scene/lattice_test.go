package scene_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// highways has one on each lattice.
var highways = []string{"RL", "hex:R2R1NR2", "tri:RRLU"}

// plainSpot is where a step of (x, y) leads on screen, in cells: y points south, and x east or south-east.
func plainSpot(l ant.Lattice, x, y float64) (right, down float64) {
	sin, cos := math.Sincos(map[bool]float64{false: math.Pi / 6}[l == ant.Squares])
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
		grid := plainGrid(moment.Rule, ant.Start{}, 3000)
		for range 40 {
			// Round places put the pointer on sides and corners.
			at := scene.Point{X: big.NewInt(2500 * (random.Int64N(80) - 40)), Y: big.NewInt(2500 * (random.Int64N(80) - 40))}
			f := moment.Frame(scene.Aim{Camera: scene.Camera{Point: at, Zoom: float64(1+random.IntN(18)) / 2}, Viewport: screen}, nil)
			for range 50 {
				check(random, moment.Rule.Lattice(), f, grid)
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
		period := huge.Repeat.Period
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
