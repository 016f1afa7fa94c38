package golly

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

func describe(f File) string {
	s := f.Start
	text := fmt.Sprintf("%v %v%d %v", f.Rule, s.Heading, s.State, s.Cells)
	if s.Ants != nil || s.Wrap.Wraps() {
		text += strings.TrimRight(fmt.Sprintf(" %v %v %v", s.Ants, s.Meet, s.Wrap), " ")
	}
	return text
}

const classic = "x = 1, y = 1, rule = Langtons-Ant\n"

func named(rule string) string { return "x = 1, y = 1, rule = " + rule + "\n" }

var goodFiles = map[string]string{
	classic + "BC!\r#C Farstep:\u00a0ants meet by turns 1\u00a02\r": "RL N0 [] [0,0,N 1,0,E] turns",
	classic + ".B$GA!":                               "RL N0 [{-1 1 1} {0 1 1}] [0,0,N -1,1,E] vanish",
	classic + "BC!" + meetingLine + "once 2 1":       "RL N0 [] [1,0,E 0,0,N] once",
	"x = 3, y = 2, rule = Langtons-Ant:T3,2\nC.A$B!": "RL N0 [{-1 0 1}] [0,0,E 0,-1,N] vanish 3x2",
	named("Langtons-Ant:t5") + "C!":                  "RL E0 [] []  5x5",
	named("Turmite_1a0080") + "B!":                   "{{{1,10,0},{0,8,0}}} N0 []",
	named("AbsoluteTurmite_1NE00S0") + "B!":          "{{{1,'NE',0},{0,'S',0}}} N0 []",
	named("HexTurmite_1_6_0_0_2_0") + "B!":           "hex:{{{1,6,0},{0,2,0}}} S0 []",
	classic + "E!":                                   "RL W0 []",
	classic + "A$2.H2$.A!":                           "RL S0 [{-2 -1 1} {0 0 1} {-1 2 1}]",
	named("langtons-ant") + "oB!":                    "RL N0 [{-1 0 1}]",
	named("LangtonsAnt_LLRR") + "CM!":                "LLRR E0 [{-1 0 3} {0 0 2}]",
	named("LangtonsAnt_LLRRRL") + "pA!":              "LLRRRL W0 [{0 0 4}]",
	named("Turmite_120080") + "B!":                   "{{{1,2,0},{0,8,0}}} N0 []",
	named("Turmite_111041121080") + "O!":             "{{{1,1,1},{0,4,1}},{{1,2,1},{0,8,0}}} E1 [{0 0 1}]",
	named("AbsoluteTurmite_1N10E01S00W1") + "E!":     "{{{1,'N',1},{0,'E',0}},{{1,'S',0},{0,'W',1}}} N1 [{0 0 1}]",
	named("B3/S23") + "bo$2bo$3o!":                   "<nil> N0 [{0 -1 1} {1 0 1} {-1 1 1} {0 1 1} {1 1 1}]",
	"x=2,y=2\n2o$2o!":                                "<nil> N0 [{-1 -1 1} {0 -1 1} {-1 0 1} {0 0 1}]",
	"3$5bo!":                                         "<nil> N0 [{0 0 1}]",
	classic + "A!":                                   "<nil> N0 [{0 0 1}]",
	"x = 0, y = 0, rule = B3/S23\n!":                 "<nil> N0 []",
	named("Turmite_100080") + "B!":                   "{{{1,0,0},{0,8,0}}} N0 []",
	named("Turmite_200080020") + "AB!":               "{{{2,0,0},{0,8,0},{0,2,0}}} N0 [{-1 0 1} {0 0 2}]",
	named("AbsoluteTurmite_1E11W11W010") + "B!":      "{{{1,'E',1},{1,'W',1}},{{1,'W',0},{1,0,0}}} N0 []",
	named("Turmite_120080180020") + "B!":             "{{{1,2,0},{0,8,0}},{{1,8,0},{0,2,0}}} N0 []",
	named("Turmite_120080180020") + "D!":             "{{{1,2,0},{0,8,0},{1,8,0},{0,2,0}}} N0 []",
	named("Langtons-Ant,") + "C!":                    "RL E0 []",
	"x = 1, y = 1,\no!":                              "<nil> N0 [{0 0 1}]",
	named("HexTurmite_1_4_0_0_2_0") + "AB$.A!":       "hex:R1L1 S0 [{-1 1 1} {0 1 1}]",
	named("TriTurmite_120010") + "CA!":               "tri:RL N0 [{2 -1 1}]",
	named("TriTurmite_120010") + "pA!":               "tri:RL N0 [{1 -1 1}]",
	named("WireWorld") + "C!":                        "<nil> N0 [{0 0 3}]",
	"E!":                                             "<nil> N0 [{0 0 5}]",
	"A.A!":                                           "<nil> N0 [{-1 0 1} {1 0 1}]",
	"#\n###\n3o!":                                    "<nil> N0 [{-1 0 1} {0 0 1} {1 0 1}]",
	"\t0\t1\n1\t0\t0":                                "<nil> N0 [{1 -1 1} {-1 0 1}]",
	"\t\t\n\t\t\n1\t\t":                              "<nil> N0 [{-1 1 1}]",
	"1,0,0\n,,\n,,":                                  "<nil> N0 [{-1 -1 1}]",
	"1,,1\n0,1,0":                                    "<nil> N0 [{-1 -1 1} {1 -1 1} {0 0 1}]",
	"1\n1":                                           "<nil> N0 [{0 -1 1} {0 0 1}]",
	"#...":                                           "<nil> N0 [{-2 0 1}]",
	"\n\n*\n\n....\n\n":                              "<nil> N0 [{-2 -1 1}]",
	"# A title = b\n.2\n10":                          "<nil> N0 [{0 -1 2} {-1 0 1}]",
	"!Name: b$=\n!\nO.\n.O":                          "<nil> N0 [{-1 -1 1} {0 0 1}]",
	classic + "B999999.A!":                           "RL N0 [{1000000 0 1}]",
}

var badFiles = map[string]string{
	classic + "1001B!":                          "too many ants: the limit is 1,000",
	classic + "B1000000.B!":                     "the ant at (1000001, 0) from the first ant is too far",
	classic + "2B!" + meetingLine + "once 1 1":  "does not fit the file's ants",
	named("Langtons-Ant:P9,9") + "B!":           "a plane with edges",
	named("Langtons-Ant:K9*,9") + "B!":          "a Klein bottle",
	named("Langtons-Ant:C9,9") + "B!":           "a cross-surface",
	named("Langtons-Ant:S9") + "B!":             "a sphere",
	named("Langtons-Ant:T9+1,9") + "B!":         "a torus with a shift",
	named("Langtons-Ant:T0,9") + "B!":           "an endless tube",
	named("Langtons-Ant:T5000,9") + "B!":        "1 to 4,096 cells",
	named("Langtons-Ant:T2,2") + "B2A!":         "does not fit its torus",
	named("HexTurmite_1_4_0_0_2_0:T9,9") + "B!": "wraps only squares",
	"":                                             "no pattern",
	"#C only this\n":                               "no pattern",
	"x = one, y = 1\no!":                           `line 1: "x = one, y = 1" is not a header`,
	"#C\r\n\r\n" + classic + "B$\nA?!":             "line 5: '?' is not part",
	classic + "1000000000000A!":                    "line 2: a run count is too large",
	classic + "B0A!":                               "a run count is 0",
	classic + "B3!":                                "line 2: the pattern ends in the middle of a run",
	classic + "Bp.!":                               "follows a prefix",
	classic + "B1000000.A!":                        "line 2: the cell at (1000001, 0) from the first ant is too far",
	classic + "B2000000$2000000$A":                 "2,000,001 cells each way",
	classic + "B1000001A!":                         "the limit is 1,000,000",
	classic + "J!":                                 "has states 0 to 9",
	named("LangtonsAnt_LLRR") + "AB!":              "no ant",
	named("LangtonsAnt_LXR") + "B!":                `line 1: "LangtonsAnt_LXR"`,
	named("Turmite_12008") + "B!":                  "does not fit",
	named("Turmite_121080120") + "B!":              "does not fit",
	named("Turmite_121081") + "B!":                 "does not fit",
	named("Turmite_1N00S0") + "B!":                 `has "1N0"`,
	named("AbsoluteTurmite_120080") + "B!":         `has "120"`,
	named("AbsoluteHexTurmite_1_A_0") + "B!":       "absolute moves on hexagons",
	named("TriTurmite_120210320410020") + "EA!":    "points the wrong way",
	named("Turmite_020020020020020020") + "C!":     "could be several tables",
	named(strings.Repeat("Turmite_", 3000)) + "B!": "is too long",
	"yyA!": "the colours are 0 to 254",
	"x = 3, y = 3, rule = Langtons-Ant\nB$A$": "line 2: the pattern has no final !",
	named("Langtons-Ant") + "A.B.A$A.":        "if it is whole, add a !",
	"bo$2bo$3o":                               "add a !",
	"A.A":                                     "add a !",
	"3o":                                      "add a final !",
	"[M2] (golly 3.3)\n#R B3/S23\n":           "macrocell (.mc): open it in Golly and save it as RLE",
	"\x1f\x8b\x08":                            "(.gz): unpack it",
	"#Life 1.05\n#P 0 0\n.*\n*.":              "Life 1.05",
	"#Life 1.06\n0 1\n1 0":                    "Life 1.06",
	"\xff\xfe.\x00":                           "save it as UTF-8",
	"..#\n#.?\n...":                           `line 2: "?" is not part of a grid`,
	" #\n  #\n###":                            "a space could be a blank cell",
	"10 2 0\n1 1 1":                           "line 1: a space could be",
	"10,2,0\n1,1,1":                           `line 1: "10" is not part`,
	"#####\n#   #\n#####":                     "line 2: a space could be a blank cell",
	"#   #\n#   #":                            "line 1: a space could be a blank cell",
	" #\n#.#":                                 "line 2: a space could be a blank cell",
	"#-#\n###":                                `line 1: "-" is not part`,
	"#S.#\n####":                              `line 1: "S" is not part`,
	"..#\n##.   # row two\n...":               `line 2: "r" is not part`,
	"#\n# my start\n#\n..#":                   `line 2: `,
	".o.\n..o\n! the end":                     `line 3: `,
	"2 2\n0 0\n0 0":                           "line 1: this could be the grid's size",
	"4\n010\n100":                             "line 2: this row has 3 cells, and the first has 1",
	"0,1\n\n1,0":                              "line 2: this row has 0 cells",
	"0,1\n\"1,0":                              "line 2: the quotes do not match",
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
		"\uFEFF" + head + cells + "!",
		strings.ReplaceAll("#C x\n"+head+cells+"!\n", "\n", "\r\n"),
		strings.ReplaceAll("#C x\n"+head+cells+"!\n", "\n", "\r"),
		"#CXRLE Pos=-5,7 Gen=9\n\n  " + head + "\n#C Hello!\n" + cells + "! A note = 3\nand more",
		head + strings.Join(strings.Split(cells+"!", ""), " \n"),
	} {
		if got, err := Read([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %s, %v; want %s", text, describe(got), err, describe(want))
		}
	}
}

func TestGridsAsPeopleWriteThem(t *testing.T) {
	for _, text := range []string{
		"..#\n#..\n...", "..O\nO\n...\n", "..*\r\n*..\r\n...\r\n\r\n", "\uFEFF001\r100\r000", "..x \n  X..\t\n ...",
		". . #\n# . .\n. . .", "0,0,1\n1,0,0\n0,0,0", "0, 0, 1\n1, 0, 0\n0, 0, 0", "0\t0\t1\n1\t0\t0\n0\t0\t0",
		"\t\t1\n1\t\t\n\t\t\n", "0;0;1\n1;0;0\n;;", "0,0,1,\n1,0,0,\n0,0,0,", `"0","0","1"` + "\n1,0,0\n,,", " 0  0  1\n 1  0  0\n 0  0  0",
		"3 3\n..#\n#..\n...", "3\n001\n100\n000", "3x3\n..#\n#..\n...", "3,3\n0,0,1\n1,0,0\n0,0,0", "# Made: 2023-10-13\n\n\t..#\n\t#..\n\t...",
	} {
		if got, err := Read([]byte(text)); err != nil || !got.Marks || !Looks(text) || describe(got) != "<nil> N0 [{1 -1 1} {-1 0 1}]" {
			t.Errorf("%q: got %s, %v", text, describe(got), err)
		}
	}
}

// TestNoCellIsDropped damages grids at random. What still opens has a cell for each mark.
func TestNoCellIsDropped(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	opened := 0
	for range 20_000 {
		text := []byte([]string{"####\n#..#\n.#.#\n####\n", "#,.,#\n#,#,.\n", "# . #\n# # .\n"}[random.IntN(3)])
		for range 1 + random.IntN(3) {
			const damage = " \t\n,;#.-\"?"
			text[random.IntN(len(text))] = damage[random.IntN(len(damage))]
		}
		if file, err := Read(text); err == nil {
			opened++
			if len(file.Start.Cells) != strings.Count(string(text), "#") {
				t.Fatalf("%q opens as %s", text, describe(file))
			}
		}
	}
	if opened < 1000 {
		t.Errorf("only %d opened", opened)
	}
}

func TestNotes(t *testing.T) {
	for text, want := range map[string]string{
		"x = 3, y = 3\nbo$2bo$3o!":        "",
		classic + "B!":                    "",
		"x = 9, y = 9\nbo$2bo$3o!":        "column 2 of row 2",
		classic + "A!":                    "has no ant",
		"0,1\n,\n,":                       "row 2 of 3",
		",1\n,\n,":                        "",
		named("WireWorld") + "C!":         `"WireWorld" is not an ant's`,
		named("TriTurmite_120010") + "X!": "turned half round",
	} {
		if got, err := Read([]byte(text)); err != nil || !strings.Contains(got.Note, want) || want == "" && got.Note != "" {
			t.Errorf("%q: got the note %q, %v; want %q", text, got.Note, err, want)
		}
	}
}

func TestLooks(t *testing.T) {
	for _, text := range []string{classic + "B!", classic + "B?", "bo$2bo$3o", "3o!", "###\n#-#", "#Life 1.06\n0 1\n1 0"} {
		if !Looks(text) {
			t.Errorf("%q does not look like a pattern", text)
		}
	}
	for _, text := range []string{"", "b", "o", "12", "3,014,387\n", "1e18", "...", "RL", "OK!", "$5", "n = 5", "one\ntwo", "https://example.org/#n=5"} {
		if Looks(text) {
			t.Errorf("%q looks like a pattern", text)
		}
	}
}

func TestParseRule(t *testing.T) {
	for text, want := range map[string]string{
		"llrr": "LLRR", "hex:RL": "hex:R1L1", " langtons-ant ": "RL", "LangtonsAnt-LLRR": "LLRR", "TriTurmite_120010": "tri:RL",
		"Turmite-181181121010":                               "{{{1,8,1},{1,8,1}},{{1,2,1},{0,1,0}}}",
		"HexTurmite_1_4_0_1_2_0":                             "hex:{{{1,4,0},{1,2,0}}}",
		"AbsoluteTurmite_1N02E03S04W05N06E07S08W09N010E00S0": "{{{1,'N',0},{2,'E',0},{3,'S',0},{4,'W',0},{5,'N',0},{6,'E',0},{7,'S',0},{8,'W',0},{9,'N',0},{10,'E',0},{0,'S',0}}}",
	} {
		if got, err := ParseRule(text); err != nil || got.String() != want {
			t.Errorf("%s: got %s, %v; want %s", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"Turmite_12": "does not fit", "WireWorld": "not a turn", "Langtons-Ant:T5,4": "wrap the grid at 5x4",
		"121181121020": `write "Turmite_121181121020"`, "120010": `"Turmite_120010" or "TriTurmite_120010"`,
		"1N00E0": `write "AbsoluteTurmite_1N00E0"`, "hex:1_4_0_0_2_0": `write "HexTurmite_1_4_0_0_2_0"`,
	} {
		if _, err := ParseRule(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", text, err, want)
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
			file.Rule = new(parse(t, "R^254L"))
		}
		saved, _, err := WriteStart(*file.Rule, file.Start)
		// On a torus another ant may come first in reading order.
		sameOrigin := file.Start.Ants == nil || !file.Start.Wrap.Wraps()
		if back := reopen(t, saved, err); sameOrigin && !reflect.DeepEqual(back.Start, file.Start) || !sameSteps(*back.Rule, *file.Rule) {
			t.Errorf("%s reopens as %s", describe(file), describe(back))
		}
	})
}
