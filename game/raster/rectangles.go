package raster

import (
	"image"
	"math"

	"github.com/farstep-explorer/farstep/game/internal/camera"
)

// A span is the blocks that a pixel's mean takes in along one axis.
type span struct {
	first   int
	weights []rgba
}

// spanAt is that of a pixel whose middle lies so many blocks from the first block's. Its weights are appended to room.
func (g *grid) spanAt(at float64, room []rgba) span {
	width := max(g.Blur, 1e-6)
	from := at + 0.5 - width/2
	s, given := span{int(math.Floor(from)), room}, rgba(0)
	for edge := float64(s.first + 1); given < whole; edge++ {
		upTo := weight(min((edge-from)/width, 1))
		s.weights, given = append(s.weights, upTo-given), upTo
	}
	return s
}

// blocksTo is the way from the first block's middle to a pixel's. A side through the middle of a pixel must not fall
// either way by rounding, so the pixel is moved a little.
func (g *grid) blocksTo(pixel int, middle float64) float64 {
	return (float64(pixel) + 0.5 - 1.0/64 - middle) / g.Size
}

// onLine reports whether a row or a column of pixels is part of a line between squares.
func (g *grid) onLine(pixel int, middle float64) bool {
	along := float64(pixel) - middle + (g.LineWidth-g.Size)/2 - 1.0/64
	return g.line != 0 && along-g.Size*math.Floor(along/g.Size) < g.LineWidth
}

// drawRectangles draws each block as an upright rectangle. That is exact for squares. On the other lattices
// rectangles stand in for shapes too small to see.
//
// Each row of pixels is first filtered downwards into a mean for each column of blocks, and then across.
func (g *grid) drawRectangles(img *image.RGBA) {
	across, _ := g.Pitch()
	pad := int(g.Blur) + 2 // blank columns beyond both ends
	means, spans := make([]rgba, g.Columns+2*pad), make([]span, g.Width)
	var lines []int
	room := make([]rgba, g.Width*pad)
	for x := range spans {
		at := min(max(g.blocksTo(x, g.X)/across, -0.5-g.Blur/2-1e-3), float64(g.Columns)-0.5+g.Blur/2+1e-3)
		spans[x] = g.spanAt(at, room[x*pad:][:0:pad])
		if g.onLine(x, g.X) {
			lines = append(lines, x)
		}
	}
	pixelAt := func(column float64) int { return int(min(max(g.X+column*g.Size*across, 0), float64(g.Width))) }
	last := -1.0       // the row of blocks that held all of the last row of pixels, if one did
	const farOff = 1e9 // rows; much further off, a float could not count them
	for y := range g.Height {
		row, at := img.Pix[y*img.Stride:][:img.Stride], min(max(g.blocksTo(y, g.Y), -farOff), farOff)
		within := math.Round(at)
		if g.Sloped || math.Abs(at-within) > (1-g.Blur)/2 || g.onLine(y, g.Y) {
			within = math.NaN()
		}
		if y > 0 && within == last {
			copy(row, img.Pix[(y-1)*img.Stride:])
			continue
		}
		last = within
		g.ground.fill(row)
		if from, to := g.filterDown(means[pad:][:g.Columns], at); from < to {
			left, right := pixelAt(float64(from)-1-g.Blur), pixelAt(float64(to)+g.Blur+1/g.Size)
			g.filterAcross(row[4*left:], spans[left:right], means, pad)
			clear(means[pad+from : pad+to])
		}
		if g.onLine(y, g.Y) {
			g.line.blend(row)
			continue
		}
		for _, x := range lines {
			g.line.blend(row[4*x:][:4])
		}
	}
}

func (g *grid) filterAcross(row []uint8, spans []span, means []rgba, pad int) {
	gain := weight(g.Gain)
	for x := range spans {
		var sum rgba
		blocks := means[spans[x].first+pad:]
		for k, w := range spans[x].weights {
			sum += blocks[k] * w
		}
		c := sum.mean()
		if a := c.alpha(); a == 0 {
			continue
		} else if a < 255 {
			c = (c * min(gain, 255*whole/a)).mean().over(g.ground)
		}
		c.store(row[4*x:])
	}
}

// filterDown gives each column's mean at a height, which is counted in blocks of the first column.
// Means must be blank to begin with, and stays so outside the columns that it reports.
func (g *grid) filterDown(means []rgba, at float64) (from, to int) {
	var room [16]rgba
	from = len(means)
	if g.Sloped {
		from, to = 0, len(means)
		for parity := range 2 {
			down := g.spanAt(at-float64(parity)/2, room[:0])
			for k, w := range down.weights {
				// Where triangles meet there is no cell, and the nearer of those above and below stands in.
				j, nearer := down.first+k, 1
				if at-float64(parity)/2 < float64(j) {
					nearer = -1
				}
				if g.Hole >= 0 && (parity-j-g.Hole)%3 == 0 { // and so it is in every second column
					j += nearer
				}
				g.addSlope(means, parity, j, w)
			}
		}
	} else {
		down := g.spanAt(at, room[:0])
		for k, w := range down.weights {
			if j := down.first + k; j >= 0 && j < g.Rows {
				row := g.Entries[j*g.Columns:][:g.Columns]
				first, last := camera.FirstColoured(row), camera.LastColoured(row)
				for i := first; i <= last; i++ {
					means[i] += g.inks[row[i]] * w
				}
				from, to = min(from, first), max(to, last+1)
			}
		}
	}
	for i := from; i < to; i++ {
		means[i] = means[i].mean()
	}
	return from, to
}

// addSlope adds the blocks that lie level with block (i, j), in every second column from i on.
func (g *grid) addSlope(means []rgba, i, j int, w rgba) {
	if below := j - (g.Rows - 1); below > 0 {
		i, j = i+2*below, j-below
	}
	for ; i < g.Columns && j >= 0; i, j = i+2, j-1 {
		means[i] += g.inks[g.Entries[j*g.Columns+i]] * w
	}
}
