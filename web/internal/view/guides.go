package view

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
)

// ShowScale shows the scale bar, in a unit such as "cell".
func ShowScale(d display.Display, zoom float64, unit string) {
	lead, power, pixels := scene.ScaleBar(zoom, 130)
	length := strings.TrimPrefix(fmt.Sprintf("%d × 10%s", lead, display.Raised(fmt.Sprint(power))), "1 × ")
	if power < 7 {
		length = display.Int(int64(lead) * int64(math.Pow10(power)))
	}
	d.Flag("scale", display.Shown, pixels < 140)
	d.Text("scale-length", display.Plural(length, unit))
	d.Number("scale", "--pixels", math.Round(pixels))
}

// Narrow reports whether the picture is about as narrow as a phone's.
func Narrow(p Page) bool { return p.Viewport().W < 600 }

// ShowSignpost shows the frame's signpost, if it has one now.
func ShowSignpost(d display.Display, p Page, label func() string) {
	post := p.Latest().Frame.Signpost(p.Camera(), p.Viewport())
	if post == nil || p.Flying() {
		return
	}
	edge := max(math.Abs(post.X), math.Abs(post.Y))
	d.Flag("signpost", display.Shown, true)
	d.Text("signpost-label", label())
	across := post.X / edge
	if Narrow(p) { // at the top or the bottom it would reach the middle, where the elf that was found is
		across = math.Copysign(1, across)
	}
	d.Number("signpost", "--x", (across+1)/2)
	d.Number("signpost", "--y", (post.Y/edge+1)/2)
	d.Number("signpost", "--angle", math.Atan2(post.Y, post.X))
}

// A Readout is the card that gives every digit of what is pointed at. It remembers the last numbers it spelled.
type Readout struct {
	last         []*big.Int
	digits, long string
}

// Show names a thing, with a line for each of its numbers. Very long numbers are given in short too.
// Low says that the thing is in the lower part of the picture.
func (r *Readout) Show(d display.Display, what string, low bool, names []string, numbers ...*big.Int) {
	spell := func(write func(*big.Int) string) string {
		var lines []string
		for i, name := range names {
			lines = append(lines, name+strings.Replace(write(numbers[i]), "-", "−", 1))
		}
		return strings.Join(lines, "\n")
	}
	if !slices.EqualFunc(r.last, numbers, bigint.Equal) {
		r.last, r.digits, r.long = numbers, spell(number.Group), ""
		if len(r.digits) > 300 {
			r.digits, r.long = spell(number.Brief), r.digits
		}
	}
	d.Flag("pointed", display.Shown, true)
	d.Flag("pointed", "data-low", low)
	d.Text("pointed-what", what)
	d.Text("pointed-digits", r.digits)
	d.Text("pointed-long", r.long)
	d.Flag("copy-pointed", display.Shown, r.long != "")
}
