package ant

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
)

type place struct{ x, y int64 }

// A plainAnt takes every step, and remembers nothing but the grid.
type plainAnt struct {
	rule    ant.Rule
	cells   map[place]uint8
	at      place
	heading ant.Heading
	state   uint8
	step    int64
}

func newPlainAnt(t *testing.T, text string) *plainAnt {
	rule, err := ant.ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	return &plainAnt{rule: rule, cells: map[place]uint8{}}
}

// walkTo gives the cells that are visited on the way to a step.
func (a *plainAnt) walkTo(step int64) map[place]bool {
	visited := map[place]bool{}
	for ; a.step < step; a.step++ {
		visited[a.at] = true
		a.state, a.cells[a.at], a.heading = a.rule.Step(a.state, a.cells[a.at], a.heading)
		dx, dy := a.heading.Move()
		a.at = place{a.at.x + dx, a.at.y + dy}
	}
	return visited
}

func places(r scene.Region) (all []place) {
	unit := scene.Middle(big.NewInt(1), big.NewInt(1)).X.Int64()
	for _, c := range r.Cells {
		all = append(all, place{r.Origin.X.Int64()/unit + int64(c.X), r.Origin.Y.Int64()/unit + int64(c.Y)})
	}
	return all
}

// sceneOf gives the steps at which a page's scene begins and ends.
func sceneOf(t *testing.T, page *viewtest.Reply) (from, to int64) {
	to = viewtest.Parse(t, page.Found.Why.Step).Int64()
	return to - page.Found.Why.Steps, to
}

func checkVisited(t *testing.T, region scene.Region, visited map[place]bool) {
	t.Helper()
	for _, p := range places(region) {
		if !visited[p] {
			t.Errorf("cell %v is outlined, and not visited", p)
		}
	}
	if len(region.Cells) != len(visited) {
		t.Errorf("%d cells are outlined, and %d are visited", len(region.Cells), len(visited))
	}
}

func checkHighwayPages(t *testing.T, rule string, pages []*viewtest.Reply) {
	a := newPlainAnt(t, rule)
	to := viewtest.Parse(t, pages[2].Found.Why.Step).Int64()
	from := to - foundIn(pages[2]).Repeat.Period
	regions := pages[2].Found.Why.Marks.Regions
	blue, orange, before, after := regions[0], regions[1], regions[2], regions[3]
	a.walkTo(from)
	heading := a.heading
	for i, p := range places(blue) {
		if a.cells[p] != before.Cells[i].Colour {
			t.Errorf("the first copy is wrong about cell %v", p)
		}
	}
	checkVisited(t, blue, a.walkTo(to))
	for i, p := range places(orange) {
		if a.cells[p] != before.Cells[i].Colour || a.cells[p] != after.Cells[i].Colour || a.heading != heading {
			t.Errorf("after a repeat, cell %v is not as its blue one was", p)
		}
	}
	viewtest.Says{"why-first": "only the " + display.Int(int64(len(blue.Cells))) + " cell"}.Check(t, pages[2])
	period := to - from
	checkVisited(t, orange, a.walkTo(to+period))

	_, to = sceneOf(t, pages[3])
	a.walkTo(to)
	regions = pages[3].Found.Why.Marks.Regions
	road := map[place]bool{}
	for _, p := range places(regions[1]) {
		if road[p] = true; a.cells[p] != 0 {
			t.Errorf("cell %v of the road is not blank", p)
		}
	}
	checkVisited(t, regions[0], a.walkTo(to+period))
	known := map[place]bool{}
	for p := range a.cells {
		known[p] = true
	}
	for p := range a.walkTo(to + 3*period) {
		if !known[p] && !road[p] {
			t.Errorf("the ant goes on to cell %v, which is neither its own nor on the road", p)
		}
	}

	if regions = pages[4].Found.Why.Marks.Regions; len(regions) > 0 {
		a = newPlainAnt(t, rule)
		from, _ = sceneOf(t, pages[4])
		a.walkTo(from - period)
		visited := a.walkTo(from)
		later := a.walkTo(from + 200*period)
		for _, p := range places(regions[0]) {
			if !visited[p] || later[p] || a.cells[p] == 0 {
				t.Errorf("cell %v is not left coloured by that repeat", p)
			}
		}
		viewtest.Says{"why-first": "leaves " + display.Int(int64(len(regions[0].Cells))) + " "}.Check(t, pages[4])
	}
}

// randomRule is one of letters on any lattice, or a turmite.
func randomRule(r *rand.Rand) string {
	if r.IntN(2) == 0 {
		entry := func() string { return fmt.Sprintf("{%d,%d,%d}", r.IntN(2), 1<<r.IntN(4), r.IntN(2)) }
		return fmt.Sprintf("{{%s,%s},{%s,%s}}", entry(), entry(), entry(), entry())
	}
	lattice := lattices[r.IntN(len(lattices))]
	rule := lattice.Prefix()
	for range 2 + r.IntN(4) {
		rule += lattice.Turns()[r.IntN(len(lattice.Turns()))]
	}
	return rule
}

func TestWhatThePagesSayIsTrue(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	rules := []string{"RL", "LLLR", "hex:R2R1NR2", "tri:RRURRL", "RRLLLRLLLRRR", "hex:L1L2NUL2L1R2", "{{{1,2,1},{0,0,0}},{{1,2,0},{1,1,1}}}"}
	for range 100 {
		rules = append(rules, randomRule(r))
	}
	told := map[ant.Basis]int{}
	for _, rule := range rules {
		run, err := ant.NewRun(newPlainAnt(t, rule).rule, ant.Start{}, ant.Budget{Steps: 200_000})
		if err != nil {
			t.Fatal(err)
		}
		run.Search(1 << 40)
		kind, _ := run.Settled()
		if kind == ant.Simulated {
			continue
		}
		told[kind]++
		t.Run(rule, func(t *testing.T) {
			viewtest.Story(t, subject, "rule="+rule+"&n="+strconv.Itoa(r.IntN(1+r.IntN(20000))))
			pages := viewtest.Story(t, subject, fmt.Sprintf("rule=%s&n=1e%d+%d", rule, 6+r.IntN(300), r.Int32()))
			switch marks := pages[1].Found.Why.Marks; {
			case kind == ant.Highway && len(pages[3].Found.Why.Marks.Regions) > 0:
				checkHighwayPages(t, rule, pages)
			case kind == ant.Laps && foundIn(pages[2]).Laps.First+4*foundIn(pages[2]).Laps.Growth < 6000:
				a, l, lap := newPlainAnt(t, rule), foundIn(pages[2]).Laps, pages[2].Found.Why.Marks.Regions
				a.walkTo(l.Onset + 4*l.First + 6*l.Growth)
				lap[0].Cells = slices.Concat(lap[0].Cells, lap[1].Cells, lap[2].Cells)
				checkVisited(t, lap[0], a.walkTo(a.step+l.First+4*l.Growth))
			case kind == ant.Trap && len(marks.Regions) > 0:
				a := newPlainAnt(t, rule)
				from, to := sceneOf(t, pages[1])
				a.walkTo(from)
				checkVisited(t, marks.Regions[0], a.walkTo(3*to))
			}
		})
	}
	if told[ant.Highway] < 20 || told[ant.Trap] < 10 || told[ant.Laps] < 5 || told[ant.Halt] < 1 {
		t.Errorf("too few stories of some kind were tried: %v", told)
	}
}

func painted(cells ...ant.Cell) string { return link.Pack(ant.Start{Cells: cells}).Cells }

// firstVisit is the step at which the classic ant comes to a cell.
func firstVisit(t *testing.T, cell place) string {
	a := newPlainAnt(t, "RL")
	for a.at != cell && a.step < 1e5 {
		a.walkTo(a.step + 1)
	}
	return display.Int(a.step)
}

func TestTheWalkThroughsWords(t *testing.T) {
	for _, c := range []struct {
		link string
		page int
		viewtest.Says
	}{
		{"n=1e18", 3, viewtest.Says{"why-first": "only the 40 cells in the solid outline, and ends up facing the way it began, 2 cells further left and 2 cells further down"}},
		{"n=1e18", 5, viewtest.Says{"why-sum": "724 + 12\u00a0×\u00a09,615,384,615,384,519\n= 115,384,615,384,614,952", "why-aside": "divided by 104"}},
		{"n=1.3e18", 5, viewtest.Says{"why-sum": "716 + 12\u00a0×\u00a012,499,999,999,999,904\n"}},
		{"n=2912e8", 1, viewtest.Says{"why-second": "after 291,200,000,000 steps"}},
		{"n=9&rule={{{1,H,0},{1,H,0}}}&cells=" + painted(ant.Cell{X: 5, Colour: 1}), 2, viewtest.Says{"why-first": "The grid then has 2 black cells"}},
		{"n=1e18&cells=" + painted(ant.Cell{X: -1000, Y: 975, Colour: 1}), 2,
			viewtest.Says{"why-title": "In the end", "why-aside": "From step 9,977 the ant is on a highway, but at step " + firstVisit(t, place{-1000, 975})}},
		{"n=1e10000", 1, viewtest.Says{"why-second": "black after 10¹⁰⁰⁰⁰ steps"}},
		{"n=1", 5, viewtest.Says{"why-first": "You asked about 1 step, and the highway only begins at step 9,977", "why-sum": "The answer is 1."}},
		{"n=0&palette=night", 1, viewtest.Says{"why-first": "On a blank cell the ant turns right, and on a coloured cell"}},
		{"n=50&rule={{{1,2,0},{1,1,0}}}", 1, viewtest.Says{"why-first": "For each colour, the key"}},
		{"n=1000&rule=RLR", 1, viewtest.Says{"why-title": "No shortcut", "why-second": "1,000 steps one by one", "why-next": "Done"}},
	} {
		c.Check(t, viewtest.Story(t, subject, c.link)[c.page-1])
	}
	stopped := answers(t, viewtest.Stopped(viewtest.Moment(t, "n=1e18&rule=RLR&why=1")))[0]
	viewtest.Says{"why-second": "never guesses", "why-sum": "", "answer": "Not known"}.Check(t, stopped)
}

func TestAWideHighwayShowsTheCellsNearItsAnt(t *testing.T) {
	copies := viewtest.Story(t, subject, "rule=RRLRLLRRLRRRRRR&n=1e18")[2].Found.Why.Marks.Regions[2:]
	if len(copies[0].Cells) < 50 || !slices.Equal(copies[0].Cells, copies[1].Cells) {
		t.Errorf("the copies are %v", copies)
	}
}

func TestACellOnTheRoadBreaksTheHighway(t *testing.T) {
	tried := viewtest.Moment(t, "n=1e18&why=4")
	tried.State.Why.Try = true
	viewtest.Says{"why-second": "left its course", "answer": "115,384,615,384,614,952"}.Check(t, answers(t, tried)[0])
	tried.State.T = new(big.Int)
	viewtest.Says{"why-second": "on its course so far"}.Check(t, answers(t, tried)[0])
	for _, page := range viewtest.Story(t, subject, "rule=N") {
		if try := page.Found.Why.Try; try != "" {
			t.Errorf("a rule of one colour is offered %q", try)
		}
	}
}

func TestMyProgramSays(t *testing.T) {
	for _, c := range [][3]string{
		{"n=1e18", "115384615384614952", "That is right."},
		{"n=1e18", "115384615384614954", "That is 2 too many. It is the count two steps later. One mistake that gives this is adding whole repeats to the count at the wrong step"},
		{"n=1e18", "115384615384614943", "It is the count 47 steps earlier. One mistake that gives this is dropping the remainder"},
		{"n=1e18", "115384615384614964", "104 steps later. One mistake that gives this is miscounting the whole repeats"},
		{"n=1e18", "1.1538461538461496e+17", "floating point"},
		{"n=1e18", "115384615384615000", "floating point"},
		{"n=1e18", "115384615384615380", "taking the repeats to begin at step 0"},
		{"n=1e18", "115384615384614952 - 26865074 × 2^32", "overflow in a 32-bit integer"},
		{"n=3", "4", "the count 1 step later. One mistake that gives this is a loop that runs once too often"},
		{"n=1e18", "42", "None of the usual mistakes gives it. Try your program on small cases:\nn = 1 gives 1\nn = 5 gives 3"},
		{"n=0", "1e10000", "n = 11,000 gives 834"},
	} {
		if got := viewtest.Verdict(t, subject, c[0], c[1]); !strings.Contains(got, c[2]) {
			t.Errorf("%s, %s: the verdict is %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestTheChartOfOneRepeat(t *testing.T) {
	r := viewtest.Moment(t, "n=1e18")
	r.Folds = r.Folds.With(facts.RepeatFold, true)
	reply := answers(t, r)[0]
	viewtest.Says{"chart-key": "47 steps into a repeat", "ant-end": "104 steps on"}.Check(t, reply)
	if c := foundIn(reply).Chart; c.From.String() != "999999999999999953" || strings.Count(c.Line, "L") != 104 {
		t.Errorf("the chart begins at step %v, and has the line %s", c.From, c.Line)
	}
}

func TestEveryBasisHasItsWordsItsStoryAndItsFilter(t *testing.T) {
	examples := map[ant.Basis]string{
		ant.Simulated: "rule=RLR&n=1000", ant.Highway: "n=1e18", ant.Trap: "rule=RR&n=1e18", ant.Laps: "rule=RRLLLRLLLRRR&n=1e18",
		ant.Halt: "rule={{{1,H,0},{1,H,0}}}&n=9", ant.Counter: binaryCounter + "&n=1e100",
	}
	for _, basis := range ant.Bases() {
		last := viewtest.Story(t, subject, examples[basis])[0]
		if foundIn(last).Basis != basis || last.Text("proof") == "" || !slices.Contains(link.Filters, basis.Verdict()) {
			t.Errorf("%v lacks its example, its words or its filter", basis)
		}
	}
}
