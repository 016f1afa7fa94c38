package camera

import (
	"encoding/binary"
	"math"
	"slices"
)

// A Reach says how near, in pixels, a zoom must be aimed to be meant for the trail, and for one of its ends.
type Reach struct{ Trail, End float64 }

// The reaches. Two fingers aim less well than a pointer.
var (
	Pointer  = Reach{28, 12}
	Fingers  = Reach{44, 44}
	Anywhere = Reach{math.Inf(1), 12}
)

// CellZoom is the zoom from which single cells can be aimed at.
const CellZoom = 2

// ZoomTarget implements Space. While the trail looks like a line with two ends, the target is a point of that line, exactly.
// Once a part has visible width, it is the nearest coloured block of the latest picture.
func (p Plane) ZoomTarget(c Camera, x, y float64, reach Reach) (Point, Accuracy) {
	under := p.At(c, x, y)
	away := func(q Point) float64 { return math.Exp2(min(p.Distance(under, q)+c.Zoom, 200)) }
	_, ant := p.NearestAnt(under)
	switch close := c.Zoom >= CellZoom; {
	case close && reach != Anywhere:
		return under, NoTarget
	case !close && away(ant) < reach.End:
		return ant, Exact
	}
	scale := math.Exp2(c.Zoom)
	core, width := p.Core*scale, p.Stride()*scale
	if c.Zoom >= CellZoom || core > 8 && away(Origin()) < 1.5*core+reach.Trail || width > 16 || p.Outline.Width*scale > widestEdge {
		if cell, accuracy := p.Cells.nearestColoured(p.Lattice, c, under, reach.Trail); accuracy != NoTarget || reach != Anywhere {
			return cell, accuracy
		}
	}
	on, laps := p.Nearest(under), p.Outline.Laps != nil
	if laps && away(on) >= Pointer.Trail && p.Cells.Colour(under) != 0 { // a filled place
		return under, Exact
	}
	if away(on) > reach.Trail {
		return under, NoTarget
	}
	near := func(end Point) bool { return p.Distance(on, end)+c.Zoom < math.Log2(reach.End) }
	for _, end := range []Point{ant, Origin()} {
		if near(end) {
			return end, Exact
		}
	}
	if !laps {
		return on, Exact
	}
	ends := p.Outline.ends()
	if i := slices.IndexFunc(ends, near); i >= 0 {
		on = ends[i]
	}
	// A point of an edge is accurate until the edge's width shows. From then on targets come from the picture.
	return on, Accuracy(math.Log2(2 * widestEdge / p.Outline.Width))
}

// nearestColoured is p itself if its block is coloured, or else the middle of the nearest such block within so many pixels.
func (w Cells) nearestColoured(l Lattice, c Camera, p Point, pixels float64) (Point, Accuracy) {
	accuracy := Exact
	if w.Level > 0 {
		accuracy = Accuracy(4 - w.Level) // until a block is 16 pixels wide, all of it is within reach of its middle
	}
	if w.W == 0 {
		return p, NoTarget
	}
	if w.Colour(p) != 0 {
		return p, accuracy
	}
	i, j := w.Locate(p)
	least, bestX, bestY := pixels*math.Exp2(min(-c.Zoom-float64(w.Level), 2))+1, -1, -1 // in blocks
	for y := range w.H {
		down := float64(y) + 0.5 - j
		if math.Abs(down)*l.Across() >= least {
			continue
		}
		// Look both ways from the place where the row passes nearest to p.
		row, split := w.Colours[y*w.W:][:w.W], int(min(max(i-down*float64(l.rowSlope())/2, 0), float64(w.W)))
		for _, x := range [2]int{LastColoured(row[:split]), split + FirstColoured(row[split:])} {
			if d := l.Length(float64(x)+0.5-i, down); x >= 0 && x < w.W && d < least {
				least, bestX, bestY = d, x, y
			}
		}
	}
	if bestX < 0 {
		return p, NoTarget
	}
	return Plane{}.At(Camera{w.Corner, -float64(w.Level)}, float64(bestX)+0.5, float64(bestY)+0.5), accuracy
}

// FirstColoured is the index of a row's first coloured entry, or its length if it has none.
func FirstColoured(row []uint8) int {
	rest := row
	for len(rest) >= 8 && binary.LittleEndian.Uint64(rest) == 0 {
		rest = rest[8:]
	}
	for len(rest) > 0 && rest[0] == 0 {
		rest = rest[1:]
	}
	return len(row) - len(rest)
}

// LastColoured is the index of a row's last coloured entry, or -1 if it has none.
func LastColoured(row []uint8) int {
	for len(row) >= 8 && binary.LittleEndian.Uint64(row[len(row)-8:]) == 0 {
		row = row[:len(row)-8]
	}
	for len(row) > 0 && row[len(row)-1] == 0 {
		row = row[:len(row)-1]
	}
	return len(row) - 1
}
