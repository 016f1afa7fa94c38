package repeat

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A lookup is the pattern of one ant's proven repeat.
type lookup struct {
	rest  *walk.World // the world at the onset, without the head
	trail *Trail[*walk.World]
}

func newLookup(p *pattern.Proof, atOnset *walk.World, reads *Reads, period int64) lookup {
	rest := atOnset.Fork()
	p.Keep(rest.Release)
	return lookup{rest, NewTrail(p, reads, period, rest, rest.Restarted())}
}

// Describe implements pattern.Pattern.
func (l lookup) Describe() pattern.Description {
	t := l.trail
	d := pattern.DescribeRepeat(l.rest.Step, t.Period, t.DX, t.DY, t.Gain)
	d.Fates = []pattern.Fate{{Period: t.Period, DX: t.DX, DY: t.DY}}
	return d
}

// At implements pattern.Pattern.
func (l lookup) At(step *big.Int, work *int64) *walk.Snapshot {
	c := CellsAt(l.rest, []*Trail[*walk.World]{l.trail}, step, work)
	if c == nil {
		return nil
	}
	t := c.Trails[0]
	drawPeriod := func(canvas plane.Canvas) {
		v := canvas.Shifted(t.ShiftX, t.ShiftY)
		v.Ceiling = 1
		v.Overlay(&t.Cells)
	}
	return &walk.Snapshot{
		Count: c.Count(), Cells: c, DrawPeriod: drawPeriod,
		X: bigint.Plus(t.ShiftX, t.Head.X), Y: bigint.Plus(t.ShiftY, t.Head.Y), Heading: t.Head.Heading, State: t.Head.State,
	}
}
