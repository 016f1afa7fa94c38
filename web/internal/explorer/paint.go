package explorer

import (
	"math"
	"math/big"
	"strconv"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
)

// A painter edits the starting cells.
type painter struct {
	tool    string // "paint", "erase", or empty while a drag pans
	colour  uint8
	undo    []link.Start
	last    *ant.Cell // of the stroke under way
	packed  link.Start
	start   ant.Start // packed, unpacked
	rule    string
	colours int // of that rule
}

// painted is the state's start.
func (e *Explorer) painted() ant.Start {
	if p := &e.painter; p.packed != e.state.Start {
		p.packed = e.state.Start
		p.start, _ = p.packed.Unpack() // a state's start has been checked
	}
	return e.painter.start
}

// colours is the number that the rule has.
func (e *Explorer) colours() int {
	if p := &e.painter; p.rule != e.state.Rule {
		rule, _ := ant.ParseRule(e.state.Rule) // and so has its rule
		p.rule, p.colours = e.state.Rule, rule.Colours()
	}
	return e.painter.colours
}

// brush is the colour that is painted: the chosen one, or the rule's last.
func (e *Explorer) brush() uint8 { return min(e.painter.colour, uint8(e.colours()-1)) }

func (e *Explorer) paintAction(action, arg string) {
	p := &e.painter
	switch action {
	case "tool":
		if p.tool == arg {
			p.tool = ""
			return
		}
		e.Pause()
		if p.tool = arg; e.shows() && e.paintable(0, 0) == nil {
			e.look(scene.Start)
		}
	case "colour":
		colour, _ := strconv.Atoi(arg)
		if p.colour = uint8(min(max(colour, 1), e.colours()-1)); arg != "" && colour != int(p.colour) {
			e.commit() // the field shows what will be painted
		}
	case "undo":
		if last := len(p.undo) - 1; last >= 0 {
			e.setStart(p.undo[last])
			p.undo = p.undo[:last]
		}
	case "obstacle":
		e.dropObstacle()
	}
}

// repaint changes the start in a way that can be undone.
func (e *Explorer) repaint(start link.Start) {
	if start != e.state.Start {
		e.painter.undo = append(e.painter.undo, e.state.Start)
	}
	e.forget("cells")
	e.setStart(start)
}

// setStart keeps the step and the camera, so that the effect of a cell can be seen.
func (e *Explorer) setStart(start link.Start) {
	e.Pause()
	e.state.Start, e.unsaved = start, true
	e.renew()
}

// withCells is the start with more cells painted.
func (e *Explorer) withCells(cells []ant.Cell) link.Start {
	start := e.painted()
	start.Cells = append(start.Cells[:len(start.Cells):len(start.Cells)], cells...)
	return link.Pack(start)
}

// Painting reports whether a drag paints.
func (e *Explorer) Painting() bool {
	return e.painter.tool != "" && e.state.Puzzle == link.Ant && e.frame != nil && e.frame.Trail != nil && !e.blocked()
}

// paintable is the cell at a spot, if it is large enough to aim at and near enough to the start.
func (e *Explorer) paintable(x, y float64) *ant.Cell {
	cell, limit := e.frame.CellAt(e.rig.Camera(), x, y), big.NewInt(ant.MaxReach)
	if cell == nil || e.rig.Camera().Zoom < 1 || cell.X.CmpAbs(limit) > 0 || cell.Y.CmpAbs(limit) > 0 {
		return nil
	}
	return &ant.Cell{X: int32(cell.X.Int64()), Y: int32(cell.Y.Int64())}
}

// Paint begins a stroke at a spot, or carries it on to there.
func (e *Explorer) Paint(x, y float64, begins bool) {
	p, to := &e.painter, e.paintable(x, y)
	if begins {
		p.last = nil
	}
	if to == nil {
		e.note = "Cells can be painted close up, and up to a million cells from the start."
		return
	}
	if p.tool == "paint" {
		to.Colour = e.brush()
	}
	from := p.last
	if p.last = to; from == nil {
		e.take()
		e.repaint(e.withCells([]ant.Cell{*to}))
		return
	}
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	var line []ant.Cell
	for i, length := 1.0, max(dx, -dx, dy, -dy); i <= length; i++ {
		line = append(line, ant.Cell{X: from.X + int32(math.Round(dx*i/length)), Y: from.Y + int32(math.Round(dy*i/length)), Colour: to.Colour})
	}
	if line != nil {
		e.setStart(e.withCells(line))
	}
}

// dropObstacle paints a block ahead of the highway, and plays the crash.
func (e *Explorer) dropObstacle() {
	if e.facts == nil || e.facts.Obstacle == nil || !e.factsOf.SameJob(e.state) || !e.take() {
		return
	}
	o, period := *e.facts.Obstacle, e.facts.Repeat.Period
	var block []ant.Cell
	for i := range int32(9) {
		block = append(block, ant.Cell{X: o.X + i%3 - 1, Y: o.Y + i/3 - 1, Colour: 1})
	}
	e.repaint(e.withCells(block))
	move := e.rig.Fly
	if !link.Equal(e.state.T, big.NewInt(o.Step)) {
		move = e.rig.Jump // at another step there is no trail to fly along
	}
	e.moveTo(big.NewInt(o.Step))
	e.state.N = timeline.Clamp(e.state.N, plus(e.state.T, 200*period), mostSteps)
	e.forget("n")
	move(scene.Camera{Point: scene.Middle(big.NewInt(int64(o.X)), big.NewInt(int64(o.Y))), Zoom: 3})
	e.player.playing, e.player.speed = !e.rig.Calm, "300"
	if period > 1000 {
		e.player.speed = "10000"
	}
}

// OpenStart shows the start of a file, under its rule if it names one.
func (e *Explorer) OpenStart(rule string, start link.Start) {
	e.choosePuzzle(link.Ant)
	e.Pause()
	next := e.state.WithN(e.state.N)
	if next.Start = start; rule != "" {
		next.Rule = rule
		e.forget("rule")
	}
	e.painter.undo = append(e.painter.undo, e.state.Start)
	e.forget("cells", "t")
	e.push(next)
}
