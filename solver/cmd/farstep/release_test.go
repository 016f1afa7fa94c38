package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/tsv"
)

// TestRelease holds that the release's files open the same, and that what it printed is still printed.
// In the table a bar stands for the end of a line, and a space for a tab.
func TestRelease(t *testing.T) {
	for _, row := range tsv.Rows(t, "testdata/release.tsv") {
		t.Run(row[0], func(t *testing.T) {
			got := farstep("", strings.Fields(row[0])...)
			lines, want := strings.Split(strings.TrimSuffix(got.out, "\n"), "\n"), strings.Split(row[1], "|")
			if got.code != 0 || len(lines) != len(want) {
				t.Fatalf("got %+v, want %s", got, row[1])
			}
			for i, line := range lines {
				if strings.HasPrefix(want[i], "{") {
					hasFields(t, line, want[i])
				} else if strings.ReplaceAll(line, "\t", " ") != want[i] {
					t.Errorf("got %q, want %q", line, want[i])
				}
			}
		})
	}
}

// hasFields holds that a JSON object has each field of another, unchanged.
func hasFields(t *testing.T, object, fields string) {
	t.Helper()
	var got, want map[string]json.RawMessage
	if json.Unmarshal([]byte(object), &got) != nil || json.Unmarshal([]byte(fields), &want) != nil {
		t.Fatalf("%q or %q is not a JSON object", object, fields)
	}
	for name, value := range want {
		if value[0] == '{' && got[name] != nil { // an inner object may have gained fields too
			hasFields(t, string(got[name]), string(value))
		} else if string(got[name]) != string(value) {
			t.Errorf("%s is %s, want %s", name, got[name], value)
		}
	}
}
