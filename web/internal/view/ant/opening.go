package ant

import (
	"fmt"

	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// The opening is of the classic ant. It acts out the first steps, and slows again for the highway.
const actedSteps, lastOfChaos = 5, 9600

func openingSpeed(step int64) float64 {
	switch {
	case step < actedSteps:
		return 1.4
	case step < lastOfChaos:
		return 2 + float64(step)
	}
	return 700
}

// showOpening tells what happens in the opening, and at its end offers two ways on.
func (c *controls) showOpening(d display.Display, f *facts.Facts) {
	step, p := c.State().T.Int64(), c.State().Colours()
	switch {
	case f.Repeat == nil || !c.Opening() && !c.Welcome():
	case step < 30:
		d.Text("caption", fmt.Sprintf("The red arrow is the ant.\nOn %s it turns right, and on %s left.", p.Blank, p.Coloured))
	case step < 600:
		d.Text("caption", "That is all that it ever does.\nHere it goes, faster and faster.")
	case step < f.Repeat.Onset+f.Repeat.Period:
		d.Text("caption", "Thousands of steps of chaos.\nWill it ever settle down?")
	default:
		d.Text("caption", fmt.Sprintf("After %s of chaos it builds a road, the highway, for ever.\n"+
			"So even a billion billion steps need not be walked.", facts.Steps(f.Repeat.Onset)))
	}
	d.Flag("ant-offers", display.Shown, c.Welcome())
}
