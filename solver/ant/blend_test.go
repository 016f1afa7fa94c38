package ant

import (
	"image/color"
	"math"
	"math/big"
	"testing"
)

// The twin is the mean of each square's cells. Squares that are mostly blank are left out, since thin lines are drawn more
// strongly. Near the ant so are full ones, which would outnumber those on the edge.
func TestEachPixelIsTheMeanOfItsCells(t *testing.T) {
	const side = 512 // cells
	for _, c := range []struct {
		rule      string
		step      int64
		atAnt     bool
		mostError float64
	}{
		{"RLR", 3e7, false, 14}, // in an even area, differences are given more contrast
		{"LRRRRRLLR", 3e6, false, 14},
		{"RLRRRRLLLLLR", 1e18, false, 9}, // the chaos before laps
		{"RRLRLLRRR", 1e18, true, 8},     // the edge of a fill
		{"hex:L1L2NUL2L1R2", 1e18, true, 9},
	} {
		run := mustRun(t, c.rule, Start{}, pageBudget)
		g, colours := seek(t, run, big.NewInt(c.step)), []color.RGBA{{250, 250, 250, 255}}
		for i := 1; i < run.rule.colours; i++ {
			colours = append(colours, color.RGBA{uint8(90 * i), uint8(50 * i), uint8(20 * i), 255})
		}
		left, top := int64(-side/2), int64(-side/2)
		if c.atAnt {
			left, top = left+g.X.Int64()&^63, top+g.Y.Int64()&^63
		}
		cells, blender := g.Cells(left, top, side, side), NewBlender(colours)
		for level := range uint(7) {
			w := side >> level
			entries, sums, coloured := make([]uint8, w*w), make([][3]float64, w*w), make([]int, w*w)
			inks := g.Blend(entries, w, w, big.NewInt(left>>level), big.NewInt(top>>level), level, 1.5, blender)
			for i := range side * side {
				at, colour := i/side>>level*w+i%side>>level, cells[i/side][i%side]
				ink := colours[colour]
				sums[at] = [3]float64{sums[at][0] + float64(ink.R), sums[at][1] + float64(ink.G), sums[at][2] + float64(ink.B)}
				coloured[at] += int(min(colour, 1))
			}
			var off, compared float64
			for i, entry := range entries {
				if (entry == 0) != (coloured[i] == 0) {
					t.Fatalf("%s, level %d: square %d has %d coloured cells, and the entry %d", c.rule, level, i, coloured[i], entry)
				}
				for k, v := range []uint8{inks[entry].R, inks[entry].G, inks[entry].B} {
					if 2*coloured[i] >= 1<<(2*level) && (!c.atAnt || level == 0 || coloured[i] < 1<<(2*level)) {
						off, compared = off+math.Abs(float64(v)-math.Ldexp(sums[i][k], -2*int(level))), compared+1
					}
				}
			}
			if compared == 0 || off/compared > c.mostError {
				t.Errorf("%s, level %d: %v channels are off by %.1f on average", c.rule, level, compared, off/compared)
			}
		}
	}
}
