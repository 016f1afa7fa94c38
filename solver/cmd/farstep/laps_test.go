package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/tsv"
)

func TestLaps(t *testing.T) {
	for _, row := range tsv.Rows(t, "../../ant/testdata/ant-laps.tsv") {
		if row[1] != "1e100" { // each row is a proof of its own, and the solver's test does them all
			continue
		}
		got := farstep("", "ant", row[1], "--json", "--rule", row[0]).out
		hasFields(t, got, fmt.Sprintf(`{"count":%q,"x":%q,"y":%q,"heading":%q,"basis":"laps"}`, row[2], row[3], row[4], row[5]))
		if strings.Contains(got, "period") {
			t.Errorf("laps are no repeat: %s", got)
		}
	}
}

func TestJSONSaysWhereLapsBegin(t *testing.T) {
	const rule = "RRLLLRLLLRRR"
	var answer struct {
		Laps *struct {
			Onset, First, Growth int64 `json:",string"`
		}
	}
	if err := json.Unmarshal([]byte(farstep("", "ant", "1e18", "--json", "--rule", rule).out), &answer); err != nil || answer.Laps == nil {
		t.Fatalf("got %+v, %v", answer, err)
	}
	const n = 100_000
	lapN := answer.Laps.Onset + n*answer.Laps.First + n*(n-1)/2*answer.Laps.Growth
	if row := farstep("", "ant", fmt.Sprint(lapN, "..", lapN), "--rule", rule).out; !strings.HasSuffix(row, "\t0\n") {
		t.Errorf("by %+v a lap begins at the row %q", answer.Laps, row)
	}
}

// Golly's HashLife gives the same counts.
func TestTriangleAgreesWithGolly(t *testing.T) {
	farstep("", "ant", "1e9", "--rule", "RRLLLRLLLRRR").answers(t, "41794512")
	farstep("", "ant", "1e10", "--rule", "RRLLLRLLLRRR").answers(t, "417072915")
}

func TestAnEarlyStepShowsItsLaps(t *testing.T) {
	want := `{"basis":"laps","laps":{"onset":"16649","first":"2720","growth":"960","gain":"203","increase":"40"}}`
	for _, budget := range []string{"2e6", "1e9"} {
		hasFields(t, farstep("", "ant", "33000", "--json", "--rule", "RRLLLRLLLRRR", "--max-steps", budget).out, want)
	}
}
