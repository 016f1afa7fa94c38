package link

import (
	"fmt"
	"hash/crc32"
	"math/big"
	"strings"
	"unicode"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
)

// Conditions lists all that the answer depends on, but for n. The classic ant on its blank grid has none.
// Captions, the names of files and their tables are all made from this list.
func (s State) Conditions() (parts []string) {
	const longestRule = 64
	rule := s.Rule
	if len(rule) > longestRule && s.Puzzle == Elves {
		k, _ := number.Parse(rule) // a state's rule has been checked
		rule = display.Name(k)
	} else if len(rule) > longestRule {
		rule = rule[:longestRule] + "…"
	}
	switch {
	case s.Puzzle == Elves && s.Counts():
		return []string{"k = " + rule}
	case s.Puzzle == Elves:
		return []string{rule}
	case s.Puzzle == Rules && s.Starts == "":
		return []string{"family " + rule}
	case s.Puzzle == Rules:
		return []string{"rule " + rule, "starts " + s.Starts}
	case s.Rule != defaults[Ant].rule:
		parts = []string{"rule " + rule}
	}
	if parts = append(parts, s.Start.World()...); s.Start.Cells != "" {
		parts = append(parts, "with starting cells")
	}
	return parts
}

// World says how a start differs from the usual ant on an endless grid, in parts of a list. It leaves out the cells.
func (s Start) World() (parts []string) {
	if n := s.AntCount(); n > 1 {
		parts = append(parts, display.Int(int64(n))+" ants"+map[ant.Meeting]string{ant.Once: " that flip once", ant.Vanish: " that vanish"}[s.Meet])
	} else if first := s.AllAnts()[0]; first != (ant.Ant{}) {
		parts = append(parts, "ant at "+first.String())
	}
	if w := s.Wrap; w.Wraps() {
		parts = append(parts, fmt.Sprintf("%d × %d torus", w.W, w.H))
	}
	return parts
}

// Question is the title of a saved file: "Langton’s ant, 2 ants, with starting cells" or "41 elves, k = 3".
func (s State) Question() string {
	parts := s.Conditions()
	switch {
	case s.Puzzle == Elves:
		parts = append([]string{display.Elves(display.Name(s.N))}, parts...)
	case s.Puzzle == Ant && s.Rule == defaults[Ant].rule:
		parts = append([]string{"Langton’s ant"}, parts...)
	}
	return display.Capitalised(strings.Join(parts, ", "))
}

// FileName begins the name of a saved file. Where words cannot tell the rule and the start from all others, a checksum does.
func (s State) FileName() string {
	words := strings.Join(s.Conditions(), " ")
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '+' }
	if s.Puzzle == Elves && s.N != nil {
		words = InName(s.N) + " " + words
	}
	parts := strings.FieldsFunc(strings.NewReplacer("rule ", "", "family ", "", "k = ", "k", " × ", "x").Replace(words), isGap)
	name := strings.Join(append([]string{"farstep", string(s.Puzzle)}, parts...), "-")
	if len(name) > 60 || s.Start.Cells != "" || s.Start.Ants != "" || strings.ContainsAny(words, "{…") {
		return fmt.Sprintf("%.60s-%s", name, checksum(fmt.Sprint(words, s.Rule, s.Start)))
	}
	return name
}

// InName is a number as part of a file's name. A long one is given by its length and a checksum.
func InName(v *big.Int) string {
	short := number.Short(v)
	if len(short) < 24 {
		return short
	}
	return fmt.Sprint("of-", len(v.String()), "-digits-", checksum(short))
}

func checksum(text string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text))) }
