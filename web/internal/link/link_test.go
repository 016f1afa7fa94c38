package link

import (
	"fmt"
	"html"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/tsv"
	"github.com/farstep-explorer/farstep/solver/ant"
)

const root = "../../../"

func open(address string) Reading {
	query, fragment, _ := strings.Cut(address, "#")
	return Read(query, fragment, "")
}

// describe spells out a state as testdata/links.tsv does, with no help from Fragment.
func describe(s State) string {
	if s.Explains() {
		return fmt.Sprintf("%s why=%d", describe(s.WithWhy(0)), s.Why.Page)
	}
	words := []string{fmt.Sprintf("%s %s n=%v t=%v", s.Puzzle, s.Rule, s.N, s.T)}
	say := func(wanted bool, word string) {
		if wanted {
			words = append(words, word)
		}
	}
	start, err := s.Start.Unpack()
	say(err != nil, "damaged")
	say(start.Cells != nil, fmt.Sprintf("cells=%v", start.Cells))
	say(start.Heading != ant.North, fmt.Sprintf("heading=%v", start.Heading))
	say(start.State != 0, fmt.Sprintf("state=%d", start.State))
	say(start.Ants != nil, fmt.Sprintf("ants=%v", start.Ants))
	say(start.Meet != 0, fmt.Sprintf("meet=%v", start.Meet))
	say(start.Wrap.Wraps(), fmt.Sprintf("wrap=%v", start.Wrap))
	say(s.Watch != 0, fmt.Sprintf("watch=%d", s.Watch+1))
	say(s.Period, "period")
	say(s.Elf != nil, fmt.Sprintf("elf=%v", s.Elf))
	say(s.Closed, "closed")
	say(s.Hidden, "hidden")
	say(s.Speed != "", "speed="+s.Speed)
	say(s.Palette != "", "palette="+s.Palette)
	say(s.Listing != Listing{}, fmt.Sprintf("listing=%s,%s,%d", s.Filter, s.Order, s.Place))
	c := s.Camera
	say(c.Mode == Named && c.View != scene.Auto, fmt.Sprintf("camera=%s", c.View))
	say(c.Mode != Named, fmt.Sprintf("at=%v,%v zoom=%v", c.At.X, c.At.Y, c.At.Zoom+0))
	say(c.FromAnt, "from-ant")
	say(c.Mode == Tied, "tied")
	say(c.Mode == OnTrail, "on-trail")
	return strings.Join(words, " ")
}

func complaints(r Reading) (all []string) {
	for _, key := range slices.Sorted(maps.Keys(r.Faults)) {
		all = append(all, fmt.Sprintf("%s: %v", key, r.Faults[key]))
	}
	if r.Note != "" {
		all = append(all, "note: "+r.Note)
	}
	return all
}

func checkRoundTrip(t *testing.T, s State) {
	t.Helper()
	fragment := s.Fragment()
	if again := open("#" + fragment); complaints(again) != nil || describe(again.State) != describe(s) || again.State.Fragment() != fragment {
		t.Errorf("%.200s\nis written %.200s\nand read as %.200s %v", describe(s), fragment, describe(again.State), complaints(again))
	}
	if !writtenLink.MatchString(fragment) {
		t.Errorf("%.200s has characters that need escaping", fragment)
	}
}

var writtenLink = regexp.MustCompile(`^view=[a-z]+(&[a-z]+=([A-Za-z0-9.+-]|%[0-9A-F]{2})+)*$`)

func TestEachDamagedKeyHasItsNote(t *testing.T) {
	if note := open("#speed=x&palette=y").Note; !strings.Contains(note, "speed") || !strings.Contains(note, "palette") {
		t.Errorf("the note is %q", note)
	}
}

func TestOldLinksStillOpen(t *testing.T) {
	covered := map[string]bool{}
	for _, row := range tsv.Rows(t, "testdata/links.tsv") {
		address, state, outcome := row[0], row[1], row[2]
		r := open(address)
		if got := describe(r.State); got != state {
			t.Errorf("%s is %s, want %s", address, got, state)
		}
		checkRoundTrip(t, r.State)
		got := complaints(r)
		if key, cause, faulty := strings.Cut(outcome, ": "); faulty {
			if len(got) != 1 || !strings.HasPrefix(got[0], key+": ") || !strings.Contains(got[0], cause) {
				t.Errorf("%s gives %q, want %s", address, got, outcome)
			}
			continue
		}
		if outcome == "same" {
			outcome = address
		}
		if written := "#" + r.State.Fragment(); got != nil || written != outcome {
			t.Errorf("%s is written %s with complaints %q, want %s", address, written, got, outcome)
		}
		for key := range r.Texts {
			covered[key] = true
		}
	}
	for _, k := range slices.Concat(slices.Collect(maps.Values(keys))...) {
		if !covered[k.name] {
			t.Errorf("no good link has the key %s", k.name)
		}
	}
}

// A key whose same misses a part of its value would change the link and send no request.
func TestStatesAreTheSameJustWhereTheirLinksAre(t *testing.T) {
	var states []State
	for _, row := range tsv.Rows(t, "testdata/links.tsv") {
		states = append(states, open(row[0]).State)
	}
	for _, a := range states {
		link := a.Fragment()
		for _, b := range states {
			if a.Same(b) != (link == b.Fragment()) {
				t.Errorf("Same is %v for %s and %s", a.Same(b), link, b.Fragment())
			}
		}
	}
}

func TestEveryFormOfNumber(t *testing.T) {
	for _, row := range tsv.Rows(t, root+"solver/number/testdata/numbers.tsv") {
		for _, text := range []string{row[0], url.PathEscape(row[0]), escape(row[0])} {
			for _, prefix := range []string{"#view=ant&n=", "?view=elves&n="} {
				r := open(prefix + text)
				if cause, refused := strings.CutPrefix(row[1], "refuse: "); refused {
					if err := r.Faults["n"]; err == nil || !strings.Contains(err.Error(), strings.TrimPrefix(cause, "could be ")) {
						t.Errorf("%s%s gives %v, want %s", prefix, text, err, cause)
					}
				} else if complaints(r) != nil || r.State.N.String() != row[1] {
					t.Errorf("%s%s is %v %v, want %s", prefix, text, r.State.N, complaints(r), row[1])
				}
				if r.Texts["n"] != row[0] {
					t.Errorf("%s%s leaves %q in the field", prefix, text, r.Texts["n"])
				}
			}
		}
	}
}

func TestOverlongValuesNameTheLimit(t *testing.T) {
	for _, key := range []string{"n", "t", "rule", "cells"} {
		if err := open("#" + key + "=" + strings.Repeat("1", longestValue+1)).Faults[key]; err == nil || !strings.Contains(err.Error(), "20,000") || len(err.Error()) > 300 {
			t.Errorf("a long %s gives %.400v", key, err)
		}
	}
}

// upTo is a number of at most so many digits: round, nearly round or neither.
func upTo(random *rand.Rand, digits int) *big.Int {
	text := make([]byte, 1+random.IntN(digits))
	head, tail := random.IntN(4), random.IntN(3)*random.IntN(2)*random.IntN(len(text))
	for i := range text {
		if text[i] = '0'; i <= head || i >= len(text)-tail {
			text[i] += byte(random.IntN(10))
		}
	}
	v, _ := new(big.Int).SetString(string(text), 10)
	return v
}

func TestStatesSurviveTheirLinks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	coin := func() bool { return random.IntN(2) == 0 }
	for i := range 600 {
		digits := []int{2, 7, 30, 30, 300, 10000}[i/2%6]
		s := Default([]Puzzle{Ant, Elves}[i%2]).WithN(new(big.Int).Add(upTo(random, digits), big.NewInt(1)))
		if coin() {
			s.T = new(big.Int).Rem(upTo(random, digits), s.N)
		}
		if s.Puzzle == Ant {
			s.Rule = []string{"RL", "LLRN", "{{{1,'N',1},{0,'S',1}},{{1,'W',0},{0,'E',0}}}"}[random.IntN(3)]
			s.Period, s.Start = coin(), Pack(ant.Start{Cells: scatter(random, random.IntN(4), 50), Heading: ant.Heading(random.IntN(4)), State: uint8(random.IntN(2))})
		} else {
			s.Rule, s.Closed, s.Hidden = []string{"left", "across", "3", "1e30+1"}[random.IntN(4)], coin(), coin()
			s.Elf = []*big.Int{nil, s.N}[random.IntN(2)]
		}
		if coin() {
			s = s.WithView(defaults[s.Puzzle].views[random.IntN(3)])
		} else if coin() {
			s.Camera = FixedAt(scene.Camera{Point: scene.Point{X: upTo(random, digits+4), Y: new(big.Int).Neg(upTo(random, digits+4))}, Zoom: 14 - math.Pow(33300, random.Float64())})
			if s.Puzzle == Ant {
				s.Camera.Mode = []Mode{Tied, OnTrail, Fixed}[random.IntN(3)]
				s.Camera.FromAnt = s.Camera.Mode == Tied || coin()
			}
		}
		checkRoundTrip(t, s)
	}
}

func TestACameraIsCountedFromTheNearerEnd(t *testing.T) {
	far := scene.Middle(big.NewInt(-19230769230768896), big.NewInt(19230769230768872))
	for address, want := range map[string]string{
		"#from=start&x=-19230769230768893.5&y=19230769230768872&zoom=4": "view=ant&x=2.5&zoom=4",
		"#from=start&x=2.5&zoom=4":                                      "view=ant&from=start&x=2.5&zoom=4",
	} {
		if got := open(address).State.FromAntIfShorter(far).Fragment(); got != want {
			t.Errorf("%s becomes %s, want %s", address, got, want)
		}
	}
}

func TestARuleThatIsTooLongOnceSpeltOutIsRefused(t *testing.T) {
	row := "{" + strings.Repeat("{0,N,0},", 254) + "{0,N,0}}"
	if _, err := Default(Ant).Set("rule", "{"+strings.Repeat(row+",", 7)+row+"}"); !strings.Contains(fmt.Sprint(err), "usual spelling") {
		t.Errorf("the error is %.200v", err)
	}
}

func TestANewRuleInsideWhyGoesToStepN(t *testing.T) {
	s, _ := open("#t=500&why=1").State.Set("rule", "LLRR")
	if got := s.WithWhy(0).Fragment(); got != "view=ant&rule=LLRR" {
		t.Errorf("the link is %s", got)
	}
}

func TestANewRuleKeepsTheElvesTurnAndElf(t *testing.T) {
	for _, c := range []struct{ address, key, text, want string }{
		{"#view=elves&t=5&elf=3&camera=elf", "rule", "across", "view=elves&rule=across&t=5&elf=3&camera=elf"},
		{"#view=elves&t=5&elf=3&camera=elf", "n", "30", "view=elves&n=30"},
		{"#t=5&x=3", "rule", "llrr", "view=ant&rule=LLRR"},
		{"#t=5&x=3", "t", "6", "view=ant&t=6&x=3&zoom=4"},
	} {
		if s, err := open(c.address).State.Set(c.key, c.text); err != nil || s.Fragment() != c.want {
			t.Errorf("%s with %s %s is %s (%v), want %s", c.address, c.key, c.text, s.Fragment(), err, c.want)
		}
	}
}

func TestLinksThatThePagesShow(t *testing.T) {
	shown, count := regexp.MustCompile("#view=[^\\s\"`)<>|]+"), 0
	for _, pattern := range []string{"README.md", "docs/*.md", "index.html"} {
		paths, _ := filepath.Glob(root + pattern) // only a malformed pattern fails
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, address := range shown.FindAllString(string(data), -1) {
				address = strings.TrimRight(address, ".,;:")
				if strings.HasSuffix(path, ".html") {
					address = html.UnescapeString(address)
				}
				if r := open(address); complaints(r) != nil || len(r.Texts) != strings.Count(address, "&")+1 {
					t.Errorf("%s shows %s, of which %d keys are known: %q", path, address, len(r.Texts), complaints(r))
				}
				count++
			}
		}
	}
	if count == 0 {
		t.Error("no page shows a link")
	}
}

// Whatever an address says, the state is one that can be written down.
func FuzzRead(f *testing.F) {
	for _, row := range tsv.Rows(f, "testdata/links.tsv") {
		f.Add(row[0])
	}
	f.Fuzz(func(t *testing.T, address string) {
		s := open(address).State
		checkRoundTrip(t, s)
		if s = s.WithWhy(0); s.T.Sign() < 0 || s.T.Cmp(s.Last()) > 0 || s.Elf != nil && (s.Elf.Sign() < 1 || s.Elf.Cmp(s.N) > 0) {
			t.Fatalf("%q is out of range: %.200s", address, describe(s))
		}
	})
}
