package ant

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

var (
	_ view.Canvas  = (*controls)(nil)
	_ view.Painter = (*controls)(nil)
)

type controls struct {
	view.Page
	view    *View
	painter painter
	edits   edits
	pinned  *scene.Point // a cell that was tapped
	readout view.Readout
	key     key

	obstacle *facts.Obstacle // the last that was dropped
	blocked  link.State      // with it
}

func (c *controls) rule() ant.Rule { return c.view.rule(c.State()) }

// factsOf has the zero Facts where there are none.
func factsOf(shown view.Shown) *facts.Facts {
	if f, ok := shown.Facts.(*facts.Facts); ok {
		return f
	}
	return &facts.Facts{}
}

func (c *controls) Actions() map[string]view.Action {
	return map[string]view.Action{
		"period":       {Do: func(string) { c.togglePeriod() }},
		"chart":        {Do: c.pickFromChart},
		"step-row":     {Do: c.pickRow},
		"tool":         {Do: c.chooseTool},
		"meet":         {Do: c.chooseMeeting, Always: true},
		"wrap":         {Do: func(size string) { c.Enter("wrap", size) }, Always: true},
		"toggle-wrap":  {Do: func(string) { c.toggleWrap() }, Always: true},
		"next-ant":     {Do: func(string) { c.watchNext() }},
		"obstacle":     {Do: func(string) { c.dropObstacle() }},
		"colour":       {Do: c.chooseColour, Always: true},
		"lattice":      {Do: c.chooseLattice, Always: true},
		"random-start": {Do: func(string) { c.edits.afterStrokes(c.randomStart) }},
		"many-starts":  {Do: func(string) { c.tryManyStarts() }},
		"undo":         {Do: func(string) { c.edits.afterStrokes(c.undo) }, Always: true},
		"redo":         {Do: func(string) { c.edits.afterStrokes(c.redo) }, Always: true},
		"clear":        {Do: func(string) { c.edits.afterStrokes(c.clear) }, Always: true},
		"let-go":       {Do: func(string) { c.painter.tool, c.pinned = "", nil }, Always: true},
	}
}

func (c *controls) Follow() {
	if !c.Folds().Has("start") {
		c.painter.tool = ""
	}
	if c.Flying() {
		c.pinned = nil
	}
	c.record()
	c.pack()
}

func (*controls) Cameras() []scene.View { return []scene.View{scene.Start, scene.Whole, scene.Ant} }

func (c *controls) Time() view.Time {
	return view.Time{Scale: timeline.Steps(c.State().N, factsOf(c.Shown()).Onset), Speed: "60", WatchSpeed: link.Sweeping, Opening: openingSpeed}
}

func (c *controls) togglePeriod() {
	s := c.State()
	s.Period = !s.Period
	c.ReplaceState(s)
}

func (c *controls) pickFromChart(share string) {
	if chart := factsOf(c.Shown()).Chart; chart != nil {
		c.GoTo(bigint.Add(chart.From, view.Picked(big.NewInt(chart.Steps), share)))
	}
}

// pickRow counts from the step that the table was made for, which the state may have left by now.
func (c *controls) pickRow(offset string) {
	if by, err := strconv.ParseInt(offset, 10, 64); err == nil && c.Shown().Step != nil {
		c.GoTo(bigint.Plus(c.Shown().Step, by))
	}
}

var lattices = []ant.Lattice{ant.Squares, ant.Hexagons, ant.Triangles}

var hints = map[ant.Lattice]string{
	ant.Squares: "A letter for each colour: L, R, N (no turn) or U (back). Or a turmite table, such as {{{1,2,0},{0,8,0}}}.",
	ant.Hexagons: "After hex: comes a turn for each colour: L1 or R1 (60°), L2 or R2 (120°), N (none) or U (back). " +
		"Or a table, such as hex:{{{1,4,0},{0,2,0}}}.",
	ant.Triangles: "After tri: comes a letter for each colour: L or R for the side to leave by, or U for back. Or a table, such as tri:{{{1,2,0},{0,1,0}}}.",
}

// chooseLattice keeps a rule's letters where the other lattice has those turns.
func (c *controls) chooseLattice(name string) {
	rule := c.rule()
	for _, l := range lattices {
		if l.String() != name || l == rule.Lattice() {
			continue
		}
		letters := strings.ReplaceAll(strings.TrimPrefix(rule.String(), rule.Lattice().Prefix()), "1", "")
		next, err := ant.ParseRule(l.Prefix() + letters)
		if kept := err == nil && rule.Letters() && next.Lattice() == l; kept {
			c.Enter("rule", next.String())
		} else if c.Enter("rule", l.Prefix()+"RL") {
			c.Note("That rule cannot be converted to " + name + ", so the ant now turns right and left. Undo brings the rule back.")
		}
	}
}

// Tap follows another ant of a colony, or pins a cell, or lets go of it.
func (c *controls) Tap(x, y float64) {
	if number, found := c.Latest().Frame.AntAt(c.Camera(), x, y); found && number != c.Latest().Frame.Trail.Moves[0].Number {
		c.watch(number)
		return
	}
	old, cell := c.pinned, c.Latest().Frame.CellAt(c.Camera(), x, y)
	c.pinned = nil
	if cell != nil && (old == nil || old.X.Cmp(cell.Middle.X) != 0 || old.Y.Cmp(cell.Middle.Y) != 0) {
		c.pinned = &cell.Middle
	}
}

// pointed is the pinned cell while it is in sight, or else the one under the pointer.
func (c *controls) pointed(f *scene.Frame) *scene.Cell {
	x, y, over := c.Pointer()
	if c.pinned != nil {
		if px, py := f.Space().Project(c.Camera(), *c.pinned); math.Abs(px) < c.Viewport().W/2 && math.Abs(py) < c.Viewport().H/2 {
			x, y, over = px, py, true
		}
	}
	if !over {
		return nil
	}
	cell := f.CellAt(c.Camera(), x, y)
	if cell != nil && !f.Trail.Wrap.Holds(int32(bigint.Limited(cell.X, ant.MaxWrap)), int32(bigint.Limited(cell.Y, ant.MaxWrap))) {
		return nil
	}
	return cell
}

func (c *controls) Decorate(p *scene.Picture) {
	c.markObstacle(p)
	if c.Folds().Has("start") {
		// From afar the outlines of many cells would hide the cells.
		if cells := c.edits.over(factsOf(c.Latest()).Start); len(cells) <= 100 || p.Camera.Zoom > 2.5 {
			start := scene.Middle(new(big.Int), new(big.Int))
			p.Marks.Regions = append(p.Marks.Regions, scene.Region{Origin: start, Cells: cells, Tone: scene.Orange})
		}
		c.markStartingAnts(p)
	}
	if cell := c.pointed(p.Frame); cell != nil && p.Camera.Zoom >= scene.CellZoom {
		p.Marks.Regions = append(p.Marks.Regions, scene.Region{Origin: cell.Middle, Cells: []ant.Cell{{}}, Tone: scene.Blue})
	}
}

func (c *controls) Show(d display.Display) {
	s, rule, f := c.State(), c.rule(), factsOf(c.Shown())
	c.Field(d, "rule", "rule")
	d.Text("rule-hint", hints[rule.Lattice()])
	for _, l := range lattices {
		d.Press("lattice-"+l.String(), l == rule.Lattice())
	}
	d.Text("period", "Highlight one "+cmp.Or(f.Kind().Cycle, "repeat"))
	d.Press("period", s.Period)
	d.Flag("period", "disabled", f.Kind().Cycle == "" && f.Colours > 0 && !s.Period)
	d.List("phases", display.Marks, c.phases(f))
	d.Flag("chart-spans", display.Shown, f.Repeats())
	d.Press("chart-start", !c.Folds().Has(facts.RepeatFold))
	d.Press("chart-repeat", c.Folds().Has(facts.RepeatFold))
	c.showRule(d, c.Shown().Frame)
	c.showStart(d)
	c.showColony(d)
	c.showOpening(d, f)
	c.showCrash(d, f)
	if frame := c.Latest().Frame; frame != nil {
		c.showGuides(d, frame)
	}
}

func (c *controls) phases(f *facts.Facts) []display.Row {
	// Among painted cells or other ants, the steps before the onset may well be a highway that is broken later.
	before := "not settled"
	if c.State().Conditions() == nil {
		before = "chaos"
	}
	if f.Colours == 0 || c.Opening() { // nothing has run, or the marks would tell what is to come
		return nil
	}
	share, end := c.Time().Scale.Share, 1.0
	var marks []display.Row
	switch {
	case f.Onset == nil && f.Stretches == nil:
		before = "no repeat found"
	case f.Onset != nil && f.Onset.Cmp(c.State().N) <= 0:
		end = share(f.Onset)
		marks = append(marks, display.Mark("repeat", f.Kind().Phase+" step "+display.About(f.Onset), end, 1))
	}
	for _, s := range slices.Backward(f.Stretches) {
		if from := share(s.From); from < end {
			marks, end = append(marks, display.Mark("chaos stretch", "counting", from, min(share(s.To), end))), from
		}
	}
	if end < 0.2 && f.Stretches != nil {
		before = ""
	}
	marks = append(marks, display.Mark("chaos", before, 0, end))
	slices.Reverse(marks)
	return marks
}

func (c *controls) showGuides(d display.Display, f *scene.Frame) {
	view.ShowScale(d, c.Camera().Zoom, "cell")
	view.ShowSignpost(d, c, func() string { return "The trail" })
	cell := c.pointed(f)
	if cell == nil {
		return
	}
	what := facts.CellName(c.State(), cell.Colour, f.Trail.Colours)
	_, down := f.Space().Project(c.Camera(), cell.Middle)
	c.readout.Show(d, what, down > -0.05*c.Viewport().H, []string{"x\u00a0", "y\u00a0"}, cell.X, cell.Y)
}
