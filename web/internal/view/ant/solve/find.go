package solve

import (
	"errors"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/internal/steptable"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// find gives the facts that need no other step than the grid's own.
func (s *solver) find(grid *ant.Grid) (*view.Found, *facts.Facts) {
	r := s.request
	ants, watched := scene.Watched(grid, r.State.Watch)
	a := ants[watched]
	f := &facts.Facts{
		Colours: s.rule.Colours(), States: s.rule.States(), Lattice: s.rule.Lattice(), World: facts.WorldOf(s.rule, s.start),
		Step: display.Name(grid.Step), Short: grid.Step.Cmp(r.State.T) != 0,
		Count: number.Brief(grid.Count), X: number.Brief(a.X), Y: number.Brief(a.Y), Heading: a.Heading, State: a.State,
		Basis: grid.Basis, Reached: s.run.Reached(), Repeat: s.run.Repeat(), Regular: s.run.Regular(),
		Painted: len(s.start.Cells), PaintedColour: s.paintedColour,
	}
	f.Ants = facts.Population{
		Started: len(s.start.AllAnts()), Living: len(ants), Fates: facts.CountFates(s.run.Fates()),
		Watched: a.Number, Following: ants[(watched+1)%len(ants)].Number,
	}
	if grid.Basis == ant.Halt {
		f.Ants.Living = 0
	}
	proven := s.run.Describe()
	f.Settled, f.Onset, f.Figures = proven.Basis, s.run.Onset(), proven.Figures
	if all := s.run.Stretches(); all != nil {
		f.Stretches, f.AfterStretch = all[:min(len(all), 50)], grid.Step.Cmp(all[0].From) > 0
	}
	found := &view.Found{Step: grid.Step, Short: f.Short, Facts: f}
	if f.Short {
		f.Asked = display.Name(r.State.T)
	} else {
		f.Asked, found.Answer = f.Step, grid.Count.String()
	}
	if f.Regular != nil && grid.Step.Cmp(f.Regular.From) >= 0 && (f.Regular.Gain.Sign() > 0 || f.World == facts.OneAnt) {
		periods, early := f.Regular.Split(grid.Step)
		base := bigint.Sub(grid.Count, bigint.Mul(periods, f.Regular.Gain))
		f.Sum = &facts.Sum{At: number.Brief(early), Base: number.Brief(base), Periods: number.Brief(periods)}
	}
	if f.Laps = s.run.Laps(); grid.Basis == ant.Laps {
		f.Lap = number.Brief(bigint.Plus(grid.Periods, 1))
		f.LapLength = number.Brief(bigint.Plus(bigint.Times(grid.Periods, f.Laps.Growth), f.Laps.First))
	}
	if r.Folds.Has("details") {
		f.Counts, f.Writes = briefs(grid.Counts()), briefs(grid.Writes())
	}
	if r.Folds.Has("start") {
		f.Start = s.start.Cells[:min(f.Painted, facts.MostOutlined)]
	}
	if r.Folds.Has("chart") && !f.ChartsRepeat(r.Folds) {
		f.Chart = s.chart(grid)
	}
	if r.Folds.Has(view.MapFold) {
		found.Map = s.moment(grid).Frame(scene.Aim{View: scene.Whole, Viewport: scene.Viewport{W: view.MapSize, H: view.MapSize}}, nil)
	}
	return found, f
}

func briefs(numbers []*big.Int) (texts []string) {
	for _, n := range numbers {
		texts = append(texts, number.Brief(n))
	}
	return texts
}

// findAround adds the facts that are about other steps.
func (s *solver) findAround(f *facts.Facts, step *big.Int) (err error) {
	if s.request.Folds.Has("steps") {
		f.Steps, err = s.stepTable(step)
	}
	if err == nil && s.request.Folds.Has("chart") && f.ChartsRepeat(s.request.Folds) {
		f.Chart, err = s.chartRepeat(step)
	}
	return err
}

// stepTable's rows pass their distance from the step.
func (s *solver) stepTable(step *big.Int) (rows []display.Row, _ error) {
	const reach = 5
	for row, err := range steptable.Rows(bigint.Plus(step, -reach), bigint.Min(bigint.Plus(step, reach), link.MostSteps), s.seek) {
		if errors.Is(err, ant.ErrBudget) {
			break
		} else if err != nil {
			return nil, err
		}
		change, place := "", ""
		if row.Change != nil {
			change = []string{"−", "", "+"}[row.Change.Sign()+1] + bigint.Abs(row.Change).String()
		}
		if row.Place != nil {
			place = display.Tail(row.Place)
		}
		offset := bigint.Sub(row.Step, step)
		rows = append(rows, display.Row{Class: display.Current(offset.Sign() == 0), Arg: offset.String(),
			Cells: []string{display.Tail(row.Step), display.Tail(row.Count), change, place}})
	}
	return rows, nil
}

// obstacle looks some twenty cells ahead of the ant: of this one if it is on its highway and near, else of a young one.
func (s *solver) obstacle(t *big.Int) (*facts.Obstacle, error) {
	if _, err := s.seek(t); err != nil && !errors.Is(err, ant.ErrBudget) {
		return nil, err
	}
	var r ant.Fate
	if onset := s.run.Onset(); onset != nil {
		settled, err := s.seek(onset)
		if err != nil {
			return nil, err
		}
		r = s.watched(settled).Fate
	}
	if r.DX == 0 && r.DY == 0 {
		return nil, errors.New("the ant that the camera follows builds no highway")
	}
	if s.run.Stretches() != nil {
		return nil, errors.New("this highway begins too late to be played from the start: paint a cell in its road instead")
	}
	stride := math.Hypot(float64(r.DX), float64(r.DY))
	o := &facts.Obstacle{Ahead: int64(math.Ceil(20/stride)) * r.Period, Period: r.Period}
	onset := s.run.Onset().Int64()
	o.Step = onset + o.Ahead
	if t.IsInt64() && t.Int64() > o.Step && float64((t.Int64()-onset)/r.Period)*stride < ant.MaxReach/2 {
		o.Step = t.Int64()
	}
	const looks = 16
	for i := int64(looks); i >= 0; i-- {
		grid, err := s.seek(big.NewInt(o.Step + o.Ahead*i/looks))
		if err != nil {
			return nil, err
		}
		a := s.watched(grid)
		if bigint.Max(bigint.Abs(a.X), bigint.Abs(a.Y)).Cmp(big.NewInt(ant.MaxReach)) >= 0 {
			return nil, errors.New("the highway is over a million cells from the start, where cells cannot be painted")
		}
		x, y := int32(a.X.Int64()), int32(a.Y.Int64())
		if i == looks {
			o.X, o.Y = x, y
		}
		dx, dy := float64(x-o.X), float64(y-o.Y)
		if s.rule.Lattice() != ant.Squares {
			dy += dx / 2
		}
		o.Reach = max(o.Reach, math.Abs(dx), math.Abs(dy))
	}
	return o, nil
}

// watched is the ant that cameras follow.
func (s *solver) watched(grid *ant.Grid) ant.Place {
	ants, i := scene.Watched(grid, s.request.State.Watch)
	return ants[i]
}
