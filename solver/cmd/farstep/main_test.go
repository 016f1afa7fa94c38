package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

type result struct {
	code       int
	out, notes string
}

func farstep(stdin string, args ...string) result {
	var out, notes strings.Builder
	code := run(args, console{in: strings.NewReader(stdin), out: &out, notes: &notes})
	return result{code, out.String(), notes.String()}
}

var saidOfEveryFile = regexp.MustCompile(`farstep: .*(: read \d.* cells?|the cells and no ant.*)\n`)

func (r result) answers(t *testing.T, want string) {
	t.Helper()
	if r.notes = saidOfEveryFile.ReplaceAllString(r.notes, ""); r != (result{out: want + "\n"}) {
		t.Errorf("got %+v, want %q", r, want)
	}
}

func (r result) refuses(t *testing.T, code int, cause string) {
	t.Helper()
	if r.code != code || r.out != "" || !strings.Contains(r.notes, cause) {
		t.Errorf("got %+v, want exit %d and %q", r, code, cause)
	}
}

func save(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "start.rle")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAnswers(t *testing.T) {
	for args, want := range map[string]string{
		"ant --rule LLR 1e18":                   "111111111111111119",
		"--rule=LLR ant 1e18":                   "111111111111111119",
		"ant -rule llr -- 1e18":                 "111111111111111119",
		"ant 1000 --max-steps 1000":             "118",
		"ant 0..2":                              "0\t0\t-\t-\n1\t1\t1\t-\n2\t2\t1\t-",
		"ant 9976..9978":                        "9976\t716\t-1\t-\n9977\t715\t-1\t0\n9978\t714\t-1\t1",
		"ant 10081..10081":                      "10081\t727\t1\t0",
		"ant 5 --rule LLRR --json":              `{"count":"4","x":"-1","y":"0","heading":"W","basis":"simulated","colours":["0","3","1","0"],"writes":["0","4","1","0"],"rule":"LLRR"}`,
		"ant 10000 --rule LangtonsAnt-LLRR":     "281",
		"ant 1e18 --rule hex:R2L2L2":            "20408163265306137",
		"elves 8 --rule 5 --first 3":            "1",
		"elves 100 --rule 9999 --first 98":      "93",
		"elves 41 --rule 3 --zero":              "30",
		"ant 7 --save -":                        "#..\n#.#\n.##",
		"ant 1e18 --rule rule4":                 "111111111111111119",
		"elves 8 --rule 4 --from 3 --turn 1..8": "1\t6\n2\t2\n3\t7\n4\t4\n5\t3\n6\t5\n7\t1\n8\t8",
		"elves 17 --first 1 --rule 7..7 --json": `{"k":"7","winner":"13"}`,
		"elves 41 --rule 2..3 --turn 1":         "2\t2\n3\t3",
		"elves 41 --rule 3..3 --elf 16":         "3\t40",
		"elves 5 --zero":                        "left 2\nacross 1",
		"elves 41 --rule 3 --zero --elf 30":     "41",
		"elves 41 --rule 3 --turn 40..41":       "40\t16\n41\t31",
		"elves 41 --rule 3 --turn 1..1 --json":  `{"elf":"3","turn":"1"}`,
		"elves 1e12 --rule 1e10 --turn 1":       "10000000000",
		"ant 1..1 --json --max-steps 9":         `{"n":"1","count":"1","x":"1","y":"0","heading":"E","basis":"simulated","colours":["0","1"],"writes":["0","1"],"rule":"RL"}`,
		"elves 5":                               "left 3\nacross 2",
		"elves 5 --json":                        `{"across":"2","left":"3"}`,
		"elves 4..5":                            "4\t1\t1\n5\t3\t2",
		"elves 4..5 --rule across --turn 1":     "4\t3\n5\t3",
		"elves 5..5 --rule left --json":         `{"n":"5","winner":"3"}`,
		"elves 5 --rule across --turn 2 --json": `{"elf":"5"}`,
		"elves 5 --rule across --elf 5 --json":  `{"turn":"2"}`,
	} {
		t.Run(args, func(t *testing.T) { farstep("", strings.Fields(args)...).answers(t, want) })
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		args  string
		code  int
		cause string
	}{
		{"", 2, "name a puzzle"},
		{"bee 5", 2, `"bee" is not a puzzle`},
		{"ant", 2, "no N is given"},
		{"ant 3 014", 2, `"014" follows N`},
		{"ant -", 2, "no number is given"},
		{"ant 5 --shade", 2, `"--shade" is not an option`},
		{"ant 5 --colour 1", 2, "give such a file with --start"},
		{"ant 5 --start testdata/starts/virus.txt --color 2", 2, "colours 1 to 1"},
		{"ant 5 --start testdata/starts/three-states.rle", 2, "has colour 2"},
		{"ant 5 --start testdata/starts/hexagons.rle --rule RL", 2, "for hexagons"},
		{"ant 5 --heading up", 2, "not a heading"},
		{"ant 5 --heading E --rule hex:RL", 2, "on hexagons"},
		{"ant 5 --save out.gif", 2, ".rle or .png"},
		{"ant 5 --save missing/out.rle", 2, "missing"},
		{"ant 5..6 --save out.rle", 2, "not a range"},
		{"ant 1e18 --save out.rle", 2, "a .png takes a grid of any size"},
		{"ant 1e18 --max-steps 1000", 1, "At step 1,000 the count is 118; --max-steps"},
		{"elves 5 --rule 2 --first 6", 2, "use 1 to 5"},
		{"elves 5 --rule 2 --elf 5 --zero", 2, "use 0 to 4"},
		{"elves 5 --rule 2 --turn 2..6", 2, "turn 6 is out of range"},
		{"elves 5..6 --rule 2 --turn 1..2", 2, "both ranges"},
		{"elves 1e6..2e6 --rule 1e6 --turn 1e6", 1, "use a shorter range"},
		{"ant 5 --turn 1", 2, "not an option of farstep ant"},
		{"ant 5 --rule", 2, "--rule needs a value"},
		{"ant 5 --rule --json", 2, "--rule needs a value"},
		{"ant 5 --rule=", 2, "the rule is empty"},
		{"ant 5 --rule RL --rule LR", 2, "given twice"},
		{"ant 5 --json=no", 2, "takes no value"},
		{"ant 5 --rule 12", 2, "conflicting ways"},
		{"ant 5 --max-steps -1", 2, "negative"},
		{"ant 5 --max-steps 1e19", 2, "the limit is 10^18"},
		{"ant 5 --start missing.rle", 2, "missing.rle"},
		{"ant 5 --start .", 2, "--start"},
		{"ant 9..1", 2, "runs backwards"},
		{"ant 1..1e18", 2, "the limit is 10,000,000"},
		{"ant 1e18 --rule RLR --max-steps 1e5", 1, "no repeat found in 100,000 steps"},
		{"ant 999..1001 --max-steps 1000", 1, "no repeat found in 1,000 steps"},
		{"survey", 2, "no FAMILY is given"},
		{"survey LR", 2, "as in LR:6"},
		{"survey LR:40", 2, "2,199,023,255,548 candidate rules"},
		{"survey LR:4 --part 3", 2, "not a part"},
		{"survey LR:4 --part 4/3", 2, "no part 4 of 3"},
		{"survey - --part 1/2", 2, "is for a family"},
		{"ant 5 --save - --json", 2, "both print"},
		{"ant 1e18 --rule RLR --save missing/out.txt", 2, "no file can be made in the folder missing"},
		{"ant 5 --rule 121181121020", 2, "Turmite_121181121020"},
		{"elves 200 100", 2, "200 --rule 100"},
		{"elves 8 --from 3 --first 2", 2, "give one of them"},
		{"elves 8 --from 9", 2, "use 1 to 8"},
		{"elves 8 --rule 0..3", 2, "use 1 or more"},
		{"elves 8..9 --rule 2..3", 2, "both ranges"},
		{"elves 8 --rule 2..3 --turn 1..2", 2, "both ranges"},
		{"elves 1e18 --rule 1..1e6", 1, "use a shorter range"},
		{"elves 0", 2, "1 or more"},
		{"elves 0..5", 2, "1 or more"},
		{"elves 5 --rule 0", 2, "1 to 10^10000"},
		{"elves 5 --rule right", 2, "left, across"},
		{"elves 5 --turn 1", 2, "need a rule"},
		{"elves 5 --rule left --turn 1 --elf 1", 2, "give one of them"},
		{"elves 5 --rule left --turn 6", 2, "turn 6 is out of range: use 1 to 5"},
		{"elves 3..9 --rule left --elf 0", 2, "elf 0 is out of range: use 1 to 3"},
		{"elves 1e18 --rule 1e12", 1, "the limit is a minute"},
	} {
		t.Run(test.args, func(t *testing.T) { farstep("", strings.Fields(test.args)...).refuses(t, test.code, test.cause) })
	}
}

func TestStandardInput(t *testing.T) {
	farstep("\uFEFF3,014,387\r\n", "elves", "-", "--rule", "left").answers(t, "1834471")
	farstep("1..2\n", "elves", "-").answers(t, "1\t1\t1\n2\t1\t1")
	farstep("200 100\r\n", "elves", "-").refuses(t, 2, "200 --rule 100")
	for text, n := range map[string]string{"200\u202f100": "200100", "200 100 000": "200100000", "1 000": "1000"} {
		farstep(text, "elves", "-", "--rule", "1").answers(t, n)
	}
	farstep("12\n345\n", "ant", "-").refuses(t, 2, "two numbers")
	farstep(strings.Repeat("1", maxInput+1), "ant", "-").refuses(t, 2, "20,000 characters")
}

func TestStart(t *testing.T) {
	path := save(t, "x = 1, y = 1, rule = LangtonsAnt_LLRR\nD!\n")
	farstep("", "ant", "1e5", "--start", path).answers(t, "1221")
	if got := farstep("", "ant", "1e5", "--start", path, "--rule", "RL"); got.out != "11108\n" || !strings.Contains(got.notes, "own rule, LLRR") {
		t.Errorf("--rule with a file that has a rule: %+v", got)
	}
	inState1 := save(t, "x = 1, y = 1, rule = Turmite_121181121020\nF!\n")
	if got := farstep("", "ant", "1e5", "--start", inState1, "--rule", "RL"); got.out != "11108\n" || !strings.Contains(got.notes, "starts in state 0") {
		t.Errorf("a turmite's file under RL: %+v", got)
	}
	farstep("", "ant", "0", "--start", save(t, "bo$2bo$3o!"), "--rule", "LLR").answers(t, "5")
	farstep("", "ant", "0", "--start", save(t, "x = 1, y = 1\no?!")).refuses(t, 2, "start.rle: line 2")
	farstep("", "ant", "0", "--start", save(t, "o!"), "--rule", "R").refuses(t, 2, "has colour 1")
}

func TestHeading(t *testing.T) {
	hasFields(t, farstep("", "ant", "1", "--json", "--heading", "east").out, `{"x":"0","y":"1","heading":"S"}`)
	hasFields(t, farstep("", "ant", "1", "--json", "--heading", "SW", "--rule", "tri:RL").out, `{"x":"-1","y":"0","heading":"NW"}`)
}

func TestNotes(t *testing.T) {
	if got := farstep("", "ant", "0", "--rule", "RL,LLR"); !strings.Contains(got.notes, "RLLLR") {
		t.Errorf("two rules with a comma between them: %+v", got)
	}
	farstep("", "ant", "0", "--rule", "hex: R, L2").answers(t, "0")
	if got := farstep("", "ant", "0", "--start", save(t, "x = 9, y = 9\no!")); !strings.Contains(got.notes, "start.rle: the ant starts in column 1") {
		t.Errorf("a pattern off the middle of its box: %+v", got)
	}
}

func TestHelpAndVersion(t *testing.T) {
	for _, args := range []string{"--help", "-h", "help", "elves 5 --help"} {
		farstep("", strings.Fields(args)...).answers(t, strings.TrimSuffix(usage, "\n"))
	}
	farstep("", "--version").answers(t, "farstep "+version())
	_, examples, _ := strings.Cut(usage, "Examples:\n")
	for example := range strings.Lines(examples) {
		if got := farstep("", strings.Fields(example)[1:]...); got.code != 0 || got.out == "" {
			t.Errorf("%s: %+v", example, got)
		}
	}
}

func TestProgressIsShownAndErased(t *testing.T) {
	for args, want := range map[string]string{
		"ant 1e7 --rule LLRR":                  "Simulating, at step",
		"ant 1e18 --rule LLRR --max-steps 1e7": "Looking for a repeat",
		"elves 1e18 --rule 1e5":                "Counting",
		"survey LR:3 --max-steps 9":            "Classified 1: 25%",
		"elves 1..3":                           "Writing rows: 33%, about 2s left",
	} {
		var out, terminal strings.Builder
		var clock time.Time
		tick := func() time.Time {
			clock = clock.Add(time.Second)
			return clock
		}
		run(strings.Fields(args), console{out: &out, notes: &strings.Builder{}, progress: newProgress(&terminal, tick)})
		lines := strings.Split(strings.Trim(terminal.String(), "\r"), "\r")
		if !strings.Contains(terminal.String(), want) || strings.TrimSpace(lines[len(lines)-1]) != "" || strings.Contains(out.String(), "%") {
			t.Errorf("%s: the terminal got %q and the output %q", args, &terminal, &out)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }

func TestLostOutputIsAFailure(t *testing.T) {
	for _, rows := range []int{1, maxRows} {
		for _, isDevice := range []bool{false, true} {
			var notes strings.Builder
			code := run([]string{"ant", fmt.Sprint("1..", rows)}, console{out: fullDisk{}, notes: &notes, outIsTerminal: isDevice})
			result{code: code, notes: notes.String()}.refuses(t, 1, "the disk is full")
		}
	}
}
