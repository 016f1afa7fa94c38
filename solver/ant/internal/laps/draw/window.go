package draw

import (
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A window is drawn in aligned blocks of 2^blockLevel entries a side, with a frame for each part of up to longestSide.
const (
	blockLevel  = 8
	blockSide   = 1 << blockLevel
	longestSide = 1 << 12
)

// Cells within 2^nearOrigin of the origin are no further from it than a window's are from its own corner.
const nearOrigin = nearLevel + 12

// A canvas is a window being filled.
type canvas struct {
	*frame
	*plane.Canvas
	dst          []uint8 // the part of its pixels that this frame is for
	stride, w, h int
	first        geom.Point // where that part lies in the frame, in entries
}

func (p *picture) fill(whole *plane.Canvas) {
	for y := int64(0); y < whole.H; y += longestSide {
		for x := int64(0); x < whole.W; x += longestSide {
			c := canvas{Canvas: whole, dst: whole.Pixels[y*whole.W+x:], stride: int(whole.W)}
			c.w, c.h = int(min(whole.W-x, longestSide)), int(min(whole.H-y, longestSide))
			c.fill(p, geom.BigPt(whole.X, whole.Y).Moved(geom.Pt(x, y)))
		}
	}
}

func (c *canvas) fill(p *picture, at geom.BigPoint) {
	p.call, p.counted = p.call+1, 0
	level := c.Level
	// A new frame costs big-integer work for each term, so a window near the origin uses the origin's frame.
	if level > nearLevel || max(at.X.BitLen(), at.Y.BitLen())+int(level) > nearOrigin {
		inBlock := func(n *big.Int) int64 { return new(big.Int).And(n, big.NewInt(blockSide-1)).Int64() }
		c.first = geom.Pt(inBlock(at.X), inBlock(at.Y))
		c.frame = p.frameAt(at.Moved(c.first.Times(-1)), level)
	} else {
		c.frame, c.first = p.origin, geom.Pt(at.X.Int64(), at.Y.Int64())
	}
	for y := c.first.Y &^ (blockSide - 1); y < c.first.Y+int64(c.h); y += blockSide {
		for x := c.first.X &^ (blockSide - 1); x < c.first.X+int64(c.w); x += blockSide {
			at := geom.Pt(x, y).Times(1 << (level - c.unit))
			c.draw(c.find(p.all, at, level+blockLevel), at, level+blockLevel)
		}
	}
}

// draw draws a square that reaches into the window.
func (c *canvas) draw(sq *square, at geom.Point, level uint) {
	side := 1 << (level - c.Level)
	x, y := c.corner(at)
	left, top := max(x, 0), max(y, 0)
	w, h := min(x+side, c.w)-left, min(y+side, c.h)-top
	first := top*c.stride + left
	copyRows := func(from []uint8, stride int) {
		for j := range h {
			copy(c.dst[first+j*c.stride:][:w], from[j*stride:])
		}
	}
	switch t := c.filled(sq.visible); {
	case sq.sampled && sq.sample.colour == 0:
	case side == 1:
		c.dst[first] = c.entry(sq, at, level)
	case sq.flat <= c.Level:
		row, ink := c.dst[first:][:w], c.entry(sq, at, level)
		for i := range row {
			row[i] = ink
		}
		copyRows(row, 0)
	case t != nil:
		from, u := c.fromAnchor(t, at), t.fill.unroll(c.Level, c.Blender)
		for _, mean := range u.means {
			c.Exactly(mean)
		}
		for j := range h {
			copy(c.dst[first+j*c.stride:][:w], u.rows[t.fill.index(from.Plus(geom.Pt(int64(left-x), int64(top-y+j)), 1<<c.Level))])
		}
	case sq.call == c.call:
		copyRows(c.dst[sq.drawn+(top-y)*c.stride+left-x:], c.stride)
		return
	case level == leafLevel:
		copyRows(c.entries(sq, at)[(top-y)*side+left-x:], side)
	default:
		for i, half := 0, side/2; i < 4; i++ {
			if x, y := x+i&1*half, y+i>>1*half; x < c.w && y < c.h && x+half > 0 && y+half > 0 {
				q, at := c.quarter(sq, at, level, i)
				c.draw(q, at, level-1)
			}
		}
	}
	if w == side && h == side {
		sq.call, sq.drawn = c.call, first
	}
}

// corner is the entry at which a square begins.
func (c *canvas) corner(at geom.Point) (x, y int) {
	return int(at.X>>(c.Level-c.unit) - c.first.X), int(at.Y>>(c.Level-c.unit) - c.first.Y)
}
