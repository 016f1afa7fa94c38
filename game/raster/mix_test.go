package raster

import (
	"image"
	"image/color"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/paint"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
)

func mean(img *image.RGBA) color.RGBA {
	var sums [4]int
	for i, v := range img.Pix {
		sums[i%4] += int(v)
	}
	n := len(img.Pix) / 4
	return color.RGBA{uint8(sums[0] / n), uint8(sums[1] / n), uint8(sums[2] / n), 255}
}

// The camera stays inside one sector of a spiral, and so sees one fill at every zoom.
func TestAFillHasTheSameColourFromAnyDistance(t *testing.T) {
	for _, rule := range []string{"hex:L1L2NUL2L1R2", "{{{1,1,1},{1,8,0}},{{1,2,1},{0,1,0}}}"} {
		m := momentOf(t, rule, "1e40")
		inside := scene.Middle(big.NewInt(9e18), big.NewInt(2e18))
		var close color.RGBA
		for _, zoom := range []float64{0.5, -0.7, -1.7, -2.7, -3.7, -5, -12, -40} {
			for _, v := range []scene.Viewport{{W: 300, H: 300}, Size{300, 300}.Viewport()} {
				got := mean(Trail(pictureOf(m, scene.Aim{Camera: scene.Camera{Point: inside, Zoom: zoom}, Viewport: v}), paint.Style{}))
				if close.A == 0 {
					close = got
				}
				if gap(got, close) > 16 {
					t.Errorf("%s at zoom %v and scale %v is %v, and close up %v", rule, zoom, v.Scale, got, close)
				}
			}
		}
	}
}

// Above its filled part, the triangle's picture has three rays and nothing else.
func TestTheRaysOfLapsKeepTheirStrength(t *testing.T) {
	for _, step := range []string{"1e7", "1e8", "1e9", "1e10", "1e12", "1e18", "1e100"} {
		p := pictureOf(momentOf(t, "RRLLLRLLLRRR", step), scene.Aim{View: scene.Whole, Viewport: scene.Viewport{W: 400, H: 400}})
		cells, inks := p.Frame.Trail.Cells, p.Frame.Trail.Inks(p.Palette)
		for j := cells.H / 4; j < cells.H/2; j++ {
			var rays []int // the contrast of each
			row := cells.Colours[j*cells.W:][:cells.W]
			for i, entry := range row {
				if entry != 0 && (i == 0 || row[i-1] == 0) {
					rays = append(rays, 0)
				}
				if entry != 0 {
					rays[len(rays)-1] += gap(inks[entry], p.Palette.Ground)
				}
			}
			if len(rays) != 3 || slices.Min(rays) < 40 {
				t.Fatalf("at step %s row %d has rays of contrasts %v", step, j, rays)
			}
		}
	}
}

// At 10^8 steps a pixel has 8 by 8 cells, and the seams between the spiral's squares change a mean by a few parts in 255.
func TestTheFibonacciSpiralShowsItsSeamsFromAfar(t *testing.T) {
	m := momentOf(t, "{{{1,8,1},{1,8,1}},{{1,2,1},{0,1,0}}}", "1e8")
	aim := scene.Aim{Camera: scene.Camera{Point: scene.CellMiddle(0, 0), Zoom: -3}, Viewport: scene.Viewport{W: 64, H: 64}}
	img, marked := Trail(pictureOf(m, aim), paint.Style{}), 0
	for i := range 64 * 64 {
		if gap(img.RGBAAt(i%64, i/64), mean(img)) > 20 {
			marked++
		}
	}
	if marked < 100 || gap(mean(img), meanOfCells(m, aim.Camera.Point, 512)) > 4 {
		t.Errorf("%d pixels stand out from the mean %v", marked, mean(img))
	}
}

// meanOfCells is the plain twin: the mean colour of a square of cells round a point.
func meanOfCells(m scene.Moment, at scene.Point, side int) color.RGBA {
	cells := make([]uint8, side*side)
	corner := func(v *big.Int) *big.Int { return bigint.Plus(camera.Whole(v), int64(-side/2)) }
	m.Grid.Window(cells, side, side, corner(at.X), corner(at.Y), 0)
	img := image.NewRGBA(image.Rect(0, 0, len(cells), 1))
	var inks [256]color.RGBA
	for colour := range m.Grid.Rule().Colours() {
		inks[colour] = m.Palette.Cell(uint8(colour), m.Grid.Rule().Colours())
	}
	for i, colour := range cells {
		img.SetRGBA(i, 0, inks[colour])
	}
	return mean(img)
}

func TestFromAfarEveryTrailIsTheMixOfItsCells(t *testing.T) {
	for name, c := range map[string]struct {
		rule, step string
		start      ant.Start
		side       int
		nearAnt    bool
	}{
		"chaos":             {rule: "RLR", step: "1e7", side: 128},
		"chaos before laps": {rule: "RLRRRRLLLLLR", step: "1e18", side: 64},
		"edge of laps":      {rule: "RRLRLLRRR", step: "1e18", side: 256},
		"Fibonacci":         {rule: "{{{1,8,1},{1,8,1}},{{1,2,1},{0,1,0}}}", step: "1e7", side: 512},
		"nine colours":      {rule: "LRRRRRLLR", step: "3e7", side: 512},
		"torus":             {rule: "RL", step: "1e7", start: ant.Start{Wrap: ant.Wrap{W: 300, H: 300}}, side: 256},
		"colony":            {rule: "RLR", step: "5e6", start: ant.Start{Ants: []ant.Ant{{}, {X: 9}}}, side: 128},
		"wide highway":      {rule: "RRLRLLRRLRRRRRR", step: "1e18", side: 512, nearAnt: true},
	} {
		m := momentFrom(t, c.rule, c.step, c.start)
		at := scene.CellMiddle(0, 0)
		if c.nearAnt {
			at = scene.Middle(bigint.Plus(m.Grid.X, -9*m.Grid.Ants()[0].Fate.DX), bigint.Plus(m.Grid.Y, -9*m.Grid.Ants()[0].Fate.DY))
		}
		for _, m.Palette = range []*palette.Palette{palette.Paper, palette.Choose("ember", false)} {
			want := meanOfCells(m, at, c.side)
			for zoom := 0.0; zoom > -4.1; zoom-- {
				pixels := float64(c.side) * math.Exp2(zoom)
				for _, scale := range []float64{0, 1, 3} { // the screen, a preview and its file
					v := scene.Viewport{W: pixels, H: pixels, Scale: scale}
					got := mean(Trail(pictureOf(m, scene.Aim{Camera: scene.Camera{Point: at, Zoom: zoom}, Viewport: v}), paint.Style{}))
					if gap(got, want) > 12 {
						t.Errorf("%s in %s at zoom %v and scale %v is %v, and its cells %v", name, m.Palette.Name, zoom, scale, got, want)
					}
				}
			}
		}
	}
}

// The second ray is simulated, since the ant has yet to meet the cell in its way.
func TestARayOneCellWideKeepsItsStrength(t *testing.T) {
	for name, m := range map[string]scene.Moment{
		"highway":   momentOf(t, "NU", "900000"),
		"simulated": momentFrom(t, "NU", "900000", ant.Start{Cells: []ant.Cell{{Y: -999_999, Colour: 1}}}),
		"laps":      momentOf(t, "{{{1,4,0},{1,1,0}}}", "1e12"),
	} {
		before := 1.0
		for zoom := 0.0; zoom > -12; zoom -= 0.125 {
			aim := scene.Aim{Camera: scene.Camera{Point: scene.CellMiddle(0, -450_000), Zoom: zoom}, Viewport: scene.Viewport{W: 20, H: 20}}
			img, strength := Trail(pictureOf(m, aim), paint.Style{}), 0.0
			for x := range 20 {
				strength += float64(gap(img.RGBAAt(x, 10), m.Palette.Ground)) / float64(gap(m.Palette.Cell(1, 2), m.Palette.Ground))
			}
			if strength < 0.45 || strength > 1.15 || math.Abs(strength/before-1) > 0.2 {
				t.Errorf("%s: at zoom %v the ray is %.2f pixels wide, after %.2f", name, zoom, strength, before)
			}
			before = strength
		}
	}
}
