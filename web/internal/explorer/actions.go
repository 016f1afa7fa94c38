package explorer

import (
	"maps"
	"strconv"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// Do does what a control of the page asks, if the explorer or the view on show has such an action.
func (e *Explorer) Do(name, arg string) {
	action, ok := e.current().Actions()[name]
	if ok && !action.KeepsWhy {
		e.closeWhy() // most of a view's controls are about the user's own step and camera
	} else if !ok {
		action, ok = e.actions()[name]
	}
	if !ok {
		return
	}
	e.failure = ""
	e.EndTour()
	if !action.Always {
		e.apply()
	}
	if action.Always || !e.blocked() {
		action.Do(arg)
	}
}

func (e *Explorer) actions() map[string]view.Action {
	always := func(do func(string)) view.Action { return view.Action{Do: do, Always: true} }
	enter := func(key string) view.Action { return always(func(text string) { e.Enter(key, text) }) }
	by := func(do func(float64)) view.Action {
		return view.Action{Do: func(arg string) {
			amount, _ := strconv.ParseFloat(arg, 64) // the page writes it
			do(amount)
		}}
	}
	actions := map[string]view.Action{
		"puzzle": always(func(p string) { e.Choose(link.Puzzle(p)) }),
		"n":      enter("n"),
		"rule":   enter("rule"),
		"t": always(func(text string) {
			if !e.state.Explains() { // the field is then only a label
				e.Enter("t", text)
			}
		}),
		"restore": always(e.Restore),
		"fold":    always(func(name string) { e.Fold(name, false) }),
		"unfold":  always(func(name string) { e.Fold(name, true) }),
		"palette": always(func(name string) {
			s := e.state
			s.Palette, e.chosenPalette = name, name
			e.setState(s)
		}),
		"open":    always(func(fragment string) { e.PushState(link.Read("", fragment, "").State) }),
		"dismiss": always(func(string) { e.note = "" }),
		"go-on":   {Do: func(string) { e.renewBudget() }},
		"stop": always(func(string) {
			e.Pause()
			e.exchange.stop = true
		}),
	}
	if e.canvas() == nil {
		return actions
	}
	maps.Copy(actions, map[string]view.Action{
		"speed": always(e.setSpeed),
		"play":  {Do: func(string) { e.togglePlay() }},
		"fly":   {Do: func(string) { e.beginTour() }},
		"jump": always(func(n string) {
			if e.Enter("n", n) {
				e.beginTour()
			}
		}),
		"watch":   {Do: func(string) { e.watch() }},
		"step":    by(func(steps float64) { e.step(int64(steps)) }),
		"scrub":   by(func(share float64) { e.move("scrub", e.time().Scale.At(share)) }),
		"release": always(func(string) { e.history.run = "" }),
		"nudge":   by(e.nudge),

		"why":       by(func(page float64) { e.openWhy(int(page)) }),
		"why-close": always(func(string) { e.closeWhy() }),
		"why-try":   always(func(string) { e.tryWhy() }),
		"why-turn":  by(func(pages float64) { e.turnWhy(int(pages)) }),
		"check":     {Do: e.check},

		"look":     {Do: func(name string) { e.look(scene.View(name)) }},
		"zoom":     by(func(notches float64) { e.Scroll(notches, 0, 0, e.Now()) }),
		"signpost": {Do: func(string) { e.followSignpost() }},
	})
	return actions
}

// look goes to a named view, unless the frame is known to lack it.
func (e *Explorer) look(name scene.View) {
	if f := e.exchange.shown.Frame; !e.shows() || f != nil && f.Views[name].X != nil {
		e.Fly(link.ViewOf(name))
	}
}

// Fold opens or closes the fold with the given name.
func (e *Explorer) Fold(name string, open bool) { e.folds = e.folds.With(name, open) }

// Folds implements view.Page.
func (e *Explorer) Folds() view.Folds { return e.folds }
