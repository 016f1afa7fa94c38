package facts

import (
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/codec"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// A PaintTask gives the state's start with more cells painted on it. Packing a large start takes seconds.
type PaintTask struct {
	view.IsTask
	Cells []ant.Cell
}

// An OpenTask gives the rule and the start of the file in the request's Data. A file with no ant
// gives only cells, which must suit the state's rule, ants and wrap.
type OpenTask struct {
	view.IsTask
	Pasted bool // the text may be anything that was on the clipboard
}

// A SaveTask gives the grid at the state's step, or its start, as RLE or as text.
type SaveTask struct {
	view.IsTask
	Start, Text bool
}

// A StartResult is the result of a PaintTask or an OpenTask.
type StartResult struct {
	view.IsResult
	Rule  string // empty unless a file names one
	Start link.Start
	Read  string // says what was read
}

// An ObstacleTask finds an Obstacle.
type ObstacleTask struct{ view.IsTask }

// An Obstacle is a place on the highway, which the ant comes to at most so many steps Ahead of a Step.
type Obstacle struct {
	view.IsResult
	X, Y                int32
	Step, Ahead, Period int64
	Reach               float64 // how many cells from there the ant is seen on the way
}

func init() {
	codec.Register[ObstacleTask]()
	codec.Register[Obstacle]()
	codec.Register[PaintTask]()
	codec.Register[OpenTask]()
	codec.Register[SaveTask]()
	codec.Register[StartResult]()
}
