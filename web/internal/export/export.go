// Package export plans the files that the page saves, and makes the animated ones frame by frame.
package export

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/game"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
)

// A Kind is what a range counts.
type Kind string

// The kinds, as index.html names them.
const (
	Time    Kind = "time"    // steps, or turns played
	Order   Kind = "order"   // turns, from 1
	Circles Kind = "circles" // numbers of elves
)

// Suggest is a range that makes a good GIF of a state, or a good table.
func Suggest(s link.State, kind Kind, table bool) (from, to *big.Int) {
	zero, one := new(big.Int), big.NewInt(1)
	switch {
	case kind == Circles && table:
		return one, big.NewInt(1000)
	case kind == Circles:
		return one, timeline.Clamp(s.N, big.NewInt(16), big.NewInt(64))
	case kind == Order:
		return one, timeline.Clamp(s.N, one, big.NewInt(1000))
	case s.Puzzle == link.Elves:
		return zero, s.Last()
	case s.T.Sign() == 0:
		return zero, timeline.Clamp(s.N, zero, big.NewInt(11000))
	case s.T.Cmp(big.NewInt(message.MostRows)) < 0 || !table && s.T.BitLen() < 27:
		return zero, s.T
	}
	return new(big.Int).Sub(s.T, big.NewInt(200)), s.T
}

// Range checks the texts of a range's ends.
func Range(s link.State, kind Kind, first, last string) (from, to *big.Int, err error) {
	if from, err = number.Parse(first); err != nil {
		return nil, nil, err
	}
	if to, err = number.Parse(last); err != nil {
		return nil, nil, err
	}
	switch {
	case from.Cmp(to) > 0:
		err = fmt.Errorf("the range runs backwards, from %s to %s", display.Name(from), display.Name(to))
	case kind == Circles && from.Sign() == 0:
		err = errors.New("a circle has 1 elf or more")
	case kind == Order && (from.Sign() == 0 || to.Cmp(s.N) > 0):
		err = fmt.Errorf("the turns run from 1 to %s", display.Name(s.N))
	case kind == Time && s.Puzzle == link.Elves && to.Cmp(s.N) > 0:
		err = fmt.Errorf("the turns run from 0 to %s", display.Name(s.Last()))
	case kind == Time && s.Puzzle == link.Elves:
		from, to = timeline.Clamp(from, new(big.Int), s.Last()), timeline.Clamp(to, new(big.Int), s.Last())
	}
	return from, to, err
}

// Name is a file's name. The formats are png, gif, csv, rle, and start for the starting cells as RLE.
func Name(s link.State, kind Kind, format string) string {
	name := "farstep-" + string(s.Puzzle)
	if n := number.Short(s.N); len(n) < 24 {
		name += "-" + n
	}
	switch {
	case format == "start":
		return "farstep-start.rle"
	case kind == Circles:
		name = "farstep-elves-winners"
	case kind == Order:
		name += "-order"
	case format == "csv":
		name = "farstep-ant-counts"
	}
	return name + "." + format
}

// A Studio has what making a GIF takes. Each function may block, and fails once the export is cancelled.
type Studio struct {
	Solve, Encode func(message.Request) (message.Reply, error)
	Capture       func(p game.Picture, caption string) (*image.RGBA, error)
	Progress      func(share float64, status string)
}

const (
	mostFrames = 300
	phases     = 6 // frames to a step that is acted out
)

// GIF films a range, through the camera of the request for what is on screen.
func (st Studio) GIF(shown message.Request, kind Kind, from, to *big.Int) ([]byte, error) {
	r, err := st.setUp(shown, kind, from, to)
	if err != nil {
		return nil, err
	}
	moments := spread(r.State, kind, from, to)
	parts, delay := 1, max(800/len(moments), 4)
	if kind == Circles {
		delay = 30
	} else if span := new(big.Int).Sub(to, from); span.Cmp(big.NewInt(mostFrames/phases)) < 0 {
		parts, delay = phases, 10
	}
	for i, moment := range moments {
		st.Progress(float64(i)/float64(len(moments)), fmt.Sprintf("Drawing %d of %d", i+1, len(moments)))
		if r.State.T = moment; kind == Circles {
			r.State.N = moment
			r.State.T = r.State.Last()
		}
		reply, err := st.Solve(r)
		if err == nil && reply.Frame == nil {
			err = errors.New("this ring is too slow to draw: use a smaller k or fewer elves")
		}
		if i == len(moments)-1 {
			parts, delay = 1, 200
		}
		for part := 0; part < parts && err == nil; part++ {
			picture := game.Picture{Frame: reply.Frame, Camera: reply.Frame.Camera, Viewport: r.Viewport, Phase: float64(part) / phases}
			var pixels *image.RGBA
			if pixels, err = st.Capture(picture, reply.Facts.Caption); err == nil {
				_, err = st.Encode(message.Request{Want: message.GIFFrame, Width: pixels.Rect.Dx(), Delay: delay, Data: pixels.Pix})
			}
		}
		if err != nil {
			return nil, err
		}
	}
	st.Progress(1, "Packing the frames")
	file, err := st.Encode(message.Request{Want: message.GIFFile})
	return file.Data, err
}

// setUp chooses the film's size and camera. The ant's stands still where the last step's view holds the first step too.
func (st Studio) setUp(r message.Request, kind Kind, from, to *big.Int) (message.Request, error) {
	s, screen := &r.State, r.Viewport
	r.Want, r.Viewport = message.Picture, scene.Viewport{W: 640, H: 480 - game.CaptionHeight}
	if s.Puzzle == link.Elves {
		r.Viewport = scene.Viewport{W: 520, H: 520}
	}
	if kind == Circles {
		s.View, s.Elf, s.Closed = scene.Whole, nil, false
	}
	if s.View == "" {
		s.Camera.Zoom += min(math.Log2(r.Viewport.H/min(screen.W, screen.H)), 0)
		return r, nil
	}
	if s.Camera = (scene.Camera{}); s.Puzzle == link.Elves {
		return r, nil
	}
	span := new(big.Int).Sub(to, from)
	if s.View == scene.Auto && span.Cmp(big.NewInt(1000)) > 0 {
		s.View = scene.Whole
	}
	s.T = to
	last, err := st.Solve(r)
	if err == nil && (s.View != scene.Ant || span.Cmp(big.NewInt(500)) <= 0) {
		s.View, s.Camera = "", last.Frame.Camera
	}
	return r, err
}

// spread is every moment of a range, or as many as a GIF holds. Turns are spread as on the timeline, so each lap shows.
func spread(s link.State, kind Kind, from, to *big.Int) []*big.Int {
	span := new(big.Int).Sub(to, from)
	gaps := timeline.Clamp(span, new(big.Int), big.NewInt(mostFrames-1)).Int64()
	if span.Cmp(big.NewInt(mostFrames)) >= 0 {
		gaps = mostFrames / 2
	}
	moments := []*big.Int{from}
	for i := int64(1); i <= gaps; i++ {
		next := new(big.Int).Mul(span, big.NewInt(i))
		next.Add(next.Quo(next, big.NewInt(gaps)), from)
		if s.Puzzle == link.Elves && kind == Time && i < gaps && span.Cmp(big.NewInt(gaps)) > 0 {
			scale := timeline.Turns(span)
			next.Add(from, scale.At(float64(i)/float64(gaps)))
		}
		if next.Cmp(moments[len(moments)-1]) > 0 {
			moments = append(moments, next)
		}
	}
	return moments
}
