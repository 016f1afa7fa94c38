package steptable

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant"
)

func TestRows(t *testing.T) {
	for _, c := range []struct {
		budget, from, to int64
		want             string
	}{
		{1e6, -3, 1, "{0 0 <nil> <nil>} {1 1 1 <nil>} "},
		{1e6, 5, 5, "{5 3 -1 <nil>} "},
		{1e6, 9976, 9977, "{9976 716 -1 <nil>} {9977 715 -1 0} "},
		{4, 4, 9, "{4 4 1 <nil>} no repeat found in 4 steps"},
	} {
		rule, err := ant.ParseRule("RL")
		if err != nil {
			t.Fatal(err)
		}
		run, err := ant.NewRun(rule, ant.Start{}, ant.Budget{Steps: c.budget, Bytes: 1 << 24})
		if err != nil {
			t.Fatal(err)
		}
		run.Search(1e9)
		got := ""
		for row, err := range Rows(big.NewInt(c.from), big.NewInt(c.to), func(n *big.Int) (*ant.Grid, error) { return run.Seek(n, 1e9) }) {
			if err != nil {
				got += err.Error()
			} else {
				got += fmt.Sprint(row) + " "
			}
		}
		if got != c.want {
			t.Errorf("steps %d to %d: got %s, want %s", c.from, c.to, got, c.want)
		}
	}
}
