package paint_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/game/drawing"
	"github.com/farstep-explorer/farstep/game/paint"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/elves"
)

func TestLongCountsOfPresentsDisplaceTheWordsInASmallRing(t *testing.T) {
	for n, want := range map[*big.Int]bool{big.NewInt(41): true, bigint.Pow(10, 30): false} {
		game, _ := elves.New(n, elves.Left, nil)
		circle, _ := game.After(bigint.Plus(n, -10))
		leaver, _ := circle.Seat(big.NewInt(2))
		taker, _ := circle.Seat(big.NewInt(1))
		v := scene.Viewport{W: 600, H: 360}
		f, err := scene.Round{N: n, Circle: circle, Closed: true, Leaver: leaver, Taker: taker}.Frame(scene.Aim{Viewport: v})
		if err != nil {
			t.Fatal(err)
		}
		pen := paint.NewPen(v, 1, palette.Paper)
		pen.Ring(scene.Picture{Frame: f, Camera: f.Camera, Viewport: v}, paint.AtRest(1))
		if got := slices.ContainsFunc(pen.Drawing.Texts, func(t drawing.Text) bool { return t.Line == "elves remain" }); got != want {
			t.Errorf("%v elves: the words in the middle are shown: %v", n, got)
		}
	}
}
