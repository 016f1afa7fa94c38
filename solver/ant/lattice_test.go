package ant

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/tsv"
	"github.com/farstep-explorer/farstep/solver/number"
)

func TestLatticeCases(t *testing.T) {
	for _, row := range tsv.Rows(t, "testdata/ant-lattices.tsv") {
		t.Run(row[0]+" "+row[1], func(t *testing.T) {
			n, err := number.Parse(row[1])
			if err != nil {
				t.Fatal(err)
			}
			run := mustRun(t, row[0], Start{}, pageBudget)
			g := seek(t, run, n)
			wantAnswer(t, g, row[2:6])
			if row[6] != "any" && g.Basis.String() != row[6] {
				t.Errorf("the basis is %v, want %s", g.Basis, row[6])
			}
			if r := run.Repeat(); row[7] != "-" && fmt.Sprint(r.Onset, r.Period) != row[7]+" "+row[8] {
				t.Errorf("got %+v, want %v", r, row[7:])
			}
		})
	}
}

func TestLattices(t *testing.T) {
	for l, want := range map[Lattice]string{
		Squares:   "squares [N R U L] N0 E90 S180 W270",
		Hexagons:  "hexagons [N R1 R2 U L2 L1] N0 NE60 SE120 S180 SW240 NW300",
		Triangles: "triangles [R U L] N0 NE60 SE120 S180 SW240 NW300",
	} {
		got := fmt.Sprint(mustRule(t, l.Prefix()+"RL").Lattice(), l.Turns())
		for _, h := range l.Headings() {
			got += fmt.Sprintf(" %v%d", h, l.Degrees(h))
		}
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// An ant that comes to a triangle along N, SE or SW has crossed a side of one that points north.
func TestTrianglesAlternate(t *testing.T) {
	p := newPlain(mustRule(t, "tri:RLU"), Start{})
	for n := range int64(500) {
		p.runTo(n)
		south := Triangles.Degrees(p.heading)%120 != 0
		if !Triangles.Has(p.at.x, p.at.y) || Triangles.PointsSouth(p.at.x, p.at.y) != south || Hexagons.PointsSouth(p.at.x, p.at.y) {
			t.Fatalf("%v: facing %v at %v", p, p.heading, p.at)
		}
	}
}

func TestParseHeading(t *testing.T) {
	for h := range NorthWest + 1 {
		for _, text := range []string{h.String(), h.Name(), " " + strings.ToLower(h.String()), strings.ReplaceAll(h.Name(), "-", "")} {
			if got, err := ParseHeading(text); got != h || err != nil {
				t.Errorf("%q reads as %v, %v", text, got, err)
			}
		}
	}
	if _, err := ParseHeading("up"); err == nil || !strings.Contains(err.Error(), `"up" is not a heading`) {
		t.Error(err)
	}
}

// The figures are those of the two-dimensional busy beavers in GollyGang/ruletablerepository.
func TestBusyBeaverHalts(t *testing.T) {
	run := mustRun(t, "{{{1,2,1},{1,1,0}},{{1,2,1},{1,2,2}},{{1,0,0},{1,1,0}}}", Start{}, Budget{Steps: 21_790})
	g := seek(t, run, power(10_000))
	basis, step := run.Settled()
	if got := fmt.Sprint(basis, step, g.Basis, g.Count, run.Repeat(), run.Search(1)); got != "halt 21790 halt 2793 <nil> true" {
		t.Errorf("got %s", got)
	}
	p := newPlain(run.rule, Start{})
	for _, n := range []int64{21_789, 21_790, 30_000} {
		p.runTo(n).check(t, seek(t, run, big.NewInt(n)), seeded(0))
	}
}

func TestProofsOfLapsShowProgress(t *testing.T) {
	run := mustRun(t, "tri:URR", Start{}, pageBudget)
	var most float64
	for !run.Search(100) {
		share, _ := run.Proving()
		most = max(most, share)
	}
	if basis, _ := run.Settled(); basis != Laps || most < 0.5 || most >= 1 {
		t.Errorf("%v, with a proof that has come as far as %v", basis, most)
	}
}
