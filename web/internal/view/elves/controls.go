package elves

import (
	"cmp"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// aroundFold is among the folds where the table of winners starts near n, not at 1.
const aroundFold = "around-n"

var (
	_ view.Canvas = (*controls)(nil)
	_ view.Pager  = (*controls)(nil)
)

type controls struct {
	view.Page
	k       string     // the last one used, for a return to every k-th
	page    *big.Int   // the first turn on the page of the leaving order; nil follows the turn
	pagedAt link.State // where it was chosen
	elf     *big.Int   // the last that was chosen
	readout view.Readout
}

// factsOf has the zero Facts where there are none.
func factsOf(shown view.Shown) *Facts {
	if f, ok := shown.Facts.(*Facts); ok {
		return f
	}
	return &Facts{}
}

func (c *controls) Actions() map[string]view.Action {
	return map[string]view.Action{
		"every-kth":  {Do: func(string) { c.everyKth() }, Always: true, KeepsWhy: true},
		"elf":        {Do: c.find, Always: true},
		"layout":     {Do: func(string) { c.switchLayout() }},
		"hide":       {Do: func(string) { c.toggleHiding() }},
		"fate":       {Do: func(string) { c.goToFate() }},
		"chart":      {Do: c.pickFromChart},
		"circle":     {Do: c.pickCircle},
		"order-page": {Do: c.turnPage},
		"order-row":  {Do: c.pickTurn},
	}
}

func (c *controls) Follow() {
	s := c.State()
	if s.Counts() {
		c.k = s.Rule
	}
	if !c.pagedAt.SameStep(s) {
		c.page = nil
	}
	if s.Elf != nil && !bigint.Equal(s.Elf, c.elf) {
		c.ScrollTo("fate-jump")
	}
	c.elf = s.Elf
}

func (c *controls) FirstRow() *big.Int { return c.page }

func (*controls) Cameras() []scene.View   { return []scene.View{scene.Whole, scene.Action, scene.Winner} }
func (*controls) Decorate(*scene.Picture) {}

func (c *controls) Time() view.Time {
	t := view.Time{Scale: timeline.Turns(c.State().Last()), Speed: link.Sweeping, Acted: true}
	t.Opening = func(turn int64) float64 { return min(1+float64(turn)/2, 4) }
	if c.State().N.Cmp(big.NewInt(64)) <= 0 {
		t.Speed = "2"
	}
	return t
}

func (c *controls) everyKth() {
	if text, unapplied := c.Text("rule"); unapplied && strings.TrimSpace(text) != "" {
		c.Enter("rule", text)
	} else {
		c.Enter("rule", c.k)
	}
}

func (c *controls) find(text string) {
	c.Enter("elf", text)
	c.bringIntoView()
}

// bringIntoView flies to the chosen elf, unless the whole ring is on screen with numbers that can be read.
func (c *controls) bringIntoView() {
	s, f := c.State(), c.Shown().Frame
	whole := s.Camera.View == scene.Auto || s.Camera.View == scene.Whole
	switch {
	case s.Elf == nil && s.Camera.View == scene.Elf:
		c.FixCamera()
	case s.Elf != nil && (f == nil || !whole || f.Ring.Radius < 7 || s.N.Cmp(big.NewInt(600)) > 0):
		c.Fly(link.ViewOf(scene.Elf))
	}
}

// Tap chooses an elf, and leaves the camera where it is.
func (c *controls) Tap(x, y float64) {
	elf := c.Shown().Frame.ElfAt(c.Camera(), x, y)
	if elf == nil {
		return
	}
	if c.State().Camera.View == scene.Elf {
		c.FixCamera()
	}
	s := c.State()
	s.Elf = elf
	c.ReplaceState(s)
	c.Restore("elf")
}

// fate is the chosen elf's, unless its field says something else.
func (c *controls) fate() *Fate {
	shown, s := c.Shown(), c.State()
	if _, unapplied := c.Text("elf"); unapplied || !bigint.Equal(shown.State.Elf, s.Elf) || shown.State.Hidden != s.Hidden {
		return nil
	}
	return factsOf(shown).Fate
}

// goToFate goes to where the elf's turn is the next.
func (c *controls) goToFate() {
	if f := c.fate(); f != nil && f.Leaves != nil {
		c.GoTo(bigint.Plus(f.Leaves, -1))
		c.ScrollTo("fate-jump")
		c.bringIntoView()
	}
}

// switchLayout keeps a camera that was moved by hand on the same elves.
func (c *controls) switchLayout() {
	s, shown := c.State(), c.Shown()
	if s.Camera.Mode == link.Fixed && shown.Frame != nil {
		s.Camera.At = shown.Frame.Camera
		if shown.State.Closed == s.Closed {
			s.Camera.At = shown.Frame.Ring.OtherLayout
		}
	}
	s.Closed = !s.Closed
	c.ReplaceState(s)
}

func (c *controls) toggleHiding() {
	s := c.State()
	if s.Hidden {
		s.Hidden = false
		c.ReplaceState(s)
		return
	}
	c.PushState(s.Hide())
	c.Restore("elf")
}

func (c *controls) pickFromChart(share string) {
	if w := factsOf(c.Shown()).Winner; w != nil && w.Chart != nil {
		c.pickCircle(bigint.Clamp(view.Picked(w.Chart.End, share), big.NewInt(1), link.MostSteps).String())
	}
}

// pickCircle takes a number of elves, or with a sign a change to that of the table on screen.
func (c *controls) pickCircle(arg string) {
	n, ok := new(big.Int).SetString(arg, 10)
	if shown := c.Shown(); ok && shown.Facts != nil {
		if strings.ContainsAny(arg, "+-") {
			n.Add(n, shown.State.N)
		}
		c.PushState(c.State().WithN(n))
	}
}

func (c *controls) pickTurn(arg string) {
	if offset, ok := new(big.Int).SetString(arg, 62); ok && c.Shown().Facts != nil {
		c.GoTo(bigint.Add(c.Shown().State.T, offset))
	}
}

// turnPage takes "back", "on", "last", or the text of a turn.
func (c *controls) turnPage(to string) {
	s := c.State()
	turn, from := s.N, cmp.Or(c.page, pageOf(s.T))
	switch to {
	case "back":
		turn = bigint.Plus(from, -orderRows)
	case "on":
		turn = bigint.Plus(from, orderRows)
	case "last":
	default:
		var err error
		if turn, err = number.Parse(to); err != nil || turn.Sign() == 0 || turn.Cmp(s.N) > 0 {
			c.Fail("The list has no such turn: the turns run from 1 to " + c.Name(s.N) + ".")
			return
		}
	}
	c.page, c.pagedAt = pageOf(s.At(bigint.Plus(turn, -1)).T), s
}

func (c *controls) Show(d display.Display) {
	s, fate := c.State(), c.fate()
	if _, unapplied := c.Text("rule"); unapplied || s.Counts() {
		d.Flag("k-form", display.Shown, true)
		c.Field(d, "k", "rule")
	}
	c.Field(d, "elf", "elf")
	d.Flag("more-elves", display.Shown, c.Welcome())
	d.Press("layout", s.Closed)
	d.Flag("look-winner", "disabled", s.Hidden)
	d.Press("around-1", !c.Folds().Has(aroundFold))
	d.Press("around-n", c.Folds().Has(aroundFold))
	d.Flag("fate-jump", "disabled", fate == nil || fate.Leaves == nil)
	d.Flag("look-elf", "disabled", fate == nil)
	if fate != nil {
		d.Text("fate", fate.words())
		d.Text("frame-fate", fate.words()) // a frame in an article has no folds
		d.Text("elf-summary", c.Name(s.Elf))
	}
	if frame := c.Latest().Frame; frame != nil {
		c.showGuides(d, frame)
	}
}

func (c *controls) showGuides(d display.Display, f *scene.Frame) {
	if zoom := c.Camera().Zoom; zoom < 3 {
		if f.Ring.Closed {
			view.ShowScale(d, zoom, "place")
		} else {
			view.ShowScale(d, zoom, "seat")
		}
	}
	view.ShowSignpost(d, c, func() string {
		if view.Narrow(c) {
			return "Taker"
		}
		return "Elf " + c.Name(f.Ring.Taker.Elf) + " takes"
	})
	if x, y, over := c.Pointer(); over {
		if elf := f.ElfAt(c.Camera(), x, y); elf != nil {
			c.readout.Show(d, "Elf", y > 0.1*c.Viewport().H, []string{""}, elf)
		}
	}
}
