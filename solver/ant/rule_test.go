package ant

import (
	"strings"
	"testing"
)

var spellings = map[string]string{
	"RL":                             "RL",
	" r, l ":                         "RL",
	"l c\tn U":                       "LNNU",
	"R":                              "R",
	"{{{1,2,0},{0,8,0}}}":            "{{{1,2,0},{0,8,0}}}",
	"{ {{1, 1, 0},\r\n {0, 4, 0}} }": "{{{1,1,0},{0,4,0}}}",
	`{{{0,'S',1},{1,"w",1}},{{1,E,0},{1,‘N’,0}}}`: "{{{0,'S',1},{1,'W',1}},{{1,'E',0},{1,'N',0}}}",
}

var refusedRules = map[string]string{
	"":                              "empty",
	" , ":                           "empty",
	"12":                            "conflicting ways",
	"RLX":                           `"X", which is not a turn`,
	"L2R":                           `"2", which is not a turn`,
	strings.Repeat("R", 256):        "limit is 255 colours",
	strings.Repeat("R", 20_001):     "limit is 20,000",
	"{{{1,10,0},{0,8,0}}}":          "state 0 on colour 0 splits the ant",
	"{{{1,'NE',0},{0,'S',0}}}":      "splits the ant",
	"{{{1,2,0},{0,0,0}}}":           "state 0 on colour 1 kills the ant",
	"{{{1,'',0},{0,'S',0}}}":        "kills the ant",
	"{{{1,16,0},{0,8,0}}}":          `"16", which is not a move`,
	"{{{1,2,0},{0,'S',0}}}":         "mixes turns with absolute moves",
	"{{{2,2,0},{0,8,0}}}":           "its colours are 0 to 1",
	"{{{-1,2,0},{0,8,0}}}":          `colour "-1"`,
	"{{{1,2,1},{0,8,0}}}":           "its states are 0 to 0",
	"{{{1,2,0},{0,8,0}},{{0,2,0}}}": "unequal length",
	"{{{1,2,0},{0,8,0}}":            `needs "}" at its end`,
	"{{{1,2},{0,8,0}}}":             `needs ","`,
	"{{{1,,0}}}":                    "needs a colour, a move or a state",
	"{{1,2,0},{0,8,0}}":             `needs "{"`,
	"{{{0,2,0}}}}":                  "needs nothing more",
	"{}":                            `needs "{"`,
	"{" + strings.Repeat("{{0,2,0}},", 64) + "{{0,2,0}}}": "65 states: the limit is 64",
	"{{" + strings.Repeat("{0,2,0},", 255) + "{0,2,0}}}":  "256 colours: the limit is 255",
}

func TestParseRule(t *testing.T) {
	for text, want := range spellings {
		if got := mustRule(t, text).String(); got != want {
			t.Errorf("%q reads as %s, want %s", text, got, want)
		}
	}
	for text, want := range refusedRules {
		if _, err := ParseRule(text); err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 300 {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestStep(t *testing.T) {
	for _, c := range []struct {
		rule                    string
		colour, state, recolour uint8
		heading                 Heading
	}{
		{"RLNU", 0, 0, 1, North}, {"RLNU", 1, 0, 2, South}, {"RLNU", 2, 0, 3, West}, {"RLNU", 3, 0, 0, East},
		{"{{{1,8,1},{0,4,0}},{{0,1,0},{0,1,0}}}", 0, 1, 1, South},
		{"{{{1,'E',0},{0,'N',0}}}", 1, 0, 0, North},
	} {
		state, colour, heading := mustRule(t, c.rule).Step(0, c.colour, West)
		if state != c.state || colour != c.recolour || heading != c.heading {
			t.Errorf("%+v, facing west: got %d %d %v", c, state, colour, heading)
		}
	}
}

func FuzzParseRule(f *testing.F) {
	for _, seeds := range []map[string]string{spellings, refusedRules} {
		for text := range seeds {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		rule, err := ParseRule(text)
		if err != nil {
			return
		}
		if again, err := ParseRule(rule.String()); again != rule {
			t.Fatalf("%q is written %v, which reads as %v, %v", text, rule, again, err)
		}
		for state := range rule.States() {
			for colour := range rule.Colours() {
				if s, c, h := rule.Step(uint8(state), uint8(colour), West); int(s) >= rule.States() || int(c) >= rule.Colours() || h > West {
					t.Fatalf("%v steps to %d %d %d", rule, s, c, h)
				}
			}
		}
	})
}
