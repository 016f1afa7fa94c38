package link

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
)

// AllAnts lists a start's ants: its Ants, or else the usual one.
func (s Start) AllAnts() []ant.Ant {
	ants, _ := parseAnts(s.Ants) // a state's ants have been checked
	return ant.Start{Ants: ants, Heading: s.Heading, State: s.State}.AllAnts()
}

// AntCount is the length of AllAnts.
func (s Start) AntCount() int { return strings.Count(s.Ants, ";") + 1 }

// WithAnts is the start with other ants, of which there is at least one. A single one on (0,0) becomes the usual ant.
func (s Start) WithAnts(ants []ant.Ant) Start {
	s.Ants, s.Heading, s.State = "", ant.North, 0
	if first := ants[0]; len(ants) == 1 && first.X == 0 && first.Y == 0 {
		s.Heading, s.State = first.Heading, first.State
		return s
	}
	texts := make([]string, len(ants))
	for i, a := range ants {
		texts[i] = a.String()
	}
	s.Ants = strings.Join(texts, ";")
	return s
}

func parseAnts(text string) (ants []ant.Ant, err error) {
	for one := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' }) {
		a, err := ant.ParseAnt(one)
		if err != nil {
			return nil, err
		}
		if ants = append(ants, a); len(ants) > ant.MaxSplit {
			return nil, errors.New("there are more ants than any rule may have")
		}
	}
	return ants, nil
}

// withColony reads ants and meet.
func (s Start) withColony(texts map[string]string) (_ Start, err error) {
	if text, given := texts["ants"]; given {
		ants, err := parseAnts(text)
		switch {
		case err != nil:
			return s, fmt.Errorf("the link's ants are damaged: %w", err)
		case ants == nil:
			return s, errors.New("the link's ants are missing: write them as in ants=0,0,N;2,0,N")
		case s.Heading != ant.North || s.State != 0:
			return s, errors.New("the link has ants, and also a heading or a state, which are for the usual ant: leave those out")
		}
		s = s.WithAnts(ants)
	}
	if text, given := texts["meet"]; given {
		if s.Meet, err = ant.ParseMeeting(text); err != nil {
			return s, fmt.Errorf("in the link's meet, %w", err)
		}
	}
	return s, nil
}

// readWrap refuses a grid that would leave out an ant or a cell. No text stands for the endless grid.
func readWrap(s *State, text string) (err error) {
	s.Start.Wrap = ant.Wrap{}
	if strings.TrimSpace(text) == "" {
		return nil
	}
	s.Start.Wrap, err = ant.ParseWrap(text)
	rule, _ := ant.ParseRule(s.Rule) // a state's rule and cells have been checked
	start, _ := s.Start.Unpack()
	return cmp.Or(err, start.Check(rule))
}

func readWatch(s *State, text string) error {
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 || number > ant.MaxSplit {
		return fmt.Errorf("the link's watch=%.20q is not the number of an ant, so the camera is on the first", text)
	}
	s.Watch = number - 1
	return nil
}

func writeWatch(s State) string { return when(s.Watch > 0, strconv.Itoa(s.Watch+1)) }
