package golly

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func describe(f File) string {
	return fmt.Sprintf("%v %v%d %v", f.Rule, f.Start.Heading, f.Start.State, f.Start.Cells)
}

const classic = "x = 1, y = 1, rule = Langtons-Ant\n"

func named(rule string) string { return "x = 1, y = 1, rule = " + rule + "\n" }

var goodFiles = map[string]string{
	classic + "E!":                              "RL W0 []",
	classic + "A$2.H2$.A!":                      "RL S0 [{-2 -1 1} {0 0 1} {-1 2 1}]",
	named("langtons-ant") + "oB!":               "RL N0 [{-1 0 1}]",
	named("LangtonsAnt_LLRR") + "CM!":           "LLRR E0 [{-1 0 3} {0 0 2}]",
	named("LangtonsAnt_LLRRRL") + "pA!":         "LLRRRL W0 [{0 0 4}]",
	named("Turmite_120080") + "B!":              "{{{1,2,0},{0,8,0}}} N0 []",
	named("Turmite_111041121080") + "O!":        "{{{1,1,1},{0,4,1}},{{1,2,1},{0,8,0}}} E1 [{0 0 1}]",
	named("AbsoluteTurmite_1N10E01S00W1") + "E": "{{{1,'N',1},{0,'E',0}},{{1,'S',0},{0,'W',1}}} N1 [{0 0 1}]",
	named("B3/S23") + "bo$2bo$3o!":              "<nil> N0 [{0 -1 1} {1 0 1} {-1 1 1} {0 1 1} {1 1 1}]",
	"x=2,y=2\n2o$2o!":                           "<nil> N0 [{-1 -1 1} {0 -1 1} {-1 0 1} {0 0 1}]",
	"3$5bo":                                     "<nil> N0 [{0 0 1}]",
	classic + "A!":                              "<nil> N0 [{0 0 1}]",
	"x = 0, y = 0, rule = B3/S23\n!":            "<nil> N0 []",
	classic + "B999999.A!":                      "RL N0 [{1000000 0 1}]",
}

var badFiles = map[string]string{
	"":                                     "no pattern",
	"#C only this\n":                       "no pattern",
	"x = one, y = 1\no!":                   `line 1: "x = one, y = 1" is not a header`,
	"#C\r\n\r\n" + classic + "B$\nA?!":     "line 5: '?' is not part",
	classic + "1000000000000A!":            "line 2: a run count is too large",
	classic + "B0A!":                       "a run count is 0",
	classic + "B3!":                        "line 2: the pattern ends in the middle of a run",
	classic + "Bp.!":                       "follows a prefix",
	classic + "B1000000.A!":                "line 2: the cell at (1000001, 0) from this ant is too far",
	classic + "B2000000$2000000$A":         "2,000,001 cells each way",
	classic + "B1000001A!":                 "the limit is 1,000,000",
	classic + "B$\nC!":                     "line 3: here is a second ant",
	classic + "2B!":                        "several ants",
	classic + "J!":                         "has states 0 to 9",
	named("Langtons-Ant:T9,9") + "B!":      "bounded grid",
	named("LangtonsAnt_LLRR") + "AB!":      "no ant",
	named("LangtonsAnt_LXR") + "B!":        `line 1: "LangtonsAnt_LXR"`,
	named("TriTurmite_120010") + "A!":      "triangles",
	named("HexTurmite_120010") + "A!":      "hexagons",
	named("Turmite_1a0080") + "B!":         "splits the ant",
	named("Turmite_12008") + "B!":          "does not fit",
	named("Turmite_121080120") + "B!":      "does not fit",
	named("Turmite_121081") + "B!":         "does not fit",
	named("Turmite_1N00S0") + "B!":         `has "1N0"`,
	named("AbsoluteTurmite_120080") + "B!": `has "120"`,
	named("WireWorld") + "C!":              `the rule "WireWorld" is not an ant's`,
	"E!":                                   "no header names a rule",
}

func TestRead(t *testing.T) {
	for text, want := range goodFiles {
		if file, err := Read([]byte(text)); err != nil || describe(file) != want {
			t.Errorf("%q: got %s, %v; want %s", text, describe(file), err, want)
		}
	}
	for text, want := range badFiles {
		if _, err := Read([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
	if _, err := Read(make([]byte, MaxBytes+1)); err == nil || !strings.Contains(err.Error(), "16 MiB") {
		t.Errorf("a file past the limit gave %v", err)
	}
}

func TestLayoutChangesNothing(t *testing.T) {
	head, cells := named("LangtonsAnt_LLRRRL"), "12A.C2$3.pA$B"
	want, err := Read([]byte(head + cells + "!\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		head + cells,
		"\uFEFF" + head + cells + "!",
		strings.ReplaceAll("#C x\n"+head+cells+"!\n", "\n", "\r\n"),
		strings.ReplaceAll("#C x\n"+head+cells+"!\n", "\n", "\r"),
		"#CXRLE Pos=-5,7 Gen=9\n\n  " + head + "\n#C Hello!\n" + cells + "! A note = 3\nand more",
		head + strings.Join(strings.Split(cells, ""), " \n"),
	} {
		if got, err := Read([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %s, %v; want %s", text, describe(got), err, describe(want))
		}
	}
}

// FuzzRead holds that whatever opens can be saved, and opens again as the same.
func FuzzRead(f *testing.F) {
	for _, files := range []map[string]string{goodFiles, badFiles} {
		for text := range files {
			f.Add([]byte(text))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Read(data)
		if err != nil {
			return
		}
		if file.Rule == nil {
			file.Rule = new(parse(t, "RL"))
		}
		saved, _, err := WriteStart(*file.Rule, file.Start)
		if back := reopen(t, saved, err); !reflect.DeepEqual(back.Start, file.Start) || !sameSteps(*back.Rule, *file.Rule) {
			t.Errorf("%s reopens as %s", describe(file), describe(back))
		}
	})
}
