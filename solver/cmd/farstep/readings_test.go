package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhatWasReadIsSaid(t *testing.T) {
	if got := farstep("", "ant", "0", "--start", save(t, "..#.\r\r\n#...\r\r\n")); !strings.Contains(got.notes, "read 2 rows, 4 columns and 2 coloured cells") {
		t.Errorf("got %+v", got)
	}
}

func TestATableInPeggsOlderNotation(t *testing.T) {
	const golly, pegg = "{{{1,F,0},{0,H,0}}}", "{{{1,R,0},{0,F,0}}}"
	typed := farstep("", "ant", "1e4", "--rule", "{{{1,1,0},{0,0,0}}}")
	typed.refuses(t, 2, golly+" if 0 halts")
	typed.refuses(t, 2, pegg+" if 0 goes straight on")
	farstep("", "ant", "1e4", "--rule", golly).answers(t, "10000")
	farstep("", "ant", "1e4", "--rule", pegg).answers(t, "24")
	farstep("", "ant", "1", "--rule", "{{{1,1,0},{0,−1,0}}}").refuses(t, 2, "write it as {{{1,R,0},{0,L,0}}}")

	// A row of an earlier survey is read as it was, and what is printed can be typed.
	row := farstep("{{{1,1,0},{0,0,0}}}\thighway\n", "survey", "-").out
	if again := farstep(strings.Fields(row)[0], "survey", "-"); !strings.HasPrefix(row, golly+"\thighway") || again.out != row {
		t.Errorf("the row %q gives %+v", row, again)
	}
}

func TestARefusalSuggestsNoOtherAnt(t *testing.T) {
	for _, rule := range []string{"R90L90", "R60L120", "90R90L", "Turmite[1R,0L]", "1R,0L", "R1L0"} {
		if got := farstep("", "ant", "1", "--rule", rule); got.code != 2 || strings.Contains(got.notes, "^") {
			t.Errorf("%s: got %+v", rule, got)
		}
	}
	farstep("RL,RRL\n", "survey", "-").refuses(t, 2, "could be several rules")
}

func TestJeronimussNames(t *testing.T) {
	if got := farstep("t22r120081180041\n", "survey", "-", "--max-steps", "1e9"); !strings.Contains(got.out, "period=41407") {
		t.Errorf("got %+v", got)
	}
	farstep("", "ant", "1", "--rule", "t23r120081180041").refuses(t, 2, "2 states and 3 colours")
}

func TestWhatIsSavedOpensAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "grid.txt")
	farstep("", "ant", "5", "--wrap", "4096", "--save", path).refuses(t, 2, "too large to save as text")
	for _, n := range []string{"0", "1", "2", "3", "7", "50", "51", "333"} {
		saved := farstep("", "ant", n, "--rule", "tri:RRL", "--save", path)
		farstep("", "ant", "0", "--rule", "tri:RRL", "--start", path).answers(t, strings.TrimSpace(saved.out))
		if !strings.Contains(saved.notes, "no ant") {
			t.Errorf("a text is saved with the note %q", saved.notes)
		}
	}
	if got := farstep("", "ant", "5", "--rule", "{{{1,H,0},{0,H,0}}}", "--save", path+".rle"); !strings.Contains(got.notes, "no ant") {
		t.Errorf("a halted ant is saved with the note %q", got.notes)
	}
}

func TestALinkToItselfThroughAMissingFolderIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	if err := os.Symlink("missing/../a.txt", path); err != nil {
		t.Fatal(err)
	}
	farstep("", "ant", "1", "--save", path).refuses(t, 2, "--save")
}

func TestSaveFollowsADanglingLink(t *testing.T) {
	folder := t.TempDir()
	if err := os.Symlink("later.txt", filepath.Join(folder, "link.txt")); err != nil {
		t.Fatal(err)
	}
	farstep("", "ant", "1", "--save", filepath.Join(folder, "link.txt"))
	if text, err := os.ReadFile(filepath.Join(folder, "later.txt")); string(text) != "#.\n" {
		t.Errorf("the link's target has %q, %v", text, err)
	}
}
