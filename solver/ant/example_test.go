package ant_test

import (
	"context"
	"fmt"
	"log"
	"math"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/solver/ant"
)

func ExampleCount() {
	count, err := ant.Count("RL", big.NewInt(1e18))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(count)
	// Output: 115384615384614952
}

func Example() {
	rule, err := ant.ParseRule("RL")
	if err != nil {
		log.Fatal(err)
	}
	run, err := ant.NewRun(rule, ant.Start{}, ant.Budget{Steps: 1e9, Bytes: 256 << 20})
	if err != nil {
		log.Fatal(err)
	}
	var grid *ant.Grid
	for grid == nil {
		// Between slices a program can draw, show progress or give up.
		if grid, err = run.Seek(big.NewInt(1e18), 500_000); err != nil {
			log.Fatal(err)
		}
	}
	repeat := run.Repeat()
	fmt.Println(grid.Count, "black cells")
	fmt.Println("from step", repeat.Onset, "each", repeat.Period, "steps add", repeat.Gain)
	// Output:
	// 115384615384614952 black cells
	// from step 9977 each 104 steps add 12
}

func ExampleGrid_Window() {
	rule, _ := ant.ParseRule("RL")
	run, _ := ant.NewRun(rule, ant.Start{}, ant.Budget{Steps: 1e9, Bytes: 256 << 20})
	grid, _ := run.Seek(big.NewInt(1e18), 1e9)

	// The whole trail, with 2^52 cells to the side of an entry.
	const w, h = 7, 6
	entries := make([]uint8, w*h)
	grid.Window(entries, w, h, big.NewInt(-6), big.NewInt(-1), 52)
	for j := range h {
		fmt.Printf("%d\n", entries[j*w:][:w])
	}
	// Output:
	// [0 0 0 0 0 1 1]
	// [0 0 0 0 1 1 1]
	// [0 0 0 1 1 0 0]
	// [0 0 1 1 0 0 0]
	// [0 1 1 0 0 0 0]
	// [0 1 0 0 0 0 0]
}

func ExampleRun_Seek_budget() {
	rule, _ := ant.ParseRule("LLRR")
	run, _ := ant.NewRun(rule, ant.Start{}, ant.Budget{Steps: 100_000, Bytes: 256 << 20})
	_, err := run.Seek(big.NewInt(1e18), 1e9)
	fmt.Println(err)
	grid, _ := run.Seek(big.NewInt(run.Reached()), 1)
	fmt.Println(grid.Count, "cells at step", run.Reached())
	// Output:
	// no repeat found in 100,000 steps
	// 1221 cells at step 100000
}

func ExampleParseRule() {
	for _, text := range []string{"l, l, r, c", "{{{1, 2, 0}, {0, 8, 0}}}", "6"} {
		rule, err := ant.ParseRule(text)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(rule, "has", rule.Colours(), "colours")
	}
	// Output:
	// LLRN has 4 colours
	// {{{1,2,0},{0,8,0}}} has 2 colours
	// the rule "6" is a number, and programs number rules in conflicting ways: write its turns as letters, such as RL or LLRR, or "rule6" for MrCamoga's numbering
}

func ExampleRun_Laps() {
	rule, _ := ant.ParseRule("RRLLLRLLLRRR")
	run, _ := ant.NewRun(rule, ant.Start{}, ant.Budget{Steps: 1e7})
	grid, _ := run.At(big.NewInt(1e18))
	fmt.Println(grid.Count, grid.Basis, run.Laps().Growth)
	// Output: 41666670712942656 laps 960
}

func ExampleGrid_Ants() {
	rule, _ := ant.ParseRule("RL")
	start := ant.Start{Ants: []ant.Ant{{}, {X: -3, Y: -12, Heading: ant.South}, {X: -3, Y: -13}}}
	run, _ := ant.NewRun(rule, start, ant.Budget{})
	grid, _ := run.At(big.NewInt(1e18))
	for i, a := range grid.Ants() {
		fmt.Println(a.X, a.Y, "with period", run.Fates()[i].Period)
	}
	// Output:
	// 8 2 with period 656
	// 5 2 with period 656
	// -19230769230769215 19230769230769191 with period 104
}

func ExampleCountContext() {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Millisecond)
	defer cancel()
	_, err := ant.CountContext(ctx, "RLR", big.NewInt(1e18)) // this ant has no known pattern
	fmt.Println(err)
	// Output: context deadline exceeded
}

func ExampleGrid_Cells() {
	rule, _ := ant.ParseRule("RL")
	run, _ := ant.NewRun(rule, ant.Start{}, ant.Budget{})
	grid, err := run.AtContext(context.Background(), big.NewInt(5))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(grid.Cells(0, 0, 2, 2))
	fmt.Println(grid.Around(1))
	// Output:
	// [[0 1] [1 1]]
	// [[0 0 0] [0 0 0] [0 0 1]]
}

func ExampleLapping() {
	rule, _ := ant.ParseRule("RRLLLRLLLRRR")
	run, _ := ant.NewRun(rule, ant.Start{}, ant.Budget{})
	run.Search(math.MaxInt64)
	laps := run.Laps()
	countAfter := func(steps int64) int64 {
		grid, _ := run.At(big.NewInt(laps.Onset + steps))
		return grid.Count.Int64()
	}
	fmt.Println(countAfter(laps.First)-countAfter(0) == laps.Gain)
	fmt.Println(countAfter(2*laps.First+laps.Growth)-countAfter(laps.First) == laps.Gain+laps.Increase)
	// Output:
	// true
	// true
}
