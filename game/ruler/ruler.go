// Package ruler gives lengths on the grid and the ring in things that people know.
// A length is log2 of its cells or seats, as a camera's zoom is. Exponents are written as in 10^16.
package ruler

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/number"
)

// A Ruler supposes a size for a cell or a seat.
type Ruler struct {
	units, supposing string
	metres           float64
}

// The two rulers.
var (
	Cells = Ruler{"cells", "At 1 mm a cell", 0.001}
	Seats = Ruler{"elves", "At a metre an elf", 1}
)

// Of is the ruler for a frame.
func Of(f *scene.Frame) Ruler {
	if f.Ring != nil {
		return Seats
	}
	return Cells
}

const lightYear = 9.4607e15 // metres

// things are drawn as circles. Those with a measure are also compared with, by their radius or their width.
var things = []struct {
	name    string
	radius  float64 // in metres
	measure string
	radii   float64
}{
	{"a table, 2 m", 1, "", 0},
	{"a street, 100 m", 100, "", 0},
	{"a marathon", 42_195, "", 0},
	{"the Earth", 6.371e6, "the width of the Earth", 2},
	{"to the Moon", 3.844e8, "the distance to the Moon", 1},
	{"to the Sun", 1.496e11, "the distance to the Sun", 1},
	{"to the next star", 4.246 * lightYear, "the distance to the next star", 1},
	{"our galaxy", 50_000 * lightYear, "the width of our galaxy", 2},
	{"the observable universe", 46.5e9 * lightYear, "the width of the observable universe", 2},
}

// Round writes 2^length to two significant digits: 7.4, 54,000 or 2.7 × 10^16.
func Round(length float64) string {
	digits := length * math.Log10(2)
	power := max(math.Floor(digits+math.Log10(100/99.5)), 0) // from 9.95 on it is the next power
	lead := math.Round(math.Pow(10, digits-power+1))
	short := strings.TrimSuffix(fmt.Sprintf("%.1f", lead/10), ".0")
	switch {
	case power == 0:
		return short
	case power < 7:
		return number.Group(big.NewInt(int64(lead * math.Pow(10, power-1))))
	}
	return strings.TrimPrefix(fmt.Sprintf("%s\u00a0×\u00a010^%.0f", short, power), "1\u00a0×\u00a0")
}

// Measure says what a length comes to, beginning with the supposed size and a subject such as "that".
func (r Ruler) Measure(subject string, length float64) string {
	metres := length + math.Log2(r.metres)
	var words string
	for _, unit := range []struct {
		name   string
		metres float64
	}{{"mm", 0.001}, {"cm", 0.01}, {"m", 1}, {"km", 1000}} {
		if count := metres - math.Log2(unit.metres); count >= 0 || words == "" {
			words = Round(count) + "\u00a0" + unit.name
		}
	}
	for _, t := range things {
		if times := metres - math.Log2(t.radius*t.radii); t.measure != "" && times > 0.1 {
			words = Round(times) + " times " + t.measure
		}
	}
	return fmt.Sprintf("%s, %s is about %s.", r.supposing, subject, words)
}

// Across says how wide a picture is.
func (r Ruler) Across(v scene.Viewport, zoom float64) string {
	width := math.Log2(v.W) - zoom
	return fmt.Sprintf("This picture is about %s %s across.\n%s", Round(width), r.units, r.Measure("that", width))
}

// Radii are those of the things, from the smallest.
func (r Ruler) Radii() (radii []float64) {
	for _, t := range things {
		radii = append(radii, math.Log2(t.radius/r.metres))
	}
	return radii
}

// Circles are those that can be seen round a point at a zoom: the things, and a faint one at each power of ten.
// A proven trail looks the same through many doublings, and the circles then show that the camera moves.
// The faint ones fade when they are too fast to follow. Speed is in doublings a second.
func (r Ruler) Circles(centre scene.Point, zoom, speed float64) (circles []scene.Circle) {
	const decade, smallest, largest = math.Ln10 / math.Ln2, 3.5, 12 // the last two are log2 of pixels
	add := func(radius, strength float64, label string) {
		if pixels := radius + zoom; pixels > smallest && pixels < largest && radius > 4 {
			strength *= min((pixels-smallest)/1.5, 1)
			circles = append(circles, scene.Circle{Centre: centre, Radius: radius, Strength: strength, Label: label})
		}
	}
	radii := r.Radii()
	universe := radii[len(radii)-1]
	for power := math.Ceil((smallest - zoom - universe) / decade); universe+power*decade+zoom < largest; power++ {
		if radius, fade := universe+power*decade, min(max(2-speed/30, 0), 1); power > 0 {
			add(radius, max(fade, 0.3), Round(power*decade)+" × the universe")
		} else if radius > radii[0] {
			add(radius, 0.22*fade, "")
		}
	}
	for i, radius := range radii {
		add(radius, 1, things[i].name)
	}
	return circles
}
