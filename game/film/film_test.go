package film

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
)

var (
	viewport = scene.Viewport{W: 1280, H: 720, Bottom: 70, Scale: 1.5}
	length   = Length{Frames: 300, Rate: 30}
)

// trails gives a rule's step, and a function that looks at any.
func trails(t *testing.T, ruleText, stepText string) (*big.Int, func(*big.Int) (*scene.Trail, error)) {
	rule, _ := ant.ParseRule(ruleText)
	n, _ := number.Parse(stepText)
	run, err := ant.NewRun(rule, ant.Start{}, ant.Budget{})
	if err == nil {
		_, err = run.At(n)
	}
	if err != nil {
		t.Fatal(err)
	}
	return n, func(step *big.Int) (*scene.Trail, error) {
		grid, err := run.At(step)
		if err != nil {
			return nil, err
		}
		aim := scene.Aim{View: scene.Ant, Viewport: scene.Viewport{W: 16, H: 16, Scale: 1}}
		return scene.Moment{Grid: grid}.Frame(aim, nil).Trail, nil
	}
}

func TestGrowKeepsTheTrailInSightAndGivesChaosItsShare(t *testing.T) {
	for _, c := range []struct {
		rule, n string
		onset   int64
	}{{"RL", "1e18", 9977}, {"RL", "1e10000", 9977}, {"RRLLLRLLLRRR", "1e100", 16649}, {"hex:L2NNL1L2L1", "1e5", 1e5}, {"RL", "3", 3}, {"RL", "0", 0}} {
		n, look := trails(t, c.rule, c.n)
		film, err := Grow(n, look, viewport, length)
		if err != nil {
			t.Fatal(err)
		}
		if first, last := film(0), film(length.Frames-1); first.Step.Sign() != 0 || last.Step.Cmp(n) != 0 || last.HideAnt || last.Phase != 0 {
			t.Errorf("%v: the film runs from %+v to %+v", c, first, last)
		}
		chaos := 0
		for i := 1; i < length.Frames; i++ {
			shot, before := film(i), film(i-1)
			trail, _ := look(shot.Step)
			left, top, right, bottom := trail.Box(shot.Camera)
			if max(-left, right) > viewport.W/2 || -top > viewport.H/2 || bottom > viewport.H/2-viewport.Bottom {
				t.Fatalf("%v: in frame %d the trail runs from (%.0f, %.0f) to (%.0f, %.0f)", c, i, left, top, right, bottom)
			}
			x, y := trail.Project(shot.Camera, shot.Centre)
			wasX, wasY := trail.Project(before.Camera, shot.Centre)
			if moved := math.Hypot(x-wasX, y-wasY); shot.Step.Cmp(before.Step) < 0 || moved > 30 {
				t.Fatalf("%v: frame %d goes from step %v to %v, and moves the start by %.0f pixels", c, i, before.Step, shot.Step, moved)
			}
			if shot.Step.Cmp(big.NewInt(c.onset)) <= 0 {
				chaos++
			}
		}
		if chaos < length.Frames/5 {
			t.Errorf("%v: only %d frames come before the onset", c, chaos)
		}
	}
}

func TestADiveNeverLosesItsGoalAndSlowsForTheCells(t *testing.T) {
	for _, c := range [][2]string{{"RRLLLRLLLRRR", "1e100"}, {"RL", "1e10000"}, {"tri:RRLU", "1e18"}, {"RL", "500"}} {
		n, look := trails(t, c[0], c[1])
		trail, _ := look(n)
		film := Dive(n, trail, scene.Camera{}, viewport, length)
		whole, last := trail.Whole(viewport), film(length.Frames-1).Camera
		if first := film(0).Camera; first.Zoom != whole.Zoom || trail.Distance(first.Point, whole.Point)+first.Zoom > 0 {
			t.Errorf("%s: the dive begins at zoom %v, away from the whole trail at %v", c, first.Zoom, whole.Zoom)
		}
		if !last.Same(scene.Camera{Point: trail.Ant, Zoom: last.Zoom}) || last.Zoom < 4 {
			t.Errorf("%s: the dive ends at zoom %v, away from the ant", c, last.Zoom)
		}
		withCells := 0
		for i := 1; i < length.Frames; i++ {
			shot := film(i)
			x, y := trail.Project(shot.Camera, trail.Ant)
			if math.Abs(x) > viewport.W/2 || math.Abs(y) > viewport.H/2 || shot.Speed < 0 || shot.Camera.Zoom > -2 && shot.Speed > 9 {
				t.Fatalf("%s: in frame %d the ant is at (%.0f, %.0f), and zoom %v changes by %v", c, i, x, y, shot.Camera.Zoom, shot.Speed)
			}
			if shot.Camera.Zoom > -2 && shot.Rest == 0 {
				withCells++
			}
		}
		if withCells < length.Frames/8 {
			t.Errorf("%s: only %d frames show cells on the way", c, withCells)
		}
	}
}

func TestPlayActsOutEveryStepOfAShortRange(t *testing.T) {
	film, acted := Play(big.NewInt(7), big.NewInt(47), nil, length), map[int64]bool{}
	for i := range length.Frames {
		if shot := film(i); shot.Phase > 0 {
			acted[shot.Step.Int64()] = true
		}
	}
	if last := film(length.Frames - 1); len(acted) != 40 || !acted[7] || last.Step.Int64() != 47 || last.Rest != 1 {
		t.Errorf("%d steps are acted out, and the last shot is %+v", len(acted), last)
	}
}

// Between the last landmark and the first cells, a picture of laps or of a highway does not change.
func TestADiveHurriesWhereThereIsNothingToSee(t *testing.T) {
	for _, c := range [][2]string{{"RRLLLRLLLRRR", "1e100"}, {"RL", "1e18"}, {"RL", "1e10000"}} {
		n, look := trails(t, c[0], c[1])
		trail, _ := look(n)
		film, flat := Dive(n, trail, scene.Camera{}, viewport, length), 0
		for i := range length.Frames {
			if zoom := film(i).Camera.Zoom; zoom > trail.Whole(viewport).Zoom+6 && zoom < -4 {
				flat++
			}
		}
		if flat > length.Frames/8 {
			t.Errorf("%s: %d of %d frames show a bare edge", c, flat, length.Frames)
		}
	}
}

func TestAFlightSeesBothEndsAndEveryThingBetween(t *testing.T) {
	for _, c := range []struct {
		rule, n string
		things  int
	}{{"RL", "1e18", 6}, {"RL", "1e10000", 9}, {"RRLLLRLLLRRR", "1e100", 9}, {"RLR", "1e6", 0}, {"RL", "0", 0}, {"hex:R2R1NR2", "1e40", 9}} {
		n, look := trails(t, c.rule, c.n)
		trail, _ := look(n)
		f := &scene.Frame{Trail: trail, Views: map[scene.View]scene.Camera{
			scene.Start: {Point: scene.CellMiddle(0, 0)}, scene.Ant: {Point: trail.Ant, Zoom: 4},
		}}
		film, stills := Flight(n, f, viewport, length)
		shown, widest := map[string]int{}, math.Inf(1)
		for i := range length.Frames {
			shot := film(i)
			if x, y := trail.Project(shot.Camera, shot.Centre); math.Abs(x) > viewport.W/2 || math.Abs(y) > viewport.H/2 {
				t.Fatalf("%v: frame %d has lost its end of the trail", c, i)
			}
			marks, _ := shot.Scale(f, viewport)
			for _, circle := range marks.Circles {
				if pixels := circle.Radius + shot.Camera.Zoom; pixels > 4.4 && pixels < 8 && !strings.Contains(circle.Label, "×") {
					shown[circle.Label]++
				}
			}
			widest = min(widest, shot.Camera.Zoom)
		}
		delete(shown, "")
		for thing, frames := range shown {
			if frames < length.Frames/60 && c.things > 0 {
				t.Errorf("%v: %s is seen in only %d frames", c, thing, frames)
			}
		}
		first, last := film(0).Camera, film(length.Frames-1).Camera
		if first.X.Sign() != 0 || last.X.Cmp(trail.Ant.X) != 0 || widest != trail.Whole(viewport).Zoom || len(shown) < c.things || len(stills) != 4 {
			t.Errorf("%v: it runs from %v by zoom %v to zoom %v, past %v", c, first, widest, last.Zoom, shown)
		}
	}
}
