package elves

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
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
)

var subject = viewtest.Subject{View: View{}, NewSolver: NewSolver}

func answers(t *testing.T, requests ...view.Request) []*viewtest.Reply {
	t.Helper()
	return viewtest.Answers(t, subject, requests...)
}

func facts(r *viewtest.Reply) *Facts { return r.Found.Facts.(*Facts) }

func TestTheElvesFacts(t *testing.T) {
	for _, c := range []struct {
		link, answer, caption string
		viewtest.Says
	}{
		{"n=1", "1", "1 elf, left. Elf 1 wins", viewtest.Says{"next": "One elf wins alone."}},
		{"n=1&rule=across&elf=1&layout=closed", "1", "1 elf, across. Elf 1 wins", viewtest.Says{"fate": "never leaves"}},
		{"n=5&t=1&elf=1", "3", "5 elves, left. 1 turn played. Next, 3 takes from 4", viewtest.Says{"next": "Lap 1: 4 elves remain. Next, elf 3 takes from elf 4.", "bits-before": "01",
			"fate": "Elf 1 leaves at turn 3, when elf 5 takes its presents. It now sits between 5 and 3, with 2 presents."}},
		{"n=5&rule=across&t=5&elf=3", "2", "5 elves, across. Elf 2 wins", viewtest.Says{"next": "Elf 2 wins, with all 5 presents.", "fate": "Elf 3 left at turn 1, when elf 1 took"}},
		{"n=3014387", "1834471", "3,014,387 elves, left. 0 turns played. Next, 1 takes from 2", viewtest.Says{"answer": "Elf 1,834,471", "rival": "across, elf 1,420,064"}},
		{"n=3014387&rule=across", "1420064", "3,014,387 elves, across. 0 turns played. Next, 1 takes from 1,507,194", viewtest.Says{"rival": "left, elf 1,834,471", "zero": "1,420,063", "elf-end": "4,782,969 elves", "sum": "3,014,387 − 1,594,323 = 1,420,064"}},
		{"n=27&rule=across", "27", "27 elves, across. 0 turns played. Next, 1 takes from 14", viewtest.Says{"why": "27 is a power of 3", "sum": ""}},
		{"n=41&rule=3&t=39", "31", "41 elves, k = 3. 39 turns played. Next, 31 takes from 16", viewtest.Says{"why": "3 seats on", "rival": "left, elf 19 would win.\nTaking from across, elf 14"}},
		{"n=5&rule=2", "3", "5 elves, k = 2. 0 turns played. Next, 1 takes from 2", viewtest.Says{"why": "binary"}},
		{"n=2&rule=2^9000", "1", "2 elves, k = 1,861,919…749,376 (2,710 digits). 0 turns played. Next, 1 takes from 2", viewtest.Says{"why": "(2,710 digits) seats on"}},
		{"n=1e10000&rule=1", "1" + strings.Repeat("0", 10000), "10^10000 elves, k = 1. 0 turns played. Next, …000,000,000 takes from 1", viewtest.Says{"why": "1 seat on"}},
		{"n=2^33000+5&t=2^32999&elf=7", "11", "", viewtest.Says{"fate": "leaves at turn"}},
		{"n=3^20000+5&rule=across&t=3^20000&layout=closed", "5", "", viewtest.Says{"why": "3²⁰⁰⁰⁰", "elf-end": "3²⁰⁰⁰¹ elves", "next": "5 elves remain"}},
	} {
		t.Run(c.link, func(t *testing.T) {
			r := answers(t, viewtest.Moment(t, "view=elves&"+c.link))[0]
			if r.Found.Answer != c.answer || !strings.HasPrefix(r.Caption, c.caption) || r.Frame.Ring.Winner.Elf.String() != c.answer {
				t.Errorf("the answer is %.40s and the caption %.200q, want %.40s and %q", r.Found.Answer, r.Caption, c.answer, c.caption)
			}
			if fate := facts(r).Fate; fate != nil {
				r.Display.Text("fate", fate.words())
			}
			c.Check(t, r)
		})
	}
}

func TestTheExplanationsMakeTheWinner(t *testing.T) {
	for n := 1; n <= 100; n++ {
		replies := answers(t, viewtest.Moment(t, fmt.Sprint("view=elves&n=", n)), viewtest.Moment(t, fmt.Sprint("view=elves&rule=across&n=", n)))
		left, across := replies[0], replies[1]
		if moved, err := strconv.ParseInt(left.Text("bits-after")+"1", 2, 64); err != nil || fmt.Sprint(moved) != left.Found.Answer {
			t.Errorf("%d elves: the bits make %d, and elf %s wins", n, moved, left.Found.Answer)
		}
		sum, winner, worked := strings.Cut(across.Text("sum"), " = ")
		if worked == (243%n == 0) || worked && (viewtest.Parse(t, sum).String() != winner || winner != across.Found.Answer) {
			t.Errorf("%d elves: the sum is %q, and elf %s wins", n, across.Text("sum"), across.Found.Answer)
		}
	}
}

func TestTheElvesTables(t *testing.T) {
	around, hugest := viewtest.Moment(t, "view=elves&rule=across&n=10"), viewtest.Moment(t, "view=elves&n=1e10000")
	around.Folds, hugest.Folds = around.Folds.With(aroundFold, true), hugest.Folds.With(aroundFold, true)
	replies := answers(t, viewtest.Moment(t, "view=elves&n=5&t=1"), around, hugest)
	if got, want := replies[0].Rows("order-rows"), []string{"1 2 1", "*2 4 3", "3 1 5", "4 5 3", "End nobody 3 wins"}; !slices.Equal(got, want) {
		t.Errorf("the order is %q, want %q", got, want)
	}
	for i, want := range []string{"*5\n101 3\n11 2\n10", "*10\n101 1\n1 0\n0", "*…000,000,000\n100…00000000 "} {
		if got := replies[i].Rows("winner-rows"); !slices.ContainsFunc(got, func(row string) bool { return strings.HasPrefix(row, want) }) {
			t.Errorf("the winners are %q, want the row %q", got, want)
		}
	}
}

func TestTheChartStaysInItsBox(t *testing.T) {
	for _, rule := range []string{"left", "across", "1", "3"} {
		for _, n := range []string{"1", "24", "243", "256", "3014387", "1e18"} {
			d := answers(t, viewtest.Moment(t, "view=elves&rule="+rule+"&n="+n))[0].Display
			part := func(id string) []string {
				return strings.FieldsFunc(d[display.Slot{ID: id, Part: "d"}], func(r rune) bool { return r == 'M' || r == 'L' })
			}
			spots, mark := append(part("elf-line"), part("elf-dots")...), part("elf-mark")
			if len(spots) < 10 || len(mark) != 1 {
				t.Errorf("rule %s, n = %s: %d spots and %d marks", rule, n, len(spots), len(mark))
			}
			for _, s := range append(spots, mark...) {
				var x, y float64
				if _, err := fmt.Sscan(strings.TrimSuffix(s, "h0"), &x, &y); err != nil || x < 0 || x > view.ChartWidth || y < 0 || y > view.ChartHeight {
					t.Errorf("rule %s, n = %s: a spot is at %s", rule, n, s)
				}
			}
		}
	}
}

func TestAChartThatWouldBeSlowShowsSmallCircles(t *testing.T) {
	for game, want := range map[string]int64{"rule=3&n=1000": 2016, "rule=1e10000&n=1000": 256} {
		request := viewtest.Moment(t, "view=elves&"+game)
		request.Folds = ""
		if got := facts(answers(t, request)[0]).Winner.Chart.End; got.Int64() != want {
			t.Errorf("%s: the chart ends at %v, want %d", game, got, want)
		}
	}
}

func TestAHiddenWinnerLeaksNothing(t *testing.T) {
	for _, rule := range []string{"left", "across", "3"} {
		game := "view=elves&n=3014387&t=1000&rule=" + rule
		told := answers(t, viewtest.Moment(t, game))[0]
		winner := viewtest.Parse(t, told.Found.Answer)
		replies := answers(t, viewtest.Moment(t, game), viewtest.Moment(t, game+"&hide=1&camera=winner"),
			viewtest.Moment(t, game+"&hide=1&elf="+winner.String()), viewtest.Moment(t, game+"&hide=1&elf=3014380"), viewtest.Moment(t, game))
		for _, r := range replies[1:4] {
			_, flies := r.Frame.Views[scene.Winner]
			if r.Found.Answer != "" || facts(r).Fate != nil && (facts(r).Fate.Leaves != nil || !strings.Contains(facts(r).Fate.words(), " is still in the circle. It now sits")) || facts(r).Winner != nil || r.Frame.Ring.Winner != nil || flies || !r.Frame.Camera.Same(told.Frame.Camera) {
				t.Errorf("rule %s: the facts or the frame tell the winner", rule)
			}
			for slot, value := range r.Display {
				if strings.Contains(value, display.Name(winner)) || value != "" && slices.Contains([]string{"why", "sum", "zero", "rival", "order-rows", "winner-rows", "elf-figure"}, slot.ID) {
					t.Errorf("rule %s: %v says %q", rule, slot, value)
				}
			}
		}
		if !maps.Equal(replies[4].Display, told.Display) {
			t.Errorf("rule %s: Reveal does not bring everything back", rule)
		}
	}
}

func TestStoppingALongCount(t *testing.T) {
	long := viewtest.Moment(t, "view=elves&rule=1e9&n=1e9")
	p := &viewtest.Script{View: subject}
	p.ArrivesEarly = func(int) bool { return len(p.Progress) > 0 }
	r := p.Serve(long, viewtest.Stopped(long))[1]
	if first := p.Progress[0]; !strings.HasPrefix(first.Status, "Counting out, about ") || first.Share <= 0 || first.Share >= 1 {
		t.Errorf("progress is told as %+v", first)
	}
	if r.Found.Answer != "" || !r.Found.Short || r.Frame != nil || !r.OffersMore() {
		t.Errorf("after Stop the reply is %+v", r)
	}
	viewtest.Says{"answer": "Not known", "doubt": "Stopped"}.Check(t, r)
}

func TestTheWinnerDoesNotWaitForASlowTable(t *testing.T) {
	slow := viewtest.Moment(t, "view=elves&rule=3e6&n=1e12")
	slow.Folds = view.Folds("").With("winners", true).With(aroundFold, true)
	p := &viewtest.Script{View: subject}
	told := func(r *viewtest.Reply) bool { return r.Found != nil && r.Found.Answer != "" }
	p.ArrivesEarly = func(int) bool { return slices.ContainsFunc(p.Progress, told) }
	if r := p.Serve(slow, viewtest.Stopped(slow))[1]; !slices.ContainsFunc(p.Progress, told) || !told(r) {
		t.Errorf("none of %d reports tells the winner, or Stop takes it back", len(p.Progress))
	}
}

func TestAStoppedPictureIsNotCalledSlow(t *testing.T) {
	// The answers are known by the time of Stop, and the picture needs more counting.
	request := viewtest.Moment(t, "view=elves&rule=1000&n=1e9&t=999e6")
	request.Folds = ""
	r := answers(t, request, viewtest.Stopped(request))[1]
	if r.Found.Answer == "" || r.Frame != nil || !strings.HasPrefix(r.Status, "Stopped") || !r.OffersMore() {
		t.Errorf("after Stop the reply is %+v", r)
	}
}

func TestASlowRingGivesAnswersAndANote(t *testing.T) {
	request := viewtest.Moment(t, "view=elves&rule=1e6&n=1e12")
	request.Folds = ""
	r := answers(t, request)[0]
	if winner := viewtest.Parse(t, r.Found.Answer); winner.Cmp(big.NewInt(1e12)) > 0 || r.Frame != nil || !strings.Contains(r.Status, "over a second") {
		t.Errorf("the reply is %+v", r)
	}
}

func TestWorkThatIsOvertakenLeavesNoTrace(t *testing.T) {
	first := viewtest.Moment(t, "view=elves&t=3&hide=1")
	p := &viewtest.Script{View: subject, ArrivesEarly: func(id int) bool { return id == 2 }}
	replies := p.Serve(first, viewtest.Moment(t, "view=elves&rule=1e9&n=1e9"), first)
	if ring := replies[2].Frame.Ring; ring.Leaver == nil || ring.Leaver.Elf.Int64() != 8 || ring.Winner != nil {
		t.Errorf("back at the first request, the leaver is %v and the winner %v", ring.Leaver, ring.Winner)
	}
}

func TestLongWorkIsOvertakenOrCancelled(t *testing.T) {
	for _, slow := range [][]view.Request{
		{viewtest.Moment(t, "view=elves&rule=1e9&n=1e9")},
		{viewtest.Table(t, "view=elves&rule=1e9", byCircles, "1e9", "1e9+9"), {ID: 0, Cancel: true}},
	} {
		p := &viewtest.Script{View: subject, ArrivesEarly: func(int) bool { return true }}
		if replies := p.Serve(append(slow, viewtest.Moment(t, "view=elves&n=5"))...); replies[0] != nil || replies[len(slow)].Found.Answer != "3" {
			t.Errorf("%s gets %+v, and the newer request %+v", slow[0].State.Fragment(), replies[0], replies[len(slow)])
		}
	}
}

func TestAGameThatIsTooLongIsRefused(t *testing.T) {
	replies := (&viewtest.Script{View: subject}).Serve(viewtest.Moment(t, "view=elves&rule=1e17&n=1e18"), viewtest.Moment(t, "view=elves&n=5"))
	if r := replies[0]; !strings.Contains(r.Failure, "the limit is a minute") || r.Found != nil || replies[1].Found.Answer != "3" {
		t.Errorf("got %+v, want a failure and then a good answer", r)
	}
}

func TestCSV(t *testing.T) {
	for _, c := range [][5]string{
		{"n=5", byOrder, "1", "5", `turn,leaver,taker,question|1,2,1,"5 elves, left"|2,4,3,|3,1,5,|4,5,3,|5,3,,`},
		{"n=1", byOrder, "1", "1", `turn,leaver,taker,question|1,1,,"1 elf, left"`},
		{"rule=across", byCircles, "8", "10", `n,winner,n_ternary,winner_ternary,question|8,7,22,21,"Winners, across"|9,9,100,100,|10,1,101,1,`},
		{"rule=3", byCircles, "41", "41", `n,winner,question|41,31,"Winners, k = 3"`},
	} {
		if r := answers(t, viewtest.Table(t, "view=elves&"+c[0], c[1], c[2], c[3]))[0]; string(r.Data) != strings.ReplaceAll(c[4]+"|", "|", "\n") {
			t.Errorf("%s gives %q, want %s", c[0], r.Data, c[4])
		}
	}
}

func TestTheLongestCSVHasEachElfOnce(t *testing.T) {
	r, left := answers(t, viewtest.Table(t, "view=elves&rule=across&n=100000", byOrder, "1", "100000"))[0], map[string]bool{}
	lines := strings.Split(strings.TrimSpace(string(r.Data)), "\n")
	for _, line := range lines[1:] {
		left[strings.Split(line, ",")[1]] = true
	}
	if last := lines[len(lines)-1]; len(lines) != view.MostRows+1 || len(left) != view.MostRows || last != "100000,40951,," {
		t.Errorf("%d lines name %d leavers, and end with %s", len(lines), len(left), last)
	}
}
