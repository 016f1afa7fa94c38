package raster

import (
	"image/color"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/paint"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
)

func momentOf(t testing.TB, rule, step string) scene.Moment {
	return momentFrom(t, rule, step, ant.Start{})
}

func momentFrom(t testing.TB, ruleText, stepText string, start ant.Start) scene.Moment {
	t.Helper()
	rule, _ := ant.ParseRule(ruleText)
	step, _ := number.Parse(stepText)
	run, err := ant.NewRun(rule, start, ant.Budget{})
	if err != nil {
		t.Fatal(err)
	}
	grid, err := run.At(step)
	if err != nil {
		t.Fatal(err)
	}
	return scene.Moment{Grid: grid, Palette: palette.Night, Blenders: &scene.Blenders{}}
}

func pictureOf(m scene.Moment, aim scene.Aim) scene.Picture {
	f := m.Frame(aim, nil)
	return scene.Picture{Frame: f, Camera: f.Camera, Viewport: aim.Viewport, Palette: m.Palette}
}

func gap(a, b color.RGBA) int {
	return max(int(a.R)-int(b.R), int(b.R)-int(a.R), int(a.G)-int(b.G), int(b.G)-int(a.G), int(a.B)-int(b.B), int(b.B)-int(a.B))
}

// The plain twin takes the mean of the cells under 12 by 12 points of a pixel.
func TestAPixelIsTheMeanOfItsCells(t *testing.T) {
	const points = 12
	random := rand.New(rand.NewPCG(1, 2))
	for rule, c := range map[string]struct {
		zooms  []float64
		within int // of 255. Where three cells meet, a pixel mixes only two of them.
	}{
		"LRRRRRLLR":       {[]float64{0.3, 1.4, 3.7}, 20},
		"hex:L2NNL1L2L1":  {[]float64{3.3}, 70},
		"tri:RRURRLLLRUL": {[]float64{3.3}, 110},
	} {
		m, v := momentOf(t, rule, "30000"), Size{96, 64}.Viewport()
		for _, zoom := range c.zooms {
			p := pictureOf(m, scene.Aim{Camera: scene.Camera{Point: scene.Point{X: big.NewInt(12340), Y: big.NewInt(-6780)}, Zoom: zoom}, Viewport: v})
			img, errors := Trail(p, paint.Style{}), 0
			for range 100 {
				x, y := random.IntN(96), random.IntN(64)
				var sum [3]int
				for k := range points * points {
					px, py := float64(x)+(float64(k%points)+0.5)/points, float64(y)+(float64(k/points)+0.5)/points
					ink := palette.Night.Cell(p.Frame.CellAt(p.Camera, (px-48)/v.Scale, (py-32)/v.Scale).Colour, m.Grid.Rule().Colours())
					sum = [3]int{sum[0] + int(ink.R), sum[1] + int(ink.G), sum[2] + int(ink.B)}
				}
				want := color.RGBA{uint8(sum[0] / points / points), uint8(sum[1] / points / points), uint8(sum[2] / points / points), 255}
				if errors += gap(img.RGBAAt(x, y), want); gap(img.RGBAAt(x, y), want) > c.within {
					t.Errorf("%s at zoom %v: pixel (%d, %d) is %v, want %v", rule, zoom, x, y, img.RGBAAt(x, y), want)
				}
			}
			if errors > 100*6 {
				t.Errorf("%s at zoom %v: the mean error is %d", rule, zoom, errors/100)
			}
		}
	}
}

func TestAThinRayIsNeverFaint(t *testing.T) {
	for _, rule := range []string{"RL", "hex:R2L2L2", "tri:RRLU"} {
		for _, step := range []string{"1e7", "1e18", "3e18", "1e1000"} {
			img := Trail(pictureOf(momentOf(t, rule, step), scene.Aim{View: scene.Whole, Viewport: Size{400, 400}.Viewport()}), paint.Style{Clear: true})
			for y := 150; y < 250; y++ {
				opacity := 0
				for x := range 400 {
					opacity += int(img.RGBAAt(x, y).A)
				}
				if opacity < 200 || opacity > 6*255 {
					t.Fatalf("%s at step %s: in row %d the ray is %.1f pixels wide", rule, step, y, float64(opacity)/255)
				}
			}
		}
	}
}

// The rules are those at the limits: of one colour, of the most, and with an ant that halts or stays in place.
func TestOddRulesAreDrawnAtEveryZoom(t *testing.T) {
	rules := []string{"N", "R", "hex:N", "tri:R", "NN", "UU", "{{{0,1,1}},{{0,2,0}}}", "{{{1,H,0},{1,R,0}}}", "N^255", "R^254L"}
	starts := []ant.Start{{}, {Wrap: ant.Wrap{W: 1, H: 1}}, {Wrap: ant.Wrap{W: 300, H: 2}}, {Ants: []ant.Ant{{}, {X: 3000}}}}
	for i, rule := range rules {
		for j, start := range starts {
			if start.Wrap.Wraps() && strings.Contains(rule, ":") {
				continue // only squares wrap
			}
			m := momentFrom(t, rule, "20000", start)
			m.Palette = palette.All[(i+j)%len(palette.All)]
			for _, zoom := range []float64{3, -1, -4, -9, -70} {
				at := scene.Camera{Point: scene.CellMiddle(0, 0), Zoom: zoom}
				p := pictureOf(m, scene.Aim{Camera: at, Viewport: scene.Viewport{W: 32, H: 32}})
				blank := mean(Trail(p, paint.Style{})) == m.Palette.Cell(0, 2)
				if none := m.Grid.Count.Sign() == 0; none && !blank && !start.Wrap.Wraps() || zoom == -70 && p.Frame.Trail.Blank != none {
					t.Errorf("%s from start %d at zoom %v: %v coloured cells, and blank is %v", rule, j, zoom, m.Grid.Count, blank)
				}
			}
		}
	}
}

func TestAFrameFarFromTheCameraIsBlank(t *testing.T) {
	for _, rule := range []string{"RL", "hex:L1L2NUL2L1R2"} {
		for _, rows := range []int64{1 << 20, 1 << 55, -1 << 55} {
			p := pictureOf(momentOf(t, rule, "500"), scene.Aim{View: scene.Ant, Viewport: scene.Viewport{W: 32, H: 32}})
			p.Camera.Point = scene.Middle(new(big.Int), big.NewInt(rows))
			if got := mean(Trail(p, paint.Style{})); got != p.Palette.Cell(0, 2) {
				t.Errorf("%s, %d rows away: the picture is %v", rule, rows, got)
			}
		}
	}
}

func TestTheAntAndTheGridCanBeLeftOut(t *testing.T) {
	for _, rule := range []string{"RL", "hex:RL", "tri:RL"} {
		p := pictureOf(momentOf(t, rule, "0"), scene.Aim{View: scene.Ant, Viewport: Size{720, 720}.Viewport()})
		for _, s := range []paint.Style{{}, {Ant: true}, {Grid: true}} {
			img, lines := Trail(p, s), false
			for x := range 100 {
				lines = lines || img.RGBAAt(x, 5) != palette.Night.Ground
			}
			if marked := img.RGBAAt(360, 360) == palette.Night.Red; marked != s.Ant || lines != s.Grid {
				t.Errorf("%s in %+v: the ant is marked: %v, and there are lines: %v", rule, s, marked, lines)
			}
		}
	}
}

func TestSizes(t *testing.T) {
	for text, want := range map[string]Size{"1920x1080": {1920, 1080}, "3,840 × 2,160 px": {3840, 2160}, "8192": {8192, 8192}, "17X8191": {17, 8191}} {
		got, err := ParseSize(text)
		v := got.Viewport()
		if got != want || int(math.Round(v.W*v.Scale)) != want.W || int(math.Round(v.H*v.Scale)) != want.H {
			t.Errorf("%q gives %v, %v and the viewport %v", text, got, err, v)
		}
	}
	for text, want := range map[string]string{"": "not a size", "10x": "not a size", "1x2x3": "not a size", "8193x100": "out of range", "0x0": "out of range", "2^64+100": "out of range"} {
		if _, err := ParseSize(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
