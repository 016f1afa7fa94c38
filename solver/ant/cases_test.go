package ant

import (
	"errors"
	"fmt"
	"math/big"
	"os"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/internal/tsv"
	"github.com/farstep-explorer/farstep/solver/number"
)

var (
	commandBudget = Budget{Steps: 1e9, Bytes: 2 << 30}
	pageBudget    = Budget{Steps: 1e9, Bytes: 256 << 20}
)

func mustRule(t testing.TB, text string) Rule {
	t.Helper()
	rule, err := ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

func mustRun(t testing.TB, rule string, start Start, budget Budget) *Run {
	t.Helper()
	run, err := NewRun(mustRule(t, rule), start, budget)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func seekBy(t testing.TB, run *Run, step *big.Int, work int64) *Grid {
	t.Helper()
	for {
		grid, err := run.Seek(step, work)
		if err != nil {
			t.Fatalf("rule %v: %v", run.rule, err)
		}
		if grid != nil {
			return grid
		}
	}
}

func seek(t testing.TB, run *Run, step *big.Int) *Grid {
	t.Helper()
	return seekBy(t, run, step, 500_000)
}

func power(exponent int64) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(exponent), nil)
}

func decimal(t testing.TB, text string) *big.Int {
	t.Helper()
	n, ok := new(big.Int).SetString(text, 10)
	if !ok {
		t.Fatalf("%q is not a number", text)
	}
	return n
}

func wantAnswer(t *testing.T, g *Grid, want []string) {
	t.Helper()
	if got := fmt.Sprint(g.Count, g.X, g.Y, g.Heading); got != strings.Join(want, " ") {
		t.Errorf("got %s, want %v", got, want)
	}
}

func TestClassicCases(t *testing.T) {
	shared := mustRun(t, "RL", Start{}, commandBudget)
	for _, row := range tsv.Rows(t, "testdata/ant-classic.tsv") {
		n := decimal(t, row[0])
		wantAnswer(t, seek(t, shared, n), row[1:])
		wantAnswer(t, seek(t, mustRun(t, "RL", Start{}, commandBudget), n), row[1:])
	}
}

func TestClassicWindow(t *testing.T) {
	data, err := os.ReadFile("testdata/ant-window-1e18.txt")
	if err != nil {
		t.Fatal(err)
	}
	g := seek(t, mustRun(t, "RL", Start{}, commandBudget), power(18))
	cells := make([]uint8, 48*48)
	g.Window(cells, 48, 48, bigint.Plus(g.X, -24), bigint.Plus(g.Y, -24), 0)
	for i := range cells {
		cells[i] += '0'
	}
	if want := strings.Join(strings.Fields(string(data)), ""); string(cells) != want {
		t.Errorf("got\n%s\nwant\n%s", cells, want)
	}
}

// TestRepeatCases uses the page's memory, which is the smaller.
func TestRepeatCases(t *testing.T) {
	for _, row := range tsv.Rows(t, "testdata/ant-repeats.tsv") {
		t.Run(row[0]+" "+row[1], func(t *testing.T) {
			var start Start
			if row[1] != "-" {
				x, y, _ := strings.Cut(row[1], ",")
				start.Cells = []Cell{{int32(decimal(t, x).Int64()), int32(decimal(t, y).Int64()), 1}}
			}
			run := mustRun(t, row[0], start, pageBudget)
			g := seek(t, run, power(18))
			r := run.Repeat()
			if got, want := fmt.Sprint(r.Onset, r.Period, r.DX, r.DY, g.Count), strings.Join(row[2:7], " "); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
			if soon := (r.Onset+3*r.Period)*3/2 + 1000; row[1] == "-" && run.Reached() > soon {
				t.Errorf("noticed at step %d, want by %d", run.Reached(), soon)
			}
		})
	}
}

func TestUnsettledCases(t *testing.T) {
	for _, row := range tsv.Rows(t, "testdata/ant-unsettled.tsv") {
		t.Run(row[0]+" "+row[1], func(t *testing.T) {
			n := decimal(t, row[1])
			run := mustRun(t, row[0], Start{}, Budget{n.Int64(), pageBudget.Bytes})
			wantAnswer(t, seek(t, run, n), row[2:])
			_, err := run.Seek(power(18), 1)
			if want := "no repeat found in " + number.GroupInt(n.Int64()) + " steps"; !errors.Is(err, ErrBudget) || err.Error() != want {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}
