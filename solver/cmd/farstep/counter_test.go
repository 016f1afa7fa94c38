package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/tsv"
)

const binaryCounter = "{{{1,2,0},{0,1,1}},{{1,2,1},{0,1,1}}}"

func TestCounters(t *testing.T) {
	for _, row := range tsv.Rows(t, "../../ant/testdata/ant-counters.tsv") {
		got := farstep("", "ant", row[1], "--json", "--rule", row[0]).out
		hasFields(t, got, fmt.Sprintf(`{"count":%q,"x":%q,"y":%q,"heading":%q,"basis":"counter"}`, row[2], row[3], row[4], row[5]))
	}
}

func TestACounterInASurveyAndPastItsBudget(t *testing.T) {
	got := farstep(binaryCounter, "survey", "-", "--max-steps", "1e6")
	if got.out != binaryCounter+"\tcounter\n" || !strings.Contains(got.notes, "counter 1, unsettled 0") {
		t.Errorf("the survey gives %+v", got)
	}
	got = farstep("", "ant", "1e1000", "--rule", binaryCounter, "--max-steps", "1e6")
	if got.out != "" || !strings.Contains(got.notes, "digits) the count is") || !strings.Contains(got.notes, "--max-steps allows") {
		t.Errorf("past the budget: %+v", got)
	}
}
