package main

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/solver/number"
)

// A commandLine has a known command, its subject and only that command's flags,
// unless it asks for help or the version.
type commandLine struct {
	run     func(commandLine, console) error
	subject string // N, or a family
	flags   map[string]string
}

// A command is one of the words that follow "farstep".
type command struct {
	run              func(commandLine, console) error
	subject, example string
	options          []string
}

var commands = map[string]command{
	"ant":    {answerAnt, "N", "1000", strings.Fields("json rule start starts pick max-steps heading colour ant meet wrap save size palette proof")},
	"elves":  {answerElves, "N", "1000", []string{"json", "rule", "turn", "elf", "first", "from", "zero"}},
	"survey": {answerSurvey, "FAMILY", "LR:6", []string{"json", "max-steps", "part", "skip", "starts", "rule"}},
}

var switches = []string{"json", "zero", "help", "version"}

func isOption(name string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(commands)), func(c command) bool { return slices.Contains(c.options, name) })
}

// parse takes flags in any position. The flag package does not, and it would
// call a negative N an unknown flag.
func parse(args []string) (commandLine, error) {
	line := commandLine{flags: map[string]string{}}
	var words []string
	for i := 0; i < len(args); i++ {
		if args[i] == "--" {
			words = append(words, args[i+1:]...)
			break
		}
		name, value, hasValue := strings.Cut(strings.TrimLeft(args[i], "-"), "=")
		if args[i] == "-h" || args[i] == "help" && i == 0 {
			name = "help"
		} else if !strings.HasPrefix(args[i], "-") || name == "" || name[0] < 'A' {
			words = append(words, args[i])
			continue
		}
		if name == "color" {
			name = "colour"
		}
		isSwitch := slices.Contains(switches, name)
		switch {
		case !isSwitch && !isOption(name):
			return line, fmt.Errorf("%.40q is not an option", args[i])
		case line.has(name) && name != "ant":
			return line, fmt.Errorf("--%s is given twice", name)
		case isSwitch && hasValue:
			return line, fmt.Errorf("--%s takes no value", name)
		case !isSwitch && !hasValue:
			if i++; i == len(args) || strings.HasPrefix(args[i], "--") {
				return line, fmt.Errorf("--%s needs a value", name)
			}
			value = args[i]
		}
		if line.has(name) { // a further ant
			value = line.flags[name] + ";" + value
		}
		line.flags[name] = value
	}
	if line.has("help") || line.has("version") {
		return line, nil
	}
	err := line.setWords(words)
	return line, err
}

func (l *commandLine) setWords(words []string) error {
	if len(words) == 0 {
		return errors.New(`name a puzzle, as in "farstep ant 1e18" or "farstep elves 3014387"`)
	}
	c, known := commands[words[0]]
	switch {
	case !known:
		return fmt.Errorf("%.40q is not a puzzle: use ant, elves or survey", words[0])
	case words[0] == "survey" && l.has("starts") && len(words) > 1:
		return fmt.Errorf("the family %.40q cannot be combined with --starts: give one of them. The rule for --starts goes after --rule", words[1])
	case words[0] == "survey" && l.has("starts"):
		words = append(words, "") // it has no subject
	case len(words) == 1:
		return fmt.Errorf(`no %s is given: write it as in "farstep %s %s", or "-" to read from standard input`, c.subject, words[0], c.example)
	case len(words) == 3 && words[0] == "elves" && refuseNAndK(words[1]+" "+words[2]) != nil:
		return refuseNAndK(words[1] + " " + words[2])
	case len(words) > 2:
		return fmt.Errorf("%.40q follows %s: give one %[2]s, in quotes if it has spaces", words[2], c.subject)
	}
	l.run, l.subject = c.run, words[1]
	for _, name := range slices.Sorted(maps.Keys(l.flags)) {
		if !slices.Contains(c.options, name) {
			return fmt.Errorf("--%s is not an option of farstep %s", name, words[0])
		}
	}
	return nil
}

func (l commandLine) has(flag string) bool {
	_, ok := l.flags[flag]
	return ok
}

// readFlag parses a flag into value, if it is given.
func readFlag[T any](line commandLine, flag string, parse func(string) (T, error), value *T) (err error) {
	if !line.has(flag) {
		return nil
	}
	if *value, err = parse(line.flags[flag]); err != nil {
		return fmt.Errorf("--%s: %w", flag, err)
	}
	return nil
}

// number gives nil for a flag that is absent.
func (l commandLine) number(flag string) (n *big.Int, err error) {
	err = readFlag(l, flag, number.Parse, &n)
	return n, err
}

// count is for a flag that takes a number up to 10^18.
func (l commandLine) count(flag string, absent int64) (int64, error) {
	switch n, err := l.number(flag); {
	case n == nil:
		return absent, err
	case n.Cmp(big.NewInt(1e18)) > 0:
		return 0, fmt.Errorf("--%s %s is too large: the limit is 10^18", flag, number.Brief(n))
	default:
		return n.Int64(), nil
	}
}
