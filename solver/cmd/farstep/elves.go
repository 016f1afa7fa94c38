package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/solver/number"
)

// A question is asked of each circle.
type question struct {
	name  string // of the answer
	rule  elves.Rule
	about string   // "turn" or "elf", if one is given
	which *big.Int // that turn or elf
}

func answerElves(ns span, line commandLine, c console) error {
	questions, err := readQuestions(line)
	if err != nil {
		return err
	}
	if err := questions[0].check(ns); err != nil {
		return err
	}
	var pace elves.Pace
	if !ns.isRange {
		pace = func(share float64) error {
			c.progress.show("Counting", share)
			return nil
		}
	}
	for n := range ns.all(c) {
		var row []field
		if ns.isRange {
			row = append(row, field{"n", n.String()})
		}
		for _, q := range questions {
			answer, err := q.ask(n, pace)
			if err != nil {
				// The input is checked, so what is left is work that would take too long.
				return noAnswer{err}
			}
			row = append(row, field{q.name, answer.String()})
		}
		if !ns.isRange {
			c.progress.clear()
		}
		if err := printFields(c.out, row, line.has("json"), !ns.isRange && len(row) > 1); err != nil {
			return err
		}
	}
	return nil
}

func readQuestions(line commandLine) ([]question, error) {
	switch {
	case line.has("turn") && line.has("elf"):
		return nil, errors.New("--turn and --elf are two questions: give one of them")
	case !line.has("rule") && (line.has("turn") || line.has("elf")):
		return nil, errors.New("--turn and --elf need a rule: add --rule left, --rule across or --rule with a number k")
	case !line.has("rule"):
		return []question{{name: "left", rule: elves.Left}, {name: "across", rule: elves.Across}}, nil
	}
	rule, err := elves.ParseRule(line.flags["rule"])
	if err != nil {
		return nil, err
	}
	q := question{name: "winner", rule: rule}
	if line.has("turn") {
		q.name, q.about = "elf", "turn"
	} else if line.has("elf") {
		q.name, q.about = "turn", "elf"
	}
	q.which, err = line.number(q.about)
	return []question{q}, err
}

// check refuses before the first row what a later row would.
func (q question) check(ns span) error {
	if ns.lo.Sign() == 0 {
		return errors.New("0 elves cannot play: use 1 or more")
	}
	if q.which != nil && (q.which.Sign() == 0 || q.which.Cmp(ns.lo) > 0) {
		return fmt.Errorf("%s %s is out of range: use 1 to %s", q.about, number.Brief(q.which), number.Brief(ns.lo))
	}
	if _, err := elves.New(ns.hi, q.rule, nil); err != nil {
		return noAnswer{err}
	}
	return nil
}

func (q question) ask(n *big.Int, pace elves.Pace) (*big.Int, error) {
	game, err := elves.New(n, q.rule, pace)
	switch {
	case err != nil:
		return nil, err
	case q.about == "turn":
		return game.Leaver(q.which)
	case q.about == "elf":
		return game.TurnOf(q.which)
	}
	return game.Winner()
}

type field struct{ name, digits string }

// printFields prints a JSON object, a named line for each field, or one row.
func printFields(out io.Writer, row []field, asJSON, named bool) error {
	if asJSON {
		object := map[string]string{}
		for _, f := range row {
			object[f.name] = f.digits
		}
		return json.NewEncoder(out).Encode(object)
	}
	words, between := make([]string, len(row)), "\t"
	for i, f := range row {
		if words[i] = f.digits; named {
			words[i], between = f.name+" "+f.digits, "\n"
		}
	}
	_, err := fmt.Fprintln(out, strings.Join(words, between))
	return err
}
