package solve

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

func TestTheAntsFacts(t *testing.T) {
	for _, c := range []struct {
		link, answer string
		says
	}{
		{"n=0", "0", says{"why": "No pattern yet. From step 9,977 the ant repeats 104 steps", "sum": "", "ant-summary": "facing north"}},
		{"n=1e18&t=1", "1", says{"answer-label": "Black cells at step 1", "description": "Step 1: 1 black cell. The ant is at x 1, y 0, facing east."}},
		{"n=1e18", "115384615384614952", says{"answer": "115,384,615,384,614,952", "proof": "highway is proven", "why": "adding 12 black cells", "doubt": ""}},
		{"n=104e9997+11000&camera=whole&period=1", "12" + strings.Repeat("0", 9994) + "834", says{"answer": "(9,999 digits)"}},
		{"rule=RR&n=1e18", "0", says{"proof": "trapped", "why": "leaving the count as it was"}},
		{"rule=NN&n=1e18", "1000000000000000000", says{"why": "repeats 1 step, each time adding 1 black cell."}},
		{"rule=LLRR&n=1e5", "1221", says{"answer-label": "Coloured cells", "proof": "every step was simulated", "why": "No repeat found in", "sum": ""}},
		{"n=1e18&cells=1eJxawH-en4kJEAAA..8HgAGS", "115384615384614937", says{"why": "From step 61,703"}},
	} {
		t.Run(c.link, func(t *testing.T) {
			r := answers(t, moment(t, c.link))[0]
			if r.Facts.Answer != c.answer || r.Facts.Short || r.Frame.Trail == nil || r.Facts.Map == nil {
				t.Errorf("the answer is %.40s, want %.40s with a picture and a map", r.Facts.Answer, c.answer)
			}
			c.check(t, r)
		})
	}
}

func TestTheSumMakesTheCount(t *testing.T) {
	for _, fragment := range []string{"n=9977", "n=10080", "n=10081", "n=11000", "n=1e18", "n=2^64", "rule=LLR&n=1e9", "rule=RR&n=13"} {
		request := moment(t, fragment)
		r := answers(t, request)[0]
		if sum := text(r, "sum"); parse(t, sum).String() != r.Facts.Answer {
			t.Errorf("%s: %s is not %s", fragment, sum, r.Facts.Answer)
		}
		// Its first term is a count that anyone can check by simulation.
		_, after, _ := strings.Cut(text(r, "why"), "After ")
		step, _, _ := strings.Cut(after, " step")
		base, _, _ := strings.Cut(text(r, "sum"), " + ")
		request.State = request.State.WithN(parse(t, step))
		if got := text(answers(t, request)[0], "answer"); got != base {
			t.Errorf("%s: the count at step %s is %s, and the sum starts with %s", fragment, step, got, base)
		}
	}
}

func TestTheTableAroundAStep(t *testing.T) {
	replies := answers(t, moment(t, "n=9978"), moment(t, "n=0"))
	if got, want := rows(replies[0], "step-rows"), []string{"9,976 716 −1", "9,977 715 −1 0", "*9,978 714 −1 1", "9,979 715 +1 2"}; len(got) != 11 || !slices.Equal(got[3:7], want) {
		t.Errorf("the rows are %q, want %q in their middle", got, want)
	}
	if got, want := rows(replies[1], "step-rows"), []string{"*0 0", "1 1 +1", "2 2 +1", "3 3 +1", "4 4 +1", "5 3 −1"}; !slices.Equal(got, want) {
		t.Errorf("the rows are %q, want %q", got, want)
	}
}

func TestFoldsLeaveThePictureAlone(t *testing.T) {
	for _, fragment := range []string{"n=500", "n=11000", "n=1e18", "rule=LLRR&n=1e5"} {
		open := moment(t, fragment)
		shut := open
		shut.Folds = message.Folds{}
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
		request := moment(t, fragment)
		obstacle := answers(t, request)[0].Facts.Obstacle
		request.State = request.State.WithN(big.NewInt(1e18))
		request.State.Start = link.Pack(ant.Start{Cells: []ant.Cell{{X: obstacle.X, Y: obstacle.Y, Colour: 1}}})
		if repeat := answers(t, request)[0].Facts.Repeat; repeat.Onset <= obstacle.Step {
			t.Errorf("%s: with the obstacle %+v the highway starts at step %d", fragment, obstacle, repeat.Onset)
		}
	}
}

// checkShort wants no answer, and a picture that is labelled with the step it shows.
func checkShort(t *testing.T, r *message.Reply, why string) {
	t.Helper()
	if r.Facts.Answer != "" || !r.Facts.Short || r.Frame == nil || !offersMore(r) {
		t.Errorf("short of its step, the reply is %+v with the answer %q", r, r.Facts.Answer)
	}
	step := display.Name(r.Facts.Step)
	says{"answer": "Not known", "doubt": "No repeat found in " + step + " steps" + why + ".", "badge": "Showing step " + step, "why": "It is not step 10^18.", "proof": ""}.check(t, r)
	if table := rows(r, "step-rows"); len(table) != 6 || !strings.HasPrefix(table[5], "*") {
		t.Errorf("the table goes past the step shown: %q", table)
	}
}

func TestStopShowsHowFarTheSearchGot(t *testing.T) {
	far, goOn := moment(t, "rule=LLRR&n=1e18"), moment(t, "rule=LLRR&n=1e18")
	goOn.Lease++
	p := &script{t: t}
	p.pushy = func(id int) bool { return id == 1 && len(p.progress) > 0 || id == 4 }
	replies := p.serve(far, stopped(far), stopped(moment(t, "rule=LLRR&n=1e18&t=1e5")), goOn, stopped(goOn))

	first := p.progress[0]
	if first.Facts.Answer != "" || first.Frame == nil || first.Share <= 0 || first.Share > 1 || !strings.HasSuffix(first.Status, " s left") {
		t.Errorf("progress is told as %+v", first)
	}
	checkShort(t, replies[1], "")
	if got := replies[2].Facts.Answer; got != "1221" {
		t.Errorf("after Stop an earlier step has the answer %q, want 1221", got)
	}
	if checkShort(t, replies[4], ""); replies[4].Facts.Step.Cmp(replies[1].Facts.Step) < 0 {
		t.Errorf("going on from step %v gets to %v", replies[1].Facts.Step, replies[4].Facts.Step)
	}
}

// The real budgets take too long to spend, so the job is given what is left of them.
func TestASpentBudgetCanBeRenewed(t *testing.T) {
	for why, spend := range map[string]func(*antJob){
		"": func(j *antJob) { j.spent = leaseTime },
		", which fill 4 MiB": func(j *antJob) {
			j.memory = 4 << 20
			j.run.SetBudget(ant.Budget{Steps: endless, Bytes: j.memory})
		},
	} {
		request := moment(t, "rule=LRRRRRLLR&n=1e18")
		s := &server{port: &script{t: t}, request: &request}
		j, err := s.antJob()
		if err != nil {
			t.Fatal(err)
		}
		spend(j)
		short, err := s.answer(&request)
		if err != nil {
			t.Fatal(err)
		}
		checkShort(t, &short, why)

		further := request
		further.State.T = plus(short.Facts.Step, 1000)
		further.Lease++
		if r, err := s.answer(&further); err != nil || r.Facts.Answer == "" {
			t.Errorf("after %q a new lease gives no answer (%v)", text(&short, "doubt"), err)
		}
	}
}
