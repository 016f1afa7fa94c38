package solve

import (
	"testing"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
)

// The real budgets take too long to spend, so the job is given what is left of them.
func TestASpentBudgetCanBeRenewed(t *testing.T) {
	for why, spend := range map[string]func(*job){
		"": func(j *job) { j.spent = budgetTime },
		", which fill 4 MiB": func(j *job) {
			j.memory = 4 << 20
			j.run.SetBudget(ant.Budget{Steps: endless, Bytes: j.memory})
		},
	} {
		request := viewtest.Moment(t, "rule=LRRRRRLLR&n=1e18")
		s := &solver{Work: undisturbed{}}
		if err := s.selectJob(&request); err != nil {
			t.Fatal(err)
		}
		spend(s.job)
		reply, err := s.Answer(&request, nil)
		if err != nil {
			t.Fatal(err)
		}
		short := viewtest.Worded(nil, request, reply)
		viewtest.Says{"answer": "Not known", "doubt": "steps" + why + "."}.Check(t, short)

		further := request
		further.State.T = bigint.Plus(short.Found.Step, 1000)
		further.BudgetID++
		if r, err := s.Answer(&further, nil); err != nil || r.Found.Answer == "" {
			t.Errorf("after %q a new lease gives no answer (%v)", short.Text("doubt"), err)
		}
	}
}

func TestGoOnAlwaysGainsAStep(t *testing.T) {
	request := viewtest.Moment(t, "rule=LRRRRRLLR&n=1e18")
	request.OnPhone, request.Quiet = true, true // looking ahead would gain a step by itself
	s := &solver{Work: undisturbed{}}
	if err := s.selectJob(&request); err != nil || s.memory != 64<<20 {
		t.Fatalf("a phone's job gets %d MiB (%v)", s.memory>>20, err)
	}
	// Less than the job holds already, so the first doublings gain nothing.
	s.memory, s.limits.most = 1<<10, 8<<20
	for presses, reached := 0, s.run.Reached(); ; presses++ {
		request.BudgetID++
		if err := s.selectJob(&request); err != nil {
			t.Fatal(err)
		}
		if presses == 0 {
			s.spent = budgetTime // as if a proof had taken all the time
		}
		reply, err := s.Answer(&request, nil)
		if err != nil || reply.Found.Step.Int64() <= reached {
			t.Fatalf("press %d gains no step after %d (%v)", presses, reached, err)
		}
		reached = reply.Found.Step.Int64()
		if r := viewtest.Worded(nil, request, reply); !r.OffersMore() {
			viewtest.Says{"doubt": "which fill 8 MiB"}.Check(t, r)
			return
		}
	}
}

type undisturbed struct{}

func (undisturbed) Newer() *view.Request     { return nil }
func (undisturbed) Report(func() view.Reply) {}
func (undisturbed) Reserve(int64)            {}
