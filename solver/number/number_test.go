package number

import (
	"math/big"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/farstep-explorer/farstep/internal/tsv"
)

type row struct{ typed, means string }

func rows(t testing.TB) []row {
	var all []row
	for _, name := range []string{"numbers.tsv", "pasted.tsv"} {
		for _, cells := range tsv.Rows(t, "testdata/"+name) {
			typed, err := strconv.Unquote(`"` + cells[0] + `"`)
			if err != nil {
				t.Fatalf("%s: %q: %v", name, cells, err)
			}
			all = append(all, row{typed, cells[1]})
		}
	}
	return all
}

func check(t *testing.T, r row) {
	t.Helper()
	n, err := Parse(r.typed)
	cause, refused := strings.CutPrefix(r.means, "refuse: ")
	cause = strings.Replace(cause, "could be", "could mean", 1)
	switch {
	case refused && (err == nil || !strings.Contains(err.Error(), cause)):
		t.Errorf("Parse(%s) = %v, %v; want the error %q", quoted(r.typed), n, err, cause)
	case refused && utf8.RuneCountInString(err.Error()) > 200:
		t.Errorf("the error is too long to read: %v", err)
	case !refused && (err != nil || n.String() != r.means):
		t.Errorf("Parse(%s) = %v, %v; want %s", quoted(r.typed), n, err, quoted(r.means))
	}
}

func TestParse(t *testing.T) {
	for _, r := range rows(t) {
		check(t, r)
		check(t, row{"\ufeff" + r.typed + "\r\n", r.means})
	}
}

func TestLimits(t *testing.T) {
	repeat := strings.Repeat
	top := powerOfTen(maxExponent)
	if top.BitLen() != maxBits {
		t.Errorf("10^10000 has %d bits, not %d", top.BitLen(), maxBits)
	}
	for _, r := range []row{
		{top.String(), top.String()},
		{Group(top), top.String()},
		{strings.ReplaceAll(Group(top), ",", "\u202f"), top.String()},
		{top.String() + "0", "refuse: above 10^10000"},
		{"1" + repeat("0", 9_999) + "1", "refuse: above 10^10000"},
		{repeat("0", 19_999) + "7\n", "7"},
		{repeat("0", 20_000) + "7", "refuse: the limit is 20,000"},
		{repeat("1+", 9_999) + "1", "10000"},
		{repeat("é", 5_000), "refuse: not a number"},
		{repeat("(", 150) + "1" + repeat(")", 150), "1"},
		{repeat("(", 9_000) + "1" + repeat(")", 9_000), "refuse: nested"},
		{repeat("1^", 9_000) + "1", "refuse: nested"},
		{repeat("9^9999-9^9999+", 1_400) + "1", "refuse: too many huge terms"},
		{"1e-9999" + repeat("*1", 9_000), "refuse: too many huge terms"},
	} {
		check(t, r)
	}
}

func TestParseRange(t *testing.T) {
	for typed, want := range map[string]string{
		"1..100":           "1 100",
		" 1e3 .. 2^10 \n":  "1000 1024",
		"7":                "7 7",
		"7..7":             "7 7",
		"1.000.000..1.5e6": "1000000 1500000",
		"5..1":             "runs backwards",
		"1..":              "not a range",
		"..5":              "not a range",
		"1...5e3":          "not a range",
		"1..2..3":          "not a range",
		"a..5":             `"a" is not a number`,
		"1..9^9^9":         "above 10^10000",
	} {
		lo, hi, err := ParseRange(typed)
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && lo.String()+" "+hi.String() != want {
			t.Errorf("ParseRange(%q) = %v, %v, %v; want %s", typed, lo, hi, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, r := range rows(f) {
		f.Add(r.typed)
	}
	f.Add("1..10^3")
	f.Fuzz(func(t *testing.T, text string) {
		if lo, hi, err := ParseRange(text); err == nil && lo.Cmp(hi) > 0 {
			t.Fatalf("the range %v..%v runs backwards", lo, hi)
		}
		n, err := Parse(text)
		if plain, ok := new(big.Int).SetString(text, 10); ok && plain.Sign() >= 0 && len(text) <= maxExponent {
			if err != nil || n.Cmp(plain) != 0 {
				t.Fatalf("plain digits gave %v, %v", n, err)
			}
		}
		if err != nil {
			if message := err.Error(); !utf8.ValidString(message) || len(message) > 600 || strings.Contains(message, "\n") {
				t.Fatalf("unreadable error %q", message)
			}
			return
		}
		if n.Sign() < 0 || tooLarge(n) {
			t.Fatalf("%s is out of range", Brief(n))
		}
		check(t, row{Short(n), n.String()})
		check(t, row{Group(n), n.String()})
	})
}
