package repeat

import (
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A sketch is one copy of a wake for a Blender, in clumps that are half as wide as a pixel.
type sketch struct {
	blender *plane.Blender
	level   uint
	clumps  []clump
	total   plane.Sum
	width   float64 // of the highway, in cells
}

// A clump is the cells of a square, placed at the first of them.
type clump struct {
	x, y int64
	plane.Sum
}

func (k *Wake) sketchFor(c plane.Canvas) *sketch {
	level := min(c.Level, 40)
	if s := k.sketch; s != nil && s.blender == c.Blender && s.level == level {
		return s
	}
	s, index := &sketch{blender: c.Blender, level: level}, map[[2]int32]int{}
	least, most := int64(math.MaxInt64), int64(math.MinInt64)
	for _, cell := range k.cells {
		x, y, sum := int64(cell.X), int64(cell.Y), c.Blender.SumOf(cell.Colour)
		least, most, s.total = min(least, y*k.dx-x*k.dy), max(most, y*k.dx-x*k.dy), s.total.Plus(sum)
		square := [2]int32{cell.X >> (level - 1), cell.Y >> (level - 1)}
		if level == 1 {
			s.clumps = append(s.clumps, clump{x, y, sum})
		} else if i, ok := index[square]; ok {
			s.clumps[i].Sum = s.clumps[i].Plus(sum)
		} else {
			index[square], s.clumps = len(s.clumps), append(s.clumps, clump{x, y, sum})
		}
	}
	s.width, k.sketch = float64(most-least+k.dx)/math.Hypot(float64(k.dx), float64(k.dy)), s
	return s
}

// prepareBlend gives a highway that is thinner than a drawn pixel the ink of one, so that it is equally strong at every zoom.
func (k *Wake) prepareBlend(c plane.Canvas) {
	s := k.sketchFor(c)
	c.AtLeast(min(min(math.Ldexp(1, int(s.level))/s.width, 1)/c.Size, 1))
}

// plot draws a pixel that the trail passes through.
func (k *Wake) plot(c *plane.Canvas, i, j int64, colour uint8) {
	if c.Blender == nil {
		c.Plot(i, j, colour)
	} else {
		c.Add(i, j, k.sketch.total.Times(1/k.sketch.total.N))
	}
}

// blendCopies adds the copies from first to last. Where many fall into a pixel, one stands for several.
func (k *Wake) blendCopies(c plane.Canvas, first, last *big.Int) {
	v, copies := c.Shifted(bigint.Times(first, k.dx), bigint.Times(first, k.dy)), bigint.Sub(last, first).Int64()+1
	stride := max(int64(1)<<c.Level/4/k.dx, 1)
	for n := int64(0); n < copies; n += stride {
		x, y, weight := n*k.dx, n*k.dy, float32(min(stride, copies-n))
		if v.Misses(v.Project(k.root().Moved(x, y))) {
			continue
		}
		for _, part := range k.sketch.clumps {
			v.Add(v.Column(x+part.x), v.Row(y+part.y), part.Times(weight))
		}
	}
}
