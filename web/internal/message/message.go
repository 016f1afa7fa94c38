// Package message holds what the page and its workers say to each other.
package message

import (
	"math/big"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// A Want is what a request asks for.
type Want int

// The wants. A newer request cancels the work on an older one, so the page asks for one file at a time.
const (
	Moment     Want = iota // the frame and the facts of State
	Picture                // its frame alone
	CountCSV               // From and To are steps
	OrderCSV               // From and To are turns
	WinnersCSV             // From and To are sizes of circle
	GridFile               // the ant's grid as RLE
	StartFile              // its start as RLE
	OpenFile               // the rule and start of the RLE in Data
	GIFFrame               // to add the RGBA pixels in Data, Width across, for Delay
	GIFFile                // the frames added so far
)

// A Request asks a worker for something.
type Request struct {
	ID       int
	Want     Want
	State    link.State // with a View, its Camera is where the page is on the way there
	Viewport scene.Viewport
	Folds    Folds
	// Each new Lease is a fresh budget of time. Stop ends it.
	Lease int
	Stop  bool

	From, To     *big.Int
	Width, Delay int // pixels, and hundredths of a second
	Data         []byte
}

// Folds says which of the costlier facts are on show.
type Folds struct {
	Map, Ant, Start, Chart, Steps, Winners bool
	AroundN                                bool     // the table of winners starts near n, not at 1
	OrderFrom                              *big.Int // the first turn of the page of the leaving order, if one is open
}

// Same reports whether f asks for the same facts as o.
func (f Folds) Same(o Folds) bool {
	same := link.Equal(f.OrderFrom, o.OrderFrom)
	f.OrderFrom, o.OrderFrom = nil, nil
	return same && f == o
}

// A Reply answers the request with its ID. Several may come while Working, and then one that is not.
type Reply struct {
	ID      int
	Working bool
	Share   float64 // of the work that is done
	Status  string  // what is being done, or why there is no frame, or what to know about a file
	Failure string

	Frame *scene.Frame
	Facts *Facts // nil while Working means that the last ones stand

	Rule  string // of an opened file; empty if it names none
	Start link.Start
	Data  []byte
}

// Facts are what is known of one moment, whatever the camera.
type Facts struct {
	Display display.Display
	Step    *big.Int // the step or turn of the frame: the State's, unless Short
	Short   bool     // the work has not got there
	Answer  string   // in plain digits; empty while there is none
	Caption string   // one line for an exported picture

	Repeat   *ant.Repeat
	Map      *scene.Frame
	Obstacle *Obstacle
	Leaves   *big.Int // the chosen elf's turn
	ChartEnd *big.Int // the step or n at the right edge of the chart
}

// An Obstacle is a place a little ahead of where the highway is at a step.
type Obstacle struct {
	Step int64
	X, Y int32
}

// MapSize is the side of the overview map, in CSS pixels.
const MapSize = 132

// OrderRows is the length of a page of the leaving order.
const OrderRows = 12

// MostRows is the cap on a CSV file.
const MostRows = 100_000
