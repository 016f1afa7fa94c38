package scene

import (
	"cmp"
	"image/color"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// A Trail is the ant's grid at one step.
type Trail struct {
	camera.Plane
	Colours int    // the rule's number of them
	Proven  bool   // the step lies in a proven pattern, or after a halt
	Moves   []Move // one for each of the plane's Spines
	Extinct bool   // a colony has no ant left. The plane's Ant is where the last one ended.
	Wrap    ant.Wrap
	Period  []uint8 // beside Cells: 1 where the current period reads; empty unless asked for and close up
	Blank   bool    // no coloured cell is in the frame
}

// Inks are the colours of the entries of the trail's Cells. A blank one is transparent.
func (t *Trail) Inks(p *palette.Palette) (inks [256]color.RGBA) {
	if rgb := t.Cells.Inks; rgb != nil {
		for entry := 1; 3*entry < len(rgb); entry++ {
			inks[entry] = color.RGBA{rgb[3*entry], rgb[3*entry+1], rgb[3*entry+2], 255}
		}
		return inks
	}
	for colour := 1; colour < t.Colours; colour++ {
		inks[colour] = p.Cell(uint8(colour), t.Colours)
	}
	return inks
}

// Blenders keeps the last few that frames have needed. Its zero value is ready for use.
type Blenders struct{ made map[blending]*ant.Blender }

type blending struct {
	palette *palette.Palette
	colours int
}

// blender is for the moment's rule and palette.
func (m Moment) blender() *ant.Blender {
	const most = 16
	b, key := cmp.Or(m.Blenders, &Blenders{}), blending{cmp.Or(m.Palette, palette.Paper), m.Grid.Rule().Colours()}
	if b.made[key] == nil {
		if len(b.made)%most == 0 {
			b.made = map[blending]*ant.Blender{}
		}
		var colours []color.RGBA
		for colour := range key.colours {
			colours = append(colours, key.palette.Cell(uint8(colour), key.colours))
		}
		b.made[key] = ant.NewBlender(colours)
	}
	return b.made[key]
}

// A Moment is a run at one step.
type Moment struct {
	Grid   *ant.Grid
	Period bool // mark the cells of the current period

	// From afar a frame holds the means of the Palette's colours. Without Blenders each such frame is slower.
	Palette  *palette.Palette
	Blenders *Blenders

	Watch int      // the Number of the ant that cameras follow
	Home  ant.Cell // where that one has started
}

// Frame is what the aimed camera sees. Its cells go into buffer where that is large enough.
func (m Moment) Frame(a Aim, buffer []uint8) *Frame {
	g := m.Grid
	ants, spines := m.ants()
	t := &Trail{Plane: m.plane(spines), Colours: m.Grid.Rule().Colours(), Proven: g.Basis.Proven(), Wrap: g.Wrap()}
	move := newMove(g.Rule(), ants[0], g.Colour(ants[0].X, ants[0].Y))
	if g.Basis == ant.Halt {
		move.NextColour, move.NextHeading, move.Halts, t.Extinct = move.Colour, move.Heading, true, g.Meeting() != 0
	}
	t.Moves = []Move{move}

	_, close, _ := t.Zooms(a.Viewport)
	whole := t.Whole(a.Viewport)
	f := &Frame{Trail: t, Views: map[View]Camera{
		Auto:  whole,
		Whole: whole,
		Ant:   {Point: t.Ant, Zoom: close},
		Start: {Point: CellMiddle(m.Home.X, m.Home.Y), Zoom: close - 1},
	}}
	if whole.Zoom < 1 {
		f.Views[Auto] = f.Views[Ant]
	}
	f.Goal = f.Locate(a)
	var filled Camera
	fill := func(c Camera) {
		if !c.Same(filled) {
			t.fill(m, c, a.Viewport, buffer)
			filled = c
		}
	}
	if a.KeepTrail && !a.Flying {
		// Close up, even the nearest point of a wide highway or of an outline may be blank. The ant is always there.
		for _, next := range []Point{t.Nearest(f.Goal.Point), t.Ant} {
			if fill(f.Goal); t.Shows(f.Goal, a.Viewport) {
				break
			}
			f.Goal = Camera{Point: next, Zoom: f.Goal.Zoom}.Tidy()
		}
	}
	f.chooseCamera(a)
	fill(f.Camera)
	if len(ants) > 1 {
		t.actOut(m, ants)
	}
	return f
}

func (m Moment) plane(spines []camera.Spine) camera.Plane {
	minX, minY, maxX, maxY := m.Grid.Bounds()
	p := camera.Plane{Min: camera.Middle(minX, minY), Max: camera.Middle(maxX, maxY), Ant: spines[0].Ant, Spines: spines}
	if wrap := m.Grid.Wrap(); wrap.Wraps() {
		wholeOfWrap(&p, wrap)
	}
	if p.Lattice.Lattice = m.Grid.Rule().Lattice(); p.Lattice.RowsSlope() {
		p.Top, p.Bottom = depths(m, p)
	}
	if o := m.Grid.Outline(); o != nil {
		p.Outline, p.Core = camera.Outline{Laps: m.Grid.Periods, Edges: o.Edges, Width: float64(o.Width)}, float64(o.Core)
		return p
	}
	irregular := []*big.Int{p.Min.X, p.Min.Y, p.Max.X, p.Max.Y}
	for _, s := range spines {
		if s.Periods == nil {
			continue
		}
		// The sides of the box that a highway pushes outwards say nothing of the core; its tail stands in for them.
		for i, pushed := range []bool{s.DX < 0, s.DY < 0, s.DX > 0, s.DY > 0} {
			if pushed {
				irregular[i] = new(big.Int)
			}
		}
		tail := s.Tail()
		irregular = append(irregular, tail.X, tail.Y)
	}
	for _, v := range irregular {
		p.Core = max(p.Core, math.Abs(camera.Pixels(v, 0)))
	}
	return p
}
