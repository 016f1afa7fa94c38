package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/tsv"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly"
)

// eachRow runs a subtest for each row of a table that the solver's own tests use.
func eachRow(t *testing.T, path string, test func(t *testing.T, row []string)) {
	for _, row := range tsv.Rows(t, "../../"+path) {
		t.Run(row[0]+" "+row[1], func(t *testing.T) { test(t, row) })
	}
}

func TestNumbers(t *testing.T) {
	eachRow(t, "number/testdata/numbers.tsv", func(t *testing.T, row []string) {
		// Where every first elf leaves, the winner is n itself.
		typed, piped := farstep("", "elves", row[0], "--rule", "1"), farstep(row[0]+"\n", "elves", "-", "--rule", "1")
		for _, got := range []result{typed, piped} {
			if cause, refused := strings.CutPrefix(row[1], "refuse: "); refused {
				got.refuses(t, 2, strings.TrimPrefix(cause, "could be "))
			} else {
				got.answers(t, row[1])
			}
		}
	})
}

func TestClassicAnt(t *testing.T) {
	eachRow(t, "ant/testdata/ant-classic.tsv", func(t *testing.T, row []string) {
		farstep("", "ant", row[0]).answers(t, row[1])
		hasFields(t, farstep("", "ant", row[0], "--json").out, fmt.Sprintf(
			`{"count":%q,"x":%q,"y":%q,"heading":%q,"repeat":{"onset":"9977","period":"104","dx":"-2","dy":"2","gain":"12"}}`, row[1], row[2], row[3], row[4]))
	})
}

func TestRepeats(t *testing.T) {
	eachRow(t, "ant/testdata/ant-repeats.tsv", func(t *testing.T, row []string) {
		args := []string{"ant", "1e18", "--json", "--rule", row[0]}
		if row[1] != "-" {
			args = append(args, "--start", painted(t, row[0], row[1]))
		}
		got := farstep("", args...)
		var answer struct {
			Count  string
			Repeat struct{ Onset, Period, DX, DY string }
		}
		if err := json.Unmarshal([]byte(got.out), &answer); err != nil {
			t.Fatalf("%+v: %v", got, err)
		}
		if r := answer.Repeat; [5]string{r.Onset, r.Period, r.DX, r.DY, answer.Count} != [5]string(row[2:7]) {
			t.Errorf("got %s, want %v", got.out, row[2:7])
		}
	})
}

// painted saves a start with one cell of colour 1.
func painted(t *testing.T, ruleText, place string) string {
	rule, err := ant.ParseRule(ruleText)
	if err != nil {
		t.Fatal(err)
	}
	cell := ant.Cell{Colour: 1}
	if _, err := fmt.Sscanf(place, "%d,%d", &cell.X, &cell.Y); err != nil {
		t.Fatal(err)
	}
	data, _, err := golly.WriteStart(rule, ant.Start{Cells: []ant.Cell{cell}})
	if err != nil {
		t.Fatal(err)
	}
	return save(t, string(data))
}

func TestElves(t *testing.T) {
	eachRow(t, "elves/testdata/elves.tsv", func(t *testing.T, row []string) {
		rule, n, turn, elf := row[0], row[1], row[2], row[3]
		farstep("", "elves", n, "--rule", rule, "--turn", turn).answers(t, elf)
		farstep("", "elves", n, "--rule", rule, "--elf", elf).answers(t, turn)
		if turn == n {
			farstep("", "elves", n, "--rule", rule).answers(t, elf)
		}
	})
}

func TestStarts(t *testing.T) {
	eachRow(t, "cmd/farstep/testdata/starts.tsv", func(t *testing.T, row []string) {
		args := []string{"ant", row[2], "--json", "--start", "testdata/starts/" + row[0]}
		if row[1] != "-" {
			args = append(args, strings.Fields(row[1])...)
		}
		got := farstep("", args...)
		var answer struct {
			Count  string
			Writes []string
		}
		if err := json.Unmarshal([]byte(got.out), &answer); err != nil || answer.Count != row[3] || strings.Count(got.notes, "\n") != 1 {
			t.Fatalf("got %+v, want the count %s", got, row[3])
		}
		var colour int
		var writes string
		if _, err := fmt.Sscanf(row[4], "colour %d: %s", &colour, &writes); row[4] != "-" && (err != nil || answer.Writes[colour] != writes) {
			t.Errorf("the writes are %v, want %s", answer.Writes, row[4])
		}
	})
}

func TestMisreads(t *testing.T) {
	eachRow(t, "cmd/farstep/testdata/misreads.tsv", func(t *testing.T, row []string) {
		args := []string{"ant", row[3], "--start", save(t, strings.NewReplacer(`\n`, "\n", `\r`, "\r", `\t`, "\t").Replace(row[1]))}
		if row[2] != "-" {
			args = append(args, strings.Fields(row[2])...)
		}
		count, _, _ := strings.Cut(row[4], ",")
		if got := farstep("", args...); got.code != 0 && strings.HasSuffix(row[4], "refuse") {
			got.refuses(t, 2, "start.rle: line ")
		} else if got.code != 0 || got.out != count+"\n" {
			t.Errorf("got %+v, want %s", got, row[4])
		}
	})
}

func TestLattices(t *testing.T) {
	for _, row := range tsv.Rows(t, "../../ant/testdata/ant-lattices.tsv") {
		if row[6] != "any" { // those are long simulations, which the solver's own test does
			hasFields(t, farstep("", "ant", row[1], "--json", "--rule", row[0]).out,
				fmt.Sprintf(`{"count":%q,"x":%q,"y":%q,"heading":%q,"basis":%q}`, row[2], row[3], row[4], row[5], row[6]))
		}
	}
}

// The busy beaver's figures are from GollyGang/ruletablerepository.
func TestHalt(t *testing.T) {
	const beaver = "{{{1,2,1},{1,1,0}},{{1,2,1},{1,2,2}},{{1,0,0},{1,1,0}}}"
	hasFields(t, farstep("", "ant", "1e100", "--json", "--rule", beaver).out, `{"count":"2793","basis":"halt","halted":"21790","colours":["0","2793"]}`)
	if got := farstep("", "ant", "21789", "--json", "--rule", beaver).out; strings.Contains(got, "halt") || strings.Contains(got, "writes") {
		t.Errorf("before the halt: %s", got)
	}
}
