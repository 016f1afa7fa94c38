package link

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly"
)

// Ant is Langton's ant.
const Ant Puzzle = "ant"

var antDialect = dialect{
	rule: "RL", n: 11000, zoom: 4,
	fields: []string{"rule", "n", "t"}, unit: "step", endless: true,
	views: []scene.View{scene.Whole, scene.Start, scene.Ant}, anchored: true,
	checkN: func(*big.Int) error { return nil }, withRule: withAntRule, read: readAnt,
}

// withAntRule drops the start if the lattice changes, since its cells would be other cells there.
func withAntRule(s State, text string) (State, error) {
	rule, err := golly.ParseRule(text)
	if err != nil {
		return s, err
	}
	if old, _ := ant.ParseRule(s.Rule); old.Lattice() != rule.Lattice() { // a state's rule has been checked
		s.Start = Start{}
	}
	s.Rule, s.T = rule.String(), s.N
	return s.WithView(scene.Auto), nil
}

func readAnt(r *Reading, kept string) {
	var err error
	if r.State.Start, err = readStart(r.Texts, kept); err != nil {
		r.Faults["cells"] = err
	}
	r.State.Period = on(r.Texts["period"])
}

func readStart(values map[string]string, kept string) (Start, error) {
	cells, given := values["cells"]
	start := Start{Cells: cells}
	switch {
	case given && cells == "":
		return Start{}, errCells
	case start.Cells == cellsLeftOut && kept == "":
		return Start{}, errors.New("this start was too large for a link: open its file, or clear the cells")
	case start.Cells == cellsLeftOut:
		start.Cells = kept
	case !start.FitsLink():
		return Start{}, errors.New("the link's starting cells are longer than the limit of 20,000 characters: open them as a file")
	}
	if text, ok := values["heading"]; ok {
		var err error
		if start.Heading, err = ant.ParseHeading(text); err != nil {
			return Start{}, fmt.Errorf("the link's heading %.20q is not N, E, S or W, nor one of hexagons, such as NE", text)
		}
	}
	if text, ok := values["state"]; ok {
		state, err := strconv.ParseUint(text, 10, 6)
		if err != nil {
			return Start{}, fmt.Errorf("the link's state %.20q is not a whole number from 0 to 63", text)
		}
		start.State = uint8(state)
	}
	if _, err := start.Unpack(); err != nil {
		return Start{}, err
	}
	return start, nil
}
