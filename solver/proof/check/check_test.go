//go:build !js

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	turmite "github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/proof"
)

func write(t *testing.T, text string, start turmite.Start, n string, steps int64) (program []byte, _ *turmite.Run, _ *turmite.Grid) {
	t.Helper()
	rule, err := turmite.ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	run, err := turmite.NewRun(rule, start, turmite.Budget{Steps: steps})
	if err != nil {
		t.Fatal(err)
	}
	grid, err := run.At(number(n))
	if err != nil {
		grid, _ = run.At(big.NewInt(1000))
	}
	program, _ = proof.Write(rule, start, run, grid)
	return program, run, grid
}

// claimIn reads a program's claim, by rewriting it as JSON.
func claimIn(t *testing.T, program []byte) (c Claim) {
	t.Helper()
	_, text, _ := strings.Cut(string(program), "var claim = Claim{")
	for _, change := range [][2]string{
		{`//.*`, ""}, {`\[.*?\](Point|Action|int32|string)\{`, "{"}, {`\{(Write[^}]*)\}`, "<$1>"}, {`\{`, "["}, {`\}`, "]"}, {`,\s*\]\s*$`, ">"},
		{`(\w+):`, `"$1":`}, {`<`, "{"}, {`>`, "}"},
	} {
		text = regexp.MustCompile(change[0]).ReplaceAllString(text, change[1])
	}
	moves, rest, _ := strings.Cut(text, `"Rule"`)
	moves = regexp.MustCompile(`\[(-?\d), (-?\d)\]`).ReplaceAllString(moves, `{"X":$1,"Y":$2}`)
	if err := json.Unmarshal([]byte("{"+moves+`"Rule"`+rest), &c); err != nil {
		t.Fatal(err, text)
	}
	return c
}

func TestRandomClaimsHoldAndDamagedOnesFail(t *testing.T) {
	proven := map[string]int{}
	for seed := range uint64(600) {
		rng := rand.New(rand.NewPCG(seed, 1))
		lattice := turmite.Lattice(seed % 3)
		moves := append(slices.Repeat(lattice.Turns(), 8), "H")
		if seed%6 == 0 {
			moves = []string{"N", "E", "S", "W"}
		}
		action := func() string { return fmt.Sprintf("{%d,%s,%d}", rng.IntN(2), moves[rng.IntN(len(moves))], rng.IntN(2)) }
		text := fmt.Sprintf("%s{{%s,%s},{%s,%s}}", lattice.Prefix(), action(), action(), action(), action())
		start := turmite.Start{State: uint8(rng.IntN(2)), Cells: []turmite.Cell{{X: 3 * rng.Int32N(3), Colour: 1}}}
		program, run, grid := write(t, text, start, fmt.Sprint(rng.Int64(), "000"), 20_000)
		if program == nil { // laps
			continue
		}
		c := claimIn(t, program)
		if err := prove(c); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		proven[fmt.Sprint(lattice, " ", grid.Basis)]++

		plus := func(digits string, by int64) string { return new(big.Int).Add(number(digits), big.NewInt(by)).String() }
		damages := []func(*Claim){func(c *Claim) { c.Count = plus(c.Count, 1) }}
		if c.Onset != "" {
			damages = append(damages, func(c *Claim) { c.Onset = plus(c.Onset, 1) }, func(c *Claim) { c.Onset = plus(c.Onset, -1) },
				func(c *Claim) { c.Period++ }, func(c *Claim) { c.Period = max(2*c.Period, 1) })
		}
		if grid.Basis == turmite.Highway {
			ahead, _ := run.At(big.NewInt(run.Repeat().Onset + 500*run.Repeat().Period + rng.Int64N(1000)))
			inRoad := [3]int32{int32(ahead.X.Int64()), int32(ahead.Y.Int64()), 1}
			damages = append(damages, func(c *Claim) { c.Cells = append(slices.Clone(c.Cells), inRoad) })
		}
		for i, damage := range damages {
			damaged := c
			if damage(&damaged); prove(damaged) == nil {
				t.Fatalf("%s: with damage %d it is still proven: %+v", text, i, damaged)
			}
		}

		// Passes give the same world as single steps, wherever the hints put them.
		c.Stretches = [][2]string{{fmt.Sprint(rng.IntN(5)), fmt.Sprint(5 + rng.IntN(50))}, {"60", "900"}}
		if err := prove(c); err != nil {
			t.Fatalf("%s with stretches: %v", text, err)
		}
	}
	if len(proven) < 12 {
		t.Errorf("too few kinds: %v", proven)
	}
}

func TestALongTrapHasNoProgram(t *testing.T) {
	const walled = "{{{1,'W',1},{0,'E',0},{2,'W',1},{3,'E',0}},{{0,'W',1},{1,'W',1},{2,'W',1},{3,'E',0}}}" // it counts between two walls
	start := turmite.Start{Cells: []turmite.Cell{{X: -1, Colour: 3}, {X: 90, Colour: 2}}}
	if program, _, grid := write(t, walled, start, "1"+strings.Repeat("0", 200), 1e8); program != nil || grid.Basis != turmite.Counter {
		t.Errorf("the basis is %v, and the program has %d bytes", grid.Basis, len(program))
	}
}

func TestTheSavedProgramRuns(t *testing.T) {
	const gochev = "{{{1,1,1},{0,8,1},{1,1,0}},{{2,8,0},{1,1,0},{1,1,1}}}"
	program, _, grid := write(t, gochev, turmite.Start{}, "1"+strings.Repeat("0", 100), 1e9)
	if lines := bytes.Count(program, []byte("\n")); lines > 300 || grid.Basis != turmite.Highway {
		t.Errorf("the program has %d lines, and its basis is %v", lines, grid.Basis)
	}
	classic, _, _ := write(t, "RL", turmite.Start{}, claim.N, 1e9)
	for want, program := range map[string][]byte{"Proven": program, "Not proven": bytes.Replace(classic, []byte("952\""), []byte("953\""), 1)} {
		path := filepath.Join(t.TempDir(), "proof.go")
		if err := os.WriteFile(path, program, 0o600); err != nil {
			t.Fatal(err)
		}
		if out, err := exec.Command("go", "run", path).Output(); !bytes.HasPrefix(out, []byte(want)) || (err == nil) != (want == "Proven") {
			t.Errorf("got %s, %v, want %s", out, err, want)
		}
	}
	if err := prove(claim); err != nil {
		t.Error(err)
	}
}
