package laps

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/basis"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps/draw"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A Pattern is a claim that has been proven.
type Pattern struct{ *Claim }

// Describe implements pattern.Pattern.
func (l Pattern) Describe() pattern.Description {
	d := pattern.Description{Basis: basis.Laps, Onset: l.Start, First: l.First(), Growth: l.Growth()}
	for _, leg := range l.legs {
		d.Parts = append(d.Parts, pattern.LapPart{Corner: int64(len(leg.corner)), Stride: int64(len(leg.stride)), Copies: leg.copies})
	}
	for _, s := range l.segments {
		for _, step := range s.word {
			gain := walk.Gain(step.Read, step.Wrote)
			d.Gain, d.Increase = d.Gain+gain*s.First, d.Increase+gain*s.More
		}
	}
	return d
}

// At implements pattern.Pattern.
func (l Pattern) At(step *big.Int, _ *int64) *walk.Snapshot {
	m := l.Claim.At(step)
	// The next lookup may build on m, so the caller gets numbers of its own.
	return &walk.Snapshot{
		Count: bigint.Copy(m.Count()), X: bigint.Copy(m.Ant.X), Y: bigint.Copy(m.Ant.Y), Heading: m.Next.Heading, State: m.Next.State,
		Periods: bigint.Copy(m.Laps), Place: bigint.Copy(m.Place), Cells: m, DrawPeriod: m.DrawLap, Outline: m.Outline,
	}
}

// Counts implements walk.Cells.
func (m *Moment) Counts() []*big.Int {
	counts := []*big.Int{new(big.Int)}
	for colour := 1; colour < m.claim.colours; colour++ {
		counts = append(counts, m.CountOf(uint8(colour)))
	}
	return counts
}

// Draw fills a blank canvas with the grid.
func (m *Moment) Draw(c plane.Canvas) { m.claim.drawing().Grid(c, &m.Position) }

// DrawLap fills a blank canvas of level 0 with 1 for each cell that the current lap reads.
func (m *Moment) DrawLap(c plane.Canvas) { m.claim.drawing().Lap(c, &m.Position) }

// drawing returns the claim's drawer, which it makes when it is first needed.
func (c *Claim) drawing() *draw.Drawer {
	if c.drawer == nil {
		var segments []draw.Segment
		var marks []draw.Mark
		for _, s := range c.segments {
			segments = append(segments, draw.Segment{Course: s.Course, Steps: len(s.word), Marks: func(steps int) []draw.Mark {
				marks = s.word[:steps].marks(marks)
				return marks
			}})
		}
		c.drawer = draw.New(c.core, segments, c.colourMask())
	}
	return c.drawer
}

// marks is what each of the word's steps adds to its cell: what it wrote less what it read. It reuses a buffer.
func (w word) marks(buffer []draw.Mark) []draw.Mark {
	marks, at := slices.Grow(buffer[:0], len(w))[:len(w)], geom.Zero
	for i, s := range w {
		marks[i], at = draw.Mark{At: at, Delta: s.Wrote - s.Read}, at.Plus(s.move(), 1)
	}
	return marks
}

// colourMask is one less than a power of two that exceeds every colour on the grid.
func (c *Claim) colourMask() uint8 {
	var all uint8
	for colour, n := range c.core.Counts {
		if n > 0 {
			all |= uint8(colour)
		}
	}
	for _, s := range c.segments {
		for _, step := range s.word {
			all |= step.Wrote
		}
	}
	return 1<<bits.Len8(all) - 1
}
