package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly"
)

// readWorld gives the rule and the start that the flags describe.
func readWorld(line commandLine, c console) (rule ant.Rule, start ant.Start, err error) {
	if rule, err = readRule(line, c); err != nil {
		return rule, start, err
	}
	var file golly.File
	if line.has("starts") || line.has("pick") {
		if file.Start, err = pickStart(line, rule); err != nil {
			return rule, start, err
		}
	}
	if path := line.flags["start"]; line.has("start") {
		if file, err = readStart(path); err != nil {
			return rule, start, err
		}
		c.note(path + ": read " + file.Summary())
		if file.Note != "" {
			c.note(path + ": " + file.Note)
		}
	}
	switch {
	case file.Rule == nil || *file.Rule == rule:
	case !line.has("rule"):
		rule = *file.Rule
	case file.Rule.Lattice() != rule.Lattice():
		return rule, start, fmt.Errorf("--rule is for %s, and the file's own rule, %s, for %s: "+
			"leave out --rule, or give one for %[3]s", rule.Lattice(), file.Rule, file.Rule.Lattice())
	default:
		c.note(fmt.Sprintf("--rule replaces the file's own rule, %s", file.Rule))
		states := []*uint8{&file.Start.State}
		for i := range file.Start.Ants {
			states = append(states, &file.Start.Ants[i].State)
		}
		for _, state := range states {
			if int(*state) >= rule.States() {
				c.note(fmt.Sprintf("that rule has no state %d, so the ant starts in state 0", *state))
				*state = 0
			}
		}
	}
	if file.Rule != nil && file.Start.Meet == 0 {
		file.Start.Meet = ant.Vanish // for any ants that the flags add
	}
	if err := readAnts(line, &file.Start); err != nil {
		return rule, start, err
	}
	return rule, file.Start, colourMarks(line, rule, file)
}

func readRule(line commandLine, c console) (ant.Rule, error) {
	text := "RL"
	if line.has("rule") {
		text = line.flags["rule"]
	}
	rule, err := golly.ParseRule(text)
	if err == nil && mayMislead(text, rule) {
		c.note(fmt.Sprintf("--rule is read as the one rule %s", rule))
	}
	return rule, cmp.Or(err, ant.CheckTyped(text))
}

// mayMislead reports whether letters were typed in groups, which may be meant as several rules.
func mayMislead(text string, rule ant.Rule) bool {
	text = text[strings.LastIndex(text, ":")+1:]
	groups := len(strings.Fields(strings.ReplaceAll(text, ",", " ")))
	return rule.Letters() && groups > 1 && groups < rule.Colours()
}

func colourMarks(line commandLine, rule ant.Rule, file golly.File) error {
	switch colour, err := line.count("colour", 1); {
	case err != nil || !line.has("colour"):
		return err
	case !file.Marks:
		return errors.New("--colour needs a file that has no ant and only marks its cells, as with #: give such a file with --start, or leave out --colour")
	case colour == 0 || colour >= int64(rule.Colours()):
		return fmt.Errorf("--colour %d is out of range: the rule %s has colours 1 to %d, and 0 is blank", colour, rule, rule.Colours()-1)
	default:
		for i := range file.Start.Cells {
			file.Start.Cells[i].Colour = uint8(colour)
		}
		return nil
	}
}

func readStart(path string) (golly.File, error) {
	f, err := os.Open(path)
	if err != nil {
		return golly.File{}, fmt.Errorf("--start: %w", err)
	}
	data, err := io.ReadAll(io.LimitReader(f, golly.MaxBytes+1))
	if err := errors.Join(err, f.Close()); err != nil {
		return golly.File{}, fmt.Errorf("--start: %w", err)
	}
	file, err := golly.Read(data)
	if err != nil {
		return golly.File{}, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}
