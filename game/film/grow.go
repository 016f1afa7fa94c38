package film

import (
	"math"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
)

// Grow runs from step 0 to step n on a logarithmic scale, and keeps the whole trail in the picture.
// It calls look for the trail at each frame's step, whose cells it does not need.
func Grow(n *big.Int, look func(step *big.Int) (*scene.Trail, error), v scene.Viewport, l Length) (Film, error) {
	t, err := look(n) // a pattern that is proven on the way there is then known from its onset
	if err != nil {
		return nil, err
	}
	all := span{to: camera.Log2(bigint.Plus(n, slowSteps)) - math.Log2(slowSteps)}
	settles, changing, err := turningPoints(n, all, look, v)
	if err != nil {
		return nil, err
	}
	steps := newPace(all, []span{{to: changing}, {from: all.to, to: all.to}}, strolling, settles)
	shots, outlines := make([]Shot, l.Frames), make([]outline, l.Frames)
	for i := range shots {
		s := &shots[i]
		share, rest := l.progress(i)
		s.Step, s.Phase = stepAt(steps.at(glide(share, 0, 0.1)), n)
		if s.Rest = rest; share == 1 {
			s.Step, s.Phase = n, 0
		}
		if i > 0 && bigint.Sub(s.Step, shots[i-1].Step).Cmp(big.NewInt(1)) > 0 {
			s.Phase = 0
		}
		if t, err = look(s.Step); err != nil {
			return nil, err
		}
		outlines[i] = outlineOf(t, v)
	}
	follow(shots, outlines, camera.Plane{Lattice: t.Lattice}, v, l.Rate)
	return func(frame int) Shot { return shots[frame] }, nil
}

// The scale is that of the step plus slowSteps, so the first few steps are slow enough to follow.
const slowSteps = 6

// stepAt is the step after so many doublings. Past 10,000 it is a round number, for the caption's sake.
func stepAt(doublings float64, n *big.Int) (step *big.Int, phase float64) {
	digits := (doublings + math.Log2(slowSteps)) * math.Log10(2)
	zeros := max(math.Floor(digits)-3, 0)
	lead, phase := math.Modf(math.Pow(10, digits-zeros) - slowSteps*math.Pow(10, -zeros) + 1e-9)
	step = bigint.Pow(10, int(zeros))
	if step.Mul(step, big.NewInt(int64(lead))); step.Cmp(n) >= 0 {
		return n, 0
	}
	if zeros > 0 {
		phase = 0
	}
	return step, phase
}

// turningPoints gives the doublings at which the ant has settled into a proven pattern, and those after which its trail
// looks the same at every step: it stays in place, or has left its irregular part too small to see.
func turningPoints(n *big.Int, all span, look func(*big.Int) (*scene.Trail, error), v scene.Viewport) (settles, changing float64, err error) {
	const beyondSimulation = 48
	settles = math.Inf(1)
	for ; changing < min(all.to, beyondSimulation); changing += 0.5 {
		step, _ := stepAt(changing, n)
		t, err := look(step)
		if err != nil {
			return 0, 0, err
		}
		if !t.Proven {
			continue
		}
		settles = min(settles, changing)
		if moves := t.Stride() > 0 || t.Outline.Laps != nil; !moves || max(t.Core, 20)*math.Exp2(t.Whole(v).Zoom) < 24 {
			break
		}
	}
	return settles, changing, nil
}

// An outline is how a trail lies under the camera that fits it, in pixels from the picture's centre.
type outline struct {
	zoom       float64
	start, ant [2]float64
	low, high  [2]float64 // corners of its box
}

func outlineOf(t *scene.Trail, v scene.Viewport) (o outline) {
	whole := t.Whole(v)
	o.zoom = whole.Zoom
	o.start[0], o.start[1] = t.Project(whole, camera.Origin())
	o.ant[0], o.ant[1] = t.Project(whole, t.Ant)
	o.low[0], o.low[1], o.high[0], o.high[1] = t.Box(whole)
	return o
}

// follow gives each shot its camera. The place of the start in the picture and the zoom are both averaged over
// the frames around, and the zoom is then lowered wherever the trail would not fit.
func follow(shots []Shot, outlines []outline, plane camera.Plane, v scene.Viewport, rate int) {
	each := func(value func(i int) float64) []float64 {
		values := make([]float64, len(shots))
		for i := range values {
			values[i] = value(i)
		}
		return values
	}
	reach := rate / 2
	var start [2][]float64
	for axis := range start {
		start[axis] = smooth(each(func(i int) float64 { return outlines[i].start[axis] }), reach)
	}
	margin := 0.03 * min(v.W, v.H)
	low, high := [2]float64{margin - v.W/2, v.Top + margin - v.H/2}, [2]float64{v.W/2 - margin, v.H/2 - v.Bottom - margin}
	closest := each(func(i int) float64 {
		o, fits := outlines[i], 1.0
		for axis, at := range [2]float64{start[0][i], start[1][i]} {
			// The start itself may lie on the trail's edge, and is in the picture at any zoom.
			fits = min(fits, max(at-low[axis], 1)/max(o.start[axis]-o.low[axis], 1), max(high[axis]-at, 1)/max(o.high[axis]-o.start[axis], 1))
		}
		return o.zoom + math.Log2(fits)
	})
	zooms := smooth(closest, reach/2)
	excess := smooth(greatest(each(func(i int) float64 { return max(zooms[i]-closest[i], 0) }), reach/2), reach/2)
	jumps := greatest(each(func(i int) float64 {
		a, b := outlines[max(i-1, 0)].ant, outlines[i].ant
		return math.Hypot(a[0]-b[0], a[1]-b[1])
	}), reach/2)
	for i := range shots {
		s := &shots[i]
		// A fast zoom is smooth as it is, and a mean would lag behind its changes of speed.
		fast := camera.Ease(math.Abs(zooms[i]-zooms[max(i-1, 0)])*float64(rate)/2 - 0.5)
		zoom := closest[i] + (1-fast)*min(zooms[i]-excess[i]-closest[i], 0)
		s.Camera = camera.Place(plane, camera.Origin(), start[0][i], start[1][i], zoom)
		s.Centre, s.HideAnt = camera.Origin(), jumps[i] > 80 && s.Rest == 0
		s.Speed = math.Abs(s.Camera.Zoom-shots[max(i-1, 0)].Camera.Zoom) * float64(rate)
	}
}

// smooth is a weighted mean of each value and those within reach. Near the ends the reach is less, so that
// the first and the last value stay.
func smooth(values []float64, reach int) []float64 {
	means := make([]float64, len(values))
	for i := range values {
		r, total := min(reach, i, len(values)-1-i), 0.0
		for k := -r; k <= r; k++ {
			weight := 1 + math.Cos(math.Pi*float64(k)/float64(r+1))
			means[i], total = means[i]+weight*values[i+k], total+weight
		}
		means[i] /= total
	}
	return means
}

// greatest is the greatest within reach of each value.
func greatest(values []float64, reach int) []float64 {
	most := make([]float64, len(values))
	for i := range values {
		most[i] = slices.Max(values[max(i-reach, 0):min(i+reach+1, len(values))])
	}
	return most
}
