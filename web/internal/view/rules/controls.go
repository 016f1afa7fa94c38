package rules

import (
	"cmp"
	"math/rand"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// queued is how many pictures the page's own worker is asked for at a time, so that it does not wait for the page.
const queued = 6

const savingSoon = "The list will be saved as soon as all of it has been tried."

// Controls keep the worklist of the last family, also while an ant is open, so that Back finds it as it was.
type controls struct {
	page view.Page
	worklist
	asked int // pictures that the page's own worker owes

	listed  []*entry
	listing link.Listing // of listed, but for the Place
	counted tally
	seen    int // the worklist's changes when they were made

	toSave string // the family whose list Save CSV waits for

	redraw func()
	save   func(name string, data []byte)
}

func (c *controls) Actions() map[string]view.Action {
	relist := func(change func(l *link.Listing, arg string)) view.Action {
		return view.Action{Do: func(arg string) {
			s := c.page.State()
			s.Place = 0
			change(&s.Listing, arg)
			c.page.ReplaceState(s)
		}}
	}
	return map[string]view.Action{
		"filter": relist(func(l *link.Listing, arg string) { l.Filter = arg }),
		"order":  relist(func(l *link.Listing, arg string) { l.Order = arg }),
		"outcome": relist(func(l *link.Listing, place string) {
			*l = link.Listing{}
			l.Place, _ = strconv.Atoi(place) // the page writes it
		}),
		"starts":    {Do: func(text string) { c.page.Enter("starts", text) }, Always: true},
		"deepen":    {Do: func(string) { c.paused = !c.paused }, Always: true},
		"open-rule": {Do: func(fragment string) { c.open(link.Read("", fragment, "").State) }, Always: true},
		"further":   {Do: c.searchFurther, Always: true},
		"surprise":  {Do: func(string) { c.surprise() }},
		"save-list": {Do: func(string) { c.saveList() }},
	}
}

// current reports whether the worklist is of what the state lists.
func (c *controls) current() bool { return c.subject == subjectOf(c.page.State()) }

// searchFurther puts one card first, for ten times its steps so far.
func (c *controls) searchFurther(name string) {
	for _, e := range c.near {
		if e.name() == name && e.unsettled() {
			e.further = 10 * max(e.budget, lastBudget/10)
			c.page.Note("Searching " + name + " for " + steps(e.further) + ".")
		}
	}
}

// surprise opens one of the listed rules.
func (c *controls) surprise() {
	if !c.current() || len(c.listed) == 0 {
		c.page.Note("Nothing is listed yet.")
		return
	}
	c.open(c.listed[rand.Intn(len(c.listed))].link())
}

// open goes to an ant, with its answer in sight however far the panel has been scrolled.
func (c *controls) open(s link.State) {
	c.toSave = ""
	c.page.PushState(s)
	c.page.ScrollTo("result")
}

// saveList waits, if the family has only just been entered, until each of its rules has been tried once.
func (c *controls) saveList() {
	if !c.current() {
		c.toSave = subjectOf(c.page.State())
		c.page.Note(savingSoon)
		return
	}
	c.recount()
	s := c.page.State()
	c.save(s.FileName()+strings.TrimSuffix("-"+c.listing.Filter, "-")+".csv", table(s, c.listed))
}

func (c *controls) Follow() {
	s := c.page.State()
	if name := s.Colours().Name; name != c.palette { // a picture from afar has its palette's mixes
		c.palette = name
		for _, e := range c.near {
			e.frame = nil
		}
	}
	found, _ := c.page.Shown().Facts.(*Facts)
	fresh := found != nil && !c.current()
	if fresh && s.Starts != "" {
		c.beginStarts(s)
	} else if fresh {
		c.begin(s.Rule, found.Rules)
	}
	if s.Place = 0; fresh || s.Listing != c.listing {
		c.listing = s.Listing
		c.recount()
	}
	if c.toSave != subjectOf(s) {
		c.toSave = ""
	} else if untried := c.counted.untried; c.current() && (untried == 0 || c.paused) {
		c.toSave = ""
		c.page.Note("")
		c.saveList()
	}
	c.ask()
}

// ask keeps the page's own worker at the pictures. It is running already and never busy with a long search, so the screen does
// not wait for a spare.
func (c *controls) ask() {
	for c.asked < queued {
		j := c.picture(quickBudget)
		if j.entries == nil {
			break
		}
		c.asked++
		c.page.Run(j.request(), func(r view.Reply) {
			c.asked--
			c.finishJob(j, r)
			if c.page.State().Puzzle == link.Rules {
				c.ask()
			}
		})
	}
	if c.redraw != nil {
		c.redraw()
	}
}

// recount brings the list and the tallies up to the worklist.
func (c *controls) recount() {
	c.listed, c.counted, c.seen = c.list(c.listing.Filter, c.listing.Order), c.tally(), c.changes
}

func (c *controls) Show(d display.Display) {
	s := c.page.State()
	c.page.Field(d, "family", "rule")
	c.page.Field(d, "starts", "starts")
	for _, filter := range link.Filters {
		d.Press("filter-"+cmp.Or(filter, "all"), filter == s.Filter)
	}
	for _, order := range link.Orders {
		d.Press("order-by-"+cmp.Or(order, "rule"), order == s.Order)
	}
	// Most lists have no counter and no halt.
	for _, rare := range []ant.Basis{ant.Counter, ant.Halt} {
		d.Flag("filter-"+rare.Verdict(), display.Shown, s.Filter == rare.Verdict() || c.current() && c.counted.verdicts[rare] > 0)
	}
	d.Flag("shelf", display.Shown, s.Filter == "" && s.Order == "" && s.Starts == "")
	d.Flag("atlas", "data-stale", !c.current())
	if !c.current() {
		d.Text("listed-family", subjectOf(s))
		return
	}
	c.counted.show(d, nounOf(s), len(c.entries), c.paused)
	d.Text("listed-family", c.subject)
	d.Text("listed", heading(s, len(c.listed)))
	if len(c.listed) == 0 {
		if c.counted.budget > 0 && !c.paused {
			d.Text("none-listed", "None so far. The search goes on.")
		} else {
			d.Text("none-listed", "None.")
		}
	}
}
