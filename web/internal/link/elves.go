package link

import (
	"errors"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/elves"
)

// Elves is the elves' circle.
const Elves Puzzle = "elves"

var elvesDialect = dialect{
	rule: elves.Left.String(), n: 24, zoom: 6,
	fields: []string{"rule", "n", "t", "elf"}, asides: []string{"t", "elf"}, unit: "turn",
	views:  []scene.View{scene.Whole, scene.Action, scene.Winner, scene.Elf},
	checkN: checkCircle, withRule: withElvesRule, read: readElves,
}

func checkCircle(n *big.Int) error {
	if n.Sign() == 0 {
		return errors.New("a circle of 0 elves has no winner: use 1 or more")
	}
	return nil
}

// withElvesRule keeps the turn and the chosen elf: the rules are there to be compared.
func withElvesRule(s State, text string) (State, error) {
	rule, err := elves.ParseRule(text)
	if err != nil {
		return s, err
	}
	s.Rule = rule.String()
	if s.View == scene.Elf {
		return s, nil
	}
	return s.WithView(scene.Auto), nil
}

func readElves(r *Reading, _ string) {
	r.State.Closed, r.State.Hidden = strings.EqualFold(r.Texts["layout"], "closed"), on(r.Texts["hide"])
}
