package elves

import (
	"fmt"
	"math/big"
	"math/bits"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// Left and across have one story: at a power of 2 or of 3 the winner is plain, so play until a power remain.

// overPower is how many elves a circle has beyond the last power of base, and that power.
func overPower(circle, base int64) (extra, power int64) {
	last, _ := powerUpTo(big.NewInt(circle), base)
	return circle - last.Int64(), last.Int64()
}

// example is the circle that shows the idea. A circle that is a power itself would not, so the given one stands in.
func (t *story) example(base, fallback int64) int64 {
	circle := t.watched(base+2, largestWatched, fallback)
	if extra, _ := overPower(circle, base); extra == 0 {
		return fallback
	}
	return circle
}

// ownPower splits the user's n into its last power of base and the elves beyond that, and lists both.
func (t *story) ownPower(base int64) (extra, power *big.Int, rows []display.Row) {
	power, exponent := powerUpTo(t.n, base)
	extra = bigint.Sub(t.n, power)
	name := fmt.Sprint(base) + display.Raised(fmt.Sprint(exponent))
	if power.BitLen() < 40 {
		name += " = " + display.Name(power)
	}
	return extra, power, []display.Row{
		why.Row("Elves", display.Name(t.n)),
		why.Row(fmt.Sprint("Largest power of ", base, " that fits"), name),
		why.Row("Turns until that many remain", display.Name(extra)),
	}
}

func (t *story) tellLeft() {
	circle := t.example(2, 13)
	t.addRule(circle, "The elves take turns, clockwise from elf 1. "+
		"Each takes the presents of the elf on its left, the next one clockwise, who leaves the circle.")

	t.add(why.Page{
		Teaser: "an easy case", Title: "A power of 2 is easy",
		First: "A lap of the circle removes every second elf. If the circle has an even number of elves, the one who began the lap also begins the next.",
		Second: "Here 16 elves become 8, with elf 1 to play again, and so it goes on down to one. " +
			"So when the number of elves is a power of 2, the elf whose turn it is wins.",
		Steps: 8, Speed: 1.5,
	}, small(16, 0, mark(1, scene.Blue, "begins every lap")))

	extra, power := overPower(circle, 2)
	ill := small(circle, 0, mark(2*extra+1, scene.Blue, "its turn, so it wins"))
	for turn := range extra {
		ill.marks = append(ill.marks, mark(2*turn+2, scene.Orange, ""))
	}
	ill.marksFrom = extra
	t.add(why.Page{
		Teaser: "other sizes", Title: "Play until it is easy",
		First: fmt.Sprintf("After %s, %d of these %d elves remain. That is a power of 2, so the elf whose turn it is now will win.",
			turns(fmt.Sprint(extra)), power, circle),
		Second: fmt.Sprintf("Fewer than half had to leave, so each turn has moved two seats on from elf 1, "+
			"and none has passed the last seat. That makes it the turn of elf 2 × %d + 1 = %d.", extra, 2*extra+1),
		Steps: extra, Speed: max(float64(extra)/5, 1),
	}, ill)

	played, _, rows := t.ownPower(2)
	sum := why.NewSum(t.winner, "2 × %s + 1", played)
	t.addOwnGame(why.Page{
		Teaser: "your circle", Title: "The same for your circle",
		First: "Subtract the largest power of 2 that fits, to find how many turns must be played. " +
			"Double that and add 1, and you have the elf whose turn it then is.",
		Rows: rows, Sum: sum,
	}, played, "its turn, so it wins")

	const space = " \u2008\u2007\u2008" // about as wide as " [1]", so that the rows line up
	rest := shortened(t.n.Text(2)[1:], 7)
	circle = t.watched(5, 15, 13)
	width := bits.Len64(uint64(circle))
	t.add(why.Page{
		Teaser: "in binary", Title: "Each lap decides one bit",
		First:  "Write the seats in binary. A lap removes every second elf, so those who remain agree in one more bit, from the right.",
		Second: "Those bits are a 1 and then the bits of n itself, so the winner is n with its leading 1 moved to the end.",
		Rows:   []display.Row{why.Row("Your elves", "[1] "+rest+space), why.Row("The winner", rest+" [1]")},
		Sum:    sum, Steps: int64(width), Speed: 0.5,
	}, illustration{scene: func(page *why.Page, laps int64) illustration {
		winner, ill := winnerOf(big.NewInt(circle), t.rule).Int64(), small(circle, 0)
		for elf := (winner-1)%(1<<laps) + 1; elf <= circle; elf += 1 << laps {
			digits := fmt.Sprintf("%0*b", width, elf)
			open, decided := digits[:width-int(laps)], digits[width-int(laps):]
			ill.marks = append(ill.marks, mark(elf, scene.Blue, strings.TrimSuffix(open+"·"+decided, "·")))
			page.Caption = display.Elves(fmt.Sprint(len(ill.marks))) + strings.TrimSuffix(", ending in "+decided, ", ending in ")
		}
		ill.from, page.Slider = big.NewInt(circle-int64(len(ill.marks))), "After "+display.Plural(fmt.Sprint(laps), "lap")
		return ill
	}})
}

// shortened keeps so many digits at each end of a long row.
func shortened(digits string, kept int) string {
	if len(digits) <= 2*kept+2 {
		return digits
	}
	return digits[:kept] + "…" + digits[len(digits)-kept:]
}

func (t *story) tellAcross() {
	played, ownPower, rows := t.ownPower(3)
	pastHalfway := played.Cmp(ownPower) > 0
	circle := t.example(3, 13)
	if pastHalfway {
		circle = t.example(3, 21)
	}
	t.addRule(circle, "The elves take turns, clockwise from elf 1. "+
		"Each takes the presents of the elf straight across, who leaves the circle. If two are across, the first one clockwise leaves.")

	ill := small(27, 0)
	ill.closed = true
	for elf := int64(3); elf <= 27; elf += 3 {
		ill.marks = append(ill.marks, mark(elf, scene.Blue, ""))
	}
	t.add(why.Page{
		Teaser: "who is spared?", Title: "A lap spares every third elf",
		First: "The next elf fills a leaver’s place across, but in an odd circle halfway also moves on by one more. " +
			"Odd and even alternate, so two leave and one is spared, all the way round.",
		Second: "Of these 27, elf 14 leaves, then 16 and 17, then 19 and 20, which spares the ringed multiples of 3.",
		Steps:  18, Speed: 1.5,
	}, ill)
	t.add(why.Page{
		Teaser: "an easy case", Title: "A power of 3 is easy",
		First: "Elf 27 sat just behind the first taker, and was spared. " +
			"With 9 elves remaining it sits just behind the taker again, so the next lap spares it too, and so does the last.",
		Second: "So when the number of elves is a power of 3, the elf just behind the one whose turn it is wins.",
		Steps:  6, Speed: 0.8,
	}, small(27, 18, mark(27, scene.Blue, "always spared")))

	extra, power := overPower(circle, 3)
	second := fmt.Sprintf("The turns have gone to elves 1, 2, 3… in order, so that is elf %d.", extra)
	if extra > power {
		second = fmt.Sprintf("Turns 1 to %[1]d go to elves 1 to %[1]d, but beyond them only every third elf is left, so turn %d is that of elf %d.",
			circle/2, extra, takerAt(circle, extra))
	}
	ill = acrossAtPower(circle, extra)
	ill.from, ill.marksFrom = new(big.Int), extra
	t.add(why.Page{
		Teaser: "other sizes", Title: "Play until it is easy",
		First: fmt.Sprintf("After %s, %d of these %d elves remain, which is a power of 3. "+
			"So the elf who has just taken, and is now behind the next taker, wins.",
			turns(fmt.Sprint(extra)), power, circle),
		Second: second,
		Steps:  extra, Speed: max(float64(extra)/5, 1),
	}, ill)
	t.addSizes()

	page := why.Page{Teaser: "your circle", Title: "The same for your circle", Rows: rows}
	label := "has just taken"
	const find = "Subtract the largest power of 3 that fits, to find how many turns must be played. "
	switch {
	case played.Sign() == 0:
		page.First = "Your number of elves is a power of 3 already. It is elf 1’s turn, so the elf just behind it wins: the one with the highest number."
		page.Sum, label = why.NewSum(t.winner, "%s", t.n), "just behind elf 1"
	case pastHalfway:
		page.First = find + "Past halfway each turn is three seats on. The turns before halfway each go two seats less, and so n less in all."
		page.Sum = why.NewSum(t.winner, "3 × %s − %s", played, t.n)
	default:
		page.First = find + "That is at most half of the elves, so the turns go to elves 1, 2, 3… in order, and whoever plays the last of them wins."
		page.Sum = why.NewSum(t.winner, "%s − %s", t.n, ownPower)
	}
	t.addOwnGame(page, played, label)
}

// takerAt is the elf who plays a turn of the first lap across.
func takerAt(circle, turn int64) int64 { return max(turn, 3*turn-circle) }

// acrossAtPower is a circle after the turns that leave a power of 3. The takers past halfway have their turns' numbers.
func acrossAtPower(circle, played int64) illustration {
	ill := small(circle, played, mark(takerAt(circle, played), scene.Blue, fmt.Sprint("turn ", played, ": wins")))
	for turn := circle/2 + 1; turn < played; turn++ {
		ill.marks = append(ill.marks, mark(takerAt(circle, turn), scene.Orange, fmt.Sprint("turn ", turn)))
	}
	return ill
}

// addSizes lets the reader change the circle from 10 to 27 elves.
func (t *story) addSizes() {
	const power = 9
	t.add(why.Page{
		Teaser: "try some sizes", Title: "One more elf, one more turn",
		Steps: 2*power - 1, Speed: 1.5,
	}, illustration{scene: func(page *why.Page, at int64) illustration {
		circle, played := power+1+at, at+1
		winner := takerAt(circle, played)
		page.Slider = display.Elves(fmt.Sprint(circle))
		page.First = fmt.Sprintf("It takes %s to leave 9 of %d, and whoever plays the last of them wins: elf %d.", turns(fmt.Sprint(played)), circle, winner)
		page.Second = "Up to 18 elves the turns stay in the first half, where nobody has left. So each further elf moves the winner on by 1."
		if played > power {
			page.Second = "Past halfway only every third elf is left, so one more turn is 3 seats on. " +
				"But one more elf puts the spared seats 1 earlier (21 elves spare 12 and 15, and 22 spare 11 and 14), which makes 2."
		}
		page.Caption = fmt.Sprintf("%d elves: elf %d wins, %+d", circle, winner, winner-takerAt(circle-1, played-1))
		if at == 0 {
			page.Caption = "10 elves: elf 1 wins"
		}
		for k := int64(1); k <= 2*power; k++ {
			tone, height := why.Blue, 0.3+3.7*float64(takerAt(power+k, k))/(3*power)
			if k == played {
				tone = why.Dark
			} else if k > power {
				tone = why.Orange
			}
			page.Figure.Add(tone, float64(k-1), 4-height, 1, height)
		}
		page.Figure.Left, page.Figure.Right = []string{"Winner", "", "", "+1 each"}, []string{"+2 each"}
		return acrossAtPower(circle, played)
	}})
}
