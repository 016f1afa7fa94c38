package view

import (
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/web/internal/codec"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view/check"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// A Request asks a worker for what a state shows, or else for a task.
type Request struct {
	ID       int
	State    link.State
	From     scene.Camera // as in scene.Aim
	Flying   bool
	Viewport scene.Viewport
	Folds    Folds
	FirstRow *big.Int // of a table that has pages; nil follows the step
	// A new BudgetID gives the job a fresh budget of time. Stop ends the budget.
	BudgetID    int
	Stop        bool
	NoTimeLimit bool // there is no limit of time, and the most memory is allowed: the user can cancel
	Known       bool // the page has these facts, so a frame will do
	Quiet       bool // the page keeps what it shows until the end, so progress needs no picture
	OnPhone     bool // or a tablet, where a job gets less memory. The worker sets it.

	// Of the requests with no Task the newest wins. Tasks are done in turn, unless a request with their ID cancels them.
	Task   Task
	Cancel bool
	Data   []byte // a task's file, which travels beside the message
}

// A Task is work other than the screen's: a pointer to a struct that embeds IsTask, and is registered with codec.
type Task interface{ task() }

// IsTask makes the struct that embeds it a Task.
type IsTask struct{}

func (*IsTask) task() {}

// A PictureTask asks for the state's frame, with only the facts of its caption.
type PictureTask struct{ IsTask }

// A ProofTask asks the exporter for a Go program that proves the ant's count.
type ProofTask struct{ IsTask }

// A TableTask asks for the rows From to To of a table, as CSV. Kind chooses among a view's tables.
type TableTask struct {
	IsTask
	Kind     string
	From, To *big.Int
}

// A CheckTask asks what to make of the user's own answer.
type CheckTask struct {
	IsTask
	Theirs *big.Int
}

// A CheckResult is that of a CheckTask.
type CheckResult struct {
	IsResult
	check.Verdict
}

func init() {
	codec.Register[CheckTask]()
	codec.Register[CheckResult]()
	codec.Register[PictureTask]()
	codec.Register[ProofTask]()
	codec.Register[TableTask]()
}

// SameFacts reports whether two requests differ at most in what their frames show.
func (r *Request) SameFacts(o *Request) bool {
	return r.State.SameMoment(o.State) && r.Folds == o.Folds && bigint.Equal(r.FirstRow, o.FirstRow) &&
		(r.Task == nil) == (o.Task == nil) && r.BudgetID == o.BudgetID && r.Stop == o.Stop
}

// Aim is the camera that the request asks for.
func (r *Request) Aim() scene.Aim {
	aim := r.State.Camera.Aim()
	aim.Viewport, aim.From, aim.Flying = r.Viewport, r.From, r.Flying
	return aim
}

// Folds is the set of the costlier facts that are on show, by the names in index.html's data-fold attributes.
type Folds string

// MapFold is among the Folds where the page has room for the overview map.
const MapFold = "map"

// MapSize is the side of the overview map, in CSS pixels.
const MapSize = 132

// Has reports whether a fold is open.
func (f Folds) Has(name string) bool { return strings.Contains(string(f), "<"+name+">") }

// With opens or closes a fold.
func (f Folds) With(name string, open bool) Folds {
	switch tag := "<" + name + ">"; {
	case !open:
		return Folds(strings.ReplaceAll(string(f), tag, ""))
	case !f.Has(name):
		return f + Folds(tag)
	}
	return f
}

// A Reply answers the request with its ID. Several may come while Working, and then one that is not.
type Reply struct {
	ID      int
	Working bool
	Share   float64 // of the work that is done
	Status  string  // what is being done, or why there is no frame, or what to know about a file
	Failure string

	Found *Found // nil means that what the page has stands
	Frame *scene.Frame

	Result Result // of a task, where that is no file
	Data   []byte // the file that a task has made
}

// A Result is what a task has found: a pointer to a struct that embeds IsResult, and is registered with codec.
type Result interface{ result() }

// IsResult makes the struct that embeds it a Result.
type IsResult struct{}

func (*IsResult) result() {}

// Found is what is known of one moment, whatever the camera.
type Found struct {
	Step   *big.Int // the step or turn of the facts and the frame: the State's, unless Short
	Short  bool     // the work has not got there
	Answer string   // in plain digits; empty while there is none
	Facts  Facts
	Map    *scene.Frame
	Why    *why.Page // the open page of the walk-through. The facts are then those of n, and the frame is the page's.
}

// Words fills the slots of all that was found for a state.
func (f *Found) Words(d display.Display, s link.State) {
	f.Facts.Words(d, s.Answered())
	if f.Why != nil {
		f.Why.Words(d)
	}
}

// Facts are one view's numbers about a moment, the long ones already written out. Each type is registered with codec.
// The methods are pure, and take the state that the facts were found for.
type Facts interface {
	Words(d display.Display, s link.State)
	Caption(s link.State) string // says what moment a saved picture shows
}

// Shown is the one value that says what is on screen: a state, with what the worker made of it.
type Shown struct {
	State link.State
	Found
	Frame   *scene.Frame
	Instead string // why there is no frame
	Failure string // why there is nothing
}
