package scene_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
)

var screen = scene.Viewport{W: 320, H: 240, Top: 10, Bottom: 30}

type place struct{ x, y int64 }

// plainGrid walks every step.
func plainGrid(rule ant.Rule, start ant.Start, steps int64) map[place]uint8 {
	grid, at, heading, state := map[place]uint8{}, place{}, start.Heading, start.State
	for _, c := range start.Cells {
		grid[place{int64(c.X), int64(c.Y)}] = c.Colour
	}
	for range steps {
		state, grid[at], heading = rule.Step(state, grid[at], heading)
		dx, dy := heading.Move()
		at = place{at.x + dx, at.y + dy}
	}
	return grid
}

func momentOf(t *testing.T, text string, start ant.Start, step *big.Int) scene.Moment {
	t.Helper()
	rule, err := ant.ParseRule(text)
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
	return scene.Moment{Grid: grid}
}

func TestFramesAgreeWithThePlainGridReduced(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		rule  string
		start ant.Start
		steps int64
	}{
		{"RL", ant.Start{}, 0},
		{"RL", ant.Start{}, 11000},
		{"RL", ant.Start{Heading: ant.East}, 150_000},
		{"RL", ant.Start{Cells: []ant.Cell{{X: 70_000, Y: -3, Colour: 1}, {X: -9, Y: -50_000, Colour: 1}}}, 20_000},
		{"LLRR", ant.Start{}, 50_000},
		{"LLRRRLRLRLLR", ant.Start{}, 150_000},
		{"hex:L1L2NUL2L1R2", ant.Start{}, 50_000},
		{"hex:R2L2L2", ant.Start{}, 150_000},
		{"hex:R2R1R1R2", ant.Start{Cells: []ant.Cell{{X: -7000, Y: -3000, Colour: 1}}}, 150_000},
		{"tri:RL", ant.Start{}, 0},
		{"tri:RRLU", ant.Start{}, 50_000},
	} {
		moment := momentOf(t, c.rule, c.start, big.NewInt(c.steps))
		grid, whole := plainGrid(moment.Grid.Rule(), c.start, c.steps), moment.Frame(scene.Aim{View: scene.Whole, Viewport: screen}, nil)
		checkFrame(t, whole, grid, true)
		buffer := whole.Trail.Cells.Colours // as the worker does, each frame is drawn over the last
		for range 25 {
			p := whole.Trail.At(whole.Camera, (random.Float64()-0.5)*screen.W, (random.Float64()-0.5)*screen.H)
			if random.IntN(3) > 0 {
				p = whole.Trail.Nearest(p)
			}
			aim := scene.Aim{Camera: scene.Camera{Point: p, Zoom: 5 - random.Float64()*(8-whole.Camera.Zoom)}, Viewport: screen}
			if checkFrame(t, moment.Frame(aim, buffer), grid, false); t.Failed() {
				t.Fatalf("rule %s, step %d, camera %v", c.rule, c.steps, aim.Camera)
			}
		}
	}
}

// checkFrame wants each block to have a colour of its cells, and each coloured cell on screen to be in an inked block.
func checkFrame(t *testing.T, f *scene.Frame, grid map[place]uint8, all bool) {
	t.Helper()
	lattice, cells, scale := f.Trail.Lattice.Lattice, f.Trail.Cells, math.Exp2(f.Camera.Zoom)
	found := map[place][256]bool{}
	for at, colour := range grid {
		if colour == 0 {
			continue
		}
		block := place{at.x >> cells.Level, at.y >> cells.Level}
		colours := found[block]
		colours[colour] = true
		found[block] = colours
		x, y := plainSpot(lattice, float64(at.x)*scale-camera.Pixels(f.Camera.X, f.Camera.Zoom), float64(at.y)*scale-camera.Pixels(f.Camera.Y, f.Camera.Zoom))
		if all && (math.Abs(x) > screen.W/2 || y < screen.Top-screen.H/2 || y > screen.H/2-screen.Bottom) {
			t.Errorf("the whole trail leaves cell %v out of sight", at)
			return
		}
		// From afar a highway's cells are added in clumps of half a block, and so may count towards the next block.
		inked, slack := false, int64(1)<<cells.Level/2
		for i := range int64(9) {
			inked = inked || cells.Colour(scene.Middle(big.NewInt(at.x+(i%3-1)*slack), big.NewInt(at.y+(i/3-1)*slack))) != 0
		}
		if math.Abs(x) < screen.W/2 && math.Abs(y) < screen.H/2 && (!inked || f.Trail.Blank) {
			t.Errorf("cell %v is on screen and not inked", at)
			return
		}
	}
	if cells.W == 0 {
		return
	}
	if width, _ := plainSpot(lattice, scale*math.Exp2(float64(cells.Level)), 0); width < 1 || cells.Level > 0 && width > 2 {
		t.Errorf("a block is %v pixels wide", width)
	}
	first := place{camera.Whole(cells.Corner.X).Int64() >> cells.Level, camera.Whole(cells.Corner.Y).Int64() >> cells.Level}
	for i, colour := range cells.Colours {
		block := place{first.x + int64(i%cells.W), first.y + int64(i/cells.W)}
		if colours, inked := found[block]; !inked && colour != 0 || inked && cells.Level == 0 && !colours[colour] {
			t.Errorf("block %v of level %d has colour %d, which is not of its cells", block, cells.Level, colour)
			return
		}
	}
}

// Steps a whole number of periods apart look the same from the ant, so a small step is the twin of a huge one.
func TestCellsAroundTheAntAreExactAtAnyStep(t *testing.T) {
	const period, small = 104, 15_000
	for _, power := range []int64{18, 10000} {
		step := new(big.Int).Exp(big.NewInt(10), big.NewInt(power), nil)
		twinStep := small/period*period + new(big.Int).Rem(step, big.NewInt(period)).Int64()
		huge, twin := momentOf(t, "RL", ant.Start{}, step), momentOf(t, "RL", ant.Start{}, big.NewInt(twinStep))
		grid := plainGrid(twin.Grid.Rule(), ant.Start{}, twinStep)
		f := huge.Frame(scene.Aim{Camera: scene.Camera{Point: scene.Middle(big.NewInt(3), big.NewInt(-2)), Zoom: 3}, FromAnt: true, Viewport: screen}, nil)
		for dy := int64(-15); dy <= 10; dy++ {
			for dx := int64(-15); dx <= 20; dx++ {
				cell := f.CellAt(f.Camera, float64(8*(dx-3))+3.9, float64(8*(dy+2))-3.9)
				x, y := new(big.Int).Add(huge.Grid.X, big.NewInt(dx)), new(big.Int).Add(huge.Grid.Y, big.NewInt(dy))
				if want := grid[place{twin.Grid.X.Int64() + dx, twin.Grid.Y.Int64() + dy}]; cell.X.Cmp(x) != 0 || cell.Y.Cmp(y) != 0 || cell.Colour != want {
					t.Fatalf("10^%d: the cell (%d, %d) from the ant is misplaced, or has colour %d for %d", power, dx, dy, cell.Colour, want)
				}
			}
		}
	}
}

func TestASignpostLeadsBackToTheTrail(t *testing.T) {
	moment, random := momentOf(t, "RL", ant.Start{}, big.NewInt(1e18)), rand.New(rand.NewPCG(2, 1))
	for range 50 {
		lost := scene.Camera{Point: scene.Middle(big.NewInt(-random.Int64N(3e16)), big.NewInt(random.Int64N(3e16))), Zoom: 4 - 30*random.Float64()}
		post := moment.Frame(scene.Aim{Camera: lost, Viewport: screen}, nil).Signpost(lost, screen)
		if post == nil {
			t.Fatalf("no signpost at %v", lost)
		}
		if f := moment.Frame(scene.Aim{Camera: post.To, Viewport: screen}, nil); f.Trail.Blank || f.Signpost(post.To, screen) != nil {
			t.Fatalf("the signpost at %v leads to no trail", lost)
		}
	}
}

func TestScaleBarIsRoundAndTrue(t *testing.T) {
	for zoom := 6.0; zoom > -33300; zoom -= 0.37 - min(zoom, 0)/20 {
		lead, power, pixels := scene.ScaleBar(zoom, 120)
		want := math.Exp2(math.Log2(float64(lead)) + float64(power)*math.Log2(10) + zoom)
		if lead != 1 && lead != 2 && lead != 5 || pixels > 120.001 || pixels < 47 || math.Abs(pixels-want) > 0.001 {
			t.Fatalf("at zoom %v the bar is %de%d cells in %v pixels; they take %v", zoom, lead, power, pixels, want)
		}
	}
}
