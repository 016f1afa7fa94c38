package solve

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

func TestTheElvesFacts(t *testing.T) {
	for _, c := range []struct {
		link, answer, caption string
		says
	}{
		{"n=1", "1", "1 elf, left: elf 1 wins", says{"next": "One elf wins alone."}},
		{"n=1&rule=across&elf=1&layout=closed", "1", "1 elf, across: elf 1 wins", says{"fate": "never leaves"}},
		{"n=5&t=1&elf=1", "3", "5 elves, left. Turn 2: 3 takes from 4", says{"next": "Lap 1: 4 left. Next, elf 3 takes from elf 4.", "bits-before": "01",
			"fate": "Elf 1 leaves at turn 3, when elf 5 takes its presents. It now sits between 5 and 3, with 2 presents."}},
		{"n=5&rule=across&t=5&elf=3", "2", "5 elves, across: elf 2 wins", says{"next": "Elf 2 wins, with all 5 presents.", "fate": "Elf 3 left at turn 1, when elf 1 took"}},
		{"n=3014387", "1834471", "3,014,387 elves, left. Turn 1: 1 takes from 2", says{"answer": "Elf 1,834,471", "rival": "across, elf 1,420,064"}},
		{"n=3014387&rule=across", "1420064", "3,014,387 elves, across. Turn 1: 1 takes from 1,507,194", says{"rival": "left, elf 1,834,471", "sum": "3,014,387 − 1,594,323 = 1,420,064"}},
		{"n=27&rule=across", "27", "27 elves, across. Turn 1: 1 takes from 14", says{"why": "27 is a power of 3", "sum": ""}},
		{"n=41&rule=3&t=39", "31", "41 elves, k = 3. Turn 40: 31 takes from 16", says{"why": "3 seats on", "rival": "left, elf 19 would win.\nTaking from across, elf 14"}},
		{"n=5&rule=2", "3", "5 elves, k = 2. Turn 1: 1 takes from 2", says{"why": "binary"}},
		{"n=2&rule=2^9000", "1", "2 elves, k = 1,861,919…749,376 (2,710 digits). Turn 1: 1 takes from 2", says{"why": "(2,710 digits) seats on"}},
		{"n=1e10000&rule=1", "1" + strings.Repeat("0", 10000), "10^10000 elves, k = 1. Turn 1: …000,000,000 takes from 1", says{"why": "1 seat on"}},
		{"n=2^33000+5&t=2^32999&elf=7", "11", "", says{"fate": "leaves at turn"}},
		{"n=3^20000+5&rule=across&t=3^20000&layout=closed", "5", "", says{"why": "3²⁰⁰⁰⁰", "next": "5 left"}},
	} {
		t.Run(c.link, func(t *testing.T) {
			r := answers(t, moment(t, "view=elves&"+c.link))[0]
			if r.Facts.Answer != c.answer || !strings.HasPrefix(r.Facts.Caption, c.caption) || r.Frame.Ring.Winner.Elf.String() != c.answer {
				t.Errorf("the answer is %.40s and the caption %.200q, want %.40s and %q", r.Facts.Answer, r.Facts.Caption, c.answer, c.caption)
			}
			c.check(t, r)
		})
	}
}

func TestTheExplanationsMakeTheWinner(t *testing.T) {
	for n := 1; n <= 100; n++ {
		replies := answers(t, moment(t, fmt.Sprint("view=elves&n=", n)), moment(t, fmt.Sprint("view=elves&rule=across&n=", n)))
		left, across := replies[0], replies[1]
		if moved, err := strconv.ParseInt(text(left, "bits-after")+"1", 2, 64); err != nil || fmt.Sprint(moved) != left.Facts.Answer {
			t.Errorf("%d elves: the bits make %d, and elf %s wins", n, moved, left.Facts.Answer)
		}
		sum, winner, worked := strings.Cut(text(across, "sum"), " = ")
		if worked == (243%n == 0) || worked && (parse(t, sum).String() != winner || winner != across.Facts.Answer) {
			t.Errorf("%d elves: the sum is %q, and elf %s wins", n, text(across, "sum"), across.Facts.Answer)
		}
	}
}

func TestTheElvesTables(t *testing.T) {
	around, hugest := moment(t, "view=elves&rule=across&n=10"), moment(t, "view=elves&n=1e10000")
	around.Folds.AroundN, hugest.Folds.AroundN = true, true
	replies := answers(t, moment(t, "view=elves&n=5&t=1"), around, hugest)
	if got, want := rows(replies[0], "order-rows"), []string{"1 2 1", "*2 4 3", "3 1 5", "4 5 3", "5 3 wins"}; !slices.Equal(got, want) {
		t.Errorf("the order is %q, want %q", got, want)
	}
	for i, want := range []string{"*5\n101 3\n11 2\n10", "*10\n101 1\n1 0\n0", "*…000,000,000\n…0000000000000 "} {
		if got := rows(replies[i], "winner-rows"); !slices.ContainsFunc(got, func(row string) bool { return strings.HasPrefix(row, want) }) {
			t.Errorf("the winners are %q, want the row %q", got, want)
		}
	}
}

func TestTheChartStaysInItsBox(t *testing.T) {
	for _, rule := range []string{"left", "across", "1", "3"} {
		for _, n := range []string{"1", "24", "243", "256", "3014387", "1e18"} {
			d := answers(t, moment(t, "view=elves&rule="+rule+"&n="+n))[0].Facts.Display
			part := func(id string) []string {
				return strings.FieldsFunc(d[display.Slot{ID: id, Part: "d"}], func(r rune) bool { return r == 'M' || r == 'L' })
			}
			spots, mark := append(part("elf-line"), part("elf-dots")...), part("elf-mark")
			if len(spots) < 10 || len(mark) != 1 {
				t.Errorf("rule %s, n = %s: %d spots and %d marks", rule, n, len(spots), len(mark))
			}
			for _, s := range append(spots, mark...) {
				var x, y float64
				if _, err := fmt.Sscan(strings.TrimSuffix(s, "h0"), &x, &y); err != nil || x < 0 || x > chartWidth || y < 0 || y > chartHeight {
					t.Errorf("rule %s, n = %s: a spot is at %s", rule, n, s)
				}
			}
		}
	}
}

func TestAChartThatWouldBeSlowShowsSmallCircles(t *testing.T) {
	for game, want := range map[string]int64{"rule=3&n=1000": 2016, "rule=1e10000&n=1000": 256} {
		request := moment(t, "view=elves&"+game)
		request.Folds = message.Folds{}
		if got := answers(t, request)[0].Facts.ChartEnd; got.Int64() != want {
			t.Errorf("%s: the chart ends at %v, want %d", game, got, want)
		}
	}
}

func TestAHiddenWinnerLeaksNothing(t *testing.T) {
	for _, rule := range []string{"left", "across", "3"} {
		game := "view=elves&n=3014387&t=1000&rule=" + rule
		told := answers(t, moment(t, game))[0]
		winner := parse(t, told.Facts.Answer)
		replies := answers(t, moment(t, game), moment(t, game+"&hide=1&camera=winner"),
			moment(t, game+"&hide=1&elf="+winner.String()), moment(t, game+"&hide=1&elf=3014380"), moment(t, game))
		for _, r := range replies[1:4] {
			_, flies := r.Frame.Views[scene.Winner]
			if r.Facts.Answer != "" || r.Facts.Leaves != nil || r.Facts.ChartEnd != nil || r.Frame.Ring.Winner != nil || flies || !r.Frame.Camera.Same(told.Frame.Camera) {
				t.Errorf("rule %s: the facts or the frame tell the winner", rule)
			}
			for slot, value := range r.Facts.Display {
				harmless := slices.Contains([]string{"answer", "next", "description", "phases"}, slot.ID) && !strings.Contains(value, display.Name(winner))
				if !harmless && (slot.ID != "fate" || !strings.Contains(value, " is still in the circle. It now sits")) {
					t.Errorf("rule %s: %v says %q", rule, slot, value)
				}
			}
		}
		if !maps.Equal(replies[4].Facts.Display, told.Facts.Display) {
			t.Errorf("rule %s: Reveal does not bring everything back", rule)
		}
	}
}

func TestStoppingALongCount(t *testing.T) {
	long := moment(t, "view=elves&rule=1e9&n=1e9")
	p := &script{t: t}
	p.pushy = func(int) bool { return len(p.progress) > 0 }
	r := p.serve(long, stopped(long))[1]
	if first := p.progress[0]; !strings.HasPrefix(first.Status, "Counting out, about ") || first.Share <= 0 || first.Share >= 1 {
		t.Errorf("progress is told as %+v", first)
	}
	if r.Facts.Answer != "" || !r.Facts.Short || r.Frame != nil || !offersMore(r) {
		t.Errorf("after Stop the reply is %+v", r)
	}
	says{"answer": "Not known", "doubt": "Stopped"}.check(t, r)
}

func TestTheWinnerDoesNotWaitForASlowTable(t *testing.T) {
	slow := moment(t, "view=elves&rule=3e6&n=1e12")
	slow.Folds = message.Folds{Winners: true, AroundN: true}
	p := &script{t: t}
	told := func(r message.Reply) bool { return r.Facts != nil && r.Facts.Answer != "" }
	p.pushy = func(int) bool { return slices.ContainsFunc(p.progress, told) }
	if r := p.serve(slow, stopped(slow))[1]; !slices.ContainsFunc(p.progress, told) || !told(*r) {
		t.Errorf("none of %d reports tells the winner, or Stop takes it back", len(p.progress))
	}
}

func TestAStoppedPictureIsNotCalledSlow(t *testing.T) {
	// The answers are known by the time of Stop, and the picture needs more counting.
	request := moment(t, "view=elves&rule=1000&n=1e9&t=999e6")
	request.Folds = message.Folds{}
	r := answers(t, request, stopped(request))[1]
	if r.Facts.Answer == "" || r.Frame != nil || !strings.HasPrefix(r.Status, "Stopped") || !offersMore(r) {
		t.Errorf("after Stop the reply is %+v", r)
	}
}

func TestASlowRingGivesAnswersAndANote(t *testing.T) {
	request := moment(t, "view=elves&rule=1e6&n=1e12")
	request.Folds = message.Folds{}
	r := answers(t, request)[0]
	if winner := parse(t, r.Facts.Answer); winner.Cmp(big.NewInt(1e12)) > 0 || r.Frame != nil || !strings.Contains(r.Status, "over a second") {
		t.Errorf("the reply is %+v", r)
	}
}
