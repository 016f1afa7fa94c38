package draw

import (
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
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
	dst          []uint8
	stride, w, h int
	first        geom.Point // where the window lies in the frame, in entries
	level        uint
}

func (p *picture) window(dst []uint8, stride, w, h int, at geom.BigPoint, level uint) {
	switch {
	case w == 0 || h == 0:
		return
	case w > longestSide:
		p.window(dst, stride, w/2, h, at, level)
		p.window(dst[w/2:], stride, w-w/2, h, at.Moved(geom.Pt(int64(w/2), 0)), level)
		return
	case h > longestSide:
		p.window(dst, stride, w, h/2, at, level)
		p.window(dst[h/2*stride:], stride, w, h-h/2, at.Moved(geom.Pt(0, int64(h/2))), level)
		return
	}
	p.call++
	c := canvas{frame: p.origin, dst: dst, stride: stride, w: w, h: h, level: level}
	// A new frame costs big-integer work for each term, so a window near the origin uses the origin's frame.
	if level > nearLevel || max(at.X.BitLen(), at.Y.BitLen())+int(level) > nearOrigin {
		inBlock := func(n *big.Int) int64 { return new(big.Int).And(n, big.NewInt(blockSide-1)).Int64() }
		c.first = geom.Pt(inBlock(at.X), inBlock(at.Y))
		c.frame = p.frameAt(at.Moved(c.first.Times(-1)), level)
	} else {
		c.first = geom.Pt(at.X.Int64(), at.Y.Int64())
	}
	for y := c.first.Y &^ (blockSide - 1); y < c.first.Y+int64(h); y += blockSide {
		for x := c.first.X &^ (blockSide - 1); x < c.first.X+int64(w); x += blockSide {
			at := geom.Pt(x, y).Times(1 << (level - c.unit))
			c.draw(c.find(p.all, at, level+blockLevel), at, level+blockLevel)
		}
	}
}

// draw draws a square that reaches into the window.
func (c *canvas) draw(sq *square, at geom.Point, level uint) {
	side := 1 << (level - c.level)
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
	case sq.inked && sq.ink == 0:
	case side == 1:
		c.dst[first] = c.ink(sq, at, level)
	case sq.flat <= c.level:
		row, ink := c.dst[first:][:w], c.ink(sq, at, level)
		for i := range row {
			row[i] = ink
		}
		copyRows(row, 0)
	case t != nil:
		from := c.fromAnchor(t, at)
		for j := range h {
			copy(c.dst[first+j*c.stride:][:w], t.fill.row(from.Plus(geom.Pt(int64(left-x), int64(top-y+j)), 1<<c.level), c.level))
		}
	case sq.call == c.call:
		copyRows(c.dst[sq.drawn+(top-y)*c.stride+left-x:], c.stride)
		return
	case level == geom.LeafLevel:
		copyRows(c.leaf(sq, at).entries(c.level, c.mixer)[(top-y)*side+left-x:], side)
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
	return int(at.X>>(c.level-c.unit) - c.first.X), int(at.Y>>(c.level-c.unit) - c.first.Y)
}
