package golly_test

import (
	"fmt"
	"log"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly"
)

func ExampleRead() {
	file, err := golly.Read([]byte("x = 3, y = 1, rule = LangtonsAnt_LLRR\nE.C!"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s, facing %s, with %+v\n", file.Rule, file.Start.Heading, file.Start.Cells)
	// Output: LLRR, facing E, with [{X:2 Y:0 Colour:3}]
}

func ExampleWriteStart() {
	rule, err := ant.ParseRule("RL")
	if err != nil {
		log.Fatal(err)
	}
	data, _, err := golly.WriteStart(rule, ant.Start{Cells: []ant.Cell{{X: -3, Y: 2, Colour: 1}}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", data)
	// Output:
	// x = 4, y = 3, rule = Langtons-Ant
	// 3.B2$A!
}
