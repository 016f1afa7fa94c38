package ant

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// This file has the controls for several ants, and for wrapping.

// An antStroke is a press with the tool for ants. It changes the start when it is lifted.
type antStroke struct {
	cell   ant.Cell
	dx, dy float64 // how far it has been dragged, in cells
}

// editStart changes the start once the strokes before it are packed. The step and the camera stay.
func (c *controls) editStart(change func(link.Start) link.Start) {
	c.edits.afterStrokes(func() {
		s := c.State()
		s.Start = change(s.Start)
		c.ReplaceState(s)
	})
}

// pressAnt is Paint for this tool.
func (c *controls) pressAnt(x, y float64, begins bool) {
	p := &c.painter
	if cell := math.Exp2(c.Camera().Zoom); !begins && p.press != nil {
		p.press.dx, p.press.dy = (x-p.x)/cell, (y-p.y)/cell
	} else if cells := c.paintable(x, y, x, y); begins && cells == nil {
		c.Note("Ants can be placed close up, on the grid, and up to a million cells from the start.")
	} else if begins && c.FixCamera() {
		p.press = &antStroke{cell: cells[0]}
	}
}

// A turning is the taps in a row on one ant.
type turning struct {
	ant  ant.Ant // as the last tap left it
	taps int
}

// apply places an ant on an empty cell. A drag points the ant that way. A tap on an ant turns it
// to the right, and the tap that would complete a full turn removes it, unless it is the only one.
func (s antStroke) apply(ants []ant.Ant, l ant.Lattice, turned *turning) []ant.Ant {
	headings := l.HeadingsAt(int64(s.cell.X), int64(s.cell.Y))
	i := slices.IndexFunc(ants, func(a ant.Ant) bool { return a.X == s.cell.X && a.Y == s.cell.Y })
	next, taps := 0, 0
	if i < 0 {
		i, ants = len(ants), append(ants, ant.Ant{X: s.cell.X, Y: s.cell.Y})
	} else if next, taps = slices.Index(headings, ants[i].Heading)+1, 1; ants[i] == turned.ant {
		taps += turned.taps
	}
	switch {
	case math.Hypot(s.dx, s.dy) > 0.6:
		towards := func(h ant.Heading) float64 {
			return math.Cos(math.Atan2(s.dx, -s.dy) - float64(l.Degrees(h))*math.Pi/180)
		}
		ants[i].Heading = slices.MaxFunc(headings, func(a, b ant.Heading) int { return cmp.Compare(towards(a), towards(b)) })
		taps = 0
	case taps == len(headings) && len(ants) > 1:
		*turned = turning{}
		return slices.Delete(ants, i, i+1)
	default:
		ants[i].Heading = headings[next%len(headings)]
	}
	*turned = turning{ants[i], taps % len(headings)}
	return ants
}

func (c *controls) liftAnt(stroke antStroke) {
	c.editStart(func(start link.Start) link.Start {
		rule := c.rule()
		next := stroke.apply(start.AllAnts(), rule.Lattice(), &c.painter.turned)
		if len(next) > rule.MostAnts() {
			c.Note("There is room for no more than " + facts.Ants(rule.MostAnts()) + ".")
			return start
		}
		return start.WithAnts(next)
	})
}

func (c *controls) chooseMeeting(name string) {
	meet, _ := ant.ParseMeeting(name) // it is a button's
	if meet == (ant.Start{}).Meeting(c.rule()) {
		meet = 0
	}
	c.editStart(func(start link.Start) link.Start {
		start.Meet = meet
		return start
	})
}

// toggleWrap begins with a square that holds all the ants and cells.
func (c *controls) toggleWrap() {
	const usualSide = 64
	_, faulty := c.Text("wrap")
	c.Restore("wrap")
	c.editStart(func(packed link.Start) link.Start {
		if packed.Wrap.Wraps() || faulty {
			packed.Wrap = ant.Wrap{}
			return packed
		}
		start, _ := packed.Unpack() // a state's cells have been checked
		for side := int32(usualSide); side <= ant.MaxWrap; side *= 2 {
			if start.Wrap = (ant.Wrap{W: side, H: side}); start.Check(c.rule()) == nil {
				packed.Wrap = start.Wrap
				return packed
			}
		}
		c.Note("The grid stays endless: " + start.Check(c.rule()).Error() + ".")
		return packed
	})
}

// watch flies to the ant with a Number, and follows it.
func (c *controls) watch(number int) {
	s := c.State()
	s.Watch = number
	c.ReplaceState(s)
	c.Fly(link.ViewOf(scene.Ant))
}

// watchNext goes on from the ant that was last asked for, which may not be on screen yet.
func (c *controls) watchNext() {
	switch ants := factsOf(c.Shown()).Ants; {
	case ants.Living == 0:
	case c.Shown().State.Watch == c.State().Watch:
		c.watch(ants.Following)
	default:
		c.watch((c.State().Watch + 1) % max(ants.Started, ants.Living))
	}
}

// markStartingAnts shows where the ants begin, and if they are few, their order.
func (c *controls) markStartingAnts(p *scene.Picture) {
	const mostNumbered = 20
	start := c.State().Start
	if start.Ants == "" && c.painter.tool != "ants" {
		return
	}
	p.Marks.Ants = start.AllAnts()
	if n := len(p.Marks.Ants); n == 1 || n > mostNumbered || p.Camera.Zoom < scene.CellZoom {
		return
	}
	for i, a := range p.Marks.Ants {
		label := scene.Label{At: scene.CellMiddle(a.X, a.Y), DY: -0.5*math.Exp2(p.Camera.Zoom) - 3, Text: fmt.Sprint(i + 1), Tone: scene.Orange}
		p.Marks.Labels = append(p.Marks.Labels, label)
	}
}

func (c *controls) showColony(d display.Display) {
	s, rule := c.State(), c.rule()
	d.Press("tool-ants", c.painter.tool == "ants")
	d.Flag("ants-hint", display.Shown, c.painter.tool == "ants")

	meet := ant.Start{Meet: s.Start.Meet}.Meeting(rule)
	d.Flag("meet-box", display.Shown, s.Start.AntCount() > 1 && !rule.Splits())
	d.Text("meet-hint", facts.Meetings[meet])
	for other := range facts.Meetings {
		d.Press("meet-"+other.String(), other == meet)
	}

	_, unapplied := c.Text("wrap")
	wraps := s.Start.Wrap.Wraps() || unapplied
	d.Press("wrap", wraps)
	d.Flag("wrap", "disabled", rule.Lattice() != ant.Squares && !wraps)
	d.Flag("wrap-form", display.Shown, wraps)
	c.Field(d, "wrap-size", "wrap")

	name := "The ant"
	if f := factsOf(c.Latest()); f.World == facts.Several && f.Ants.Living > 0 {
		name = fmt.Sprint("Ant ", f.Ants.Watched+1)
		d.Flag("next-ant", display.Shown, true)
		d.Flag("next-ant", "disabled", f.Ants.Living == 1)
	}
	d.Text("look-ant", name)
}
