package scene_test

import (
	"math/big"
	"testing"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
)

func TestAntsOnOneCellActOutTheirConvention(t *testing.T) {
	for meet, want := range map[ant.Meeting]scene.Move{
		ant.Turns: {Number: 1, Colour: 1, NextHeading: ant.West, NextColour: 0},
		ant.Once:  {Number: 1, Colour: 0, NextHeading: ant.East, NextColour: 1},
	} {
		m := momentOf(t, "RL", ant.Start{Ants: make([]ant.Ant, 2), Meet: meet}, new(big.Int))
		m.Watch = 1
		trail := m.Frame(scene.Aim{View: scene.Whole, Viewport: scene.Viewport{W: 400, H: 300}}, nil).Trail
		if trail.Moves[0] != want || trail.Moves[1].NextHeading != ant.East || trail.Moves[1].NextColour != want.NextColour {
			t.Errorf("%v: the second ant does %+v, and the first %+v", meet, trail.Moves[0], trail.Moves[1])
		}
	}
}

func TestAZoomFromAfarHoldsOnToEachHighway(t *testing.T) {
	rule, _ := ant.ParseRule("RL")
	run, err := ant.NewRun(rule, ant.Start{Ants: []ant.Ant{{}, {X: -1, Y: 12, Heading: ant.West}}}, ant.Budget{})
	if err != nil {
		t.Fatal(err)
	}
	grid, err := run.At(new(big.Int).Lsh(big.NewInt(1), 300))
	if err != nil {
		t.Fatal(err)
	}
	m, v := scene.Moment{Grid: grid}, scene.Viewport{W: 400, H: 300}
	whole := m.Frame(scene.Aim{View: scene.Whole, Viewport: v}, nil)
	startX, startY := whole.Trail.Project(whole.Camera, scene.CellMiddle(0, 0))
	for i, s := range whole.Trail.Spines {
		x, y := whole.Trail.Project(whole.Camera, s.Ant)
		halfWay := whole.Pick((x+startX)/2+3, (y+startY)/2)
		if near := m.Frame(scene.Aim{Camera: scene.Camera{Point: halfWay, Zoom: 4}, Viewport: v}, nil); near.Trail.Blank || halfWay.X.Sign() == 0 {
			t.Errorf("ant %d: the camera has missed its highway", i)
		}
	}
}
