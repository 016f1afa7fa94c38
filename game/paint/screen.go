package paint

import (
	"image/color"
	"time"

	"github.com/farstep-explorer/farstep/game/drawing"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/scene"
)

// A Screen makes the page's drawings, one after another. Its zero value is ready for use.
//
// A frame is drawn under whatever camera the page has by now, moved and scaled as a map's tiles are,
// so the picture never waits for the solver.
type Screen struct {
	// Edition changes whenever the drawings' entries or inks do.
	Edition int
	// Moving says that the last drawing was part of an animation, which wants another.
	Moving bool

	motion  Motion
	trail   *scene.Trail
	palette *palette.Palette
	entries []uint8
	inks    [256]color.RGBA
	shapes  []drawing.Shape // of the last drawing, for the next to use
}

// Draw gives the drawing of p, at scale pixels to a CSS pixel. It lasts until the next call.
func (s *Screen) Draw(p scene.Picture, scale float64, now time.Time) *drawing.Drawing {
	s.Moving = s.motion.Follow(p, now)
	pen := NewPen(p.Viewport, scale, p.Colours())
	if p.Frame == nil {
		return pen.Drawing
	}
	pen.Drawing.Shapes = s.shapes[:0]
	if t := p.Frame.Trail; t != nil {
		if staleness(p) >= 4 { // the cells of a frame that a zoom has left so far behind would mislead
			t = nil
		}
		if t != s.trail || pen.Palette != s.palette {
			s.trail, s.palette, s.Edition = t, pen.Palette, s.Edition+1
			s.entries, s.inks = inked(t, pen.Palette)
		}
		pen.Drawing.Entries, pen.Drawing.Inks = s.entries, s.inks
		pen.inkedTrail(p, Style{Ant: true, Grid: true})
	} else {
		pen.Ring(p, &s.motion)
	}
	pen.Pointers(p)
	s.shapes = pen.Drawing.Shapes
	return pen.Drawing
}
