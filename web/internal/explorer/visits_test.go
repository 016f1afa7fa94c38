package explorer

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// A visit is a tab that an impatient user drives, over a wire that is late and out of order.
type visit struct {
	*tab
	answers map[string]string
}

// TestRandomVisits holds all but the last rule of docs/architecture.md. For other visits: -rapid.seed=N -rapid.checks=N.
func TestRandomVisits(t *testing.T) {
	seedRapid(t)
	answers := map[string]string{}
	rapid.Check(t, func(t *rapid.T) {
		v := visit{load(t, one(t, "", "n=500", "n=1e18&x=3&zoom=3", "rule=LLR&n=1e30&camera=whole", "n=x", "state=2", "rule=RR&n=9&zoom=4",
			"rule=RRR&n=9&wrap=9&ants=0,0,N;3,3,E&palette=tide",
			"view=elves&rule=3&n=41&t=39&elf=31", "view=elves&n=3014387&x=9&zoom=5", "view=elves&rule=across&hide=1", "view=rules&family=LR:3")), answers}
		v.Fold("start", true)
		t.Repeat(map[string]func(*rapid.T){
			"": v.checkAlways,

			"type":  func(t *rapid.T) { v.typeIn(v.field(t)) },
			"enter": func(t *rapid.T) { v.press(v.field(t)) },
			"click": v.click, "click again": v.click,
			"move the camera": v.moveCamera,
			"paint":           v.paint,
			"travel":          v.checkTravel,

			"work":    func(*rapid.T) { v.work() },
			"deliver": v.deliverOne,
			"tick": func(t *rapid.T) {
				v.now = v.now.Add(one(t, frameTime, time.Second))
				v.Tick()
			},
			"run": func(*rapid.T) { v.wait(3 * frameTime) },
			"die": func(*rapid.T) { v.kill() },

			"copy": v.checkCopy, "rest": v.checkAddress, "move in time": v.checkTime, "undo": v.checkUndo, "hide": v.checkHide,
			"use a control": v.checkControl,
		})
		v.checkAddress(t)
	})
}

// seedRapid makes the visits the same in every run, unless a seed is given.
func seedRapid(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := errors.Join(seed.Set("1"), flag.Set("rapid.nofailfile", "true")); err != nil {
			t.Fatal(err)
		}
	}
}

func one[T any](t *rapid.T, of ...T) T { return rapid.SampledFrom(of).Draw(t, "") }

// field is a key of the view on show, and a text that is sound or not. Every rule is proven or small, so the worker is quick.
func (v visit) field(t *rapid.T) (key, text string) {
	switch key = one(t, v.State().Fields()...); {
	case key == "wrap":
		return key, one(t, "3x3", "4", "0x4", "")
	case key != "rule":
		return key, one(t, "0", "7", "41", "13,000", "10^18", "1.500", "")
	case v.State().Puzzle == link.Rules:
		return key, one(t, "LR:2", "LR:3", "LR")
	case v.State().Puzzle == link.Ant:
		return key, one(t, "RL", "LLR", "rr", "hex:R2L2L2", "12")
	}
	return key, one(t, "left", "across", "3", "0", "1e17")
}

func (v visit) click(t *rapid.T) {
	action, arg, _ := strings.Cut(one(t, "puzzle ant", "puzzle elves", "play", "play", "step 1", "step -1", "scrub 0.4", "scrub 1", "release", "nudge 0.1",
		"speed 2", "speed multiply", "speed sweep", "look whole", "look ant", "look winner", "look elf", "zoom 1", "signpost", "period", "layout", "hide",
		"fate", "chart 0.5", "order-page on", "every-kth", "restore n", "restore rule", "undo", "redo", "clear", "tool paint", "go-on",
		"watch", "why 1", "why 3", "why-turn 1", "why-turn -1", "why 0"), " ")
	v.press(action, arg)
}

func (v visit) moveCamera(t *rapid.T) {
	one(t, func() { v.Pan(30, -7) }, func() { v.Scroll(-3, 40, 9, v.now) }, func() { v.Pinch(0.3, 0, 0) },
		func() { v.Dive(20, 20) }, func() { v.Tap(0, 0) }, v.Interrupt)()
	v.Update()
}

// paint keeps to the rule RR, which is trapped whatever is painted.
func (v visit) paint(t *rapid.T) {
	if v.Brush() != nil && v.State().Rule == "RR" {
		v.stroke(0, 32, one(t, 0.0, 16))
	}
}

func (v visit) deliverOne(t *rapid.T) {
	if len(v.replies) > 0 {
		v.deliver(rapid.IntRange(0, len(v.replies)-1).Draw(t, ""))
	}
}

// asked is the answer to what the fields and buttons show, from the solver itself.
func (v visit) asked(t *rapid.T, d display.Display) string {
	if v.State().Puzzle == link.Rules {
		return map[string]string{"LR:2": "1", "LR:3": "4"}[d.Get("family", display.Value)]
	}
	rule, at := d.Get("rule", display.Value), d.Get("t", display.Value)
	if v.State().Explains() {
		at = d.Get("n", display.Value)
	}
	if v.State().Puzzle == link.Elves {
		rule, at = d.Get("k", display.Value), d.Get("n", display.Value)
		for _, named := range []string{"left", "across"} {
			if d.Get("rule-"+named, "aria-pressed") == "true" {
				rule = named
			}
		}
	}
	key := fmt.Sprint(rule, " ", at, v.State().Start)
	if v.answers[key] != "" {
		return v.answers[key]
	}
	n, err := number.Parse(at)
	if strings.Contains(at, "…") { // in play
		n, err = v.State().Answered().T, nil
	}
	answer := new(big.Int)
	if r, bad := elves.ParseRule(rule); err == nil && bad == nil {
		for answer, err = range (elves.Puzzle{Rule: r}).Winners(n, n) {
		}
	} else if err == nil {
		answer, err = count(rule, v.State().Start, n)
	}
	if err != nil {
		t.Fatalf("there is an answer under %q: %v", key, err)
	}
	v.answers[key] = answer.String()
	return v.answers[key]
}

func count(text string, packed link.Start, step *big.Int) (*big.Int, error) {
	rule, badRule := ant.ParseRule(text)
	start, badStart := packed.Unpack()
	run, err := ant.NewRun(rule, start, ant.Budget{Steps: 1e8})
	if err = errors.Join(badRule, badStart, err); err != nil {
		return nil, err
	}
	grid, err := run.At(step)
	if err != nil {
		return nil, err
	}
	return grid.Count, nil
}

// checkAlways holds rules 1, 5 and 6 at every moment.
func (v visit) checkAlways(t *rapid.T) {
	d, s := v.Display(true), v.State()
	v.Picture()
	if got := d.Get("answer", "data-value"); got != "" {
		want, _ := new(big.Int).SetString(v.asked(t, d), 10)
		if head, _, _ := strings.Cut(number.Brief(want), " "); got != want.String() || !strings.Contains(d.Get("answer", display.Text), head) {
			t.Fatalf("the answer is %q (%s), and the fields ask for %v", d.Get("answer", display.Text), got, want)
		}
	}
	// A count of another step says which.
	shown, label := v.Shown(), d.Get("answer-label", display.Text)
	if number := strings.ContainsAny(d.Get("answer", display.Text), "0123456789"); number && s.Puzzle == link.Ant && shown.Why == nil {
		if !bigint.Equal(shown.Step, s.N) && !strings.HasSuffix(label, " at step "+display.Name(shown.Step)) {
			t.Fatalf("at n = %v the count of step %v is labelled %q", s.N, shown.Step, label)
		}
	}
	if o := v.Order("png", ""); o.Refusal == nil && shown.Why == nil && (!strings.HasSuffix(o.Name, "-"+link.InName(shown.Step)) || o.Picture.Frame != v.Latest().Frame) {
		t.Fatalf("step %v is saved as %s", shown.Step, o.Name)
	}
	if s.Hidden {
		for _, id := range []string{"why", "why-first", "check-result", "sum", "zero", "rival"} {
			v.says(id, "")
		}
		if v.Answer() != "" || strings.Contains(d.Get("announcement", display.Text), "Winner: Elf") || v.Order("csv", "order").Refusal == nil {
			t.Fatalf("the hidden winner is told")
		}
	}
}

// rest pauses, puts the fields back and waits. It reports whether the input is sound.
func (v visit) rest() bool {
	v.Pause()
	for _, key := range v.State().Fields() {
		v.Restore(key)
	}
	return !v.settle().blocked()
}

func (v visit) checkCopy(t *rapid.T) {
	if got := v.copied(); got != v.Answer() || got == "" && v.slot("answer", display.Text) == "…" {
		t.Fatalf("Copy gives %q, and the answer is %q", got, v.Answer())
	}
}

// checkAddress holds rule 2.
func (v visit) checkAddress(t *rapid.T) {
	if !v.rest() {
		return
	}
	if status := v.slot(display.Body, "data-state"); status == "working" {
		t.Fatalf("at rest the page is %s", status)
	}
	here, there := v.Picture(), open(t, v.address())
	if v.State().Explains() { // the address names the page, and not the moment of its scene
		if there.address() != v.address() || there.Answer() != v.Answer() || there.slot("why-first", display.Text) != v.slot("why-first", display.Text) {
			t.Fatalf("the address is %.200s, and the page says %q", v.address(), v.slot("why-first", display.Text))
		}
		return
	}
	if !there.State().SameMoment(v.State()) || there.Answer() != v.Answer() || (here.Frame == nil) != (there.Picture().Frame == nil) ||
		here.Frame != nil && !alike(here, there.Camera()) {
		t.Fatalf("the address is %.200s, and the screen %.200s at %v, not %v", v.address(), v.Link().Fragment(), here.Camera, there.Camera())
	}
	// Once Back has come to a hidden game, Forward keeps it hidden.
	if left := v.Link(); v.travel(-1) && v.travel(1) && v.State().Hidden == left.Hidden && (!v.settle().State().SameMoment(left) || here.Frame != nil && !alike(here, v.Camera())) {
		t.Fatalf("Back has left %s, and Forward returns to %s", left.Fragment(), v.Link().Fragment())
	}
}

// alike allows for the rounding of a place on a ring, which is written modulo its size.
func alike(p scene.Picture, c scene.Camera) bool {
	return c.Zoom == p.Camera.Zoom && math.Hypot(p.Frame.Space().Project(p.Camera, c.Point)) < 0.05
}

// checkTime holds rule 3.
func (v visit) checkTime(t *rapid.T) {
	if !v.rest() || v.State().Explains() {
		return
	}
	before := v.State()
	if v.do("step", "1"); !v.State().SameStep(before) && !v.do("step", "-1").State().SameStep(before) {
		t.Fatalf("+1 and −1 lead from %s to %s", before.Fragment(), v.address())
	}
	v.press("release", "").press("scrub", "0.2").press("scrub", "0.6").do("release", "")
	if !v.State().SameStep(before) && (!v.travel(-1) || !v.State().SameStep(before)) {
		t.Fatalf("a scrub and Back lead from %s to %s", before.Fragment(), v.address())
	}
}

// checkUndo holds rule 4.
func (v visit) checkUndo(t *rapid.T) {
	if !v.rest() || v.State().Puzzle != link.Ant {
		return
	}
	before := v.State()
	one(t, func() { v.PushState(link.Read("", "#rule=RR", "").State) }, func() { v.Do("clear", "") },
		func() { v.OpenFile("a", []byte("x = 2, y = 1, rule = LangtonsAnt_RR\nAB!")) })()
	after := v.settle().State()
	if !after.SameJob(before) && (!v.do("undo", "").State().SameJob(before) || !v.do("redo", "").State().SameJob(after)) {
		t.Fatalf("from %s by %s, Undo or Redo leads to %s", before.Fragment(), after.Fragment(), v.address())
	}
}

// checkControl holds rule 7.
func (v visit) checkControl(t *rapid.T) {
	if !v.rest() || v.State().Puzzle != link.Ant {
		return
	}
	if strings.Trim(v.State().Rule, "R") != "" || v.State().Start == (link.Start{}) { // only these rules settle from every start
		v.do("open", "#rule=RRR&n=9&wrap=9&ants=0,0,N;3,3,E")
	}
	if one(t, false, true) {
		v.paste(virus)
	}
	parts := func() map[string]string {
		s := v.settle().State()
		start, _ := s.Start.Unpack()
		places, colours := "", ""
		for _, c := range start.Cells {
			places, colours = places+fmt.Sprint(c.X, c.Y, ";"), colours+fmt.Sprint(c.Colour)
		}
		return map[string]string{"cells": places, "colour": colours, "ants": fmt.Sprint(start.AllAnts()), "wrap": s.Start.Wrap.String(), "palette": s.Palette}
	}
	controls := map[string]func(){ // by what each may change
		"cells colour":      func() { v.paste(virus) },
		"cells colour ants": func() { v.Do("clear", "") },
		"cells  colour":     func() { v.Do("random-start", "") },
		"wrap":              func() { v.Do("toggle-wrap", "") },
		"palette": func() {
			if v.do("n", "5").do("n", "6").do("palette", "ember").travel(-1); v.State().Palette != "ember" {
				t.Fatalf("Back drops the palette")
			}
		},
		"": func() { v.do("open", "#view=rules&family=LR:2").do("puzzle", "ant") },
	}
	if v.State().Start.Marks != 0 {
		controls["colour"] = func() { v.Do("colour", "2") }
	} else {
		controls["nothing"] = func() { v.Do("colour", "2") }
	}
	named, before := one(t, slices.Sorted(maps.Keys(controls))...), parts()
	controls[named]()
	for part, after := range parts() {
		if after != before[part] && !strings.Contains(named, part) {
			t.Fatalf("the control for %q changes the %s from %q to %q", named, part, before[part], after)
		}
	}
	v.do("clear", "") // other rules may not settle from these starts
	if v.State().Start.Wrap.Wraps() {
		v.do("toggle-wrap", "")
	}
}

// checkTravel holds rule 6 for Back and Forward.
func (v visit) checkTravel(t *rapid.T) {
	hidden := v.State().Hidden
	if v.travel(one(t, -1, 1)); hidden && v.State().Puzzle == link.Elves && !v.State().Hidden {
		t.Fatalf("the history reveals the winner at %s", v.address())
	}
}

// checkHide holds rule 6 for the link.
func (v visit) checkHide(t *rapid.T) {
	if !v.rest() || v.State().Puzzle != link.Elves || v.State().Hidden {
		return
	}
	s := link.Read("", v.press("hide", "").shared(), "").State
	if !s.Hidden || s.Elf != nil || s.Camera.View != scene.Auto || s.T.Sign() > 0 && bigint.Sub(s.N, s.T).Cmp(big.NewInt(2)) <= 0 {
		t.Fatalf("after Hide the link is %s", s.Fragment())
	}
}
