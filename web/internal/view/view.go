// Package view has the interfaces and messages between a view, the explorer and the worker.
// A view is one of the page's tabs: the ant, the elves or the atlas. Each is a folder below this one.
package view

import (
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/gesture"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
	"github.com/farstep-explorer/farstep/web/internal/view/check"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// A View is one puzzle's words and controls.
type View interface {
	Puzzle() link.Puzzle
	// Label fills the slots that need nothing but the state, whose n has the given name.
	Label(d display.Display, s link.State, n string)
	NewControls(Page) Controls
}

// Solvers make each view's Solver.
type Solvers map[link.Puzzle]func(Work) Solver

// A Solver is a view's side in a worker. It may keep a job from one request to the next.
type Solver interface {
	// Answer gives the facts and the frame. Known is what it last found, if only the camera has moved since.
	Answer(r *Request, known *Found) (Reply, error)
	// Do does one of the view's own tasks.
	Do(r *Request) (Reply, error)
}

// An Explainer is the Solver of a view that can say why its answer is what it is.
type Explainer interface {
	Solver
	// Explain gives the page of the walk-through that a request's state names, and the frame of that page's scene.
	// The frame is nil if it would take too long to draw.
	Explain(r *Request, answer *Found) (why.Page, *scene.Frame, error)
	// Check compares the user's own answer with that of a request's state.
	Check(r *Request, theirs *big.Int) (check.Verdict, error)
}

// Work is the worker as a Solver sees it.
type Work interface {
	// Newer lets messages arrive, if it is time to, and gives one that ends the present work.
	// The solver then returns ErrOvertaken, unless that request needs the same work.
	Newer() *Request
	// Report tells the page of progress, if it is time to.
	Report(progress func() Reply)
	// Reserve says how many bytes the job may hold.
	Reserve(bytes int64)
}

// ErrOvertaken ends work that a newer request has made pointless, or that must wait.
var ErrOvertaken = errors.New("overtaken by a newer request")

// TimeLeft words what remains of work of which a share took so long.
func TimeLeft(took time.Duration, share float64) string {
	return fmt.Sprintf("about %.0f s left", max(took.Seconds()*(1-share)/max(share, 1e-4), 1))
}

// Controls are a view's side in the page. They are called only while their view is on show.
// A view does more by also being a Canvas, a Painter, a Pager, an Opener or a Mounter.
type Controls interface {
	Actions() map[string]Action
	// Follow lets the view catch up. It is called after anything may have changed.
	Follow()
	// Show fills the slots that depend on the state, the camera or the pointer.
	Show(display.Display)
}

// A Canvas is the Controls of a view that has a picture and a timeline.
type Canvas interface {
	// Decorate adds to what the canvas is about to draw.
	Decorate(*scene.Picture)
	Time() Time
	// Cameras are the named views that have a button, in their order. The flight ends at the last.
	Cameras() []scene.View
	Tap(x, y float64)
	// Offer says what a file of a format would hold. Kind is the choice beside it in the Export dialog.
	Offer(format, kind string) Offer
}

// A Painter is a Canvas on which the user can paint.
type Painter interface {
	// Brush is nil unless a drag paints.
	Brush() gesture.Brush
}

// A Pager is the Controls of a view that has a table with pages.
type Pager interface {
	// FirstRow is that of the page that the user has turned to. It is nil while the table follows the step.
	FirstRow() *big.Int
}

// An Opener is a view's Controls that open files, also while another view is on show.
type Opener interface {
	// OpenFile takes pasted text as a file with no name.
	OpenFile(name string, data []byte)
}

// An Action is what a data-do, data-set or data-enter attribute of index.html names.
// Most apply what is typed in the fields first, and do nothing while some input is at fault.
type Action struct {
	Do       func(arg string)
	KeepsWhy bool // the walk-through stays open
	Always   bool // it runs regardless, since it corrects input or has nothing to do with the question
}

// Time is how a view's time is laid out and played.
type Time struct {
	Scale      timeline.Scale
	Speed      string // until the user chooses one
	WatchSpeed string // for watching from the beginning, unless that is Speed
	Acted      bool   // a single step forward is acted out
	// Opening is the steps a second at a step of the opening animation.
	Opening func(step int64) float64
}

// Page is the explorer as Controls see it. Screen positions are CSS pixels from the canvas's centre.
type Page interface {
	// State is what is asked. Shown is what is on screen, or the zero value while that is of another job.
	State() link.State
	Shown() Shown
	// Latest is what is on screen even if it is of another job, as long as it is this view's.
	Latest() Shown
	Camera() scene.Camera
	Viewport() scene.Viewport
	// Pointer is where the user points. Nothing is pointed at during a flight.
	Pointer() (x, y float64, over bool)
	Flying() bool
	Playing() bool
	// Opening reports whether the opening animation is playing, and Welcome whether the page rests at its end.
	Opening() bool
	Welcome() bool
	// Slow reports whether time moves, or would move, slowly enough to follow each step.
	Slow() bool
	Folds() Folds
	// Name is display.Name, remembered.
	Name(*big.Int) string

	// Field shows a key's text in the element with an id. Text is its draft, or the text at fault, if it has either.
	Field(d display.Display, id, key string)
	Text(key string) (text string, unapplied bool)
	// Enter applies a key's text, and reports whether it was sound. Restore drops the text, and its fault.
	Enter(key, text string) bool
	Restore(key string)

	// PushState goes to a state as a new entry of the history, and ReplaceState within the present entry.
	PushState(link.State)
	ReplaceState(link.State)
	Choose(link.Puzzle)
	GoTo(t *big.Int)
	Play(speed string)
	Pause()
	// Fly gives the state a camera, and flies there as soon as a frame tells where that is.
	// A camera that comes with PushState or ReplaceState is reached by a glide if it is near, and else by a jump.
	Fly(link.Camera)
	// FixCamera fixes the camera where it is on screen, and reports whether it could.
	FixCamera() bool

	// Run has the worker do a task. The page is working until it is done.
	Run(task Request, done func(Reply))
	Note(text string)
	Fail(text string)
	// ScrollTo brings the element with an id into sight.
	ScrollTo(id string)
}
