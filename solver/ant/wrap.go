package ant

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/internal/quote"
	"github.com/farstep-explorer/farstep/solver/number"
)

// MaxWrap is the longest side of a wrapped grid.
const MaxWrap = 4096

// A Wrap is the size of a grid of squares whose opposite edges are joined: a torus.
// The zero Wrap is the endless grid.
type Wrap struct{ W, H int32 }

// Wraps reports whether opposite edges are joined.
func (w Wrap) Wraps() bool { return w != Wrap{} }

// Corner returns the first cell of a wrapped grid. As in Golly, (0,0) is its middle: of two rows or columns, the southern or eastern.
func (w Wrap) Corner() (x, y int32) { return -(w.W / 2), -(w.H / 2) }

// Holds reports whether the grid has a cell.
func (w Wrap) Holds(x, y int32) bool {
	left, top := w.Corner()
	return !w.Wraps() || left <= x && x < left+w.W && top <= y && y < top+w.H
}

// Inside returns the cell of the grid that (x, y) stands for.
func (w Wrap) Inside(x, y int32) (int32, int32) {
	if !w.Wraps() {
		return x, y
	}
	left, top := w.Corner()
	return left + ((x-left)%w.W+w.W)%w.W, top + ((y-top)%w.H+w.H)%w.H
}

// String returns "WxH", or nothing for the endless grid.
func (w Wrap) String() string {
	if !w.Wraps() {
		return ""
	}
	return fmt.Sprintf("%dx%d", w.W, w.H)
}

// ParseWrap reads "WxH", also with × or spaces, or one number for a square.
func ParseWrap(text string) (Wrap, error) {
	width, height, found := strings.Cut(strings.NewReplacer("×", "x", "X", "x", "*", "x").Replace(text), "x")
	if !found {
		height = width
	}
	w, wErr := strconv.ParseUint(strings.TrimSpace(width), 10, 31)
	h, hErr := strconv.ParseUint(strings.TrimSpace(height), 10, 31)
	switch {
	case errors.Is(errors.Join(wErr, hErr), strconv.ErrSyntax):
		return Wrap{}, fmt.Errorf("%s is not the size of a grid: write its width and height in plain digits, as in 80x60", quote.Text(text))
	case min(w, h) < 1 || max(w, h) > MaxWrap:
		return Wrap{}, wrongSize(text)
	}
	return Wrap{int32(w), int32(h)}, nil
}

func wrongSize(text string) error {
	return fmt.Errorf("a wrapped grid cannot be %s: each side has 1 to %s cells", quote.Text(text), number.GroupInt(MaxWrap))
}

func (w Wrap) check(l Lattice) error {
	switch {
	case !w.Wraps():
	case min(w.W, w.H) < 1 || max(w.W, w.H) > MaxWrap:
		return wrongSize(w.String())
	case l != Squares:
		return fmt.Errorf("only a grid of squares can wrap, and the rule is for %s", l)
	}
	return nil
}

// outside continues a message about a cell that the grid does not hold.
func (w Wrap) outside() string {
	left, top := w.Corner()
	return fmt.Sprintf("is outside the wrapped grid, which has x from %d to %d and y from %d to %d: move it, or make the grid larger",
		left, left+w.W-1, top, top+w.H-1)
}
