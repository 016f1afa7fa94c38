package main

import (
	"fmt"
	"io"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/number"
)

const (
	maxRows = 10_000_000
	// maxInput is far above the longest N, and keeps an endless input from being read.
	maxInput = 1 << 20
)

// A span is the values of n, or the turns, that are asked about.
type span struct {
	lo, hi  *big.Int
	rows    int64
	isRange bool // A..B is printed as rows even where A is B
}

// readSubject gives the text of N, which "-" takes from standard input.
func readSubject(line commandLine, in io.Reader) (string, error) {
	if line.subject != "-" {
		return line.subject, nil
	}
	data, err := io.ReadAll(io.LimitReader(in, maxInput+1))
	if err != nil {
		return "", fmt.Errorf("cannot read N: %w", err)
	}
	if len(data) > maxInput {
		return "", fmt.Errorf("standard input has over %d MiB: the limit for N is 20,000 characters", maxInput>>20)
	}
	return string(data), nil
}

func parseSpan(text string) (span, error) {
	lo, hi, err := number.ParseRange(text)
	if err != nil {
		return span{}, err
	}
	rows := bigint.Plus(bigint.Sub(hi, lo), 1)
	if rows.Cmp(big.NewInt(maxRows)) > 0 {
		return span{}, fmt.Errorf("the range has %s rows: the limit is %s", number.Brief(rows), number.GroupInt(maxRows))
	}
	return span{lo, hi, rows.Int64(), strings.Contains(text, "..")}, nil
}

// written shows that so many rows are out. Rows that go to a terminal are their own progress.
func (s span) written(c console, rows int64) {
	if s.isRange && !c.outIsTerminal {
		c.progress.show("Writing rows", float64(rows)/float64(s.rows))
	}
}
