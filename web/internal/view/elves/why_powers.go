package elves

import (
	"fmt"
	"math/big"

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
	t.addRule(circle, "The elves take turns, clockwise from elf 1. Each takes the presents of the elf on its left, the next one clockwise, who leaves the circle.")

	t.add(why.Page{
		Teaser: "an easy case", Title: "A power of 2 is easy",
		First:  "A lap of the circle removes every second elf. If the circle has an even number of elves, the one who began the lap also begins the next.",
		Second: "Here 16 elves become 8, with elf 1 to play again, and so it goes on down to one. So when the number of elves is a power of 2, the elf whose turn it is wins.",
		Steps:  8, Speed: 1.5,
	}, small(16, 0, mark(1, scene.Blue, "begins every lap")))

	extra, power := overPower(circle, 2)
	st := small(circle, 0, mark(2*extra+1, scene.Blue, "its turn, so it wins"))
	for turn := range extra {
		st.marks = append(st.marks, mark(2*turn+2, scene.Orange, ""))
	}
	st.marksFrom = extra
	t.add(why.Page{
		Teaser: "other sizes", Title: "Play until it is easy",
		First: fmt.Sprintf("After %s, %d of these %d elves remain. That is a power of 2, so the elf whose turn it is now will win.",
			turns(fmt.Sprint(extra)), power, circle),
		Second: fmt.Sprintf("Fewer than half had to leave, so each turn has moved two seats on from elf 1, and none has passed the last seat. That makes it the turn of elf 2 × %d + 1 = %d.", extra, 2*extra+1),
		Steps:  extra, Speed: max(float64(extra)/5, 1),
	}, st)

	played, _, rows := t.ownPower(2)
	sum := why.NewSum(t.winner, "2 × %s + 1", played)
	page := why.Page{
		Teaser: "your circle", Title: "The same for your circle",
		First: "Subtract the largest power of 2 that fits, to find how many turns must be played. Double that and add 1, and you have the elf whose turn it then is.",
		Rows:  rows, Sum: sum,
	}
	t.addOwnGame(page, played, false, "its turn, so it wins")

	const space = " \u2008\u2007\u2008" // about as wide as " [1]", so that the rows line up
	rest := shortened(t.n.Text(2)[1:])
	t.addOwnGame(why.Page{
		Teaser: "in binary", Title: "The same sum in binary",
		First:  "In binary, subtracting that power of 2 drops the leading 1. Doubling and adding 1 puts a 1 at the end.",
		Second: "That is why moving the leading 1 to the end gives the winner.",
		Rows: []display.Row{
			why.Row("Elves", "[1] "+rest+space),
			why.Row("Drop the 1", rest+space),
			why.Row("Double, add 1", rest+" [1]"),
		},
		Sum: sum,
	}, played, true, "elf "+display.Name(t.winner))
}

// shortened keeps both ends of a long row of digits.
func shortened(digits string) string {
	if len(digits) <= 16 {
		return digits
	}
	return digits[:7] + "…" + digits[len(digits)-7:]
}

func (t *story) tellAcross() {
	played, ownPower, rows := t.ownPower(3)
	pastHalfway := played.Cmp(ownPower) > 0
	circle := t.example(3, 13)
	if pastHalfway {
		circle = t.example(3, 21)
	}
	t.addRule(circle, "The elves take turns, clockwise from elf 1. Each takes the presents of the elf straight across, who leaves the circle. If two are across, the first one clockwise leaves.")

	st := small(27, 0)
	for elf := int64(3); elf <= 27; elf += 3 {
		st.marks = append(st.marks, mark(elf, scene.Blue, ""))
	}
	t.add(why.Page{
		Teaser: "who is spared?", Title: "A lap spares every third elf",
		First:  "After a turn in an even circle, the leaver’s neighbour slides into the place across and leaves next. After a turn in an odd circle, that neighbour is passed over. Odd and even alternate, so two leave and one is spared, for a whole lap of the circle.",
		Second: "Of these 27, elf 14 leaves, then 16 and 17, then 19 and 20, and so on round. That spares the multiples of 3, ringed in blue, and elf 27 is one.",
		Steps:  18, Speed: 1.5,
	}, st)
	t.add(why.Page{
		Teaser: "an easy case", Title: "A power of 3 is easy",
		First:  "Elf 27 sat just behind the first taker, and was spared. With 9 elves remaining it sits just behind the taker again, so the next lap spares it too, and so does the last.",
		Second: "So when the number of elves is a power of 3, the elf just behind the one whose turn it is wins.",
		Steps:  6, Speed: 0.8,
	}, small(27, 18, mark(27, scene.Blue, "always spared")))

	extra, power := overPower(circle, 3)
	taker := extra
	second := fmt.Sprintf("No elf has left before its own turn came, so the turns have gone to elves 1, 2, 3… in order. Turn %d was that of elf %d.", extra, taker)
	if extra > power {
		taker = 3*extra - circle
		second = fmt.Sprintf("Turns 1 to %[1]d go to elves 1 to %[1]d. Past there only every third elf remains, so turn %[2]d is that of elf %[3]d, "+
			"and each later one is three seats on. Turn %[4]d is that of elf 3 × %[4]d − %[5]d = %[6]d.",
			circle/2, circle/2+1, 3*(circle/2+1)-circle, extra, circle, taker)
	}
	st = small(circle, 0, mark(taker, scene.Blue, "has just taken"))
	st.marksFrom = extra
	t.add(why.Page{
		Teaser: "other sizes", Title: "Play until it is easy",
		First: fmt.Sprintf("After %s, %d of these %d elves remain, which is a power of 3. Just behind the next taker sits the elf who has just taken, so that elf wins.",
			turns(fmt.Sprint(extra)), power, circle),
		Second: second,
		Steps:  extra, Speed: max(float64(extra)/5, 1),
	}, st)

	page := why.Page{Teaser: "your circle", Title: "The same for your circle", Rows: rows}
	label := "has just taken"
	const find = "Subtract the largest power of 3 that fits, to find how many turns must be played. "
	switch {
	case played.Sign() == 0:
		page.First = "Your number of elves is a power of 3 already. It is elf 1’s turn, so the elf just behind it wins: the one with the highest number."
		page.Sum, label = why.NewSum(t.winner, "%s", t.n), "just behind elf 1"
	case pastHalfway:
		page.First = find + "That is more than half of the elves, so the turns go past halfway round, where each is three seats on."
		page.Sum = why.NewSum(t.winner, "3 × %s − %s", played, t.n)
	default:
		page.First = find + "That is at most half of the elves, so the turns go to elves 1, 2, 3… in order, and whoever plays the last of them wins."
		page.Aside = "With more turns than that, they would reach the side where only every third elf remains. The winner is then 3 × turns − elves: try 21 elves."
		page.Sum = why.NewSum(t.winner, "%s − %s", t.n, ownPower)
	}
	t.addOwnGame(page, played, false, label)
}
