package walk

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// twins returns a walker and a world for plain steps, with the same start.
func twins(t *testing.T, letters string, bytes int64, cells ...plane.Cell) (*OneAnt, *World) {
	t.Helper()
	newWalker := func() *OneAnt {
		o, err := NewOneAnt(letterTable(letters), Ant{}, slices.Values(cells), &Budget{Steps: 1e9, Memory: plane.Memory{Limit: bytes}})
		if err != nil {
			t.Fatal(err)
		}
		return o
	}
	return newWalker(), newWalker().Now()
}

func (o *OneAnt) walkTo(step int64) *World {
	work := int64(math.MaxInt64)
	for o.Reached() < step && !o.Spent() {
		o.Advance(big.NewInt(step), &work)
	}
	return o.WorldAt(step, &work)
}

func TestRepackingKeepsEveryCell(t *testing.T) {
	o, slow := twins(t, "RLLLLLLRRLRRRR", 256<<20, plane.Cell{X: -31, Y: 5, Colour: 13}, plane.Cell{X: 70, Y: -900, Colour: 2})
	if o.walkTo(400_000).Shift != 0 {
		t.Fatalf("the blocks are still 2x2 after %d hops", o.Now().kernel.known)
	}
	checkSameWorld(t, o.walkTo(1000), slow.plainStepsTo(1000))
	checkSameWorld(t, o.walkTo(400_000), slow.plainStepsTo(400_000))
}

func TestSingleCellsAreGivenUpWhenMemoryRunsOut(t *testing.T) {
	const step = repackUntil + 1
	o, slow := twins(t, "RRRLLLLLLRRLRL", 40<<20) // it fills a square
	if o.walkTo(step).Shift != 0 {
		t.Fatal("the blocks are still 2x2")
	}
	o.stoppedAtLimit = o.Budget.Memory.Limit // 10^8 steps early
	if !o.repack() || o.Reached() != step {
		t.Fatalf("the walk is not taken up again from step %d", o.Reached())
	}
	checkSameWorld(t, o.walkTo(step+1000), slow.plainStepsTo(step+1000))
	k := o.Now().kernel
	o.Line.Release()
	o.watch.reset()
	if used := o.Budget.Memory.Used; k.Shift != 1 || used != k.allBytes() {
		t.Errorf("blocks of side %d leave %d bytes, want 2 and %d", 1<<k.Shift, used, k.allBytes())
	}
}
