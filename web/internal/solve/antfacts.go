package solve

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

var compass = []string{"north", "east", "south", "west"}

// noun is what the answer counts.
func (j *antJob) noun() string {
	if j.rule.Colours() == 2 {
		return "black cell"
	}
	return "coloured cell"
}

// antFacts are those that need no other step than the grid's own.
func (s *server) antFacts(step *big.Int, grid *ant.Grid) *message.Facts {
	j, state, d := s.ant, s.request.State, display.Display{}
	f := &message.Facts{Display: d, Step: step, Short: !link.Equal(step, state.T), Repeat: j.run.Repeat()}
	count, stepName := number.Brief(grid.Count), display.Name(step)
	f.Caption = fmt.Sprintf("Step %s: %s", stepName, display.Plural(count, j.noun()))
	d.Text("description", fmt.Sprintf("The ant's grid. %s. The ant is at x %s, y %s, facing %s.",
		f.Caption, number.Brief(grid.X), number.Brief(grid.Y), compass[grid.Heading]))

	label := strings.ToUpper(j.noun()[:1]) + j.noun()[1:] + "s"
	d.Text("chart-title", label+" over time")
	if !link.Equal(state.T, state.N) {
		label += " at step " + display.Name(state.T)
	}
	d.Text("answer-label", label)
	d.Text("ant-summary", "facing "+compass[grid.Heading])
	d.Flag("period", "disabled", f.Repeat == nil)
	if f.Short {
		d.Text("why", fmt.Sprintf("The picture shows step %s, with %s. It is not step %s.", stepName, display.Plural(count, j.noun()), display.Name(state.T)))
		d.Text("badge", "Showing step "+stepName)
	} else {
		f.Answer = grid.Count.String()
		d.Text("answer", count)
		j.explain(d, step, grid.Count)
	}
	if s.request.Folds.Ant {
		j.describeAnt(d, grid)
	}
	if s.request.Folds.Chart {
		j.chart(f, grid.Count)
	}
	if s.request.Folds.Map {
		moment := scene.Moment{Rule: j.rule, Step: step, Grid: grid, Repeat: f.Repeat}
		f.Map = moment.Frame(scene.Aim{View: scene.Whole, Viewport: scene.Viewport{W: message.MapSize, H: message.MapSize}}, nil)
	}
	return f
}

// explain says why the count is exact and, after a repeat's onset, gives the sum that makes it.
func (j *antJob) explain(d display.Display, step, count *big.Int) {
	r := j.run.Repeat()
	if r == nil {
		d.Text("proof", "Exact: every step was simulated")
		d.Text("why", fmt.Sprintf("No repeat found in %s steps. Ask for a later step and the search goes on.", display.Int(j.run.Reached())))
		return
	}
	change, gain := "leaving the count as it was", display.Int(r.Gain)
	if r.Gain > 0 {
		change = "each time adding " + display.Plural(gain, j.noun())
	}
	why := fmt.Sprintf("From step %s the ant repeats %s, %s.", display.Int(r.Onset), display.Plural(display.Int(r.Period), "step"), change)
	periods := new(big.Int).Sub(step, big.NewInt(r.Onset))
	if periods.Sign() < 0 {
		d.Text("proof", "Exact: every step was simulated")
		d.Text("why", "No pattern yet. "+why)
		return
	}
	if d.Text("proof", "Exact: the highway is proven to go on for ever"); r.DX == 0 && r.DY == 0 {
		d.Text("proof", "Exact: the ant is proven to be trapped for ever")
	}
	periods, rest := periods.QuoRem(periods, big.NewInt(r.Period), new(big.Int))
	base := number.Brief(new(big.Int).Sub(count, new(big.Int).Mul(periods, big.NewInt(r.Gain))))
	d.Text("why", fmt.Sprintf("%s After %s the count is %s, and whole repeats fill the rest:", why, display.Plural(display.Int(r.Onset+rest.Int64()), "step"), base))
	d.Text("sum", fmt.Sprintf("%s + %s × %s", base, gain, number.Brief(periods)))
}

func (j *antJob) describeAnt(d display.Display, grid *ant.Grid) {
	var rows []display.Row
	add := func(name, value string) { rows = append(rows, display.Row{Cells: []string{name, value}}) }
	add("x, east", number.Brief(grid.X))
	add("y, south", number.Brief(grid.Y))
	add("Heading", compass[grid.Heading])
	if j.rule.States() > 1 {
		add("State", strconv.Itoa(int(grid.State)))
	}
	if r := j.run.Repeat(); r != nil {
		add("Onset", "step "+display.Int(r.Onset))
		add("Period", display.Plural(display.Int(r.Period), "step"))
		add("Shift", fmt.Sprintf("(%d, %d)", r.DX, r.DY))
	}
	for colour, count := range grid.Counts()[1:] {
		c := scene.Colour(uint8(colour + 1))
		rows = append(rows, display.Row{Class: "swatch", Arg: fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B),
			Cells: []string{fmt.Sprint("Colour ", colour+1), number.Brief(count)}})
	}
	d.List("ant-rows", display.Rows, rows)
}

// chart plots the chaos and as much again of the line, or else all that has been simulated.
func (j *antJob) chart(f *message.Facts, count *big.Int) {
	samples := j.run.History()
	last, r := samples[len(samples)-1], j.run.Repeat()
	if r != nil {
		for len(samples) > 1 && samples[len(samples)-2].Step >= r.Onset+20*r.Period {
			samples = samples[:len(samples)-1]
		}
		last = samples[len(samples)-1]
		periods := max((2*r.Onset-last.Step)/r.Period, 1)
		last = ant.Sample{Step: last.Step + periods*r.Period, Count: last.Count + periods*r.Gain}
		samples = append(samples[:len(samples):len(samples)], last)
	}
	highest := int64(1)
	for _, s := range samples {
		highest = max(highest, s.Count)
	}
	place := func(s ant.Sample) spot {
		return spot{float64(s.Step) / float64(max(last.Step, 1)), float64(s.Count) / float64(highest)}
	}
	var line []spot
	for _, s := range samples {
		if p := place(s); len(line) == 0 || p.x-line[len(line)-1].x > 0.002 {
			line = append(line, p)
		}
	}
	f.ChartEnd = big.NewInt(last.Step)
	d := f.Display
	d.Set("ant-line", "d", path(line, false))
	if f.Step.Cmp(f.ChartEnd) <= 0 {
		d.Set("ant-mark", "d", path([]spot{place(ant.Sample{Step: f.Step.Int64(), Count: count.Int64()})}, true))
	}
	if r != nil {
		x := place(ant.Sample{Step: r.Onset}).x
		d.Set("ant-onset", "d", path([]spot{{x, 0}, {x, 1}}, false))
	}
	d.Text("ant-top", display.Int(highest))
	d.Text("ant-end", "step "+display.Int(last.Step))
}

// antFolds adds the facts that are about other steps.
func (s *server) antFolds(f *message.Facts) (err error) {
	if s.request.Folds.Steps {
		err = s.stepTable(f)
	}
	if r := f.Repeat; err == nil && s.request.Folds.Start && r != nil && (r.DX != 0 || r.DY != 0) {
		err = s.placeObstacle(f)
	}
	return err
}

func (s *server) stepTable(f *message.Facts) error {
	const reach = 5
	var rows []display.Row
	var before *big.Int
	for offset := int64(-reach - 1); offset <= reach; offset++ {
		step := new(big.Int).Add(f.Step, big.NewInt(offset))
		if step.Sign() < 0 {
			continue
		}
		grid, err := s.seek(step, nil)
		if errors.Is(err, ant.ErrBudget) {
			break
		} else if err != nil {
			return err
		}
		change, place := "", ""
		if before != nil {
			change = []string{"−1", "0", "+1"}[grid.Count.Cmp(before)+1]
		}
		if r := f.Repeat; r != nil && step.Cmp(big.NewInt(r.Onset)) >= 0 {
			since := new(big.Int).Sub(step, big.NewInt(r.Onset))
			place = number.Group(since.Rem(since, big.NewInt(r.Period)))
		}
		if before = grid.Count; offset >= -reach {
			rows = append(rows, display.Row{Class: current(offset == 0), Arg: fmt.Sprint(offset),
				Cells: []string{display.Tail(step), display.Tail(grid.Count), change, place}})
		}
	}
	f.Display.List("step-rows", display.Rows, rows)
	return nil
}

// placeObstacle looks some twenty cells ahead of the ant: of this one if it is on its highway and near, else of a young one.
func (s *server) placeObstacle(f *message.Facts) error {
	r := f.Repeat
	stride := math.Hypot(float64(r.DX), float64(r.DY))
	ahead := int64(math.Ceil(20/stride)) * r.Period
	step := r.Onset + ahead
	if t := f.Step; t.IsInt64() && t.Int64() > step && float64((t.Int64()-r.Onset)/r.Period)*stride < ant.MaxReach/2 {
		step = t.Int64()
	}
	grid, err := s.seek(big.NewInt(step+ahead), nil)
	if err != nil {
		return err
	}
	if x, y := grid.X.Int64(), grid.Y.Int64(); max(x, -x, y, -y) < ant.MaxReach {
		f.Obstacle = &message.Obstacle{Step: step, X: int32(x), Y: int32(y)}
	}
	return nil
}
