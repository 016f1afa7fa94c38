package survey

import (
	"context"
	"fmt"
	"iter"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/survey/internal/flat"
)

// A Classifier classifies the starts of one [Starts], one at a time. It keeps its
// memory from each to the next, so that a start costs little more than its steps.
type Classifier struct {
	starts        Starts
	field         *flat.Field // nil if the rule is too large for one
	places, cells []ant.Cell
}

// NewClassifier takes about a megabyte.
func NewClassifier(s Starts) *Classifier {
	return &Classifier{starts: s, field: flat.New(s.rule), places: s.places()}
}

// Classify plays start n, from 0 to the last of the whole Starts, until it is proven to settle or the budget is spent.
func (c *Classifier) Classify(n int64, budget ant.Budget) (Result, error) {
	return c.classify(context.Background(), &pool{budget: budget.WithDefaults(), workers: 1}, n)
}

// classify looks for an early highway itself, and otherwise leaves the start to the pool.
func (c *Classifier) classify(ctx context.Context, p *pool, n int64) (Result, error) {
	c.cells = c.starts.colour(c.places, n, c.cells[:0])
	start := ant.Start{Cells: c.cells}
	if c.field != nil {
		// A run looks for a highway less often than the field. Near the budget it must decide, so that one ant has one answer.
		if h, proven := c.field.Highway(start, max(p.budget.Steps-2048, 0)/8); proven {
			return Result{Rule: c.starts.rule, Start: n, Basis: ant.Highway, Onset: h.Onset, Period: h.Period, DX: h.DX, DY: h.DY}, nil
		}
	}
	r, err := p.classify(ctx, c.starts.rule, start)
	r.Start = n
	return r, err
}

// A batch of starts is sized to take about batchTime. Handing each start over by itself would cost
// a good part of a quick one's time, and a long batch of slow ones would leave cores idle.
const (
	batchTime    = 5 * time.Millisecond
	largestBatch = 256
	batchesAhead = 32 // for each core
)

// RunStarts is [Run] for starts. It gives the results in order, some at a time, and ends with the first error.
func RunStarts(s Starts, budget ant.Budget) iter.Seq2[[]Result, error] {
	return func(yield func([]Result, error) bool) {
		var size atomic.Int64
		size.Store(1)
		batches := func(yield func(Starts) bool) {
			for rest := s; rest.Size() > 0; {
				batch := rest
				rest = rest.Skip(size.Load())
				if batch.count = min(rest.first, s.count); !yield(batch) {
					return
				}
			}
		}
		p := newPool(budget)
		newWorker := func(ctx context.Context) func(Starts) ([]Result, error) {
			c := NewClassifier(s)
			return func(batch Starts) ([]Result, error) {
				began := time.Now()
				results, err := c.classifyBatch(ctx, p, batch)
				size.Store(min(int64(batchTime)*batch.Size()/int64(time.Since(began)+1)+1, largestBatch))
				return results, err
			}
		}
		for results, err := range inOrder(batches, batchesAhead*runtime.GOMAXPROCS(0), newWorker) {
			if !yield(results, err) || err != nil {
				return
			}
		}
	}
}

// classifyBatch gives the results that come before an error too.
func (c *Classifier) classifyBatch(ctx context.Context, p *pool, batch Starts) ([]Result, error) {
	results := make([]Result, 0, batch.Size())
	for n := batch.first; n < batch.count && ctx.Err() == nil; n += batch.stride {
		r, err := c.classify(ctx, p, n)
		if err != nil {
			return results, fmt.Errorf("start %d: %w", n, err)
		}
		results = append(results, r)
	}
	return results, nil
}
