package ant

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/gesture"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// A painter turns strokes into edits of the start.
type painter struct {
	tool   string  // "paint", "erase", "ants", or empty while a drag pans
	colour uint8   // that was chosen, or 0
	blank  bool    // the colour's field is empty for the moment
	x, y   float64 // where the stroke under way has come to, or where a press for an ant began
	press  *antStroke
	turned turning
}

// marking reports whether the Colour box is that of a file's marks, and not that of the brush.
func (c *controls) marking() bool { return c.State().Start.Marks != 0 && c.painter.tool != "paint" }

// colour is the one in the Colour box. The next stroke gets it, and so do the next file's marks.
func (c *controls) colour() uint8 {
	colour := cmp.Or(c.painter.colour, factsOf(c.Latest()).PaintedColour, 1)
	if c.marking() {
		colour = c.State().Start.Marks
	}
	return min(colour, uint8(c.rule().Colours()-1))
}

// chooseColour recolours a file's marks, and never a painting.
func (c *controls) chooseColour(text string) {
	number, err := strconv.Atoi(text)
	if c.painter.blank = err != nil; c.painter.blank {
		return
	}
	colour := uint8(min(max(number, 1), max(c.rule().Colours()-1, 1)))
	if c.painter.colour = colour; c.marking() {
		c.editStart(func(start link.Start) link.Start {
			start.Marks = min(start.Marks, 1) * colour // a stroke may have made a painting of it
			return start
		})
	}
}

func (c *controls) chooseTool(tool string) {
	if c.painter.tool == tool {
		c.painter.tool = ""
		return
	}
	c.Pause()
	c.painter.tool = tool
	if c.Latest().Frame != nil && c.paintable(0, 0, 0, 0) == nil {
		c.Fly(link.ViewOf(scene.Start))
	}
}

func (c *controls) Brush() gesture.Brush {
	if c.painter.tool == "" {
		return nil
	}
	return c
}

// paintable is the cells along a line, if they are large enough to aim at and near enough to the start.
func (c *controls) paintable(x0, y0, x1, y1 float64) (cells []ant.Cell) {
	limit, frame := big.NewInt(ant.MaxReach), c.Latest().Frame
	if frame == nil || c.Camera().Zoom < 1 {
		return nil
	}
	colour := map[string]uint8{"paint": c.colour()}[c.painter.tool]
	for _, cell := range frame.CellsAlong(c.Camera(), x0, y0, x1, y1) {
		if cell.X.CmpAbs(limit) <= 0 && cell.Y.CmpAbs(limit) <= 0 && c.State().Start.Wrap.Holds(int32(cell.X.Int64()), int32(cell.Y.Int64())) {
			cells = append(cells, ant.Cell{X: int32(cell.X.Int64()), Y: int32(cell.Y.Int64()), Colour: colour})
		}
	}
	return cells
}

// Paint implements gesture.Brush.
func (c *controls) Paint(x, y float64, begins bool) {
	p := &c.painter
	if begins {
		c.Pause()
		c.edits.begin()
		p.x, p.y = x, y
	}
	if p.tool == "ants" {
		c.pressAnt(x, y, begins)
		return
	}
	cells := c.paintable(p.x, p.y, x, y)
	p.x, p.y = x, y
	if cells == nil {
		c.Note("Cells can be painted close up, on the grid, and up to a million cells from the start.")
	} else if p.tool != "" && c.FixCamera() {
		c.edits.add(cells)
	}
}

// Lift implements gesture.Brush.
func (c *controls) Lift() {
	if press := c.painter.press; press != nil {
		c.liftAnt(*press)
	}
	c.edits.open, c.painter.press = false, nil
}

// coloursOfStart says nothing under a rule that has only black and white.
func coloursOfStart(f *facts.Facts) string {
	switch {
	case f.Colours <= 2:
		return ""
	case f.PaintedColour == 0:
		return " of several colours"
	}
	return fmt.Sprint(" of colour ", f.PaintedColour)
}

func (c *controls) showStart(d display.Display) {
	s, p, last := c.State(), c.painter, c.rule().Colours()-1
	summary := "none"
	if painted := factsOf(c.Latest()).Painted; s.Start.Cells != "" && painted > 0 {
		summary = display.Plural(display.Int(int64(painted)), "cell") + coloursOfStart(factsOf(c.Latest()))
	} else if s.Start.Cells != "" {
		summary = "painted"
	}
	if world := strings.Join(s.Start.World(), ", "); world != "" {
		summary = strings.TrimSuffix(world+", "+summary, ", none")
	}
	d.Text("start-summary", summary)
	d.Flag("too-large", display.Shown, !s.Start.FitsLink())
	d.Press("tool-paint", p.tool == "paint")
	d.Press("tool-erase", p.tool == "erase")
	d.Flag("undo", "disabled", len(c.edits.undo)+len(c.edits.queue) == 0)
	d.Flag("redo", "disabled", len(c.edits.redo) == 0)
	d.Flag("many-starts", "disabled", c.rule().Splits())
	d.Flag("obstacle", "disabled", factsOf(c.Latest()).Settled != ant.Highway || last == 0)
	d.Flag("colour-box", display.Shown, last > 1)
	d.Set("colour-box", "--colour", facts.Swatch(c.State(), c.colour(), c.rule().Colours()))
	d.Text("colour-label", fmt.Sprint("Paint in colour, 1 to ", last))
	if c.marking() {
		d.Text("colour-label", fmt.Sprint("Colour of the cells, 1 to ", last))
	}
	d.Set("colour", "max", fmt.Sprint(last))
	if p.blank {
		d.Set("colour", display.Value, "")
	} else {
		d.Set("colour", display.Value, fmt.Sprint(c.colour()))
	}
}
