package poster

import (
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/game/drawing"
	"github.com/farstep-explorer/farstep/game/paint"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
)

// Winners are those of circles of one size after another. They are shown as bars and as a list, which begins
// a new row wherever the winners stop rising, so that their pattern shows.
type Winners struct {
	Viewport scene.Viewport // of the whole picture
	All      []Winner
	Known    int // how many of them are shown so far
}

// A Winner is one circle's. Size and Name are the circle's size and the winner, written out.
type Winner struct {
	Elf        *big.Int
	Size, Name string
}

// RingViewport is the ring's part of the picture: the left of a wide one, and otherwise the top.
func (w *Winners) RingViewport() scene.Viewport {
	v := w.Viewport
	if v.W > v.H {
		v.W /= 2
	} else {
		v.H, v.Bottom = 0.55*v.H, 0
	}
	return v
}

// A box is counted from the picture's centre.
type box struct{ left, top, right, bottom float64 }

func (w *Winners) draw(pen paint.Pen) {
	const margin = 36
	v, ring := w.Viewport, w.RingViewport()
	room := box{margin - v.W/2, ring.H - v.H/2, v.W/2 - margin, v.H/2 - v.Bottom - margin/2}
	if ring.W < v.W {
		room = box{margin / 2, margin - v.H/2, v.W/2 - margin, v.H/2 - margin}
	}
	bars, list := room, room
	bars.bottom = room.top + 0.3*(room.bottom-room.top)
	list.top = bars.bottom + 20
	w.drawBars(pen, bars)
	w.drawList(pen, list)
}

func (w *Winners) drawBars(pen paint.Pen, room box) {
	byElf := func(a, b Winner) int { return a.Elf.Cmp(b.Elf) }
	floor := bigint.Plus(slices.MinFunc(w.All, byElf).Elf, -1)
	tallest := bigint.Sub(slices.MaxFunc(w.All, byElf).Elf, floor)
	pitch := (room.right - room.left) / float64(max(len(w.All), 12))
	pen.Line(room.left, room.bottom+1, room.right, room.bottom+1, 1.5, pen.Edge)
	for i, winner := range w.All[:w.Known] {
		share, _ := new(big.Rat).SetFrac(bigint.Sub(winner.Elf, floor), tallest).Float64()
		height, colour := max(share*(room.bottom-room.top), 2), pen.Green
		if i == w.Known-1 {
			colour = pen.Gold
		}
		pen.Box(room.left+(float64(i)+0.5)*pitch, room.bottom-height/2, 0.38*pitch, height/2, 0, colour)
	}
}

func (w *Winners) drawList(pen paint.Pen, room box) {
	// Widths are in units of the type's size.
	var labelWidth, pitch float64
	for _, winner := range w.All {
		labelWidth, pitch = max(labelWidth, measure("n = "+winner.Size, 20)/20+0.8), max(pitch, measure(winner.Name, 20)/20+0.7)
	}
	const leading = 1.6
	size := 22.0
	places := func() []place { return w.places(int(((room.right-room.left)/size - labelWidth) / pitch)) }
	for size > 4 && float64(places()[len(w.All)-1].row+1)*leading*size > room.bottom-room.top {
		size -= 0.5
	}
	for i, at := range places()[:w.Known] {
		winner, colour := w.All[i], pen.Ink
		x, y := room.left+(labelWidth+(float64(at.column)+0.5)*pitch)*size, room.top+(float64(at.row)+0.5)*leading*size
		if at.begins {
			write(pen, "n = "+winner.Size, room.left, y, 0.85*size, labelWidth*size, pen.Muted)
		}
		if i == w.Known-1 {
			pen.Shape(drawing.Shape{X: x, Y: y, W: pitch * size / 2, H: 0.7 * size, Cos: 1, Radius: size / 3, Colour: pen.Mark})
		}
		pen.Text(winner.Name, x, y, size, pitch*size, colour)
	}
}

// A place is a winner's in the list.
type place struct {
	row, column int
	begins      bool // a run of rising winners
}

func (w *Winners) places(columns int) []place {
	places := []place{{begins: true}}
	for i := 1; i < len(w.All); i++ {
		at := place{row: places[i-1].row, column: places[i-1].column + 1, begins: w.All[i].Elf.Cmp(w.All[i-1].Elf) <= 0}
		if at.begins || at.column >= columns {
			at.row, at.column = at.row+1, 0
		}
		places = append(places, at)
	}
	return places
}
