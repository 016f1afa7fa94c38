package survey

import (
	"context"
	"iter"
	"runtime"
	"sync"

	"github.com/farstep-explorer/farstep/solver/ant"
)

// lead is how many rules may be done while an earlier one is not.
const lead = 1 << 12

// Run classifies rules on every core, and gives the results in the rules' order
// as soon as they are known. The steps of the budget are for each rule, and its
// bytes for all together. A rule that needs more than its share runs alone.
//
// The rules are read on another goroutine. An error among them is passed on in its place.
func Run(rules iter.Seq2[ant.Rule, error], budget ant.Budget) iter.Seq2[Result, error] {
	type input struct {
		rule ant.Rule
		err  error
	}
	inputs := func(yield func(input) bool) {
		rules(func(rule ant.Rule, err error) bool { return yield(input{rule, err}) })
	}
	p := newPool(budget)
	return inOrder(inputs, lead, func(ctx context.Context) func(input) (Result, error) {
		return func(in input) (Result, error) {
			if in.err != nil {
				return Result{Rule: in.rule}, in.err
			}
			return p.classify(ctx, in.rule, ant.Start{})
		}
	})
}

// A pool shares one memory budget among its workers.
type pool struct {
	budget  ant.Budget
	workers int
	memory  sync.RWMutex // held for reading with a share of it, and for writing with all
}

func newPool(budget ant.Budget) *pool {
	return &pool{budget: budget.WithDefaults(), workers: runtime.GOMAXPROCS(0)}
}

// classify plays a rule again with the whole memory if its share has stopped it.
func (p *pool) classify(ctx context.Context, rule ant.Rule, start ant.Start) (Result, error) {
	p.memory.RLock()
	r, run, err := classify(ctx, rule, start, ant.Budget{Steps: p.budget.Steps, Bytes: p.budget.Bytes / int64(p.workers)})
	p.memory.RUnlock()
	if p.workers == 1 || err == nil && (r.Basis != ant.Simulated || !run.OutOfMemory()) {
		return r, err
	}
	p.memory.Lock()
	defer p.memory.Unlock()
	r, _, err = classify(ctx, rule, start, p.budget)
	return r, err
}
