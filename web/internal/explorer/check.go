package explorer

import (
	"strings"

	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/check"
)

// A checked is what the page makes of the user's own answer. It stands only under the question that it was made for.
type checked struct {
	check.Verdict
	state link.State
}

// check compares the text of the user's own answer with the answer for n, wherever the timeline stands.
func (e *Explorer) check(text string) {
	mine := &checked{}
	e.checked = mine
	text = strings.TrimSpace(text)
	if text == "" {
		return
	}
	text = strings.TrimPrefix(strings.ToLower(text), "elf ")
	theirs, err := number.Parse(text)
	if opposite, fault := number.Parse("-(" + text + ")"); err != nil && fault == nil { // an overflow gives a negative answer
		theirs, err = opposite.Neg(opposite), nil
	}
	e.whenReady(func() bool { return e.Answer() != "" || !e.pending() }, func() {
		mine.state = e.state.AtN()
		switch {
		case err != nil:
			mine.Words = display.Sentence(err)
		case e.Answer() == "":
			mine.Words = "There is no answer to compare it with."
		default:
			task := view.Request{State: mine.state, BudgetID: e.exchange.budgetID, Stop: e.exchange.stop, Task: &view.CheckTask{Theirs: theirs}}
			e.Run(task, func(r view.Reply) {
				mine.Words = r.Failure
				if result, ok := r.Result.(*view.CheckResult); ok {
					mine.Verdict = result.Verdict
				}
			})
		}
		e.ScrollTo("check-box")
	})
}

func (e *Explorer) showCheck(d display.Display) {
	if c := e.checked; c != nil && c.state.SameAnswer(e.state.AtN()) && !e.edited() {
		d.Text("check-result", c.Words)
		if c.Words != "" && !c.state.SameAnswer(e.state) {
			d.Text("check-result", "For step "+display.Powers(e.Name(e.state.N))+": "+c.Words)
		}
		d.Flag("check-result", "data-right", c.Right)
	}
}
