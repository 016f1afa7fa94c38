package scene

import (
	"encoding/binary"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// A Trail is the ant's grid at one step.
type Trail struct {
	camera.Plane
	Heading ant.Heading
	// The next step turns the ant to NextHeading and gives its cell NextColour.
	NextHeading ant.Heading
	NextColour  uint8
	Period      []uint8 // beside Cells: 1 where the current period reads; empty unless asked for and close up
	Blank       bool    // no coloured cell is in the frame
}

// A Moment is a run at one step.
type Moment struct {
	Rule   ant.Rule
	Step   *big.Int
	Grid   *ant.Grid
	Repeat *ant.Repeat // nil unless proven
	Period bool        // mark the cells of the current period
}

// Frame is what the aimed camera sees. Its cells go into buffer where that is large enough.
func (m Moment) Frame(a Aim, buffer []uint8) *Frame {
	g := m.Grid
	t := &Trail{Plane: m.plane(), Heading: g.Heading}
	_, t.NextColour, t.NextHeading = m.Rule.Step(g.State, g.Colour(g.X, g.Y), g.Heading)

	_, close, _ := t.Zooms(a.Viewport)
	whole := t.Whole(a.Viewport)
	f := &Frame{Trail: t, Views: map[View]Camera{
		Auto:  whole,
		Whole: whole,
		Ant:   {Point: t.Ant, Zoom: close},
		Start: {Point: camera.Origin(), Zoom: close - 1},
	}}
	if whole.Zoom < 1 {
		f.Views[Auto] = f.Views[Ant]
	}
	fromAnt := func(c Camera) Camera {
		return Camera{Point: Point{X: bigint.Add(c.X, t.Ant.X), Y: bigint.Add(c.Y, t.Ant.Y)}, Zoom: c.Zoom}.Tidy()
	}
	if a.FromAnt {
		a.Camera = fromAnt(a.Camera)
	}
	if a.Tie.X != nil {
		f.Views[Tied] = fromAnt(a.Tie)
	}
	f.aim(a)

	// A block is one to two pixels wide, so even a lone cell inks a whole pixel.
	level := uint(max(0, math.Ceil(-f.Camera.Zoom)))
	reachX, reachY := a.Viewport.W/2+margin, a.Viewport.H/2+margin
	lo, hi := t.At(f.Camera, -reachX, -reachY), t.At(f.Camera, reachX, reachY)
	if !m.Period { // a period reaches ahead of the trail
		lo, hi = Point{X: bigint.Max(lo.X, t.Min.X), Y: bigint.Max(lo.Y, t.Min.Y)}, Point{X: bigint.Min(hi.X, t.Max.X), Y: bigint.Min(hi.Y, t.Max.Y)}
	}
	if t.Blank = lo.X.Cmp(hi.X) > 0 || lo.Y.Cmp(hi.Y) > 0; t.Blank {
		return f
	}
	x, w, left := blocks(lo.X, hi.X, level)
	y, h, top := blocks(lo.Y, hi.Y, level)
	w = (w + 7) &^ 7 // rows of whole words, for the texture and for blank
	if cap(buffer) < w*h {
		buffer = make([]uint8, w*h)
	}
	t.Cells = camera.Cells{Corner: Point{X: left, Y: top}, Level: int(level), W: w, H: h, Colours: buffer[:w*h]}
	g.Window(t.Cells.Colours, w, h, x, y, level)
	t.Blank = blank(t.Cells.Colours)
	if m.Period && level == 0 {
		t.Period = make([]uint8, w*h)
		g.PeriodWindow(t.Period, w, h, x, y)
	}
	return f
}

func (m Moment) plane() camera.Plane {
	minX, minY, maxX, maxY := m.Grid.Bounds()
	p := camera.Plane{Ant: camera.Middle(m.Grid.X, m.Grid.Y), Min: camera.Middle(minX, minY), Max: camera.Middle(maxX, maxY)}
	irregular := []*big.Int{p.Min.X, p.Min.Y, p.Max.X, p.Max.Y}
	if r := m.Repeat; r != nil && (r.DX != 0 || r.DY != 0) && m.Step.Cmp(big.NewInt(r.Onset)) > 0 {
		p.DX, p.DY = r.DX, r.DY
		p.Periods = bigint.Sub(m.Step, big.NewInt(r.Onset))
		p.Periods.Quo(p.Periods, big.NewInt(r.Period))
		// The sides of the box that the highway pushes outwards say nothing of the core; its tail stands in for them.
		tail := p.Tail()
		for i, pushed := range []bool{r.DX < 0, r.DY < 0, r.DX > 0, r.DY > 0} {
			if pushed {
				irregular[i] = []*big.Int{tail.X, tail.Y}[i%2]
			}
		}
	}
	for _, v := range irregular {
		p.Core = max(p.Core, math.Abs(camera.Pixels(v, 0)))
	}
	return p
}

// blocks gives the first block and the number of blocks that cover positions lo to hi, and the first one's edge.
func blocks(lo, hi *big.Int, level uint) (first *big.Int, count int, edge *big.Int) {
	first, last := camera.Whole(lo), camera.Whole(hi)
	first.Rsh(first, level)
	last.Rsh(last, level)
	edge = bigint.Sub(camera.Scale(new(big.Int).Lsh(first, level)), big.NewInt(camera.Unit/2))
	return first, int(bigint.Sub(last, first).Int64()) + 1, edge
}

// blank looks from the middle outwards, as the camera is usually on the trail.
func blank(words []uint8) bool {
	mid := len(words) / 16 * 8
	for _, half := range [][]uint8{words[mid:], words[:mid]} {
		for ; len(half) >= 8; half = half[8:] {
			if binary.LittleEndian.Uint64(half) != 0 {
				return false
			}
		}
	}
	return true
}
