package elves

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// tellCounting is the story of every k-th: one turn leaves the game of one elf fewer, with the seats renumbered.
func (t *story) tellCounting() {
	k, circle := t.rule.K(), t.watched(4, 7, 6)
	kName, size := display.Name(k), big.NewInt(circle)
	t.addRule(circle, fmt.Sprintf("Count clockwise from elf 1, up to %s. The elf whom the count reaches leaves the circle, "+
		"and the red elf just behind takes its presents. Then the counting begins again with the next elf.", kName))

	renumbered := func(number int64) *big.Int { return bigint.Around(bigint.Plus(k, number), size) }
	ill := small(circle, 0)
	for number := int64(1); number < circle; number++ {
		ill.marks = append(ill.marks, scene.MarkedElf{Elf: renumbered(number), Tone: scene.Blue, Label: fmt.Sprint(number)})
	}
	ill.marksFrom = 1
	t.add(why.Page{
		Teaser: "one turn", Title: "One turn makes a smaller game",
		First: fmt.Sprintf("Elf %d leaves, and the counting begins again with elf %d. "+
			"Give elf %[2]d the new number 1, as the blue labels do, and this is exactly the game for %d elves.",
			renumbered(0), renumbered(1), circle-1),
		Second: fmt.Sprintf("To get from a new number back to the elf’s own, add %s, going round the circle of %d.", kName, circle),
		Steps:  1, Speed: 0.7,
	}, ill)

	var rows []display.Row
	smaller, winner := big.NewInt(1), big.NewInt(1)
	for n := int64(2); n <= circle; n++ {
		smaller, winner = winner, winnerOf(big.NewInt(n), t.rule)
		working := fmt.Sprintf("%d + %s = %d", smaller, kName, winner)
		if bigint.Add(smaller, k).Cmp(winner) != 0 {
			working = fmt.Sprintf("%d + %s goes round to %d", smaller, kName, winner)
		}
		rows = append(rows, why.Row(fmt.Sprint("Winner of ", n), working))
	}
	marks := slices.Clone(ill.marks)
	marks[smaller.Int64()-1].Tone = scene.Orange
	t.add(why.Page{
		Teaser: "who wins?", Title: "Build up from one elf",
		First: fmt.Sprintf("So take the winner with one elf fewer, and add %s, going round the larger circle. "+
			"A lone elf wins, and all the rest follow:", kName),
		Rows: rows, Aside: "The last row is this circle. Its winner is ringed in orange.",
	}, small(circle, 1, marks...))

	if k.Cmp(big.NewInt(2)) > 0 && t.n.Cmp(bigint.Max(bigint.Times(k, 2), big.NewInt(largestWatched))) > 0 {
		t.addLaps(k)
		return
	}
	page := why.Page{Teaser: "your circle", Title: "The same for your circle"}
	fewer := bigint.Plus(t.n, -1)
	if fewer.Sign() == 0 {
		page.First, page.Sum = "Your circle has just one elf, who wins without a turn.", why.NewSum(t.winner, "%s", t.n)
		t.addOwnGame(page, fewer, "wins")
		return
	}
	// The step from one circle to the next can be taken backwards, which spares playing the smaller game.
	smaller = bigint.Around(bigint.Sub(t.winner, k), t.n)
	rounds := new(big.Int).Quo(bigint.Sub(bigint.Add(smaller, k), t.winner), t.n)
	page.First = fmt.Sprintf("Your circle has its row in that table too. Take the winner with %s, and add %s.", display.Elves(display.Name(fewer)), kName)
	page.Rows = []display.Row{why.Row("Winner with one elf fewer", display.Name(smaller))}
	page.Sum = why.NewSum(t.winner, "%s + %s", smaller, k)
	if rounds.Sign() > 0 {
		page.Rows = append(page.Rows, why.Row("Times round the circle", display.Name(rounds)))
		page.Sum = why.NewSum(t.winner, "%s + %s − %s × %s", smaller, k, rounds, t.n)
	}
	t.addOwnGame(page, new(big.Int), "wins")
}

// addLaps ends the story of a large circle: a whole lap is one step from a smaller game too, and there are few laps.
func (t *story) addLaps(k *big.Int) {
	const shown, mostWork = 5, 2e9
	shrunk := func(n *big.Int) *big.Int { return bigint.Sub(n, new(big.Int).Quo(n, k)) }
	page := why.Page{
		Teaser: "a whole lap", Title: "A whole lap makes a smaller game",
		First: fmt.Sprintf("A lap removes one elf in every %s, and leaves the same game with about %s/%[1]s of the elves.",
			display.Name(k), display.Name(bigint.Plus(k, -1))),
	}
	for i, n := 0, t.n; i < shown && n.Cmp(k) >= 0; i, n = i+1, shrunk(n) {
		f, before, after := &page.Figure, 20*timeline.Ratio(n, t.n), 20*timeline.Ratio(shrunk(n), t.n)
		f.Add(why.Blue, 0, float64(i), after, 1)
		f.Add(why.Orange, after, float64(i), before-after, 1)
		f.Left, f.Right = append(f.Left, fmt.Sprint("Lap ", i+1)), append(f.Right, display.About(shrunk(n))+" left")
	}
	if size := int64(t.n.BitLen()); k.BitLen() < 20 && k.Int64()*size*(size+2000) < mostWork {
		var laps int64
		for n := t.n; n.Cmp(k) >= 0; n = shrunk(n) {
			laps++
		}
		page.Second = fmt.Sprintf("So only %s take your %s down to fewer than %s.",
			display.Plural(display.Int(laps), "lap"), display.Elves(display.Name(t.n)), display.Name(k))
	}
	ill := illustration{circle: t.n, from: new(big.Int).Quo(t.n, k)}
	if k.Cmp(big.NewInt(largestWatched/4)) <= 0 {
		page.Steps = largestWatched / k.Int64()
		ill, page.Speed = small(page.Steps*k.Int64(), 0), 2
	}
	t.add(page, ill)

	// The next lap numbers the elves afresh, from the first one after the last leaver.
	leavers, over := new(big.Int).QuoRem(t.n, k, new(big.Int))
	passed, last := new(big.Int).Quo(t.winner, k), bigint.Mul(leavers, k)
	renumbered := bigint.Add(bigint.Sub(t.winner, passed), over)
	page = why.Page{
		Teaser: "your circle", Title: "Undo the laps, one by one",
		First: "Farstep finds the winner of the smaller game in the same way. Then it turns that elf’s new number back into its seat.",
		Sum:   why.NewSum(t.winner, "%s − %s + %s", renumbered, over, passed),
		Rows:  []display.Row{why.Row("Elves after the last leaver", display.Name(over)), why.Row("Leavers before the winner", display.Name(passed))},
	}
	if t.winner.Cmp(last) > 0 {
		renumbered = bigint.Sub(t.winner, last)
		page.Sum, page.Rows = why.NewSum(t.winner, "%s + %s", renumbered, last), []display.Row{why.Row("The last leaver", display.Name(last))}
	}
	page.Rows = slices.Insert(page.Rows, 0, why.Row("Winner after one lap", display.Name(renumbered)))
	t.addOwnGame(page, new(big.Int), "wins")
}
