package elves

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

var errHidden = errors.New("that file would show the winner, which is hidden: choose Reveal first")

// Offer implements view.Controls.
func (c *controls) Offer(format, kind string) view.Offer {
	s, zero, one := c.Shown().State, new(big.Int), big.NewInt(1)
	s.Hidden = s.Hidden || c.State().Hidden
	o := view.Offer{Name: s.FileName()}
	switch {
	case format == "png":
		o.Name += "-played-" + link.InName(s.T)
		return o
	case view.Film(kind) == view.Flight:
		o.Name, o.Film = o.Name+"-flight", view.Flight
	case kind == byCircles:
		o = circles(s, format)
	case kind == byOrder:
		o.Name, o.Task, o.From, o.To = o.Name+"-order", view.Table(byOrder), one, bigint.Min(s.Last(), big.NewInt(1000))
		if o.To.Sign() == 0 {
			o.Refusal = errors.New("one elf wins alone, so nobody leaves")
		}
		o.Check = func(from, to *big.Int) (first, last *big.Int, err error) {
			if from.Sign() == 0 || from.Cmp(s.N) == 0 || to.Cmp(s.N) > 0 {
				err = fmt.Errorf("the turns run from 1 to %s", display.Name(s.Last()))
			}
			return from, s.At(to).T, err
		}
	default:
		// While the winner is hidden, a film has only the turns that have been played.
		o.From, o.To = zero, s.Last()
		if s.Hidden {
			o.To = s.T
		}
		o.Film = view.Play
		o.Check = func(from, to *big.Int) (first, last *big.Int, err error) {
			if to.Cmp(s.N) > 0 {
				err = fmt.Errorf("the turns run from 0 to %s", display.Name(s.Last()))
			} else if s.Hidden && to.Cmp(s.T) > 0 {
				err = errHidden
			}
			return s.At(from).T, s.At(to).T, err
		}
		return o
	}
	if s.Hidden {
		o.Refusal = errHidden
	}
	return o
}

// circles is the winner by n, as a table or as a film of finished circles.
func circles(s link.State, format string) view.Offer {
	o := view.Offer{Name: link.State{Puzzle: s.Puzzle, Rule: s.Rule}.FileName() + "-winners", From: big.NewInt(1),
		To: big.NewInt(1000), Task: view.Table(byCircles)}
	if view.IsFilm(format) {
		o.To, o.Task, o.Film = bigint.Clamp(s.N, big.NewInt(32), big.NewInt(64)), nil, view.Circles
	}
	o.Check = func(from, to *big.Int) (first, last *big.Int, err error) {
		if from.Sign() == 0 {
			err = errors.New("a circle has 1 elf or more")
		} else if o.Film != "" && bigint.Sub(to, from).Cmp(big.NewInt(mostCircles)) >= 0 {
			err = fmt.Errorf("a film lists up to %d winners: choose a shorter range, or save a table under Data", mostCircles)
		}
		return from, to, err
	}
	return o
}

const mostCircles = 300
