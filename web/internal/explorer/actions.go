package explorer

import (
	"cmp"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
)

// Do does what a control of the page asks. The actions are the data-do attributes of index.html.
func (e *Explorer) Do(action, arg string) {
	e.failure = ""
	switch action {
	case "puzzle":
		e.choosePuzzle(link.Puzzle(arg))
	case "n", "rule":
		e.pose(action, arg)
	case "every-kth":
		e.pose("rule", cmp.Or(e.drafts["rule"], e.k))
	case "t", "elf":
		e.enter(action, arg)
	case "restore":
		e.restore(arg)
	case "clear":
		e.repaint(link.Start{})
	case "stop":
		e.Pause()
		e.stop, e.urgent = true, true
	case "go-on":
		e.renew()
	case "around":
		e.folds.AroundN = arg == "n"
	case "speed":
		e.player.speed, e.player.opening = arg, false
	case "dismiss":
		e.note = ""
	default:
		if !e.blocked() {
			e.steer(action, arg)
		}
	}
}

// steer does the actions that need a state with no fault.
func (e *Explorer) steer(action, arg string) {
	amount, _ := strconv.ParseFloat(arg, 64)
	switch action {
	case "play":
		e.togglePlay()
	case "step":
		e.step(int64(amount))
	case "scrub":
		e.goTo(e.scale().At(amount))
	case "nudge":
		e.nudge(amount)
	case "look":
		e.look(scene.View(arg))
	case "zoom":
		e.Scroll(amount, 0, 0, time.Now())
	case "signpost":
		e.followSignpost()
	case "period":
		e.state.Period, e.unsaved = !e.state.Period, true
	case "layout":
		e.switchLayout()
	case "hide":
		e.hide(!e.state.Hidden)
	case "circle":
		e.pickCircle(arg)
	case "fate":
		if f := e.facts; f != nil && f.Leaves != nil {
			e.goTo(plus(f.Leaves, -1))
		}
	case "order-page":
		e.turnOrderPage(arg)
	case "order-row":
		e.goTo(plus(e.orderFrom(), int64(amount)-1))
	default:
		e.paintAction(action, arg)
	}
}

// Fold opens or closes the fold with the given name.
func (e *Explorer) Fold(name string, open bool) {
	switch name {
	case "ant":
		e.folds.Ant = open
	case "start":
		e.folds.Start = open
		if !open {
			e.painter.tool = ""
		}
	case "chart":
		e.folds.Chart = open
	case "steps":
		e.folds.Steps = open
	case "winners":
		e.folds.Winners = open
	case "order":
		e.orderOpen = open
	}
}

func (e *Explorer) choosePuzzle(p link.Puzzle) {
	if p == e.state.Puzzle && e.faults["view"] == nil {
		return
	}
	e.Pause()
	next := link.Default(p)
	if e.other != nil && e.other.Puzzle == p {
		next = *e.other
	}
	e.Save()
	clear(e.faults)
	clear(e.texts)
	e.push(next)
}

func (e *Explorer) choose(elf *big.Int) {
	if e.state.View == scene.Elf {
		e.take()
	}
	e.forget("elf")
	e.state.Elf, e.unsaved = elf, true
}

func (e *Explorer) hide(hidden bool) {
	if e.state.Hidden, e.unsaved = hidden, true; hidden && e.state.View == scene.Winner {
		e.look(scene.Whole)
	}
}

// PickFromChart goes to the step or the circle at a share of the chart's width.
func (e *Explorer) PickFromChart(share float64) {
	if e.blocked() || e.facts == nil || e.facts.ChartEnd == nil {
		return
	}
	picked := timeline.Part(e.facts.ChartEnd, min(max(share, 0), 1))
	if picked.BitLen() > 20 { // a click is not that exact
		rough := timeline.Steps(e.facts.ChartEnd, 0)
		picked = rough.At(rough.Share(picked))
	}
	if e.state.Puzzle == link.Ant {
		e.goTo(picked)
	} else {
		e.pickCircle(timeline.Clamp(picked, big.NewInt(1), mostSteps).String())
	}
}

// pickCircle takes a number of elves, or with a sign a change to it.
func (e *Explorer) pickCircle(arg string) {
	n, ok := new(big.Int).SetString(arg, 10)
	if !ok {
		return
	}
	if strings.ContainsAny(arg, "+-") {
		n.Add(n, e.state.N)
	}
	e.pose("n", n.String())
	if e.faults["n"] == nil {
		e.forget("n")
	}
}

// orderFrom is the first turn on the open page of the leaving order.
func (e *Explorer) orderFrom() *big.Int {
	if e.orderPage != nil {
		return e.orderPage
	}
	return pageOf(e.state.T)
}

func pageOf(played *big.Int) *big.Int {
	return plus(played, 1-new(big.Int).Rem(played, big.NewInt(message.OrderRows)).Int64())
}

// turnOrderPage takes "back", "on", "last", or the text of a turn.
func (e *Explorer) turnOrderPage(to string) {
	turn := e.state.N
	switch to {
	case "back":
		turn = plus(e.orderFrom(), -message.OrderRows)
	case "on":
		turn = plus(e.orderFrom(), message.OrderRows)
	case "last":
	default:
		var err error
		if turn, err = number.Parse(to); err != nil || turn.Sign() == 0 || turn.Cmp(e.state.N) > 0 {
			e.failure = "The list has no such turn: the turns run from 1 to " + e.name(e.state.N) + "."
			return
		}
	}
	e.orderPage = pageOf(timeline.Clamp(plus(turn, -1), new(big.Int), e.state.Last()))
}

func plus(v *big.Int, by int64) *big.Int { return new(big.Int).Add(v, big.NewInt(by)) }
