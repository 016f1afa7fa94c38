package ant

import (
	"encoding/binary"
	"math"
	"math/big"
	"math/bits"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A canvas is a window being filled. Its entries are called pixels here.
type canvas struct {
	pixels              []uint8
	w, h                int64
	first, across, down int64    // pixel (i, j) is pixels[first + i*across + j*down]
	x, y                *big.Int // of pixel (0, 0), in pixels
	level               uint
}

func newCanvas(dst []uint8, w, h int, x, y *big.Int, level uint) canvas {
	clear(dst[:w*h])
	return canvas{pixels: dst, w: int64(w), h: int64(h), across: 1, down: int64(w), x: x, y: y, level: level}
}

func (c *canvas) pixel(i, j int64) *uint8 { return &c.pixels[c.first+i*c.across+j*c.down] }

// plot raises a pixel to a colour. Keeping the highest makes the order of
// drawing, and so the place of the window, irrelevant.
func (c *canvas) plot(i, j int64, colour uint8) {
	if uint64(i) < uint64(c.w) && uint64(j) < uint64(c.h) {
		if p := c.pixel(i, j); *p < colour {
			*p = colour
		}
	}
}

// misses reports whether a box of pixels lies wholly outside.
func (c *canvas) misses(b box) bool {
	return b.maxX < 0 || b.maxY < 0 || b.minX >= c.w || b.minY >= c.h
}

// farAway is more than any distance, in cells or pixels, within a plane or a canvas.
const farAway = 1 << 56

// An axis takes a plane's coordinate to a pixel's.
type axis struct {
	pixel, cell int64
	level       uint
}

// newAxis moves a plane by shift cells. The shift is split into the nearest edge
// between pixels and the cells left over. If those are more than farAway, the
// pixels are so large that only their sign matters; if the pixels are, the plane
// is out of sight. So both can be clamped to machine integers.
func newAxis(shift, origin *big.Int, level uint) axis {
	edge := new(big.Int).Rsh(shift, level)
	if level > 0 && new(big.Int).Rsh(shift, level-1).Bit(0) == 1 {
		edge = bigint.Plus(edge, 1)
	}
	cells := new(big.Int).Lsh(edge, level)
	return axis{cell: clamp(cells.Sub(shift, cells), farAway), pixel: clamp(edge.Sub(edge, origin), farAway), level: min(level, 63)}
}

func (a *axis) of(coordinate int64) int64 { return a.pixel + (coordinate+a.cell)>>(a.level&63) }

// A view draws on a canvas things that have been moved by some shift.
type view struct {
	canvas
	col, row axis
	ceiling  uint8 // overlay lowers higher colours to this
}

func (c canvas) at(shiftX, shiftY *big.Int) *view {
	return &view{c, newAxis(shiftX, c.x, c.level), newAxis(shiftY, c.y, c.level), math.MaxUint8}
}

func (v *view) project(b box) box {
	return box{v.col.of(b.minX), v.row.of(b.minY), v.col.of(b.maxX), v.row.of(b.maxY)}
}

// overlay plots a plane. Its tiles need not line up with the pixels, so a tile
// that lies in several is plotted cell by cell.
func (v *view) overlay(p *plane) {
	for id, t := range p.tiles {
		cells := p.tileBox(p.atlas.places[id])
		b := v.project(cells)
		switch {
		case t == nil || v.misses(b):
		case b.extent() == 1:
			v.plot(b.minX, b.minY, p.coarser(t, tileShift)[0])
		default:
			v.overlayTile(p.packing, t, cells.minX, cells.minY)
		}
	}
}

func (v *view) overlayTile(p *packing, t *tile, left, top int64) {
	for i, word := range &t.words {
		if word == 0 {
			continue
		}
		x, y := left+int64(i&tileMask)<<p.shift, top+int64(i>>tileShift)<<p.shift
		for cells, corner := p.cells[word], int64(0); cells != 0; cells, corner = cells>>8, corner+1 {
			v.plot(v.col.of(x+corner&1), v.row.of(y+corner>>1), min(uint8(cells), v.ceiling))
		}
	}
}

// copyPlane draws an unmoved plane on the blank canvas, taking the tiles of
// patch where it has them. Here quarters of tiles and pixels line up, so whole rows come from
// the tiles' coarser copies.
func (c canvas) copyPlane(p, patch *plane) {
	x, y, level := clamp(c.x, farAway), clamp(c.y, farAway), min(c.level, 63)
	side := int64(1) << p.tileLevel() >> level
	var scratch [4 * tileWords]uint8
	for id, t := range p.tiles {
		b := p.tileBox(p.atlas.places[id])
		left, top := b.minX>>level-x, b.minY>>level-y
		right, bottom := b.maxX>>level-x, b.maxY>>level-y
		if t == nil || c.misses(box{left, top, right, bottom}) {
			continue
		}
		if m := patch.tile(id); m != nil {
			t = m
		}
		switch {
		case side <= 1:
			quarters := p.coarser(t, tileShift-1)
			c.plot(left, top, quarters[0])
			c.plot(right, top, quarters[1])
			c.plot(left, bottom, quarters[2])
			c.plot(right, bottom, quarters[3])
		case side < tileSide:
			c.copySquare(p.coarser(t, level-uint(p.shift)), left, top, side)
		case min(left, top) >= 0 && left+side <= c.w && top+side <= c.h:
			p.spread(c.pixels[top*c.w+left:], c.w, t, side)
		default:
			p.spread(scratch[:], side, t, side)
			c.copySquare(scratch[:], left, top, side)
		}
	}
}

func (c *canvas) copySquare(square []uint8, left, top, side int64) {
	from, to := max(0, -left), min(side, c.w-left)
	if side >= 8 && to-from == side && top >= 0 && top+side <= c.h {
		// For rows this short, a call of copy costs more than the bytes.
		corner, level := c.pixels[top*c.w+left:], bits.TrailingZeros64(uint64(side))&63
		for i := int64(0); i < side*side; i += 8 {
			*(*[8]uint8)(corner[i>>level*c.w+i&(side-1):]) = [8]uint8(square[i:])
		}
		return
	}
	for j := max(0, -top); j < min(side, c.h-top); j++ {
		copy(c.pixels[(top+j)*c.w+left+from:], square[j*side+from:j*side+to])
	}
}

// spread writes out a tile with a byte to a block, or to a cell if the side asks
// for more, in rows that lie stride apart.
func (p *packing) spread(square []uint8, stride int64, t *tile, side int64) {
	if side == tileSide {
		p.inkBlocks(square, stride, t)
		return
	}
	cells := p.cells
	for i := int64(0); i < tileWords; i += 2 {
		first, second := cells[t.words[i]], cells[t.words[i+1]]
		at := 2 * (i>>tileShift*stride + i&tileMask)
		binary.LittleEndian.PutUint32(square[at:], first&0xffff|second<<16)
		binary.LittleEndian.PutUint32(square[at+stride:], first>>16|second&^0xffff)
	}
}
