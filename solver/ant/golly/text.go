package golly

import (
	"fmt"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly/internal/textgrid"
	"github.com/farstep-explorer/farstep/solver/number"
)

// WriteText gives the box round the coloured cells and the ants, or the whole of a wrapped grid, a row to a line. A blank
// cell is ".". A coloured one is "#" under a rule of two colours, and else its colour, from 1 to 9.
//
// The limits are those of [Write], and the text has at most MaxBytes bytes, so [Read] opens it again. It has no ant.
func WriteText(rule ant.Rule, grid *ant.Grid) ([]byte, error) {
	start, err := startOf(grid)
	if err != nil {
		return nil, err
	}
	marked := slices.Clip(start.Cells)
	for _, a := range start.Ants {
		marked = append(marked, ant.Cell{X: a.X, Y: a.Y})
	}
	// An ant that has halted alone is still there to see, on (0,0).
	if grid.Meeting() == 0 || marked == nil {
		marked = append(marked, ant.Cell{})
	}
	if wrap := start.Wrap; wrap.Wraps() { // it is written whole
		left, top := wrap.Corner()
		marked = []ant.Cell{{X: left, Y: top}, {X: left + wrap.W - 1, Y: top + wrap.H - 1}}
	}
	left, top, right, bottom := marked[0].X, marked[0].Y, marked[0].X, marked[0].Y
	for _, c := range marked {
		left, top, right, bottom = min(left, c.X), min(top, c.Y), max(right, c.X), max(bottom, c.Y)
	}
	width, height := int64(right-left+1), int64(bottom-top+1)
	// Read puts the middle on (0,0), so on triangles blank rows are added until the middle is one that points north too.
	l := rule.Lattice()
	_, x := bigint.DivMod(bigint.Plus(grid.X, int64(left)+width/2), 3)
	_, y := bigint.DivMod(bigint.Plus(grid.Y, int64(top)), 3)
	for !l.Has(x, y+height/2) || l.PointsSouth(x, y+height/2) {
		height++
	}
	if err := checkTextSize(width, height); err != nil {
		return nil, err
	}
	colours := make([]uint8, width*height)
	for _, c := range start.Cells {
		colours[int64(c.Y-top)*width+int64(c.X-left)] = c.Colour
	}
	return textgrid.Write(rule, colours, int(width))
}

func checkTextSize(width, height int64) error {
	if (width+1)*height > MaxBytes {
		return fmt.Errorf("the grid is too large to save as text: it is %s by %s cells, and the limit is %d MiB",
			number.GroupInt(width), number.GroupInt(height), MaxBytes>>20)
	}
	return nil
}
