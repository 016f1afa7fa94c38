// Package film plans films. A film is a pure function from a frame's number to a step and a camera,
// so it is the same however fast the machine is. Floats only choose which step to show; the step is computed exactly.
package film

import (
	"cmp"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/game/ruler"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A Film gives the shot for each frame of its Length.
type Film func(frame int) Shot

// A Length is a film's number of frames, and how many of them make a second.
type Length struct{ Frames, Rate int }

// A Shot is what one frame shows.
type Shot struct {
	Step  *big.Int
	Phase float64 // how far the next step or turn has gone, from 0 to 1
	// Camera is unset where the film keeps the camera that it was asked for with.
	Camera scene.Camera
	// Centre is the point that a zoom holds on to. Its X is nil while the camera does not zoom.
	Centre  scene.Point
	Speed   float64 // of the zoom, in doublings a second
	Marks   scene.Marks
	Caption string // in place of the picture's width
	// HideAnt is set while the ant jumps about from frame to frame, where its mark would only flicker.
	HideAnt bool
	// Rest runs from 0 to 1 while the film rests on its last step and camera.
	Rest float64
}

// Scale gives the marks and the words that show how large the picture of a zoom is.
func (s Shot) Scale(f *scene.Frame, v scene.Viewport) (scene.Marks, string) {
	r := ruler.Of(f)
	s.Marks.Circles = r.Circles(s.Centre, s.Camera.Zoom, s.Speed)
	return s.Marks, cmp.Or(s.Caption, r.Across(v, s.Camera.Zoom))
}

// progress is the share of its action that a film has shown by a frame, and then that of its rest.
// A film rests on its first picture for a moment, and on its last for longer.
func (l Length) progress(frame int) (share, rest float64) {
	last, rate := float64(l.Frames-1), float64(l.Rate)
	begin, end := min(0.4*rate, 0.05*last), last-min(1.8*rate, 0.15*last)
	return min(max((float64(frame)-begin)/(end-begin), 0), 1), max(float64(frame)-end, 0) / (last - end)
}

// Play shows the steps or turns of a range, and acts each out if there is time. Otherwise sample gives
// the one at each share of the film, counted from the first.
func Play(from, to *big.Int, sample func(share float64) *big.Int, l Length) Film {
	const framesToAct = 3
	span := bigint.Sub(to, from)
	return func(frame int) Shot {
		share, rest := l.progress(frame)
		if span.Cmp(big.NewInt(int64(l.Frames/framesToAct))) > 0 {
			return Shot{Step: bigint.Add(from, sample(share)), Rest: rest}
		}
		done, phase := math.Modf(share * float64(span.Int64()))
		return Shot{Step: bigint.Plus(from, int64(done)), Phase: phase, Rest: rest}
	}
}

// Slide is which of so many pictures a frame shows. Each stays equally long, but for the first and the last.
func Slide(frame, pictures int, l Length) int {
	share, _ := l.progress(frame)
	return int(share*float64(pictures-1) + 0.5)
}
