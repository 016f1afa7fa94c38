package paint

import (
	"image/color"
	"math"
	"slices"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/scene"
)

func (pen Pen) toneColour(tone scene.Tone) color.RGBA {
	orange := palette.Mix(pen.Gold, pen.Red, 0.3)
	return [...]color.RGBA{scene.Blue: pen.Blue, scene.Orange: orange, scene.Red: pen.Red, scene.Dark: pen.Ink}[tone]
}

// regions draws all the tints before any outline, so that where regions overlap both outlines stay clear.
func (pen Pen) regions(p scene.Picture) {
	t, cell := p.Frame.Trail, math.Exp2(p.Camera.Zoom)
	tiny := cell < 3 // there is no room for an outline between neighbours, so each cell gets a small box
	tint := 0.24
	if p.Marks.Faded {
		pen.Box(0, 0, p.Viewport.W, p.Viewport.H, 0, palette.Fade(pen.Ground, 0.8))
		tint = 0.9
	}
	for _, r := range p.Marks.Regions {
		x, y := t.Project(p.Camera, r.Origin)
		phase, colour := camera.Phase(camera.Whole(r.Origin.X), camera.Whole(r.Origin.Y)), pen.toneColour(r.Tone)
		for _, c := range r.Cells {
			dx, dy := t.Lattice.ToScreen(float64(c.X)*cell, float64(c.Y)*cell)
			switch {
			case r.Copy:
				pen.Polygon(x+dx, y+dy, cell/2, 1, t.Lattice.Sides(), t.Lattice.PointsSouth(phase+int64(c.X), int64(c.Y)), pen.Cell(c.Colour, t.Colours))
			case r.Filled && tiny:
				pen.Box(x+dx, y+dy, max(cell/2, 1), max(cell/2, 1), 0, palette.Fade(colour, max(tint, 0.6)))
			case r.Filled:
				pen.Polygon(x+dx, y+dy, cell/2, 1, t.Lattice.Sides(), t.Lattice.PointsSouth(phase+int64(c.X), int64(c.Y)), palette.Fade(colour, tint))
			case tiny:
				pen.Box(x+dx, y+dy, 3, 3, 1.5, colour)
			}
		}
	}
	if tiny {
		return
	}
	width := min(max(cell/8, 1.5), 3)
	for _, r := range p.Marks.Regions {
		x, y := t.Project(p.Camera, r.Origin)
		if r.Filled && p.Marks.Faded {
			continue
		}
		edges := r.Outline(t.Lattice)
		stroke := func(width float64, colour color.RGBA) {
			for _, e := range edges {
				pen.drawStroke(x+e.X0*cell, y+e.Y0*cell, x+e.X1*cell, y+e.Y1*cell, width, r.Dashed, colour)
			}
		}
		if cell > 8 && !r.Dashed { // a rim keeps the outline clear of cells that have its colour
			stroke(width+2, pen.Ground)
		}
		stroke(width, pen.toneColour(r.Tone))
	}
}

// drawStroke draws a line. A dashed one has half a dash at each end, so that strokes which meet make a corner.
func (pen Pen) drawStroke(x0, y0, x1, y1, width float64, dashed bool, colour color.RGBA) {
	if !dashed {
		pen.Line(x0, y0, x1, y1, width, colour)
		return
	}
	const half = 0.17 // of a dash, as a share of the way from one dash to the next
	gaps := max(math.Round(math.Hypot(x1-x0, y1-y0)/(4*width)), 1)
	for i := 0.0; i <= gaps; i++ {
		from, to := max(i-half, 0)/gaps, min(i+half, gaps)/gaps
		pen.Line(x0+(x1-x0)*from, y0+(y1-y0)*from, x0+(x1-x0)*to, y0+(y1-y0)*to, width, colour)
	}
}

// Pointers draws the marks that lie over everything else: rings round elves, arrows, and last of all labels.
func (pen Pen) Pointers(p scene.Picture) {
	for _, circle := range p.Marks.Circles {
		pen.drawCircle(p, circle)
	}
	pen.startingAnts(p)
	labels := slices.Clone(p.Marks.Labels)
	for _, elf := range p.Marks.Elves {
		if at, ok := p.Frame.PlaceOf(elf.Elf); ok {
			labels = append(labels, pen.drawMarkedElf(p, elf, at))
		}
	}
	for _, arrow := range p.Marks.Arrows {
		pen.drawArrow(p, arrow)
	}
	for _, label := range labels {
		pen.drawLabel(p, label)
	}
}

// drawCircle puts the label where the circle passes below its centre or, if that is out of sight, above.
func (pen Pen) drawCircle(p scene.Picture, c scene.Circle) {
	v, radius := p.Viewport, math.Exp2(c.Radius+p.Camera.Zoom)
	x, y := p.Frame.Space().Project(p.Camera, c.Centre)
	size, labelY := typeSize(v), y+radius+0.5*typeSize(v)
	if labelY > v.H/2-0.7*v.Bottom-size {
		labelY -= 2*radius + size
	}
	if labelY < v.Top+size/2-v.H/2 { // without its label it would be taken for an orbit
		return
	}
	// A rim in the ground's colour shows where the line itself does not: on a fill.
	pen.Circle(x, y, radius+1.5, 4.5, palette.Fade(pen.Ground, 0.35*c.Strength))
	pen.Circle(x, y, radius, 1.5, palette.Fade(pen.Blue, 0.85*c.Strength))
	if y = labelY; c.Label == "" || radius < 20 {
		return
	}
	half := size * textWidth(c.Label) / 2
	x = min(max(x, half+8-v.W/2), v.W/2-half-8)
	pen.EraseText(x, y, half, size/2)
	pen.Line(x-half, y, x+half, y, 1.6*size, palette.Fade(pen.Ground, 0.9*c.Strength))
	pen.Text(c.Label, x, y, size, 2*half+size, palette.Fade(pen.Blue, c.Strength))
}

// typeSize is that of labels. It grows with the picture.
func typeSize(v scene.Viewport) float64 { return min(max(min(v.W, v.H)/46, 13), 22) }

// drawMarkedElf rings an elf, and gives its label.
func (pen Pen) drawMarkedElf(p scene.Picture, elf scene.MarkedElf, at scene.Point) scene.Label {
	ring, c, colour := p.Frame.Ring, p.Camera, pen.toneColour(elf.Tone)
	radius := max(min(ring.Radius*math.Exp2(c.Zoom-p.Frame.Camera.Zoom), 30), 4) + 5.5
	x, y := ring.Project(c, at)
	pen.Circle(x, y, radius, 5.5, palette.Fade(colour, 0.24))
	pen.Circle(x, y, radius, 3, colour)
	return ring.LabelInside(c, at, radius+6, elf.Label, elf.Tone)
}

func (pen Pen) drawArrow(p scene.Picture, a scene.Arrow) {
	space, far := p.Frame.Space(), 2*(p.Viewport.W+p.Viewport.H)
	x0, y0 := space.Project(p.Camera, a.From)
	x1, y1 := space.Project(p.Camera, a.To)
	// An end that is far off screen is brought nearer, in its own direction.
	towards := func(from, to scene.Point, x, y float64) (float64, float64) {
		dx, dy := camera.Bearing(space, scene.Camera{Point: from, Zoom: p.Camera.Zoom}, to)
		return x + 2*far*dx, y + 2*far*dy
	}
	switch fromFar, toFar := math.Hypot(x0, y0) > far, math.Hypot(x1, y1) > far; {
	case fromFar && toFar:
		return
	case fromFar:
		x0, y0 = towards(a.To, a.From, x1, y1)
	case toFar:
		x1, y1 = towards(a.From, a.To, x0, y0)
	}
	const head = 9 // its radius
	length := math.Hypot(x1-x0, y1-y0)
	if length < 2*a.Gap+head {
		return
	}
	dx, dy := (x1-x0)/length, (y1-y0)/length
	x0, y0, x1, y1 = x0+dx*a.Gap, y0+dy*a.Gap, x1-dx*(a.Gap+head), y1-dy*(a.Gap+head)
	// A rim in the ground's colour keeps the arrow clear of the cells under it.
	angle := math.Atan2(dx, -dy)
	pen.drawStroke(x0, y0, x1, y1, 6, false, palette.Fade(pen.Ground, 0.85))
	pen.Arrow(x1, y1, head+2.5, angle, pen.Ground)
	pen.drawStroke(x0, y0, x1, y1, 3, a.Dashed, pen.toneColour(a.Tone))
	pen.Arrow(x1, y1, head, angle, pen.toneColour(a.Tone))
}

func (pen Pen) drawLabel(p scene.Picture, l scene.Label) {
	v := p.Viewport
	x, y := p.Frame.Space().Project(p.Camera, l.At)
	if l.Text == "" || math.Abs(x) > v.W/2 || math.Abs(y) > v.H/2 {
		return
	}
	size := typeSize(v)
	halfW := min(size*(textWidth(l.Text)/2+0.8), v.W/2-4)
	halfH := size
	if away := max(math.Abs(l.DX), math.Abs(l.DY)); away > 0 {
		dx, dy := l.DX+halfW*l.DX/away, l.DY+halfH*l.DY/away
		// A label that has no room goes to the other side. Pushed back, it would cover what it points out.
		if dx*x > 0 && math.Abs(x+dx)+halfW > v.W/2 && math.Abs(l.DX) == away {
			dx = -dx
		}
		if math.Abs(l.DY) == away && (dy > 0 && y+dy+halfH > v.H/2-v.Bottom || dy < 0 && y+dy-halfH < v.Top-v.H/2) {
			dy = -dy
		}
		x, y = x+dx, y+dy
	}
	x = min(max(x, halfW+4-v.W/2), v.W/2-4-halfW)
	y = min(max(y, halfH+v.Top-v.H/2), v.H/2-v.Bottom-halfH)
	colour, straight := pen.toneColour(l.Tone), max(halfW-halfH, 0)
	pen.EraseText(x, y, halfW, halfH)
	pen.Line(x-straight, y, x+straight, y, 2*halfH, colour)
	pen.Line(x-straight, y, x+straight, y, 2*halfH-3, pen.Surface)
	pen.Text(l.Text, x, y, size, 2*halfW-size, palette.Mix(colour, pen.Ink, 0.2))
}
