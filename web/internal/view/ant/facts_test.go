package ant

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/solve"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
)

var subject = viewtest.Subject{View: &View{}, NewSolver: solve.New}

func answers(t *testing.T, requests ...view.Request) []*viewtest.Reply {
	t.Helper()
	return viewtest.Answers(t, subject, requests...)
}

func foundIn(r *viewtest.Reply) *facts.Facts { return r.Found.Facts.(*facts.Facts) }

func TestTheAntsFacts(t *testing.T) {
	for _, c := range []struct {
		link, answer string
		viewtest.Says
	}{
		{"n=0", "0", viewtest.Says{"why": "has not begun yet. From step 9,977 the ant repeats 104 steps", "sum": "", "ant-summary": "facing north"}},
		{"n=1e18&t=1", "1", viewtest.Says{"answer-label": "Black cells at step 1", "description": "Step 1: 1 black cell. The ant is at x 1, y 0, facing east."}},
		{"n=1e18", "115384615384614952", viewtest.Says{"answer": "115,384,615,384,614,952", "proof": "highway is proven", "why": "adding 12 black cells", "doubt": ""}},
		{"n=104e9997+11000&camera=whole&period=1", "12" + strings.Repeat("0", 9994) + "834", viewtest.Says{"answer": "\n(9,999 digits)"}},
		{"rule=RR&n=1e18", "0", viewtest.Says{"proof": "trapped", "why": "leaving the count as it was"}},
		{"rule=NN&n=1e18", "1000000000000000000", viewtest.Says{"why": "repeats 1 step, each time adding 1 black cell."}},
		{"rule=LLRR&n=1e5", "1221", viewtest.Says{"answer-label": "Coloured cells", "proof": "every step was simulated", "why": "No repeat found in", "sum": ""}},
		{"rule=RRLLLRLLLRRR&n=1e18&period=1", "41666670712942656", viewtest.Says{"proof": "laps are proven", "why": "steps longer than the last", "badge": "Lap ", "sum": ""}},
		{"rule={{{1,2,1},{1,1,0}},{{1,2,1},{1,2,2}},{{1,0,0},{1,1,0}}}&n=1e18", "2793", viewtest.Says{"proof": "has halted", "why": "At step 21,790", "badge": "Halted"}},
		{"rule=hex:R2L2L2&n=1e18", "20408163265306137", viewtest.Says{"ant-summary": "facing south-east", "why": "From step 185"}},
		{"rule=LangtonsAnt_LLRR&n=1e4", "281", viewtest.Says{"why": "looks for highways, traps, laps"}},
		{"n=1e18&cells=1eJxawH-en4kJEAAA..8HgAGS", "115384615384614937", viewtest.Says{"why": "From step 61,703"}},
	} {
		t.Run(c.link, func(t *testing.T) {
			r := answers(t, viewtest.Moment(t, c.link))[0]
			if r.Found.Answer != c.answer || r.Found.Short || r.Frame.Trail == nil || r.Found.Map == nil {
				t.Errorf("the answer is %.40s, want %.40s with a picture and a map", r.Found.Answer, c.answer)
			}
			c.Check(t, r)
		})
	}
}

func TestTheSumMakesTheCount(t *testing.T) {
	for _, fragment := range []string{"n=9977", "n=10080", "n=10081", "n=11000", "n=1e18", "n=2^64", "rule=LLR&n=1e9", "rule=RR&n=13"} {
		request := viewtest.Moment(t, fragment)
		r := answers(t, request)[0]
		if sum := r.Text("sum"); viewtest.Parse(t, sum).String() != r.Found.Answer {
			t.Errorf("%s: %s is not %s", fragment, sum, r.Found.Answer)
		}
		// Its first term is a count that anyone can check by simulation.
		_, after, _ := strings.Cut(r.Text("why"), "After ")
		step, _, _ := strings.Cut(after, " step")
		base, _, _ := strings.Cut(r.Text("sum"), " + ")
		request.State = request.State.WithN(viewtest.Parse(t, step))
		if got := answers(t, request)[0].Text("answer"); got != base {
			t.Errorf("%s: the count at step %s is %s, and the sum starts with %s", fragment, step, got, base)
		}
	}
}

func TestTheTableAroundAStep(t *testing.T) {
	replies := answers(t, viewtest.Moment(t, "n=9978"), viewtest.Moment(t, "n=0"))
	if got, want := replies[0].Rows("step-rows"), []string{"9,976 716 −1", "9,977 715 −1 0", "*9,978 714 −1 1", "9,979 715 +1 2"}; len(got) != 11 || !slices.Equal(got[3:7], want) {
		t.Errorf("the rows are %q, want %q in their middle", got, want)
	}
	if got, want := replies[1].Rows("step-rows"), []string{"*0 0", "1 1 +1", "2 2 +1", "3 3 +1", "4 4 +1", "5 3 −1"}; !slices.Equal(got, want) {
		t.Errorf("the rows are %q, want %q", got, want)
	}
}

func TestFoldsLeaveThePictureAlone(t *testing.T) {
	for _, fragment := range []string{"n=500", "n=11000", "n=1e18", "rule=LLRR&n=1e5"} {
		open := viewtest.Moment(t, fragment)
		shut := open
		shut.Folds = ""
		replies := answers(t, shut, open, open)
		for _, r := range replies[1:] {
			if !slices.Equal(r.Frame.Trail.Cells.Colours, replies[0].Frame.Trail.Cells.Colours) || r.Frame.Trail.Blank {
				t.Errorf("%s: the cells are blank, or change as folds open", fragment)
			}
		}
	}
}

func TestAnObstacleLiesInTheHighwaysPath(t *testing.T) {
	for _, fragment := range []string{"n=0", "n=50000", "n=1e18", "rule=LLR&n=1e6"} {
		request := viewtest.Moment(t, fragment)
		obstacle := answers(t, task(t, fragment, &facts.ObstacleTask{}))[0].Result.(*facts.Obstacle)
		request.State = request.State.WithN(big.NewInt(1e18))
		request.State.Start = link.Pack(ant.Start{Cells: []ant.Cell{{X: obstacle.X, Y: obstacle.Y, Colour: 1}}})
		if repeat := foundIn(answers(t, request)[0]).Repeat; repeat.Onset <= obstacle.Step {
			t.Errorf("%s: with the obstacle %+v the highway starts at step %d", fragment, obstacle, repeat.Onset)
		}
	}
}

// checkShort wants no answer, and a picture that is labelled with the step it shows.
func checkShort(t *testing.T, r *viewtest.Reply, why string) {
	t.Helper()
	if r.Found.Answer != "" || !r.Found.Short || r.Frame == nil || !r.OffersMore() {
		t.Errorf("short of its step, the reply is %+v with the answer %q", r, r.Found.Answer)
	}
	step := display.Name(r.Found.Step)
	viewtest.Says{"answer": "Not known", "doubt": "No repeat found in " + step + " steps" + why + ".", "badge": "Showing step " + step, "why": "It is not step 10^18.", "proof": ""}.Check(t, r)
	if table := r.Rows("step-rows"); len(table) != 6 || !strings.HasPrefix(table[5], "*") {
		t.Errorf("the table goes past the step shown: %q", table)
	}
}

func TestStopShowsHowFarTheSearchGot(t *testing.T) {
	far, goOn := viewtest.Moment(t, "rule=LLRR&n=1e18"), viewtest.Moment(t, "rule=LLRR&n=1e18")
	goOn.BudgetID++
	p := &viewtest.Script{View: subject}
	p.ArrivesEarly = func(id int) bool { return id == 1 && len(p.Progress) > 0 || id == 4 }
	replies := p.Serve(far, viewtest.Stopped(far), viewtest.Stopped(viewtest.Moment(t, "rule=LLRR&n=1e18&t=1e5")), goOn, viewtest.Stopped(goOn))

	first := p.Progress[0]
	if first.Found.Answer != "" || first.Frame == nil || first.Share <= 0 || first.Share > 1 || !strings.HasSuffix(first.Status, " s left") {
		t.Errorf("progress is told as %+v", first)
	}
	checkShort(t, replies[1], "")
	if got := replies[2].Found.Answer; got != "1221" {
		t.Errorf("after Stop an earlier step has the answer %q, want 1221", got)
	}
	if checkShort(t, replies[4], ""); replies[4].Found.Step.Cmp(replies[1].Found.Step) < 0 {
		t.Errorf("going on from step %v gets to %v", replies[1].Found.Step, replies[4].Found.Step)
	}
}

func TestTheTableEndsAtTheLimit(t *testing.T) {
	if table := answers(t, viewtest.Moment(t, "n=1e10000"))[0].Rows("step-rows"); len(table) != 6 || table[5][0] != '*' {
		t.Errorf("the rows are %q", table)
	}
}

func TestRefusalsNameTheirCauseAndTheWayOut(t *testing.T) {
	for fragment, cause := range map[string]string{"state=3": "state 3", "cells=1eJxiZGFh4uFnYgEEAAD..wCzAC0&rule=RL": "colour 2"} {
		replies := (&viewtest.Script{View: subject}).Serve(viewtest.Moment(t, fragment), viewtest.Moment(t, "n=11000"))
		if r := replies[0]; !strings.Contains(r.Failure, cause) || !strings.Contains(r.Failure, "Clear") || r.Found != nil || replies[1].Found.Answer != "834" {
			t.Errorf("%s gets %+v, want a failure with %q and then a good answer", fragment, r, cause)
		}
	}
}

func TestANewerRequestOvertakesAndATaskOnlyInterrupts(t *testing.T) {
	slow, paint := viewtest.Moment(t, "rule=LLRR&n=1e18"), viewtest.Moment(t, "n=0")
	paint.Task = &facts.PaintTask{Cells: []ant.Cell{{Colour: 1}}}
	p := &viewtest.Script{View: subject, ArrivesEarly: func(int) bool { return true }}
	if replies := p.Serve(slow, viewtest.Moment(t, "n=500")); replies[0] != nil || replies[1].Found.Answer != "62" {
		t.Errorf("the slow request gets %+v, and the newer one %+v", replies[0], replies[1])
	}
	p = &viewtest.Script{View: subject, ArrivesEarly: func(int) bool { return true }}
	if replies := p.Serve(viewtest.Moment(t, "rule=LLRR&n=3e7"), paint); replies[0].Found.Short || replies[1].Result.(*facts.StartResult).Start.Cells == "" {
		t.Errorf("the slow request gets %+v, and the task %+v", replies[0], replies[1])
	}
}
