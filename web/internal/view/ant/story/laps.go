package story

import (
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// shownLaps is how many laps the pages look at.
const shownLaps = 5

// lapStart is the step after so many whole laps.
func (t *Story) lapStart(laps int64) *big.Int {
	l := t.Run.Laps()
	return bigint.Plus(t.Run.Onset(), laps*l.First+laps*(laps-1)/2*l.Growth)
}

func (t *Story) tellLaps() {
	l := t.Run.Laps()
	t.addRule()
	t.addStretches()
	length := bigint.Sub(t.lapStart(2*shownLaps), t.Run.Onset()).Int64() - 1
	t.add(why.Page{
		Teaser: "laps", Title: "Laps that grow",
		First: fmt.Sprintf("From step %s the ant walks laps, and a gold tint marks the one under way. "+
			"The first takes %s, and each takes %s more than the last.", display.Name(t.Run.Onset()), facts.Steps(l.First), display.Int(l.Growth)),
		Steps: length, Speed: playedIn(length, 8),
	}, illustration{from: t.Run.Onset(), highlight: true})
	t.addStrides()
	if t.end.Basis != ant.Laps {
		t.addCounted("the first lap only begins", t.Run.Onset())
		return
	}
	t.addStaircase()
	last := bigint.Sub(t.end.Count, t.at(bigint.Sub(t.end.Step, t.end.Place)).Count)
	page := why.Page{Teaser: "the sum", Title: "Add up the laps"}
	page.First = "The laps’ lengths tell how many fit into your " + t.asked() + ". The same sum then gives the count, with no need to walk them."
	page.Rows, page.Sum = t.sumOfLaps(t.end.Periods, last, t.end.Count)
	t.add(page, illustration{from: t.end.Step})
}

// lapsIllustration frames all the shown laps.
func (t *Story) lapsIllustration(show func(page *why.Page, lap int64)) illustration {
	minX, minY, maxX, maxY := t.at(t.lapStart(shownLaps)).Bounds()
	far := cellFrom(minX, minY, maxX, maxY)
	return illustration{origin: scene.Middle(minX, minY), focus: []ant.Cell{{}, far}, scene: func(page *why.Page, lap int64) *ant.Grid {
		show(page, lap)
		return t.at(t.lapStart(lap + 1))
	}}
}

// addStrides shows one lap in colour, and the laps unrolled as strips.
func (t *Story) addStrides() {
	const mostDrawn, mostCopies = 4, 3
	l, parts := t.Run.Laps(), t.Run.LapParts()
	page := why.Page{
		Teaser: "for ever?", Title: "Each lap sets up the next",
		First: "Every lap has the same corners (dark), which are fixed runs of steps. " +
			"Between them the ant repeats a short stride (blue), once more than last time (orange).",
		Second: "A stride reads what the lap before has left there, and leaves the same cells again a little further on, " +
			"so the next lap must go the same way.",
		Aside: "The picture leaves out the hard part: that no stride ever meets anything else. " +
			"All parts move steadily, so those that have not met by a certain lap never will. Every step up to there is checked.",
		Steps: shownLaps - 1, Speed: 0.7,
	}
	if len(parts) > mostDrawn {
		page.Aside = fmt.Sprintf("The strips show the first %d of %d corners and strides. ", mostDrawn, len(parts)) + page.Aside
	}
	f := &page.Figure
	for lap := range int64(shownLaps) {
		x, y := 0.0, float64(lap)
		for _, part := range parts[:min(len(parts), mostDrawn)] {
			f.Add(why.Dark, x, y, 1, 1)
			blocks := min(part.Copies, mostCopies) + lap
			for k := int64(0); k < blocks; {
				tone, w := why.Blue, int64(1)
				if k == 0 && part.Copies > mostCopies { // the first lap's many strides are one bar
					w = mostCopies
				} else if lap > 0 && k == blocks-1 {
					tone = why.Orange
				}
				f.Add(tone, x+1+float64(k), y, float64(w), 1)
				k += w
			}
			x += float64(min(part.Copies, mostCopies)) + shownLaps + 0.6
		}
		f.Left, f.Right = append(f.Left, fmt.Sprint("Lap ", lap+1)), append(f.Right, facts.Steps(l.First+lap*l.Growth))
	}
	var regions [shownLaps][]scene.Region
	t.add(page, t.lapsIllustration(func(page *why.Page, lap int64) {
		if regions[lap] == nil {
			regions[lap] = t.lapRegions(lap)
		}
		page.Slider, page.Marks = fmt.Sprint("Lap ", lap+1), scene.Marks{Regions: regions[lap], Faded: true}
	}))
}

// lapRegions are the cells of a lap's strides, its corners and its newest strides. Of a long lap only some steps are looked at.
func (t *Story) lapRegions(lap int64) []scene.Region {
	const mostLooks = 6000
	l, first := t.Run.Laps(), t.at(t.lapStart(lap))
	every, step, kinds := (l.First+lap*l.Growth)/mostLooks+1, int64(0), map[ant.Cell]int{}
	follow := func(steps int64, kind int) {
		for end := step + steps; step < end; step = min(step+every, end) {
			g := t.at(bigint.Plus(first.Step, step))
			c := cellFrom(first.X, first.Y, g.X, g.Y)
			kinds[c] = max(kinds[c], kind)
		}
	}
	for _, part := range t.Run.LapParts() {
		newest := min(lap, 1)
		follow(part.Corner, 1)
		follow((part.Copies+lap-newest)*part.Stride, 0)
		follow(newest*part.Stride, 2)
	}
	var regions []scene.Region
	for _, tone := range []scene.Tone{scene.Blue, scene.Dark, scene.Orange} {
		regions = append(regions, scene.Region{Origin: scene.Middle(first.X, first.Y), Tone: tone, Filled: true})
	}
	for c, kind := range kinds {
		regions[kind].Cells = append(regions[kind].Cells, c)
	}
	return regions
}

// addStaircase shows the laps' gains, and checks their sum against the picture.
func (t *Story) addStaircase() {
	l := t.Run.Laps()
	page := why.Page{
		Teaser: "a staircase", Title: "The gains make a staircase",
		First: fmt.Sprintf("Lap 1 changes the count by %s (blue), and each lap by %s more (orange). "+
			"So q laps have q blue blocks, and a triangle of q(q − 1)/2 orange ones.", display.Int(l.Gain), display.Int(l.Increase)),
		Steps: shownLaps - 1, Speed: 0.7,
	}
	if l.Increase == 0 {
		page.Title, page.First = "Every lap adds the same", fmt.Sprintf("Each lap changes the count by %s, however long it is.", display.Int(l.Gain))
	}
	t.add(page, t.lapsIllustration(func(page *why.Page, lap int64) {
		f := &page.Figure
		for row := range lap + 1 {
			f.Add(why.Blue, 0, float64(row), 2, 1)
			for k := int64(0); k < row && l.Increase != 0; k++ {
				f.Add(why.Orange, float64(2+k), float64(row), 1, 1)
			}
			f.Left, f.Right = append(f.Left, fmt.Sprint("Lap ", row+1)), append(f.Right, display.Int(l.Gain+row*l.Increase))
		}
		count := t.at(t.lapStart(lap + 1)).Count
		f.W, f.H = shownLaps+1, shownLaps
		page.Slider, page.Caption = fmt.Sprint("q = ", lap+1), "Counted in the picture: "+t.cells(count)
		page.Rows, page.Sum = t.sumOfLaps(big.NewInt(lap+1), nil, count)
	}))
}

// sumOfLaps adds so many whole laps, and what an unfinished one has changed unless that is nil.
func (t *Story) sumOfLaps(laps, unfinished, count *big.Int) ([]display.Row, why.Sum) {
	l, before := t.Run.Laps(), t.at(t.Run.Onset()).Count
	gain, increase := big.NewInt(l.Gain), big.NewInt(l.Increase)
	triangle := new(big.Int).Rsh(bigint.Mul(laps, bigint.Plus(laps, -1)), 1)
	sum := why.NewSum(count, "%s "+sign(gain)+" %s × %s "+sign(increase)+" %s × %s", before, bigint.Abs(gain), laps, bigint.Abs(increase), triangle)
	rows := []display.Row{why.Row("Count before the laps", display.Name(before))}
	if unfinished == nil {
		return rows, sum
	}
	sum.Format, sum.Terms = sum.Format+" "+sign(unfinished)+" %s", append(sum.Terms, bigint.Abs(unfinished))
	return append(rows,
		why.Row("Whole laps that fit, q", display.Name(laps)),
		why.Row("Triangle, q(q − 1)/2", display.Name(triangle)),
		why.Row("The last lap’s parts so far", display.Name(unfinished)),
	), sum
}

// sign is the one with which a number goes into a sum.
func sign(n *big.Int) string {
	if n.Sign() < 0 {
		return "−"
	}
	return "+"
}
