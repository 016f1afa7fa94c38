package raster

import (
	"image"
	"image/color"
	"math/big"
	"testing"

	"github.com/farstep-explorer/farstep/game/paint"
	"github.com/farstep-explorer/farstep/game/scene"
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
		cells := p.Frame.Trail.Cells
		for j := cells.H / 4; j < cells.H/2; j++ {
			rays, row := 0, cells.Colours[j*cells.W:][:cells.W]
			for i, entry := range row {
				if int(entry) >= p.Frame.Trail.Colours {
					t.Fatalf("at step %s a ray has the mix %d", step, entry)
				}
				if entry != 0 && (i == 0 || row[i-1] == 0) {
					rays++
				}
			}
			if rays != 3 {
				t.Fatalf("at step %s row %d has %d rays", step, j, rays)
			}
		}
	}
}
