package export

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/game/raster"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/codec"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// Layers say what is drawn besides the cells or the ring.
type Layers struct{ Caption, Ant, Grid bool }

// A DrawTask asks the exporter for a picture or a film of the request's state. Its result is a Drawn.
type DrawTask struct {
	view.IsTask
	Width, Height int
	Layers
	Marks scene.Marks // of a picture

	Film     view.Film // empty for a picture
	From, To *big.Int
	Seconds  int
	GIF      bool

	// Preview asks for RGBA pixels in place of a file, so many along the longer side.
	Preview int
}

// Drawn tells what the Data of a DrawTask's reply is: a file with an Extension, or a preview of a Width.
type Drawn struct {
	view.IsResult
	Extension string
	Width     int
}

func init() {
	codec.Register[DrawTask]()
	codec.Register[Drawn]()
}

const (
	longestFilm = 120 // seconds
	gifSide     = 640 // the longer one
)

func (o Order) drawTask(from, to *big.Int) (view.Task, error) {
	size, err := raster.ParseSize(o.Size)
	if err != nil {
		return nil, err
	}
	t := &DrawTask{Width: size.W, Height: size.H, Layers: o.Layers, Film: o.Film, From: from, To: to, GIF: o.Format == "gif"}
	if o.Film == "" {
		t.Marks = o.Picture.Marks
		return t, nil
	}
	seconds, err := number.Parse(strings.TrimRight(o.Length, "s "))
	if err != nil || seconds.Sign() == 0 || seconds.Cmp(big.NewInt(longestFilm)) > 0 {
		return nil, fmt.Errorf("%.20q is not a film's length: give a whole number of seconds from 1 to %d", o.Length, longestFilm)
	}
	t.Seconds = int(seconds.Int64())
	if longer := max(size.W, size.H); t.GIF && longer > gifSide {
		t.Width, t.Height = size.W*gifSide/longer, size.H*gifSide/longer
	}
	return t, nil
}
