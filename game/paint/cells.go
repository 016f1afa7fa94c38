package paint

import (
	"image/color"
	"math"
	"slices"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/scene"
)

// A Style says what is drawn besides the cells.
type Style struct {
	// Ant marks the ant, and Grid draws the lines between cells that are large enough.
	Ant, Grid bool
	// Clear leaves blank cells transparent.
	Clear bool
}

// Trail draws the ant's grid, and the marks that lie on its cells.
func (pen Pen) Trail(p scene.Picture, s Style) {
	pen.Drawing.Entries, pen.Drawing.Inks = inked(p.Frame.Trail, pen.Palette)
	pen.inkedTrail(p, s)
}

// inkedTrail is Trail for a drawing that has its entries and inks.
func (pen Pen) inkedTrail(p scene.Picture, s Style) {
	t := p.Frame.Trail
	plane := t.Plane
	if len(pen.Drawing.Entries) == 0 { // the grid's lines still need a cell to start from
		plane.Cells = camera.Cells{Corner: camera.Corner(p.Camera.Point)}
	}
	pen.layOut(plane, p, s)
	for _, spine := range t.Spines {
		if spine.Periods != nil && p.Camera.Zoom < -1 && staleness(p) > 1 {
			pen.spine(p, spine)
		}
	}
	pen.flip(p)
	pen.wrapEdge(p, !s.Clear)
	pen.regions(p)
	if s.Ant {
		pen.ants(p)
	}
}

// staleness is the doublings by which the camera has zoomed since its frame was made.
func staleness(p scene.Picture) float64 { return math.Abs(p.Camera.Zoom - p.Frame.Camera.Zoom) }

// inked gives a trail's entries and their colours. The cells that the current period reads are tinted,
// by entries that the frame has no other use for.
func inked(t *scene.Trail, p *palette.Palette) (entries []uint8, inks [256]color.RGBA) {
	if t == nil {
		return nil, inks
	}
	entries, inks = t.Cells.Colours, t.Inks(p)
	if len(t.Period) == 0 {
		return entries, inks
	}
	tint := p.Gold
	if p.Dark { // whose cells may be gold themselves
		tint = p.Blue
	}
	used, tinted := [256]bool{true}, [256]uint8{}
	for _, entry := range entries {
		used[entry] = true
	}
	for colour := range t.Colours {
		if free := slices.Index(used[:], false); free > 0 {
			used[free], tinted[colour], inks[free] = true, uint8(free), palette.Mix(p.Cell(uint8(colour), t.Colours), tint, 0.45)
		}
	}
	entries = slices.Clone(entries)
	for i, read := range t.Period {
		if read != 0 && tinted[entries[i]] != 0 {
			entries[i] = tinted[entries[i]]
		}
	}
	return entries, inks
}

// layOut says where the plane's blocks lie in the drawing, and how pixels are made of them.
func (pen Pen) layOut(plane camera.Plane, p scene.Picture, s Style) {
	const smallestShape = 2.5 // pixels: smaller hexagons and triangles have no shape to be seen
	g, level, cell := &pen.Drawing.Grid, float64(plane.Cells.Level), math.Exp2(p.Camera.Zoom)
	g.Columns, g.Rows, g.Sloped = plane.Cells.W, plane.Cells.H, plane.Lattice.RowsSlope()
	g.X, g.Y, g.Hole = plane.FirstBlock(p.Camera)
	g.X, g.Y = pen.pixel(g.X, g.Y)
	g.Size = math.Exp2(p.Camera.Zoom+level) * pen.Scale
	g.Honeycomb = g.Sloped && level == 0 && g.Size >= smallestShape
	if s.Clear {
		g.Ground = color.RGBA{}
	}
	if s.Grid && cell >= 6 && level == 0 { // the lines fade in as the cells grow
		g.Line = palette.Fade(palette.Mix(pen.Palette.Line, pen.Muted, 0.12), min((cell-4)/24, 0.5))
		g.LineWidth = math.Floor(max(pen.Scale, 1))
	}

	g.Blur, g.Gain = 1/g.Size, 1
	switch whole := math.Abs(g.Size-math.Round(g.Size)) < g.Size/2000; {
	case level > 0 && p.Viewport.Scale == 0:
		g.Blur = 1
	case level > 0:
		// From afar a ray is one block wide, whatever its cells. In a saved image it is widened to suit the image's size.
		// The change is gradual, from 4 to 32 cells in a pixel, so that a film's zoom does not jump.
		far := min(max((-p.Camera.Zoom-math.Log2(p.Viewport.Scale)-2)/3, 0), 1)
		g.Blur = max((1+far*(min(1.8*pen.Scale, 4)-1))/g.Size, 1)
		g.Gain = 1 + far*(g.Blur-1)
	case !g.Sloped && (whole || g.Size >= 4 && p.Viewport.Scale == 0):
		g.Blur = 0
	}
	if p.Viewport.Scale == 0 { // the shader mixes two columns and two rows at most
		g.Blur = min(g.Blur, 1)
	}
}

// spine stands in for a highway's cells that have not arrived yet, so the trail never vanishes during a dive.
func (pen Pen) spine(p scene.Picture, s camera.Spine) {
	t, c := p.Frame.Trail, p.Camera
	x, y := t.Project(c, s.Nearest(t.Lattice, c.Point))
	dx, dy := t.Lattice.ToScreen(float64(s.DX), float64(s.DY))
	length, reach := math.Hypot(dx, dy), p.Viewport.W+p.Viewport.H
	dx, dy = dx/length, dy/length
	along := func(end camera.Point) float64 {
		ex, ey := t.Project(c, end)
		return min(max((ex-x)*dx+(ey-y)*dy, -reach), reach)
	}
	back, on := along(s.Tail()), along(s.Ant)
	pen.Line(x+back*dx, y+back*dy, x+on*dx, y+on*dy, 1.5, pen.Cell(uint8(t.Colours-1), t.Colours))
}
