package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/tsv"
)

func TestColonyCases(t *testing.T) {
	for _, row := range tsv.Rows(t, "../../ant/testdata/colonies.tsv") {
		args := []string{"ant", row[3], "--json", "--rule", row[0], "--meet", row[1]}
		for a := range strings.FieldsSeq(row[2]) {
			args = append(args, "--ant", a)
		}
		var answer struct {
			Count, X, Basis string
			Ants            []struct{ X, Y, Heading, State string }
		}
		if err := json.Unmarshal([]byte(farstep("", args...).out), &answer); err != nil || answer.Ants == nil {
			t.Fatalf("%v: %v, %+v", row[:4], err, answer)
		}
		ants, firstX := []string{"-"}, ""
		for i, a := range answer.Ants {
			ants, firstX = append(ants[:i], fmt.Sprintf("%s,%s,%s", a.X, a.Y, a.Heading)), answer.Ants[0].X
		}
		if answer.Count != row[4] || strings.Join(ants, " ") != row[5] || answer.X != firstX || (answer.Basis == "halt") != (row[5] == "-") {
			t.Errorf("%v: got %+v", row[:4], answer)
		}
	}
}

func TestWrappedGrids(t *testing.T) {
	farstep("", "ant", "1e18", "--wrap", "4x4", "--json").answers(t, `{"count":"8","x":"0","y":"0","heading":"N","ants":[{"x":"0","y":"0","heading":"N","state":"0"}],`+
		`"onset":"0","repeat":{"onset":"0","period":"96","dx":"0","dy":"0","gain":"0"},"basis":"trap","colours":["0","8"],"writes":["499999999999999996","500000000000000004"],"rule":"RL"}`)
	farstep("", "ant", "3", "--wrap", "4x3", "--save", "-").answers(t, "....\n..##\n...#")
	farstep("", "ant", "1e18", "--start", save(t, "x = 1, y = 1, rule = Langtons-Ant:T4,4\nB!")).answers(t, "8")
}

func TestRefusedColonies(t *testing.T) {
	for args, cause := range map[string]string{
		"--ant 1,2":                         `--ant: "1,2" is not an ant`,
		"--ant 0,0,N --heading E":           "give each ant its heading",
		"--meet die":                        "use turns, once or vanish",
		"--wrap 5000x3":                     "1 to 4,096 cells",
		"--wrap 3x3 --ant 2,0,N":            "outside the wrapped grid",
		"--rule Turmite_1a0080 --meet once": "must vanish",
	} {
		farstep("", strings.Fields("ant 10 "+args)...).refuses(t, 2, cause)
	}
}

func TestSavingUnderAnotherConventionSaysSo(t *testing.T) {
	path := save(t, "")
	if r := farstep("", "ant", "0", "--ant", "2,0,N", "--ant", "0,0,N", "--save", path); !strings.Contains(r.notes, "in Golly ants that meet vanish") {
		t.Errorf("got %+v", r)
	}
	farstep("", "ant", "1e18", "--start", path).answers(t, strings.TrimSpace(farstep("", "ant", "1e18", "--ant", "2,0,N", "--ant", "0,0,N").out))
}

func TestAColonyHasItsOnset(t *testing.T) {
	hasFields(t, farstep("", "ant", "1e18", "--json", "--ant", "0,0,N", "--ant", "-102,95,S").out, `{"onset":"55465"}`)
}
