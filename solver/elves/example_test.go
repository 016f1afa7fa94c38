package elves_test

import (
	"errors"
	"fmt"
	"log"
	"math/big"

	"github.com/farstep-explorer/farstep/solver/elves"
)

func ExampleWinner() {
	for _, rule := range []elves.Rule{elves.Left, elves.Across} {
		winner, err := elves.Winner(big.NewInt(3_014_387), rule)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(rule, winner)
	}
	// Output:
	// left 1834471
	// across 1420064
}

func ExampleGame_Order() {
	game, err := elves.New(big.NewInt(5), elves.Across, nil)
	if err != nil {
		log.Fatal(err)
	}
	turns, err := game.Order(big.NewInt(1), 4)
	if err != nil {
		log.Fatal(err)
	}
	for _, turn := range turns {
		fmt.Println(turn.Taker, "takes from", turn.Leaver)
	}
	// Output:
	// 1 takes from 3
	// 2 takes from 5
	// 4 takes from 1
	// 2 takes from 4
}

// Josephus and his friend are the last two of 41, when every third leaves.
func ExampleGame_Last() {
	rule, err := elves.ParseRule("3")
	if err != nil {
		log.Fatal(err)
	}
	game, err := elves.New(big.NewInt(41), rule, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Last(2))
	// Output: [16 31] <nil>
}

func ExampleCircle_Progressions() {
	game, err := elves.New(big.NewInt(1000), elves.Left, nil)
	if err != nil {
		log.Fatal(err)
	}
	circle, err := game.After(big.NewInt(600))
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range circle.Progressions() {
		fmt.Printf("%v elves from %v, %v apart\n", p.Count, p.First, p.Stride)
	}
	// Output:
	// 101 elves from 1, 4 apart
	// 299 elves from 403, 2 apart
}

func ExamplePace() {
	rule, err := elves.ParseRule("1e6")
	if err != nil {
		log.Fatal(err)
	}
	game, err := elves.New(big.NewInt(1e18), rule, func(share float64) error {
		if share > 0.1 {
			return errors.New("cancelled a tenth of the way through")
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Winner())
	// Output: <nil> cancelled a tenth of the way through
}

// The numberings of UVa 1394 and of Rosetta Code.
func ExamplePuzzle() {
	five, _ := elves.ParseRule("5")
	for winner, err := range (elves.Puzzle{Rule: five, First: big.NewInt(3)}).Winners(big.NewInt(8), big.NewInt(8)) {
		fmt.Println(winner, err)
	}
	three, _ := elves.ParseRule("3")
	for elf, err := range (elves.Puzzle{Rule: three, Zero: true}).Order(big.NewInt(41), big.NewInt(40), big.NewInt(41)) {
		fmt.Println(elf, err)
	}
	// Output:
	// 1 <nil>
	// 15 <nil>
	// 30 <nil>
}
