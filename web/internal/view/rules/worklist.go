package rules

import (
	"math"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/survey"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// A rule is tried for firstBudget steps, and while it is unsettled for each power of ten from pictureBudget to lastBudget.
// No run is kept: starting again costs a ninth more.
const (
	firstBudget   = 20_000    // few laps are proven sooner
	pictureBudget = 100_000   // the least that a picture has. An unsettled rule is pictured at this step, where cells can still be seen.
	quickBudget   = 1_000_000 // the most that is asked of the page's own worker
	lastBudget    = 100_000_000

	// A task is short, so that a worker is soon free for what scrolls into sight.
	batchRules, batchSteps = 25, 2_000_000

	pictureSize = 320
	counterStep = 1e9 // of a counter's picture: some thirty binary digits, which can still be told apart
)

// An entry is what the page knows of one rule, or of one start.
type entry struct {
	Row
	title   string // in the gallery
	budget  int64  // of its last try
	further int64  // the budget that the user has asked for
	busy    bool
	failed  bool // a worker has failed on it, so it is not asked for again

	starts *survey.Starts // nil for a blank grid
	number int64          // among them
	own    link.Start     // a gallery's entry may have one

	step  *big.Int     // of its picture. The gallery chooses its own.
	frame *scene.Frame // kept only while it is near the screen
	side  int
}

// nextBudget is the budget of an entry's next try, or 0 if there is none. One that memory has stopped would stop there again.
func (e *entry) nextBudget() int64 {
	switch {
	case e.failed:
	case e.title != "": // its first verdict comes with its picture
		if e.unsettled() && e.budget < lastBudget {
			return lastBudget
		}
	case !e.Tried && e.starts != nil:
		return pictureBudget // a start that settles within its first try costs least
	case !e.Tried:
		return firstBudget
	case e.unsettled() && bigint.Limited(e.Step, e.budget) == e.budget && e.budget < lastBudget:
		return max(e.budget/pictureBudget*10, 1) * pictureBudget
	}
	return 0
}

// link is the state of the ant that an entry pictures, or without a picture, of a step well past its onset.
func (e *entry) link() link.State {
	s, step := link.Default(link.Ant), e.step
	switch {
	case step != nil:
	case e.Basis == ant.Counter:
		step = big.NewInt(counterStep)
	case e.Basis == ant.Simulated:
		step = big.NewInt(pictureBudget)
	case e.value("period") > 0:
		step = bigint.Plus(e.Step, 30*e.value("period"))
	default:
		step = bigint.Max(bigint.Times(e.Step, 2), big.NewInt(pictureBudget))
	}
	s.Rule, s.Start = e.Rule, e.start()
	return s.WithN(step).WithView(scene.Whole)
}

// A worklist is the work on one family, or on the starts of one rule.
type worklist struct {
	subject  string
	ofStarts bool
	entries  []*entry
	near     []*entry // those that want a picture, the most urgent first. The gallery's are among them.
	paused   bool     // only pictures are made
	changes  int      // counts the replies taken

	palette   string // of the pictures
	scrolling bool   // the spare workers leave the processor to the screen
}

// begin keeps the gallery's pictures, which are of no family.
func (c *worklist) begin(subject string, rules []string) {
	all := make([]entry, len(rules))
	c.subject, c.ofStarts, c.paused, c.entries = subject, false, false, make([]*entry, len(rules))
	for i, rule := range rules {
		all[i].Rule, c.entries[i] = rule, &all[i]
	}
	c.near = slices.DeleteFunc(c.near, func(e *entry) bool { return e.title == "" })
	c.changes++
}

// watch says which entries are on screen or nearly, and drops the pictures of the others.
func (c *worklist) watch(near []*entry) {
	for _, e := range c.near {
		if !slices.Contains(near, e) {
			e.frame = nil
		}
	}
	c.near = near
}

// A job is one task for a worker. One without entries stands for none.
type job struct {
	entries []*entry
	budget  int64
	picture bool
	palette string
}

// picture gives the most urgent picture that needs no more than so many steps.
func (c *worklist) picture(most int64) job {
	for _, e := range c.near {
		if e.frame != nil || e.busy || e.failed {
			continue
		}
		budget := int64(pictureBudget)
		if !e.unsettled() {
			budget = max(e.budget, budget)
		}
		for e.title != "" && budget < bigint.Limited(e.step, lastBudget) {
			budget *= 10
		}
		if budget <= most {
			e.busy = true
			return job{[]*entry{e}, budget, true, c.palette}
		}
	}
	return job{}
}

// next gives a spare worker its job: a picture, or else the tries with the least budget.
// Rules on screen go first, until their budget is over 100 times that of the others.
func (c *worklist) next() job {
	if c.scrolling {
		return job{}
	}
	if i := slices.IndexFunc(c.entries, func(e *entry) bool { return e.further > e.budget && !e.busy && !e.failed }); i >= 0 {
		c.entries[i].busy = true
		return job{entries: []*entry{c.entries[i]}, budget: c.entries[i].further}
	}
	if j := c.picture(math.MaxInt64); j.entries != nil || c.paused {
		return j
	}
	for _, e := range c.near {
		if e.title != "" && !e.busy && e.nextBudget() > 0 {
			e.busy = true
			return job{entries: []*entry{e}, budget: lastBudget}
		}
	}
	j, rest := leastTried(c.near), leastTried(c.entries)
	if rest.entries != nil && (j.entries == nil || j.budget > 100*rest.budget) {
		j = rest
	}
	for _, e := range j.entries {
		e.busy = true
	}
	return j
}

func leastTried(entries []*entry) (j job) {
	for _, e := range entries {
		switch budget := e.nextBudget(); {
		case budget == 0 || e.busy:
		case j.budget == 0 || budget < j.budget:
			j = job{entries: []*entry{e}, budget: budget}
		case budget == j.budget && e.starts == j.entries[0].starts && j.hasRoom():
			j.entries = append(j.entries, e)
		}
	}
	return j
}

func (j job) hasRoom() bool {
	if first := j.entries[0]; first.starts != nil && !first.Tried {
		return len(j.entries) < batchStarts
	}
	return len(j.entries) < batchRules && int64(len(j.entries)+1)*j.budget <= batchSteps
}

func (j job) request() view.Request {
	task := &classifyTask{Budget: j.budget, Start: j.entries[0].own, AsOpened: j.entries[0].title != "" && !j.picture}
	for _, e := range j.entries {
		task.Rules, task.Numbers = append(task.Rules, e.Rule), append(task.Numbers, e.number)
	}
	if first := j.entries[0]; first.starts != nil && !j.picture { // a picture needs a run
		task.Rules, task.Starts = []string{first.Rule}, first.starts.String()
	}
	if j.picture {
		task.Size, task.Step, task.Palette, task.Start = pictureSize, j.entries[0].step, j.palette, j.entries[0].start()
	}
	return view.Request{Task: task, State: link.Default(link.Rules)}
}

// release gives a job up, for another worker to take.
func (j job) release() {
	for _, e := range j.entries {
		e.busy = false
	}
}

// finishJob ends a job with its reply, which has no Result if the worker has failed.
func (c *worklist) finishJob(j job, r view.Reply) {
	j.release()
	c.changes++
	result, ok := r.Result.(*verdicts)
	for i, e := range j.entries {
		if !ok {
			e.failed = true
			continue
		}
		row := result.Rows[i]
		if e.unsettled() && !row.unsettled() && e.title == "" {
			e.step, e.frame = nil, nil // they were of the chaos
		}
		if j.budget > e.budget {
			e.Row, e.budget = row, j.budget
		}
		if j.picture && j.palette == c.palette && slices.Contains(c.near, e) {
			e.step, e.frame, e.side = result.Step, r.Frame, result.Side
		}
	}
}

// list gives the entries with a verdict, or all, in an order. The greatest period or onset comes first, and ties keep the family's order.
// Starts in no other order are grouped by outcome.
func (c *worklist) list(filter, order string) []*entry {
	list := slices.DeleteFunc(slices.Clone(c.entries), func(e *entry) bool { return filter != "" && e.verdict() != filter })
	if order != "" {
		slices.SortStableFunc(list, func(a, b *entry) int { return b.rank(order).Cmp(a.rank(order)) })
	}
	if c.ofStarts && order == "" {
		return slices.Concat(groupsOf(list)...)
	}
	return list
}

// rank is 0 for a rule that has no place in an order. Laps have no period, so they follow those that have, by their growth.
func (r *Row) rank(order string) *big.Int {
	switch ofUnsettled := order == "cells" || order == "steps"; {
	case order == "" || !r.Tried || r.Basis == ant.Counter || ofUnsettled != r.unsettled():
		return new(big.Int)
	case order == "cells":
		return big.NewInt(math.MaxInt64 - r.value("count"))
	case order == "onset" || order == "steps":
		return bigint.Plus(r.Step, 1)
	case r.value("period") > 0:
		return big.NewInt(lastBudget + r.value("period"))
	}
	return big.NewInt(1 + r.value("growth"))
}

// A tally counts a worklist.
type tally struct {
	verdicts map[ant.Basis]int
	untried  int
	least    int64         // the steps that every unsettled rule has had
	budget   int64         // of the round of tries under way, or 0 after the last
	waiting  int           // the rules that have yet to have it
	outcomes []display.Row // of starts
}

func (c *worklist) tally() tally {
	t := tally{verdicts: map[ant.Basis]int{}, least: lastBudget}
	if c.ofStarts {
		t.outcomes = outcomeRows(c.entries)
	}
	for _, e := range c.entries {
		if e.Tried {
			t.verdicts[e.Basis]++
		} else {
			t.untried++
		}
		if e.unsettled() {
			t.least = bigint.Limited(e.Step, t.least)
		}
		switch budget := e.nextBudget(); {
		case budget == 0:
		case budget == t.budget:
			t.waiting++
		case t.budget == 0 || budget < t.budget:
			t.budget, t.waiting = budget, 1
		}
	}
	return t
}
