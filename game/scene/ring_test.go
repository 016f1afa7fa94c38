package scene_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/elves"
)

// A plainGame is a list of the living, from which each leaver is cut.
type plainGame struct {
	living   []int
	presents []int // by elf; 0 once it has left
}

func playPlainly(n int, rule string, turns int) plainGame {
	g := plainGame{presents: make([]int, n+1)}
	for elf := 1; elf <= n; elf++ {
		g.living, g.presents[elf] = append(g.living, elf), 1
	}
	k, err := strconv.Atoi(rule)
	if err != nil {
		k = 2
	}
	for next := 0; turns > 0; turns-- {
		m := len(g.living)
		leaver := (next + k - 1) % m
		taker := (leaver + m - 1) % m
		if rule == "across" {
			leaver, taker = (next+m/2)%m, next
		}
		g.presents[g.living[taker]] += g.presents[g.living[leaver]]
		g.presents[g.living[leaver]] = 0
		g.living = slices.Delete(g.living, leaver, leaver+1)
		if next = taker; taker < leaver {
			next++
		}
		next %= m - 1
	}
	return g
}

func roundOf(t *testing.T, n *big.Int, text string, played *big.Int, closed bool) scene.Round {
	t.Helper()
	rule, err := elves.ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	game, err := elves.New(n, rule, nil)
	if err != nil {
		t.Fatal(err)
	}
	circle, err := game.After(played)
	if err != nil {
		t.Fatal(err)
	}
	return scene.Round{N: n, Circle: circle, Closed: closed, Queries: 1000}
}

func frameOf(t *testing.T, r scene.Round, a scene.Aim) *scene.Frame {
	t.Helper()
	a.Viewport = screen
	f, err := r.Frame(a)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestRingsAgreeWithAPlainGame(t *testing.T) {
	random, marked, shaded := rand.New(rand.NewPCG(3, 1)), 0, 0
	for _, rule := range []string{"left", "across", "1", "3", "7"} {
		for _, n := range []int{1, 2, 5, 24, 100, 729, 5001} {
			for _, played := range []int{0, random.IntN(n), random.IntN(n), n - 1 - random.IntN(min(n, 30)), n - 1} {
				plain := playPlainly(n, rule, played)
				for try := range 8 {
					round := roundOf(t, big.NewInt(int64(n)), rule, big.NewInt(int64(played)), try%2 == 1)
					f := frameOf(t, round, scene.Aim{View: scene.Whole})
					if far, _, near := f.Ring.Zooms(screen); try > 1 {
						// Half of the close-ups are where the last seat meets the first.
						at, zoom := random.Int64N([]int64{3, int64(n)}[try/2%2]*camera.Unit), far+random.Float64()*(near-far)
						f = frameOf(t, round, scene.Aim{Camera: scene.Camera{Point: scene.Point{X: big.NewInt(at), Y: camera.Span(200*random.Float64()-100, zoom)}, Zoom: zoom}})
					}
					check := plain.checkMarks
					if marked++; f.Ring.Shades != nil {
						check, marked, shaded = plain.checkShades, marked-1, shaded+1
					}
					if err := check(f); err != nil {
						t.Fatalf("%d elves, rule %s, %d played, closed %v, camera %v: %v", n, rule, played, round.Closed, f.Camera, err)
					}
				}
			}
		}
	}
	if marked < 50 || shaded < 50 {
		t.Errorf("only %d frames had marks and %d had shades", marked, shaded)
	}
}

func (g plainGame) checkMarks(f *scene.Frame) error {
	r, marked := f.Ring, map[int]bool{}
	spot := func(elf int) (x, y float64) {
		if r.Closed {
			rank, _ := slices.BinarySearch(g.living, elf)
			elf = rank + 1
		}
		return r.Project(f.Camera, scene.Middle(big.NewInt(int64(elf)), new(big.Int)))
	}
	for _, m := range r.Discs {
		whole := r.Elf(m)
		if whole.Cmp(big.NewInt(int64(len(g.presents)))) >= 0 {
			return fmt.Errorf("elf %v is marked, and does not exist", whole)
		}
		elf := int(whole.Int64())
		if marked[elf] || m.Gone != (g.presents[elf] == 0) || m.Gone && r.Closed {
			return fmt.Errorf("elf %d, with %d presents, is marked twice or as %+v", elf, g.presents[elf], m)
		}
		marked[elf] = true
		x, y := r.Rim(f.Camera).Place(m.Arc, 0)
		if wantX, wantY := spot(elf); math.Hypot(x-wantX, y-wantY) > 0.01 {
			return fmt.Errorf("elf %d is at (%v, %v), want (%v, %v)", elf, x, y, wantX, wantY)
		}
		hoards := m.Presents != "" || r.Radius >= 7 && !m.Gone // smaller elves have room for a number at most
		if !strings.HasSuffix(strconv.Itoa(elf), strings.TrimPrefix(m.Label, "…")) || hoards && strings.ReplaceAll(m.Presents, ",", "") != strconv.Itoa(g.presents[elf]) {
			return fmt.Errorf("elf %d, with %d presents, is marked %+v", elf, g.presents[elf], m)
		}
		if got := f.ElfAt(f.Camera, x, y); r.Radius > 2.5 && (got == nil || got.Cmp(whole) != 0) {
			return fmt.Errorf("pointing at elf %d finds %v", elf, got)
		}
	}
	for _, elf := range g.living {
		if x, y := spot(elf); math.Abs(x) < screen.W/2 && math.Abs(y) < screen.H/2 && !marked[elf] {
			return fmt.Errorf("elf %d is on screen and has no mark", elf)
		}
	}
	return nil
}

// checkShades counts the living on twelfths of the rim in sight. Shades may round by an elf, and spill by one arc.
func (g plainGame) checkShades(f *scene.Frame) error {
	r, n := f.Ring, len(g.presents)-1
	if r.Closed {
		if !slices.Equal(r.Shades, []float32{1}) {
			return fmt.Errorf("closed ranks are shaded %v", r.Shades)
		}
		return nil
	}
	parts, spacing := min(12, len(r.Shades)), math.Exp2(f.Camera.Zoom)
	seats := 2 * r.Reach / spacing / float64(len(r.Shades)) // on one arc
	densest, begin := math.Exp2(-r.Thinned), float64(f.Camera.X.Int64())/camera.Unit-r.Reach/spacing
	for part := range parts {
		lo, hi := part*len(r.Shades)/parts, (part+1)*len(r.Shades)/parts
		var shown, living float64
		for _, shade := range r.Shades[lo:hi] {
			shown += float64(shade) * densest * seats
		}
		for seat := int(math.Ceil(begin + float64(lo)*seats)); float64(seat) < begin+float64(hi)*seats; seat++ {
			living += float64(min(g.presents[(seat-1+2*n)%n+1], 1))
		}
		if !(math.Abs(shown-living) <= 2.5+densest*seats*float64(hi-lo)/25) {
			return fmt.Errorf("part %d of %d is shaded for %.1f elves, and holds %v", part, parts, shown, living)
		}
	}
	return nil
}

func TestTheLastTwentyOfAHugeCircleAreMarked(t *testing.T) {
	for _, power := range []int64{18, 10000} {
		n := new(big.Int).Exp(big.NewInt(10), big.NewInt(power), nil)
		for _, rule := range []string{"left", "across"} {
			for _, closed := range []bool{false, true} {
				round := roundOf(t, n, rule, new(big.Int).Sub(n, big.NewInt(20)), closed)
				ring, ranks, keys := frameOf(t, round, scene.Aim{View: scene.Whole}).Ring, map[int64]bool{}, map[uint64]bool{}
				for _, m := range ring.Discs {
					alive, err := round.Circle.Alive(ring.Elf(m))
					if err != nil || !alive || m.Gone {
						t.Fatalf("10^%d, %s, closed %v: an elf that has left is marked (%v)", power, rule, closed, err)
					}
					rank, _ := round.Circle.Rank(ring.Elf(m))
					ranks[rank.Int64()], keys[m.Key] = true, true
				}
				if len(ring.Discs) != 20 || len(ranks) != 20 || len(keys) != 20 {
					t.Errorf("10^%d, %s, closed %v: %d marks for %d elves", power, rule, closed, len(ring.Discs), len(ranks))
				}
			}
		}
	}
}

func TestAFrameThatIsCancelledAtAnyPointGivesTheError(t *testing.T) {
	n, stop, calls := big.NewInt(1e18), errors.New("stop"), math.MaxInt
	rule, _ := elves.ParseRule("100000")
	game, _ := elves.New(n, rule, func(float64) error {
		if calls--; calls < 0 {
			return stop
		}
		return nil
	})
	circle, err := game.After(big.NewInt(5e17))
	if err != nil {
		t.Fatal(err)
	}
	aim := scene.Aim{Camera: scene.Camera{Point: scene.Middle(big.NewInt(1e17), new(big.Int)), Zoom: 6}, Viewport: screen}
	for allowed := 0; ; allowed++ {
		calls = allowed
		_, err := scene.Round{N: n, Circle: circle, Queries: 1000}.Frame(aim)
		if err == nil && allowed > 1 {
			return
		} else if !errors.Is(err, stop) {
			t.Fatalf("cancelled at call %d: %v", allowed, err)
		}
	}
}

func TestACloseUpKeepsItsElfWhenTheLayoutChanges(t *testing.T) {
	n, played := big.NewInt(3014387), big.NewInt(2_000_000)
	for _, rule := range []string{"left", "across", "3"} {
		seated, closed := roundOf(t, n, rule, played, false), roundOf(t, n, rule, played, true)
		elf, err := seated.Circle.Seat(big.NewInt(777_777))
		if err != nil {
			t.Fatal(err)
		}
		seated.Chosen = elf
		f := frameOf(t, seated, scene.Aim{View: scene.Elf})
		for _, round := range []scene.Round{closed, seated} {
			f = frameOf(t, round, scene.Aim{Camera: f.Ring.OtherLayout})
			if got := f.ElfAt(f.Camera, 0, 0); got == nil || got.Cmp(elf) != 0 {
				t.Errorf("rule %s, closed %v: the centre shows elf %v, want %v", rule, round.Closed, got, elf)
			}
		}
	}
}
