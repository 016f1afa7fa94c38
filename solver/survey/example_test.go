package survey_test

import (
	"fmt"
	"log"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/survey"
)

func ExampleRun() {
	family, err := survey.ParseFamily("LR:3")
	if err != nil {
		log.Fatal(err)
	}
	for result, err := range survey.Run(family.Rules(), ant.Budget{Steps: 1e5, Bytes: 1 << 28}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Rule, result.Verdict(), result.Period)
	}
	// Output:
	// RL highway 104
	// RRL highway 18
	// RLR unsettled 0
	// RLL unsettled 0
}
