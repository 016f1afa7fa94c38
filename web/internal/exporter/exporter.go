// Package exporter draws the pictures and films that the page saves. It runs in a worker of its own, which is
// fetched only when someone exports. The page cancels an export by terminating that worker. The exporter shares
// no results with the page's worker, so it solves the request again.
package exporter

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"math"
	"strings"

	"github.com/farstep-explorer/farstep/game/paint"
	"github.com/farstep-explorer/farstep/game/poster"
	"github.com/farstep-explorer/farstep/game/raster"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/export"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/video"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// An Exporter does export.DrawTasks, one at a time.
type Exporter struct {
	Solvers  view.Solvers
	NewVideo func(size image.Point, rate int) (video.Encoder, error)
	Progress func(share float64, status string) // is told as often as there is any
}

// uninterrupted is the view.Work of a solver that nothing overtakes.
type uninterrupted struct{}

func (uninterrupted) Newer() *view.Request     { return nil }
func (uninterrupted) Report(func() view.Reply) {}
func (uninterrupted) Reserve(int64)            {}

// A job is one task under way.
type job struct {
	*Exporter
	*export.DrawTask
	solver   view.Solver
	state    link.State
	viewport scene.Viewport // of the file
	onPhone  bool
}

// Do gives the file of a request's export.DrawTask, or the pixels of its preview. The result is an export.Drawn.
func (e *Exporter) Do(r *view.Request) (view.Reply, error) {
	if _, isProof := r.Task.(*view.ProofTask); isProof {
		return prove(r.State)
	}
	j := &job{Exporter: e, DrawTask: r.Task.(*export.DrawTask), state: r.State, onPhone: r.OnPhone}
	j.solver = e.Solvers[r.State.Puzzle](uninterrupted{})
	j.viewport = raster.Size{W: j.Width, H: j.Height}.Viewport()
	if j.Caption {
		j.viewport.Top, j.viewport.Bottom = 8, poster.CaptionHeight
	}
	if j.Caption && j.Film != "" && j.Film != view.Play && j.Film != view.Circles { // it zooms, and so tells its scale
		j.viewport.Top = poster.CaptionHeight
	}
	// A camera that was moved by hand keeps as much in sight as it has on screen.
	j.state.Camera.At.Zoom += math.Log2(min(j.viewport.W, j.viewport.H) / min(r.Viewport.W, r.Viewport.H))
	if j.Film != "" {
		return j.film()
	}
	return j.picture()
}

func (j *job) picture() (view.Reply, error) {
	j.Progress(0.1, "Working out the step")
	s, v := j.state, j.viewport
	if j.Preview > 0 {
		v.Scale *= float64(j.Preview) / float64(max(j.Width, j.Height))
		if s.Puzzle == link.Ant && s.Camera.View == scene.Whole { // which fits its cells to the file's pixels, not the preview's
			t, err := j.geometry(s)
			if err != nil {
				return view.Reply{}, err
			}
			s.Camera = link.FixedAt(t.Trail.Whole(j.viewport))
		}
	}
	p, err := j.poster(s, v)
	if err != nil {
		return view.Reply{}, err
	}
	j.Progress(0.3, "Drawing")
	p.Marks = j.Marks
	img := p.Draw()
	if j.Preview > 0 {
		return preview(img), nil
	}
	j.Progress(0.6, "Compressing")
	var file bytes.Buffer
	err = png.Encode(&file, img)
	return view.Reply{Data: file.Bytes(), Result: &export.Drawn{Extension: "png"}}, err
}

func preview(img *image.RGBA) view.Reply {
	return view.Reply{Data: img.Pix, Result: &export.Drawn{Width: img.Rect.Dx()}}
}

// solve gives a state's facts and frame.
func (j *job) solve(s link.State, v scene.Viewport) (view.Reply, error) {
	r := view.Request{State: s, Viewport: v, Task: &view.PictureTask{}, NoTimeLimit: true, OnPhone: j.onPhone}
	question := r
	question.State = s.Answered()
	reply, err := j.solver.Answer(&question, nil)
	if explainer, ok := j.solver.(view.Explainer); ok && err == nil && s.Explains() {
		reply.Found.Why = new(why.Page)
		*reply.Found.Why, reply.Frame, err = explainer.Explain(&r, reply.Found)
	}
	if err == nil && reply.Frame == nil {
		err = errors.New(strings.TrimSuffix(reply.Status, "."))
	}
	return reply, err
}

// geometry gives a state's frame with next to no cells, for its geometry.
func (j *job) geometry(s link.State) (*scene.Frame, error) {
	reply, err := j.solve(s, scene.Viewport{W: 16, H: 16, Scale: 0.5})
	return reply.Frame, err
}

// poster is ready to be drawn, until the next call of solve.
func (j *job) poster(s link.State, v scene.Viewport) (poster.Poster, error) {
	reply, err := j.solve(s, v)
	if err != nil {
		return poster.Poster{}, err
	}
	p := poster.Poster{
		Picture: scene.Picture{Frame: reply.Frame, Camera: reply.Frame.Camera, Viewport: v, Palette: s.Colours()},
		Style:   paint.Style{Ant: j.Ant, Grid: j.Grid},
	}
	if page := reply.Found.Why; j.Caption && page != nil {
		p.Title, p.Line = page.Title, s.Answered().Question()
	} else if j.Caption {
		p.Title, p.Line = s.Question(), reply.Found.Facts.Caption(s)
	}
	return p, nil
}
