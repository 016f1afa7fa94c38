package ant

import (
	"os"
	"strings"
	"testing"
)

func TestReadmeShowsTheExample(t *testing.T) {
	between := func(path, from, to string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		_, text, _ := strings.Cut(string(data), from)
		text, _, _ = strings.Cut(text, to)
		return strings.Join(strings.Fields(text), " ")
	}
	shown, tested := between("../../README.md", "```go", "```"), between("example_test.go", "func ExampleCount() {", "// Output")
	if shown != tested || shown == "" {
		t.Errorf("the README has %q, and the example %q", shown, tested)
	}
}
