package ant

import (
	"context"
	"math/big"
)

// Count returns the number of coloured cells after n steps of a rule, as
// [ParseRule] reads it, from a blank grid. Its budget is 10^9 steps and 2 GiB,
// past which the error wraps [ErrBudget]. A [Run] gives all the rest.
func Count(rule string, n *big.Int) (*big.Int, error) {
	return CountContext(context.Background(), rule, n)
}

// CountContext is Count, but it ends with the context's error once that is done.
func CountContext(ctx context.Context, rule string, n *big.Int) (*big.Int, error) {
	parsed, err := ParseRule(rule)
	if err != nil {
		return nil, err
	}
	run, err := NewRun(parsed, Start{}, Budget{})
	if err != nil {
		return nil, err
	}
	grid, err := run.AtContext(ctx, n)
	if err != nil {
		return nil, err
	}
	return grid.Count, nil
}
