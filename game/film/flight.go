package film

import (
	"fmt"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/ruler"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// Flight shows how large a step's picture is. On the grid it flies from the first cell out to the whole trail, and down
// again to the ant. On a ring, whose winner must be known, it flies from the whole ring down to the winner.
// It also gives the frames that stand for it where motion is unwanted.
func Flight(step *big.Int, f *scene.Frame, v scene.Viewport, l Length) (film Film, stills []int) {
	var parts []part
	if f.Ring != nil {
		parts = ringFlight(f, v, l)
	} else {
		parts = trailFlight(f, v, l)
	}
	last, begins := float64(l.Frames-1), 0.0
	for _, p := range parts {
		if p.still {
			stills = append(stills, int((begins+p.ends)/2*last))
		}
		begins = p.ends
	}
	return func(frame int) Shot {
		i, begins := 0, 0.0
		for ; i < len(parts)-1 && float64(frame) > parts[i].ends*last; i++ {
			begins = parts[i].ends
		}
		share := func(frame int) float64 { return min(max((float64(frame)/last-begins)/(parts[i].ends-begins), 0), 1) }
		shot := parts[i].shot(share(frame), share(frame-1))
		shot.Step, shot.Rest = step, 1
		return shot
	}, stills
}

// A part of a flight ends after a share of its time. Its shots are by shares of the part, as a descent's are.
type part struct {
	ends  float64
	still bool
	shot  func(share, before float64) Shot
}

// resting stays at one shot, with a caption of its own.
func resting(ends float64, shot Shot, caption string) part {
	shot.Caption = caption
	return part{ends, true, func(_, _ float64) Shot { return shot }}
}

// pastThings is a descent that gives each of a ruler's things time to be read, from when its circle is about 100 pixels wide.
func pastThings(r ruler.Ruler, space camera.Space, whole, goal scene.Camera, slow []span) descent {
	var zooms []float64
	for _, radius := range r.Radii() {
		zooms = append(zooms, 6-radius)
	}
	slow = append(slow, span{from: zooms[len(zooms)-1] - 2, to: zooms[0], haste: 2})
	return newDescent(space, whole, goal, slow, zooms...)
}

func trailFlight(f *scene.Frame, v scene.Viewport, l Length) []part {
	t, whole := f.Trail, f.Trail.Whole(v)
	first := scene.Camera{Point: f.Views[scene.Start].Point, Zoom: max(5, whole.Zoom+1)}
	last := scene.Camera{Point: t.Ant, Zoom: max(f.Views[scene.Ant].Zoom, whole.Zoom+0.5)}
	out := pastThings(ruler.Cells, t.Plane, whole, first, detailedSpans(t, whole, first, v))
	down := newDescent(t.Plane, whole, last, detailedSpans(t, whole, last, v))
	name, arrival := "the ant", "And here is the ant.\nEvery cell round it is exact."
	if t.Extinct {
		name, arrival = "the last ant ended here", "Here the last ant ended.\nEvery cell is exact."
	}
	// The labels lie on opposite sides of the line between the two ends, towards the middle of the picture.
	firstX, firstY := t.Project(whole, first.Point)
	antX, antY := t.Project(whole, t.Ant)
	dx, dy := math.Copysign(28, firstX-antX), 0.0
	if math.Abs(antY-firstY) < math.Abs(antX-firstX)/2 {
		dx, dy = 0, 28
	}
	marks := scene.Marks{
		Regions: []scene.Region{{Origin: first.Point, Cells: []ant.Cell{{}}, Filled: true}},
		Labels:  []scene.Label{{At: first.Point, DX: -dx, DY: -dy, Text: "the start"}, {At: t.Ant, DX: dx, DY: dy, Text: name, Tone: scene.Red}},
	}
	shot := func(d descent, share, before float64) Shot {
		s := d.shot(share, before, l)
		s.Marks = marks
		return s
	}
	return []part{
		resting(0.07, shot(out, 1, 1), "The ant began on this cell.\nSuppose that each cell is 1 mm wide."),
		{0.56, true, func(share, before float64) Shot { return shot(out, 1-share, 1-before) }},
		resting(0.68, shot(out, 0, 0), "This is the whole trail.\n"+HowFar(f)),
		{0.94, false, func(share, before float64) Shot { return shot(down, share, before) }},
		resting(1, shot(down, 1, 1), arrival),
	}
}

func ringFlight(f *scene.Frame, v scene.Viewport, l Length) []part {
	r := f.Ring
	whole, goal := r.Whole(v), f.Views[scene.Winner]
	goal.Zoom = max(goal.Zoom, whole.Zoom+0.5)
	down := pastThings(ruler.Seats, r.Ring, whole, goal, []span{{from: whole.Zoom, to: whole.Zoom + 3}, {from: 1, to: goal.Zoom}})
	shot := func(share, before float64) Shot {
		s := down.shot(share, before, l)
		s.Marks.Elves = []scene.MarkedElf{{Elf: r.Winner.Elf, Label: "the winner"}}
		return s
	}
	return []part{
		resting(0.15, shot(0, 0), "This is the whole ring.\n"+HowFar(f)),
		{0.9, true, shot},
		resting(1, shot(1, 1), "Here sits the winner, elf "+r.Winner.Label+"."),
	}
}

// HowFar says how far the ant has come, or how large the ring is.
func HowFar(f *scene.Frame) string {
	if f.Ring != nil {
		return ruler.Seats.Measure("the way round this ring", camera.Log2(f.Ring.Seats))
	}
	t := f.Trail
	length := t.Distance(f.Views[scene.Start].Point, t.Ant)
	switch {
	case t.Extinct || t.Wrap.Wraps() || len(t.Spines) > 1: // it is not known here where each ant began, or how it came
		columns := camera.Log2(bigint.Plus(camera.Whole(t.Max.Less(t.Min).X), 1))
		width := ruler.Cells.Measure("that", columns+math.Log2(t.Lattice.Across()))
		if columns == 0 {
			return "It all lies in one column of cells."
		}
		return fmt.Sprintf("From left to right it all spans about %s cells. %s", ruler.Round(columns), width)
	case length < 0.1:
		return "The ant is on the cell where it began, or next to it."
	}
	return fmt.Sprintf("The ant is about %s cells from where it began. %s", ruler.Round(length), ruler.Cells.Measure("that", length))
}
