package explorer

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// A pointer is what the user is pointing at.
type pointer struct {
	over   bool
	x, y   float64
	pinned *scene.Point // a cell that was tapped
	flyTo  scene.View   // a view that the next frame will know

	told         [2]*big.Int // the numbers that were last spelled out
	digits, long string
}

// Point says where the pointer is, or that it has left the canvas.
func (e *Explorer) Point(x, y float64, over bool) {
	e.pointer.x, e.pointer.y, e.pointer.over = x, y, over
}

// Tap pins the cell at a spot, or chooses the elf there. It reports whether it chose one.
func (e *Explorer) Tap(x, y float64) (chose bool) {
	if !e.shows() || e.blocked() {
		return false
	}
	if e.frame.Ring != nil {
		elf := e.frame.ElfAt(e.rig.Camera(), x, y)
		if elf != nil {
			e.choose(elf)
		}
		return elf != nil
	}
	old, cell := e.pointer.pinned, e.frame.CellAt(e.rig.Camera(), x, y)
	if e.pointer.pinned = nil; cell != nil && (old == nil || old.X.Cmp(cell.Middle.X) != 0 || old.Y.Cmp(cell.Middle.Y) != 0) {
		e.pointer.pinned = &cell.Middle
	}
	return false
}

// pointedCell is the pinned cell while it is in sight, or else the one under the pointer.
func (e *Explorer) pointedCell() *scene.Cell {
	p, c, v := e.pointer, e.rig.Camera(), e.rig.Viewport
	if e.frame.Trail == nil || e.rig.Flying() {
		return nil
	}
	if p.pinned != nil {
		if x, y := e.frame.Trail.Project(c, *p.pinned); max(x, -x) < v.W/2 && max(y, -y) < v.H/2 {
			return e.frame.CellAt(c, x, y)
		}
	}
	if !p.over {
		return nil
	}
	return e.frame.CellAt(c, p.x, p.y)
}

// pointing names the pointed cell or else the pointed elf, with every digit. A very long number is given in short too.
func (e *Explorer) pointing(cell *scene.Cell) (what, digits, long string) {
	var names []string
	var numbers [2]*big.Int
	if cell != nil {
		what = fmt.Sprint("Cell of colour ", cell.Colour)
		if cell.Colour < 2 {
			what = []string{"White cell", "Black cell"}[cell.Colour]
		}
		names, numbers = []string{"x\u00a0", "y\u00a0"}, [2]*big.Int{cell.X, cell.Y}
	} else if e.frame.Ring != nil && e.pointer.over && !e.rig.Flying() {
		what, names, numbers[0] = "Elf", []string{""}, e.frame.ElfAt(e.rig.Camera(), e.pointer.x, e.pointer.y)
	}
	if numbers[0] == nil {
		return "", "", ""
	}
	p := &e.pointer
	if !link.Equal(p.told[0], numbers[0]) || !link.Equal(p.told[1], numbers[1]) {
		spell := func(write func(*big.Int) string) string {
			var lines []string
			for i, name := range names {
				lines = append(lines, name+strings.Replace(write(numbers[i]), "-", "−", 1))
			}
			return strings.Join(lines, "\n")
		}
		if p.told, p.digits, p.long = numbers, spell(number.Group), ""; len(p.digits) > 300 {
			p.digits, p.long = spell(number.Brief), p.digits
		}
	}
	return what, p.digits, p.long
}
