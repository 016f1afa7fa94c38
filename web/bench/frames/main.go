// Frames times the building of frames for one subject, from many cameras, and
// prints the slowest as JSON. The benchmark runs it as WebAssembly in a worker.
//
//	frames ant RULE N
//	frames elves RULE N
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"math"
	"math/big"
	"os"
	"slices"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/solver/number"
)

var screen = scene.Viewport{W: 1920, H: 1080}

// A shot is one frame to build again and again.
type shot struct {
	name  string
	build func()
}

type report struct {
	First, Worst time.Duration // the first is of the very first frame, which shows the whole
	Where        string
	Shots        int
}

// A bench collects the shots of one subject.
type bench struct {
	report
	shots []shot
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	subjects := map[string]func(b *bench, rule string, n *big.Int){"ant": (*bench).trail, "elves": (*bench).ring}
	if len(os.Args) != 4 || subjects[os.Args[1]] == nil {
		log.Fatal("usage: frames ant|elves RULE N")
	}
	var b bench
	subjects[os.Args[1]](&b, os.Args[2], must(number.Parse(os.Args[3])))
	// Each round takes every shot once, so that a hiccup of the machine spoils only one sample of each.
	const rounds = 7
	times := make([][rounds]time.Duration, len(b.shots))
	for round := range rounds {
		for i, s := range b.shots {
			start := time.Now()
			s.build()
			times[i][round] = time.Since(start)
		}
	}
	for i, s := range b.shots {
		slices.Sort(times[i][:])
		if median := times[i][rounds/2]; median > b.Worst {
			b.Worst, b.Where = median, s.name
		}
	}
	b.Shots = len(b.shots)
	fmt.Printf("%s\n", must(json.Marshal(b.report)))
}

// zooms covers a space's range: closely at both ends, where the picture changes
// in kind, and in 16 strides between them.
func zooms(f *scene.Frame) []float64 {
	far, _, near := f.Space().Zooms(screen)
	var all []float64
	for i := range 16 {
		all = append(all, near-float64(i), math.Ceil(far)+float64(i/2), math.Round(far+(near-far)*float64(i)/16))
	}
	if f.Trail != nil { // at these the blocks are one pixel wide, and so most numerous
		for i := range all {
			all[i] -= math.Round(math.Log2(f.Trail.Lattice.Across())*1000) / 1000
		}
	}
	all = slices.DeleteFunc(all, func(zoom float64) bool { return zoom < far || zoom > near })
	// These put the most elves on screen one by one.
	all = append(all, max(far, 2.4), max(far, 4))
	slices.Sort(all)
	return slices.Compact(all)
}

// trail looks at the start, the middle of the trail and the ant. A shot includes the lookup of its step.
func (b *bench) trail(rule string, n *big.Int) {
	run := must(ant.NewRun(must(ant.ParseRule(rule)), ant.Start{}, ant.Budget{Steps: 1e9, Bytes: 256 << 20}))
	must(run.At(n))
	buffer, blenders := make([]uint8, 0, 4<<20), &scene.Blenders{}
	b.addShots("", func(aim scene.Aim) *scene.Frame {
		return scene.Moment{Grid: must(run.At(n)), Blenders: blenders}.Frame(aim, buffer)
	}, scene.Start, scene.Whole, scene.Ant)
}

// ring looks at the action and the winner, in both layouts, from the first turn
// to the last few. A shot includes the lookup of its turn.
func (b *bench) ring(rule string, n *big.Int) {
	game := must(elves.New(n, must(elves.ParseRule(rule)), nil))
	for _, living := range []*big.Int{n, new(big.Int).Quo(n, big.NewInt(5)), new(big.Int).Sqrt(n), big.NewInt(150)} {
		for i, layout := range []string{"seats", "closed ranks"} {
			b.addShots(fmt.Sprintf("%s living, %s, ", number.Brief(living), layout), func(aim scene.Aim) *scene.Frame {
				played := bigint.Sub(n, living)
				round := scene.Round{N: n, Circle: must(game.After(played)), Closed: i == 1, Winner: must(game.Winner())}
				next := must(game.Order(bigint.Plus(played, 1), 1))[0]
				round.Leaver, round.Taker = next.Leaver, next.Taker
				return must(round.Frame(aim))
			}, scene.Action, scene.Winner)
		}
	}
}

// addShots points a camera at each view's centre, at every zoom.
func (b *bench) addShots(prefix string, frame func(scene.Aim) *scene.Frame, views ...scene.View) {
	start := time.Now()
	whole := frame(scene.Aim{View: scene.Whole, Viewport: screen})
	b.First = cmp.Or(b.First, time.Since(start))
	for _, view := range views {
		for _, zoom := range zooms(whole) {
			aim := scene.Aim{Camera: scene.Camera{Point: whole.Views[view].Point, Zoom: zoom}, Viewport: screen}
			b.shots = append(b.shots, shot{fmt.Sprintf("%s%s, zoom %g", prefix, view, zoom), func() { frame(aim) }})
		}
	}
}
