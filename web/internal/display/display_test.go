package display

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/number"
)

func TestRowsSurviveAList(t *testing.T) {
	for _, rows := range [][]Row{nil, {{"", "", []string{""}}}, {{"current power", "-1", []string{"8\n1000", "", "<b>"}}, {"swatch", "#e69f00", []string{"Colour 2"}}}} {
		d := Display{}
		d.List("table", Rows, rows)
		if got := ReadList(d[Slot{"table", Rows}]); !reflect.DeepEqual(got, rows) {
			t.Errorf("%q comes back as %q", rows, got)
		}
	}
}

func TestNumbersInWords(t *testing.T) {
	for _, c := range []struct{ n, name, tail string }{
		{"0", "0", "0"},
		{"11000", "11,000", "11,000"},
		{"1e6", "1,000,000", "1,000,000"},
		{"1e10-1", "9,999,999,999", "9,999,999,999"},
		{"1e18", "10^18", "…000,000,000"},
		{"3e20+1001", "300,000,000,000,000,001,001", "…000,001,001"},
		{"13e17", "1.3×10^18", "…000,000,000"},
		{"2912e8", "291,200,000,000", "…200,000,000"},
		{"2912e100", "2.9120×10^103", "…000,000,000"},
		{"1e100+5", "10,000,000…000,005 (101 digits)", "…000,000,005"},
		{"2^64", "18,446,744,073,709,551,616", "…709,551,616"},
		{"2^100", "1,267,650…205,376 (31 digits)", "…703,205,376"},
		{"1e10000", "10^10000", "…000,000,000"},
	} {
		n, err := number.Parse(c.n)
		if err != nil {
			t.Fatal(err)
		}
		if Name(n) != c.name || Tail(n) != c.tail {
			t.Errorf("%s is named %s and ends %s, want %s and %s", c.n, Name(n), Tail(n), c.name, c.tail)
		}
		if back, err := number.Parse(Typed(n)); err != nil || back.Cmp(n) != 0 {
			t.Errorf("%s is typed %s, which reads as %v (%v)", c.n, Typed(n), back, err)
		}
	}
}

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Plural("1", "step"), "1 step"},
		{Plural("0", "step"), "0 steps"},
		{strings.Join(Pieces("12 × 9,615,384,615,384,519 at 1,000"), "|"), "12 × |9,615,384,615,384,519| at 1,000"},
		{Raised("9876543210"), "⁹⁸⁷⁶⁵⁴³²¹⁰"},
		{Sentence(errors.New("the rule is empty")), "The rule is empty."},
		{Sentence(errors.New("a circle has 1 elf or more")), "A circle has 1 elf or more."},
		{Sentence(errors.New("k is too large")), "k is too large."},
		{Sentence(errors.New(`"abc" is not a number`)), `"abc" is not a number.`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
