package ant

import (
	"fmt"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// dropObstacle asks the worker for a place ahead of the highway.
func (c *controls) dropObstacle() {
	base := c.State()
	c.Run(view.Request{Task: &facts.ObstacleTask{}, State: base}, func(r view.Reply) {
		if o, ok := r.Result.(*facts.Obstacle); !ok {
			c.Note("No obstacle was dropped. " + r.Failure)
		} else if c.State().SameStep(base) {
			c.playCrash(o)
		}
	})
}

// playCrash paints a block there, and plays so that the ant is in sight and arrives within a few seconds.
func (c *controls) playCrash(o *facts.Obstacle) {
	var block []ant.Cell
	for i := range int32(9) {
		if x, y := o.X+i%3-1, o.Y+i/3-1; c.rule().Lattice().Has(int64(x), int64(y)) {
			block = append(block, ant.Cell{X: x, Y: y, Colour: 1})
		}
	}
	step, v := big.NewInt(o.Step), c.Viewport()
	c.GoTo(step)
	next := c.State().At(bigint.Plus(step, 200*o.Period)).At(step)
	zoom := min(3, math.Floor(4*math.Log2(min(v.W/2, v.H/2-v.Top)/(o.Reach+2)))/4)
	next.Camera = link.FixedAt(scene.Camera{Point: scene.CellMiddle(o.X, o.Y), Zoom: zoom})
	c.ReplaceState(next)
	c.edits.begin()
	c.edits.add(block)
	c.edits.afterStrokes(func() {
		c.obstacle, c.blocked = o, c.State()
		c.Play(fmt.Sprintf("%.0f", max(300, math.Pow(10, math.Round(math.Log10(float64(o.Ahead)/3))))))
	})
}

// showCrash tells what becomes of the ant, while the start is the one with the last obstacle.
func (c *controls) showCrash(d display.Display, f *facts.Facts) {
	if !c.blocked.SameJob(c.State()) || c.State().Explains() || !c.Playing() || f.World != facts.OneAnt {
		return
	}
	d.Text("caption", "A block of cells was put in its road.\nWill it find a way on?")
	if f.Basis == ant.Highway && f.Onset.Cmp(big.NewInt(c.obstacle.Step)) > 0 {
		d.Text("caption", fmt.Sprintf("The block broke its highway.\nFrom step %s it builds a new one.", display.Name(f.Onset)))
	}
}

// markObstacle points the block out until the ant has passed it.
func (c *controls) markObstacle(p *scene.Picture) {
	if o := c.obstacle; c.blocked.SameJob(c.State()) && c.State().T.Cmp(big.NewInt(o.Step+o.Ahead)) < 0 {
		p.Marks.Labels = append(p.Marks.Labels, scene.Label{At: scene.CellMiddle(o.X, o.Y), DY: 20, Text: "the block", Tone: scene.Orange})
	}
}
