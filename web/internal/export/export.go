// Package export turns what the Export dialog asks for into a worker's task, and names the resulting file.
package export

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// An Order is a file that the user has asked for.
type Order struct {
	view.Offer
	Format       string       // png, video, gif, csv, or one of the view's own
	First, Last  string       // the texts of a range's ends
	Screen       view.Request // for what is on screen
	Picture      scene.Picture
	Size, Length string // of a file that is Drawn, as typed: pixels, and a film's seconds
	Layers
}

// A File is ready to be saved.
type File struct {
	Name, Remark string
	Data         []byte
}

// Drawn reports whether the file is a picture or a film. The exporter's program makes those.
func (o Order) Drawn() bool { return o.Task == nil }

// Make has a worker make the file, and names it for what it holds.
func (o Order) Make(do func(view.Request) (view.Reply, error)) (File, error) {
	r, name, err := o.request()
	if err != nil {
		return File{}, err
	}
	reply, err := do(r)
	extension := cmp.Or(o.Extension, o.Format)
	if drawn, ok := reply.Result.(*Drawn); ok {
		extension = drawn.Extension
	}
	return File{Name: name + "." + extension, Remark: reply.Status, Data: reply.Data}, err
}

// Preview is the request for a drawn file's preview, whose longer side has so many pixels.
func (o Order) Preview(side int) (view.Request, error) {
	r, _, err := o.request()
	if task, ok := r.Task.(*DrawTask); ok {
		task.Preview = side
	}
	return r, err
}

// request checks what was typed. It also gives the file's name, without its extension.
func (o Order) request() (r view.Request, name string, err error) {
	if o.Refusal != nil {
		return r, "", o.Refusal
	}
	r, name = o.Screen, o.Name
	from, to := o.From, o.To
	if o.Ranged() {
		if from, to, err = o.ends(); err != nil {
			return r, "", err
		}
		name += "-" + link.InName(from) + "-to-" + link.InName(to)
	}
	if !o.Drawn() {
		r.Task = o.Task(from, to)
		return r, name, nil
	}
	if o.Picture.Frame == nil {
		return r, "", errors.New("there is no picture to save")
	}
	// The usual view depends on the canvas's size, so the file is told which one is on screen.
	if views := o.Picture.Frame.Views; r.State.Camera.View == scene.Auto && !r.State.Explains() {
		r.State = r.State.WithView(scene.Whole)
		if !views[scene.Auto].Same(views[scene.Whole]) {
			r.State = r.State.WithView(scene.Ant)
		}
	}
	r.Task, err = o.drawTask(from, to)
	return r, name, err
}

func (o Order) ends() (from, to *big.Int, err error) {
	if from, err = number.Parse(o.First); err != nil {
		return nil, nil, err
	}
	if to, err = number.Parse(o.Last); err != nil {
		return nil, nil, err
	}
	if from.Cmp(to) > 0 {
		return nil, nil, fmt.Errorf("the range runs backwards, from %s to %s", display.Name(from), display.Name(to))
	}
	return o.Check(from, to)
}
