package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/elves"
)

// A sheet has a row for each circle or each turn, and a column for each question.
type sheet struct {
	key     string // what the rows count
	rows    span
	columns []column
}

type column struct {
	name    string
	answers iter.Seq2[*big.Int, error]
}

func answerElves(line commandLine, c console) error {
	var done int64
	s, err := readSheet(line, c.in, func(share float64) error {
		if done == 0 {
			c.progress.show("Counting", share)
		}
		return nil
	})
	if err != nil {
		return err
	}
	var next []func() (*big.Int, error, bool)
	for _, column := range s.columns {
		pull, stop := iter.Pull2(column.answers)
		defer stop()
		next = append(next, pull)
	}
	for done < s.rows.rows {
		var row []field
		if s.rows.isRange {
			row = append(row, field{s.key, bigint.Plus(s.rows.lo, done).String()})
		}
		for i, column := range s.columns {
			answer, err, _ := next[i]()
			if errors.Is(err, elves.ErrTooLong) {
				return noAnswer{err}
			} else if err != nil {
				return err
			}
			row = append(row, field{column.name, answer.String()})
		}
		if done == 0 {
			c.progress.clear()
		}
		if err := printFields(c.out, row, line.has("json"), !s.rows.isRange && len(row) > 1); err != nil {
			return err
		}
		done++
		s.rows.written(c, done)
	}
	return nil
}

func readSheet(line commandLine, in io.Reader, pace elves.Pace) (sheet, error) {
	ns, err := readSpan(line.subject, in)
	if err != nil {
		return sheet{}, err
	}
	first, firstErr := line.number("first")
	elf, elfErr := line.number("elf")
	if err := cmp.Or(firstErr, elfErr); err != nil {
		return sheet{}, err
	}
	p := elves.Puzzle{First: first, Zero: line.has("zero"), Pace: pace}
	switch {
	case line.has("turn") && line.has("elf"):
		return sheet{}, errors.New("--turn and --elf are two questions: give one of them")
	case !line.has("rule") && (line.has("turn") || line.has("elf")):
		return sheet{}, errors.New("--turn and --elf need a rule: add --rule left, --rule across or --rule with a number k")
	case !line.has("rule"):
		across := p
		across.Rule = elves.Across
		return sheet{"n", ns, []column{{"left", p.Winners(ns.lo, ns.hi)}, {"across", across.Winners(ns.lo, ns.hi)}}}, nil
	}
	switch p.Rule, err = elves.ParseRule(line.flags["rule"]); {
	case err != nil:
		return sheet{}, err
	case elf != nil:
		return sheet{"n", ns, []column{{"turn", p.Turns(ns.lo, ns.hi, elf)}}}, nil
	case !line.has("turn"):
		return sheet{"n", ns, []column{{"winner", p.Winners(ns.lo, ns.hi)}}}, nil
	}
	switch turns, err := parseSpan(line.flags["turn"]); {
	case err != nil:
		return sheet{}, fmt.Errorf("--turn: %w", err)
	case turns.isRange && ns.isRange:
		return sheet{}, errors.New("--turn and N are both ranges: give one number for one of them")
	case turns.isRange:
		return sheet{"turn", turns, []column{{"elf", p.Order(ns.lo, turns.lo, turns.hi)}}}, nil
	default:
		return sheet{"n", ns, []column{{"elf", p.Leavers(ns.lo, ns.hi, turns.lo)}}}, nil
	}
}

type field struct{ name, text string }

// printFields prints a JSON object, a named line for each field, or one row.
func printFields(out io.Writer, row []field, asJSON, named bool) error {
	if asJSON {
		object := map[string]string{}
		for _, f := range row {
			object[f.name] = f.text
		}
		return json.NewEncoder(out).Encode(object)
	}
	words, between := make([]string, len(row)), "\t"
	for i, f := range row {
		if words[i] = f.text; named {
			words[i], between = f.name+" "+f.text, "\n"
		}
	}
	_, err := fmt.Fprintln(out, strings.Join(words, between))
	return err
}
