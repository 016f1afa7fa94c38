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

// A commandLine has a known puzzle, an N and only that puzzle's flags, unless
// it asks for help or the version.
type commandLine struct {
	puzzle, n string
	flags     map[string]string
}

var (
	switches   = []string{"json", "help", "version"}
	antFlags   = []string{"json", "rule", "start", "max-steps"}
	elvesFlags = []string{"json", "rule", "turn", "elf"}
)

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
		isSwitch := slices.Contains(switches, name)
		switch {
		case !isSwitch && !slices.Contains(antFlags, name) && !slices.Contains(elvesFlags, name):
			return line, fmt.Errorf("%.40q is not an option", args[i])
		case line.has(name):
			return line, fmt.Errorf("--%s is given twice", name)
		case isSwitch && hasValue:
			return line, fmt.Errorf("--%s takes no value", name)
		case !isSwitch && !hasValue:
			if i++; i == len(args) || strings.HasPrefix(args[i], "--") {
				return line, fmt.Errorf("--%s needs a value", name)
			}
			value = args[i]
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
	switch {
	case len(words) == 0:
		return errors.New(`name a puzzle, as in "farstep ant 1e18" or "farstep elves 3014387"`)
	case words[0] != "ant" && words[0] != "elves":
		return fmt.Errorf("%.40q is not a puzzle: use ant or elves", words[0])
	case len(words) == 1:
		return fmt.Errorf(`no N is given: write it as in "farstep %s 1000", or "-" to read it from standard input`, words[0])
	case len(words) > 2:
		return fmt.Errorf("%.40q follows N: give one N, in quotes if it has spaces", words[2])
	}
	l.puzzle, l.n = words[0], words[1]
	allowed := antFlags
	if l.puzzle == "elves" {
		allowed = elvesFlags
	}
	for _, name := range slices.Sorted(maps.Keys(l.flags)) {
		if !slices.Contains(allowed, name) {
			return fmt.Errorf("--%s is not an option of farstep %s", name, l.puzzle)
		}
	}
	return nil
}

func (l commandLine) has(flag string) bool {
	_, ok := l.flags[flag]
	return ok
}

// number gives nil for a flag that is absent.
func (l commandLine) number(flag string) (*big.Int, error) {
	if !l.has(flag) {
		return nil, nil
	}
	n, err := number.Parse(l.flags[flag])
	if err != nil {
		return nil, fmt.Errorf("--%s: %w", flag, err)
	}
	return n, nil
}
