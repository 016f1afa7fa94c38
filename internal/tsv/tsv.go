// Package tsv reads the tables in the tests' testdata folders.
package tsv

import (
	"os"
	"strings"
	"testing"
)

// Rows are those below the heading of a file of tab-separated values.
// A comment starts with "# ", since a row may start with a link.
func Rows(t testing.TB, path string) (rows [][]string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(strings.ReplaceAll(string(data), "\r\n", "\n")) {
		if !strings.HasPrefix(line, "# ") && line != "\n" {
			rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
		}
	}
	if len(rows) < 2 {
		t.Fatalf("%s has no rows below its heading", path)
	}
	return rows[1:]
}
