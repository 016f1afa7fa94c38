// Frames times the building of frames for one subject, from many cameras, and
// prints the slowest as JSON. The benchmark runs it as WebAssembly in a worker.
//
//	frames ant RULE N
//	frames play RULE N
//	frames elves RULE N
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math"
	"math/big"
	"os"
	"slices"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/solver/number"
)

var screen = scene.Viewport{W: 1920, H: 1080}

// A shot is one frame to build again and again.
type shot struct {
	name  string
	build func() error
}

// A subject gives its first frame, of the whole, and the shots that follow.
type subject func(rule string, n *big.Int) (first time.Duration, shots []shot, err error)

type report struct {
	First, Worst time.Duration
	Where        string
	Shots        int
}

func main() {
	log.SetFlags(0)
	r, err := measure(os.Args[1:])
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(r)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func measure(args []string) (report, error) {
	subjects := map[string]subject{"ant": trail, "elves": ring}
	if len(args) != 3 || subjects[args[0]] == nil {
		return report{}, errors.New("usage: frames ant|elves RULE N")
	}
	n, err := number.Parse(args[2])
	if err != nil {
		return report{}, err
	}
	first, shots, err := subjects[args[0]](args[1], n)
	if err != nil {
		return report{}, err
	}
	// Each round takes every shot once, so that a hiccup of the machine spoils only one sample of each.
	const rounds = 7
	times := make([][rounds]time.Duration, len(shots))
	for round := range rounds {
		for i, s := range shots {
			start := time.Now()
			if err := s.build(); err != nil {
				return report{}, fmt.Errorf("%s: %w", s.name, err)
			}
			times[i][round] = time.Since(start)
		}
	}
	r := report{First: first, Shots: len(shots)}
	for i, s := range shots {
		slices.Sort(times[i][:])
		if median := times[i][rounds/2]; median > r.Worst {
			r.Worst, r.Where = median, s.name
		}
	}
	return r, nil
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
func trail(text string, n *big.Int) (time.Duration, []shot, error) {
	rule, err := ant.ParseRule(text)
	if err != nil {
		return 0, nil, err
	}
	run, err := ant.NewRun(rule, ant.Start{}, ant.Budget{Steps: 1e9, Bytes: 256 << 20})
	if err != nil {
		return 0, nil, err
	}
	if _, err := run.Seek(n, math.MaxInt64); err != nil {
		return 0, nil, err
	}
	buffer, blenders := make([]uint8, 0, 4<<20), &scene.Blenders{}
	frame := func(aim scene.Aim) (*scene.Frame, error) {
		grid, err := run.Seek(n, math.MaxInt64)
		if err != nil {
			return nil, err
		}
		return scene.Moment{Grid: grid,
			Blenders: blenders}.Frame(aim, buffer), nil
	}
	start := time.Now()
	if _, err := frame(scene.Aim{View: scene.Whole, Viewport: screen}); err != nil {
		return 0, nil, err
	}
	first := time.Since(start)
	shots, err := shotsOf("", frame, scene.Start, scene.Whole, scene.Ant)
	return first, shots, err
}

// ring looks at the action and the winner, in both layouts, from the first turn
// to the last few. A shot includes the lookup of its turn.
func ring(text string, n *big.Int) (first time.Duration, shots []shot, err error) {
	rule, err := elves.ParseRule(text)
	if err != nil {
		return 0, nil, err
	}
	game, err := elves.New(n, rule, nil)
	if err != nil {
		return 0, nil, err
	}
	for _, living := range []*big.Int{n, new(big.Int).Quo(n, big.NewInt(5)), new(big.Int).Sqrt(n), big.NewInt(150)} {
		for _, closed := range []bool{false, true} {
			frame := func(aim scene.Aim) (*scene.Frame, error) {
				return ringFrame(game, n, new(big.Int).Sub(n, living), closed, aim)
			}
			if first == 0 {
				start := time.Now()
				if _, err := frame(scene.Aim{View: scene.Whole, Viewport: screen}); err != nil {
					return 0, nil, err
				}
				first = time.Since(start)
			}
			layout := "seats"
			if closed {
				layout = "closed ranks"
			}
			more, err := shotsOf(fmt.Sprintf("%s living, %s, ", number.Brief(living), layout), frame, scene.Action, scene.Winner)
			if err != nil {
				return 0, nil, err
			}
			shots = append(shots, more...)
		}
	}
	return first, shots, nil
}

func ringFrame(game *elves.Game, n, played *big.Int, closed bool, aim scene.Aim) (*scene.Frame, error) {
	circle, circleErr := game.After(played)
	next, nextErr := game.Order(new(big.Int).Add(played, big.NewInt(1)), 1)
	winner, winnerErr := game.Winner()
	if err := errors.Join(circleErr, nextErr, winnerErr); err != nil {
		return nil, err
	}
	return scene.Round{N: n, Circle: circle, Closed: closed, Leaver: next[0].Leaver, Taker: next[0].Taker, Winner: winner}.Frame(aim)
}

// shotsOf points a camera at each view's centre, at every zoom.
func shotsOf(prefix string, frame func(scene.Aim) (*scene.Frame, error), views ...scene.View) ([]shot, error) {
	whole, err := frame(scene.Aim{View: scene.Whole, Viewport: screen})
	if err != nil {
		return nil, err
	}
	var shots []shot
	for _, view := range views {
		for _, zoom := range zooms(whole) {
			aim := scene.Aim{Camera: scene.Camera{Point: whole.Views[view].Point, Zoom: zoom}, Viewport: screen}
			shots = append(shots, shot{fmt.Sprintf("%s%s, zoom %g", prefix, view, zoom), func() error {
				_, err := frame(aim)
				return err
			}})
		}
	}
	return shots, nil
}
