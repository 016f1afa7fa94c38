package exporter

import (
	"fmt"
	"image"
	"image/draw"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/game/film"
	"github.com/farstep-explorer/farstep/game/poster"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/export"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
	"github.com/farstep-explorer/farstep/web/internal/video"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// Frames a second.
const (
	videoRate   = 30
	gifRate     = 20
	previewRate = 4
)

// A frameSource gives the poster of each frame, for a viewport that differs from the job's at most in its Scale.
type frameSource func(frame int, v scene.Viewport) (poster.Poster, error)

func (j *job) film() (view.Reply, error) {
	if j.Preview > 0 {
		return j.previewFilm()
	}
	length := film.Length{Frames: j.Seconds * videoRate, Rate: videoRate}
	if j.GIF {
		length = film.Length{Frames: j.Seconds * gifRate, Rate: gifRate}
	}
	// Planning may take long, and a browser takes an idle encoder back.
	frames, err := j.plan(length)
	var encoder video.Encoder = &video.GIF{Rate: gifRate}
	if err == nil && !j.GIF {
		encoder, err = j.NewVideo(image.Pt(j.Width, j.Height), videoRate)
	}
	if err != nil {
		return view.Reply{}, err
	}
	began := time.Now()
	for i := range length.Frames {
		p, err := frames(i, j.viewport)
		if err == nil {
			err = encoder.Add(p.Draw())
		}
		if err != nil {
			return view.Reply{}, err
		}
		share := float64(i+1) / float64(length.Frames)
		j.Progress(share, fmt.Sprintf("Frame %d of %d, %s", i+1, length.Frames, view.TimeLeft(time.Since(began), share)))
	}
	file, extension, err := encoder.Finish()
	return view.Reply{Data: file, Result: &export.Drawn{Extension: extension}}, err
}

// previewFilm gives four of the film's frames, two by two.
func (j *job) previewFilm() (view.Reply, error) {
	const gap = 4
	length, v := film.Length{Frames: 10 * previewRate, Rate: previewRate}, j.viewport
	frames, err := j.plan(length)
	if err != nil {
		return view.Reply{}, err
	}
	v.Scale *= float64(j.Preview) / 2 / float64(max(j.Width, j.Height))
	var previews *image.RGBA
	for i, share := range []float64{0.2, 0.45, 0.7, 1} {
		p, err := frames(int(share*float64(length.Frames-1)), v)
		if err != nil {
			return view.Reply{}, err
		}
		img := p.Draw()
		pitch := img.Rect.Size().Add(image.Pt(gap, gap))
		if previews == nil {
			previews = image.NewRGBA(image.Rectangle{Max: pitch.Add(img.Rect.Size())})
		}
		draw.Draw(previews, img.Rect.Add(image.Pt(i%2*pitch.X, i/2*pitch.Y)), img, image.Point{}, draw.Src)
	}
	return preview(previews), nil
}

func (j *job) plan(length film.Length) (frameSource, error) {
	j.Progress(0, "Planning the film")
	var shots film.Film
	var err error
	switch j.Film {
	case view.Circles:
		return j.circles(length)
	case view.Flight:
		shots, err = j.flight(length)
	case view.Grow:
		shots, err = j.grow(length)
	case view.Dive, view.Origin:
		shots, err = j.dive(length)
	default:
		shots, err = j.play(length)
	}
	return func(frame int, v scene.Viewport) (poster.Poster, error) {
		shot := shots(frame)
		s := j.state.At(shot.Step)
		if shot.Camera.X != nil {
			s.Camera = link.FixedAt(shot.Camera)
		}
		p, err := j.poster(s, v)
		p.Shot, p.Phase = &shot, shot.Phase
		return p, err
	}, err
}

func (j *job) flight(length film.Length) (film.Film, error) {
	f, err := j.geometry(j.state)
	if err != nil {
		return nil, err
	}
	shots, _ := film.Flight(j.state.T, f, j.viewport, length)
	return shots, nil
}

func (j *job) grow(length film.Length) (film.Film, error) {
	return film.Grow(j.To, func(step *big.Int) (*scene.Trail, error) {
		f, err := j.geometry(j.state.At(step).WithView(scene.Ant))
		if err != nil {
			return nil, err
		}
		return f.Trail, nil
	}, j.viewport, length)
}

func (j *job) dive(length film.Length) (film.Film, error) {
	s := j.state
	if j.Film == view.Origin {
		s = s.WithView(scene.Start)
	} else if s.Camera.View == scene.Whole {
		s = s.WithView(scene.Ant)
	}
	f, err := j.coarse(s)
	if err != nil {
		return nil, err
	}
	return film.Dive(s.T, f.Trail, f.Goal, j.viewport, length), nil
}

// play keeps the view on screen. On the grid the camera stands still, unless it has to follow the ant a long way.
func (j *job) play(length film.Length) (_ film.Film, err error) {
	span, camera := bigint.Sub(j.To, j.From), j.state.Camera
	if j.state.Puzzle == link.Elves {
		return film.Play(j.From, j.To, timeline.Turns(span).At, length), nil
	}
	if follows := camera.View == scene.Ant || camera.Mode == link.Tied; !follows || span.Cmp(big.NewInt(500)) <= 0 {
		j.state.Camera, err = j.stillCamera()
	}
	return film.Play(j.From, j.To, timeline.Even(span).At, length), err
}

// coarse gives a state's frame with few cells, but with the camera that the film's viewport gives it.
func (j *job) coarse(s link.State) (*scene.Frame, error) {
	v := j.viewport
	v.Scale = 0.25
	reply, err := j.solve(s, v)
	return reply.Frame, err
}

// stillCamera is where the state's camera is at the film's last step.
// If it sees next to nothing from there, it is that of the whole trail.
func (j *job) stillCamera() (link.Camera, error) {
	f, err := j.coarse(j.state.At(j.To))
	if err != nil {
		return link.Camera{}, err
	}
	if whole := f.Trail.Whole(j.viewport); j.state.Camera.View == scene.Whole || f.Trail.Blank || f.Camera.Zoom < whole.Zoom-4 {
		return link.FixedAt(whole), nil
	}
	return link.FixedAt(f.Camera), nil
}

// circles shows the finished game of each size in turn, beside the winners so far.
func (j *job) circles(length film.Length) (frameSource, error) {
	finished := func(i int) link.State {
		s, n := j.state, bigint.Plus(j.From, int64(i))
		s.Closed = false
		return s.WithN(n).At(n)
	}
	var all []poster.Winner
	for i := range int(bigint.Sub(j.To, j.From).Int64()) + 1 {
		s := finished(i)
		f, err := j.geometry(s)
		if err != nil {
			return nil, err
		}
		elf := f.Ring.Winner.Elf
		all = append(all, poster.Winner{Elf: elf, Size: display.Tail(s.N), Name: display.Tail(elf)})
	}
	return func(frame int, v scene.Viewport) (poster.Poster, error) {
		winners := &poster.Winners{Viewport: v, All: all, Known: film.Slide(frame, len(all), length) + 1}
		p, err := j.poster(finished(winners.Known-1), winners.RingViewport())
		p.Winners = winners
		return p, err
	}, nil
}
