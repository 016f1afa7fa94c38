package plane

import (
	"encoding/binary"
	"image/color"
	"math"
	"math/big"
	"math/bits"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// A Canvas is a window onto the grid that is being filled. Its entries are called
// pixels here. Each stands for a square of 2^Level by 2^Level cells.
type Canvas struct {
	Pixels []uint8
	W, H   int64
	X, Y   *big.Int // where pixel (0, 0) lies on the grid, counted in pixels
	Level  uint

	// With a Blender the pixels are its entries. Drawers then Add cells, and do not Plot them.
	Blender *Blender
	Inks    []color.RGBA // of those entries
	Size    float64      // of a pixel, as it will be drawn

	// Mix may be set in place of a Blender. It gives the entry for a fill of laps that has a share of each colour, or 0.
	Mix func(shares []float32) uint8

	stride              int64
	first, across, down int64 // pixel (i, j) is Pixels[first + i*across + j*down]
}

// NewCanvas returns a blank canvas whose pixels are dst, row by row.
func NewCanvas(dst []uint8, w, h int, x, y *big.Int, level uint) Canvas {
	clear(dst[:w*h])
	return Canvas{Pixels: dst, W: int64(w), H: int64(h), X: x, Y: y, Level: level, stride: int64(w), across: 1, down: int64(w)}
}

// MirroredX is the same pixels, for drawing in which x stands for -1-x. That takes pixels to pixels at every level.
func (c Canvas) MirroredX() Canvas {
	c.X, c.first, c.across = bigint.Plus(bigint.Times(c.X, -1), -c.W), c.first+(c.W-1)*c.across, -c.across
	return c
}

// MirroredY is the same for y.
func (c Canvas) MirroredY() Canvas { return c.Transposed().MirroredX().Transposed() }

// Transposed is the same pixels, for drawing in which x and y have changed places.
func (c Canvas) Transposed() Canvas {
	c.X, c.Y, c.W, c.H, c.across, c.down = c.Y, c.X, c.H, c.W, c.down, c.across
	return c
}

func (c *Canvas) pixel(i, j int64) *uint8 { return &c.Pixels[c.first+i*c.across+j*c.down] }

// Plot raises a pixel to a colour. Keeping the highest makes the order of
// drawing, and so the place of the window, irrelevant.
func (c *Canvas) Plot(i, j int64, colour uint8) {
	if uint64(i) < uint64(c.W) && uint64(j) < uint64(c.H) {
		if p := c.pixel(i, j); *p < colour {
			*p = colour
		}
	}
}

// Misses reports whether a box of pixels lies wholly outside.
func (c *Canvas) Misses(b geom.Box) bool {
	return b.MaxX < 0 || b.MaxY < 0 || b.MinX >= c.W || b.MinY >= c.H
}

// AllAtLeast reports whether all the pixels of a box have that colour or a higher one, so that plotting it there would change nothing.
func (c *Canvas) AllAtLeast(b geom.Box, colour uint8) bool {
	for j := max(b.MinY, 0); j <= min(b.MaxY, c.H-1); j++ {
		for i := max(b.MinX, 0); i <= min(b.MaxX, c.W-1); i++ {
			if *c.pixel(i, j) < colour {
				return false
			}
		}
	}
	return true
}

// An axis takes a plane's coordinate to a pixel's.
type axis struct {
	pixel, cell int64
	level       uint
}

// newAxis moves a plane by shift cells. The shift is split into the nearest edge
// between pixels and the cells left over. If those are more than FarAway, the
// pixels are so large that only their sign matters; if the pixels are, the plane
// is out of sight. So both can be clamped to machine integers.
func newAxis(shift, origin *big.Int, level uint) axis {
	edge := new(big.Int).Rsh(shift, level)
	if level > 0 && new(big.Int).Rsh(shift, level-1).Bit(0) == 1 {
		edge = bigint.Plus(edge, 1)
	}
	cells := new(big.Int).Lsh(edge, level)
	cell, pixel := bigint.Limited(cells.Sub(shift, cells), geom.FarAway), bigint.Limited(edge.Sub(edge, origin), geom.FarAway)
	return axis{cell: cell, pixel: pixel, level: min(level, 63)}
}

func (a *axis) of(coordinate int64) int64 { return a.pixel + (coordinate+a.cell)>>(a.level&63) }

// A View draws on a canvas things that have been moved, however far. Making one takes
// big integers, and using it only machine integers.
type View struct {
	Canvas
	Ceiling  uint8 // Overlay lowers higher colours to this
	col, row axis
}

// Shifted returns a view that draws the cell (0, 0) on the cell (shiftX, shiftY).
func (c Canvas) Shifted(shiftX, shiftY *big.Int) *View {
	return &View{c, math.MaxUint8, newAxis(shiftX, c.X, c.Level), newAxis(shiftY, c.Y, c.Level)}
}

// Column is that of the pixels in which the cells with this x fall.
func (v *View) Column(x int64) int64 { return v.col.of(x) }

// Row is the same for y.
func (v *View) Row(y int64) int64 { return v.row.of(y) }

// Project returns the pixels in which a box of cells falls.
func (v *View) Project(b geom.Box) geom.Box {
	return geom.Box{MinX: v.col.of(b.MinX), MinY: v.row.of(b.MinY), MaxX: v.col.of(b.MaxX), MaxY: v.row.of(b.MaxY)}
}

// Overlay plots a plane. Its tiles need not line up with the pixels, so a tile
// that lies in several is plotted cell by cell.
func (v *View) Overlay(p *Plane) {
	if v.Blender != nil {
		v.AtLeast(float64(v.Blender.line) * min(math.Ldexp(1, int(min(v.Level, 9)-p.TileLevel())), 1))
	}
	for id, t := range p.tiles {
		cells := p.boxOf(id)
		b := v.Project(cells)
		switch {
		case t == nil || v.Misses(b):
		case b.Extent() == 1 && v.Blender != nil:
			v.addQuarters(p.Packing, t, b)
		case b.Extent() == 1:
			v.Plot(b.MinX, b.MinY, p.coarser(t, TileShift, nil)[0])
		default:
			v.overlayTile(p.Packing, t, cells.MinX, cells.MinY)
		}
	}
}

func (v *View) overlayTile(p *Packing, t *Tile, left, top int64) {
	for i, word := range &t.Words {
		if word == 0 {
			continue
		}
		x, y := left+int64(i&TileMask)<<p.Shift, top+int64(i>>TileShift)<<p.Shift
		for cells, corner := p.cells[word], int64(0); cells != 0; cells, corner = cells>>8, corner+1 {
			if i, j := v.col.of(x+corner&1), v.row.of(y+corner>>1); v.Blender != nil {
				v.Add(i, j, v.Blender.SumOf(uint8(cells)))
			} else {
				v.Plot(i, j, min(uint8(cells), v.Ceiling))
			}
		}
	}
}

// CopyPlane draws a plane, unmoved, on a canvas that is blank and not mirrored.
// It is quicker than Overlay: quarters of tiles line up with the pixels, so whole rows come from the tiles' coarser copies.
func (c Canvas) CopyPlane(p *Plane) {
	x, y, level := bigint.Limited(c.X, geom.FarAway), bigint.Limited(c.Y, geom.FarAway), min(c.Level, 63)
	side := int64(1) << p.TileLevel() >> level
	var scratch [4 * TileWords]uint8
	for id, t := range p.tiles {
		b := p.boxOf(id)
		left, top, right, bottom := b.MinX>>level-x, b.MinY>>level-y, b.MaxX>>level-x, b.MaxY>>level-y
		pixels := geom.Box{MinX: left, MinY: top, MaxX: right, MaxY: bottom}
		if t == nil || c.Misses(pixels) {
			continue
		}
		switch {
		case side <= 1 && c.Blender != nil:
			c.addQuarters(p.Packing, t, pixels)
		case side <= 1:
			quarters := p.coarser(t, TileShift-1, nil)
			c.Plot(left, top, quarters[0])
			c.Plot(right, top, quarters[1])
			c.Plot(left, bottom, quarters[2])
			c.Plot(right, bottom, quarters[3])
		case side < TileSide:
			c.copySquare(p.coarser(t, level-uint(p.Shift), c.Blender), left, top, side)
		case min(left, top) >= 0 && left+side <= c.W && top+side <= c.H:
			p.spread(c.Pixels[top*c.W+left:], c.W, t, side, c.Blender)
		default:
			p.spread(scratch[:], side, t, side, c.Blender)
			c.copySquare(scratch[:], left, top, side)
		}
	}
	if c.Blender != nil {
		c.Settle()
	}
}

// addQuarters adds each quarter of a tile to the pixel at its corner of a box. A pixel so large shows the mean of
// its quarters that are not blank, so that even a small trail keeps its colour.
func (c *Canvas) addQuarters(p *Packing, t *Tile, b geom.Box) {
	if t.upToDate&^countsPart == 0 || t.summary.blender != c.Blender { // quarters do not depend on the zoom
		p.coarser(t, TileShift-1, c.Blender)
	}
	cells := float32(TileWords / 4 * p.Corners())
	least := t.summary.least() * cells
	for k, s := range t.summary.quarters {
		if s.N > 0 {
			c.addSpread([]int64{b.MinX, b.MaxX}[k&1], []int64{b.MinY, b.MaxY}[k>>1], s.Times(max(least/s.N, 1)), cells)
		}
	}
}

func (c *Canvas) copySquare(square []uint8, left, top, side int64) {
	from, to := max(0, -left), min(side, c.W-left)
	if side >= 8 && to-from == side && top >= 0 && top+side <= c.H {
		// For rows this short, a call of copy costs more than the bytes.
		corner, level := c.Pixels[top*c.W+left:], bits.TrailingZeros64(uint64(side))&63
		for i := int64(0); i < side*side; i += 8 {
			*(*[8]uint8)(corner[i>>level*c.W+i&(side-1):]) = [8]uint8(square[i:])
		}
		return
	}
	for j := max(0, -top); j < min(side, c.H-top); j++ {
		copy(c.Pixels[(top+j)*c.W+left+from:], square[j*side+from:j*side+to])
	}
}

// spread writes out a tile with a byte to a block, or to a cell if the side asks
// for more, in rows that lie stride apart.
func (p *Packing) spread(square []uint8, stride int64, t *Tile, side int64, b *Blender) {
	if side == TileSide {
		p.inkBlocks(square, stride, t, b)
		return
	}
	cells := p.cells
	for i := int64(0); i < TileWords; i += 2 {
		first, second := cells[t.Words[i]], cells[t.Words[i+1]]
		at := 2 * (i>>TileShift*stride + i&TileMask)
		binary.LittleEndian.PutUint32(square[at:], first&0xffff|second<<16)
		binary.LittleEndian.PutUint32(square[at+stride:], first>>16|second&^0xffff)
	}
}
