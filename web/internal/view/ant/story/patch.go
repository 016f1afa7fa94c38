package story

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// A patch is the cells that the ant visits in one repeat. The walk-through marks it, and the places that it moves to.
type patch struct {
	ant.Repeat
	lattice ant.Lattice
	step    *big.Int // at which this repeat begins
	x, y    *big.Int // where the ant is then. Cells are counted from there.
	// The cells have the colours of that step. There are none if they are too many, or too far apart, to outline.
	cells []ant.Cell
	near  []ant.Cell // those of its cells that are near the ant, if there are too many
}

const (
	patchReach   = 64 // cells from the ant
	largestPatch = 1500
	nearReach    = 7
)

// patchAt is the patch of the repeat that begins at a step.
func (t *Story) patchAt(step *big.Int) patch {
	const side = 2*patchReach + 1
	grid := t.at(step)
	p := patch{Repeat: *t.Run.Repeat(), lattice: t.Rule.Lattice(), step: step, x: grid.X, y: grid.Y}
	visited, colours := make([]uint8, side*side), make([]uint8, side*side)
	left, top := bigint.Plus(p.x, -patchReach), bigint.Plus(p.y, -patchReach)
	grid.PeriodWindow(visited, side, side, left, top)
	grid.Window(colours, side, side, left, top, 0)
	whole := true
	for i, v := range visited {
		c := ant.Cell{X: int32(i%side - patchReach), Y: int32(i/side - patchReach), Colour: colours[i]}
		if v == 0 {
			continue
		}
		// The ant's path has no gaps, so the window holds all of it unless it touches the window's edge.
		distance := max(c.X, -c.X, c.Y, -c.Y)
		p.cells, whole = append(p.cells, c), whole && distance < patchReach
		if distance <= nearReach {
			p.near = append(p.near, c)
		}
	}
	if !whole || len(p.cells) > largestPatch {
		p.cells = nil
	}
	return p
}

func (p patch) origin() scene.Point { return scene.Middle(p.x, p.y) }

func (p patch) point(c ant.Cell) scene.Point {
	return scene.Middle(bigint.Plus(p.x, int64(c.X)), bigint.Plus(p.y, int64(c.Y)))
}

// cellFrom counts the cell (x, y) from a nearby origin.
func cellFrom(originX, originY, x, y *big.Int) ant.Cell {
	return ant.Cell{X: int32(bigint.Sub(x, originX).Int64()), Y: int32(bigint.Sub(y, originY).Int64())}
}

func (p patch) colour(grid *ant.Grid, c ant.Cell) uint8 {
	return grid.Colour(bigint.Plus(p.x, int64(c.X)), bigint.Plus(p.y, int64(c.Y)))
}

// stride is how far a repeat moves the ant, along the axis on which it moves further.
func (p patch) stride() int64 { return max(p.DX, -p.DX, p.DY, -p.DY) }

// size is the longer side of the box round the patch.
func (p patch) size() int64 {
	var left, top, right, bottom int32
	for _, c := range p.cells {
		left, top, right, bottom = min(left, c.X), min(top, c.Y), max(right, c.X), max(bottom, c.Y)
	}
	return int64(max(right-left, bottom-top)) + 1
}

// shift is where so many repeats take the ant.
func (p patch) shift(repeats int64) ant.Cell {
	return ant.Cell{X: int32(repeats * p.DX), Y: int32(repeats * p.DY)}
}

// moved is the patch so many repeats later.
func (p patch) moved(repeats int64) []ant.Cell { return shifted(p.cells, p.shift(repeats)) }

func shifted(cells []ant.Cell, by ant.Cell) []ant.Cell {
	cells = slices.Clone(cells)
	for i := range cells {
		cells[i].X, cells[i].Y = cells[i].X+by.X, cells[i].Y+by.Y
	}
	return cells
}

// unshared is the cells of the patch that no later repeat visits, for a direction of 1, or no earlier one, for -1.
func (p patch) unshared(direction int64) []ant.Cell {
	shared := map[[2]int32]bool{}
	for k := int64(1); k <= p.size()/p.stride(); k++ {
		for _, c := range p.moved(direction * k) {
			shared[[2]int32{c.X, c.Y}] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(p.cells), func(c ant.Cell) bool { return shared[[2]int32{c.X, c.Y}] })
}

// fresh is the cells that this repeat is the first to visit.
func (p patch) fresh() []ant.Cell { return p.unshared(-1) }

// wake is the coloured cells that this repeat leaves for good. After is the grid at its end.
func (p patch) wake(after *ant.Grid) []ant.Cell {
	return slices.DeleteFunc(p.unshared(1), func(c ant.Cell) bool { return p.colour(after, c) == 0 })
}

// illustration begins with this repeat, and shows the given cells.
func (p patch) illustration(focus ...[]ant.Cell) illustration {
	ill := illustration{from: p.step, origin: p.origin()}
	if p.cells != nil {
		ill.focus = slices.Concat(focus...)
	}
	return ill
}

// arrowIllustration is for a patch that is too large to outline. An arrow leads from where one repeat begins to where
// another does, both counted from this one.
func (p patch) arrowIllustration(from, to int64, text string, tone scene.Tone) illustration {
	const margin = 2 * patchReach
	ill := p.illustration()
	for _, repeats := range []int64{-2, to + 3} {
		ill.focus = append(ill.focus, shifted([]ant.Cell{{X: -margin, Y: -margin}, {X: margin, Y: margin}}, p.shift(repeats))...)
	}
	label := p.labelBeside([]ant.Cell{p.shift(from)}, text, tone)
	label.DX, label.DY = 2*label.DX, 2*label.DY // clear of a wide highway
	marks := scene.Marks{Arrows: []scene.Arrow{{From: p.point(p.shift(from)), To: p.point(p.shift(to)), Tone: tone}}, Labels: []scene.Label{label}}
	ill.marks = func(*ant.Grid) scene.Marks { return marks }
	return ill
}

// depth is how far down the screen a cell lies. Off squares, x runs to the south-east.
func (p patch) depth(c ant.Cell) float64 {
	if p.lattice == ant.Squares {
		return float64(c.Y)
	}
	return float64(c.Y) + float64(c.X)/2
}

// ahead is 1 if the highway runs down the screen or level, so that there is room below it, and otherwise -1.
func (p patch) ahead() float64 { return math.Copysign(1, p.depth(p.shift(1))) }

// placesForCopies gives two shifts that put copies of the patch side by side, on the blank side of the ant.
func (p patch) placesForCopies() (left, right ant.Cell) {
	byDepth := func(a, b ant.Cell) int { return cmp.Compare(p.depth(a), p.depth(b)) }
	byX := func(a, b ant.Cell) int { return cmp.Compare(a.X, b.X) }
	height := p.depth(slices.MaxFunc(p.cells, byDepth)) - p.depth(slices.MinFunc(p.cells, byDepth))
	width := slices.MaxFunc(p.cells, byX).X - slices.MinFunc(p.cells, byX).X
	down := p.depth(p.shift(1)) + p.ahead()*(height+3)
	place := func(across int32) ant.Cell {
		if p.lattice == ant.Squares {
			return ant.Cell{X: across, Y: int32(down)}
		}
		// Two cells along x and one back along y is level. Triangles keep their shape over three cells along y.
		return ant.Cell{X: across / 2 * 2, Y: -across/2 + 3*int32(p.ahead()*math.Ceil(math.Abs(down)/3))}
	}
	middle, apart := int32(p.DX-min(max(p.DX/2, -nearReach), nearReach)), max(width/2+3, 5)
	return place(middle - apart), place(middle + apart)
}

// labelAhead puts a label above or below some cells, on the side away from the trail.
func (p patch) labelAhead(cells []ant.Cell, text string, tone scene.Tone) scene.Label {
	byX := func(a, b ant.Cell) int { return cmp.Compare(a.X, b.X) }
	edge := slices.MaxFunc(cells, func(a, b ant.Cell) int { return cmp.Compare(p.ahead()*p.depth(a), p.ahead()*p.depth(b)) })
	middle := ant.Cell{X: (slices.MinFunc(cells, byX).X + slices.MaxFunc(cells, byX).X) / 2}
	middle.Y = int32(math.Round(p.depth(edge) - p.depth(middle) + p.ahead()))
	return scene.Label{At: p.point(middle), DY: 2 * p.ahead(), Text: text, Tone: tone}
}

// labelBeside puts a label by some cells, off the highway.
func (p patch) labelBeside(cells []ant.Cell, text string, tone scene.Tone) scene.Label {
	const gap = 16 // pixels
	// The way out is at right angles to the highway.
	outX, outY := -p.depth(p.shift(1)), float64(p.DX)
	if outY < 0 || outY == 0 && outX < 0 {
		outX, outY = -outX, -outY
	}
	out := func(c ant.Cell) float64 { return outX*float64(c.X) + outY*p.depth(c) }
	edge := slices.MaxFunc(cells, func(a, b ant.Cell) int { return cmp.Compare(out(a), out(b)) })
	length := math.Hypot(outX, outY)
	return scene.Label{At: p.point(edge), DX: gap * outX / length, DY: gap * outY / length, Text: text, Tone: tone}
}
