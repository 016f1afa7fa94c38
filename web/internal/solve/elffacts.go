package solve

import (
	"fmt"
	"maps"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
)

// cheap is the most that one of the many queries behind a mark or a chart may cost.
const cheap = time.Millisecond

func (s *server) elfFacts() (*message.Facts, error) {
	j, state, folds := s.elves, s.request.State, s.request.Folds
	if err := j.learn(state); err != nil {
		return nil, err
	}
	if s.request.Want == message.Picture {
		return &message.Facts{Step: state.T, Caption: j.caption(state)}, nil
	}
	f := j.winnerFacts(state)
	d := f.Display
	f.Caption = j.caption(state)
	d.Text("next", j.sentence(state))
	d.Text("description", fmt.Sprintf("A ring of %s. %s", elfCount(state.N), j.sentence(state)))
	d.List("phases", display.Marks, j.lapMarks())
	err := j.describeChosen(f, state)
	if err == nil && folds.OrderFrom != nil && !state.Hidden {
		err = j.orderTable(d, state, folds.OrderFrom)
	}
	if err == nil && folds.Winners && !state.Hidden {
		err = s.winnerTable(d)
	}
	return f, err
}

// winnerFacts hold at every turn.
func (j *elfJob) winnerFacts(state link.State) *message.Facts {
	if state.Hidden {
		return &message.Facts{Step: state.T, Display: display.Display{{ID: "answer", Part: display.Text}: "Who will it be?"}}
	}
	if j.general == nil {
		j.general = &message.Facts{Display: display.Display{}, Answer: j.winner.String()}
		j.general.Display.Text("answer", "Elf "+number.Brief(j.winner))
		j.explain(j.general.Display)
		j.chart(j.general)
	}
	f := *j.general
	f.Step, f.Display = state.T, maps.Clone(f.Display)
	return &f
}

func (j *elfJob) stoppedFacts(state link.State) *message.Facts {
	f := &message.Facts{Step: state.T, Display: display.Display{}}
	if f.Display.Text("answer", "Not known"); j.winner != nil {
		f = j.winnerFacts(state)
	}
	f.Short = true
	f.Display.Text("doubt", "Stopped before the counting was done.")
	f.Display.Flag("go-on", display.Shown, true)
	return f
}

func elfCount(n *big.Int) string {
	if n.Cmp(big.NewInt(1)) == 0 {
		return "1 elf"
	}
	return display.Name(n) + " elves"
}

// sentence says what happens next.
func (j *elfJob) sentence(state link.State) string {
	switch {
	case j.next.Taker != nil:
		lap := ""
		if j.game.Cost() < cheap {
			if done := j.game.Lap(state.T); done != nil {
				lap = "Lap " + number.Brief(plus(done, 1)) + ": "
			}
		}
		return fmt.Sprintf("%s%s left. Next, elf %s takes from elf %s.", lap,
			display.Name(minus(state.N, state.T)), number.Brief(j.next.Taker), number.Brief(j.next.Leaver))
	case state.T.Sign() == 0:
		return "One elf wins alone."
	case state.Hidden:
		return "One elf is left, with every present."
	}
	return fmt.Sprintf("Elf %s wins, with all %s presents.", number.Brief(j.winner), display.Name(state.N))
}

// k names the number of a rule that has one, and is otherwise empty.
func (j *elfJob) k() string {
	k, err := number.Parse(j.state.Rule)
	if err != nil {
		return ""
	}
	return display.Name(k)
}

func (j *elfJob) caption(state link.State) string {
	game := elfCount(state.N) + ", " + state.Rule
	if k := j.k(); k != "" {
		game = elfCount(state.N) + ", k = " + k
	}
	if j.next.Taker == nil {
		return fmt.Sprintf("%s: elf %s wins", game, number.Brief(j.winner))
	}
	taker, leaver := display.Tail(j.next.Taker), display.Tail(j.next.Leaver)
	if taker == leaver {
		taker, leaver = display.Name(j.next.Taker), display.Name(j.next.Leaver)
	}
	return fmt.Sprintf("%s. Turn %s: %s takes from %s", game, display.Name(plus(state.T, 1)), taker, leaver)
}

// lapMarks are ticks on the timeline where laps begin: every one, or evenly chosen ones where they would touch.
func (j *elfJob) lapMarks() []display.Row {
	if j.laps != nil || j.game.Cost() >= cheap {
		return j.laps
	}
	const most = 64
	scale := timeline.Turns(j.state.Last())
	total := j.game.Lap(scale.Last)
	if j.laps = []display.Row{}; total == nil {
		return j.laps
	}
	tick := func(label string, share float64) {
		at := fmt.Sprintf("%.4f", share)
		j.laps = append(j.laps, display.Row{Class: "lap", Cells: []string{label, at, at}})
	}
	if total.Cmp(big.NewInt(most)) > 0 {
		for _, share := range []float64{0.08, 0.32, 0.56, 0.8} {
			if lap := j.game.Lap(scale.At(share)); lap != nil {
				tick("lap "+number.Brief(plus(lap, 1)), share)
			}
		}
		return j.laps
	}
	labelled := -1.0
	for i, start := range j.game.LapStarts(most) {
		label, share := "", scale.Share(start)
		if share-labelled > 0.17 && share < 0.9 {
			label, labelled = fmt.Sprint("lap ", i+1), share
		}
		tick(label, share)
	}
	return j.laps
}

func (j *elfJob) describeChosen(f *message.Facts, state link.State) error {
	if state.Elf == nil {
		return nil
	}
	name, turn, gone := "Elf "+number.Brief(state.Elf), number.Brief(j.fate.turn), j.fate.turn.Cmp(state.T) <= 0
	var text string
	switch {
	case gone:
		text = fmt.Sprintf("%s left at turn %s, when elf %s took its presents.", name, turn, number.Brief(j.fate.Taker))
	case state.Hidden:
		text = name + " is still in the circle."
	case j.fate.Taker == nil:
		text = name + " never leaves: it wins."
	default:
		text = fmt.Sprintf("%s leaves at turn %s, when elf %s takes its presents.", name, turn, number.Brief(j.fate.Taker))
	}
	if !gone && j.next.Taker != nil && j.game.Cost() < 50*cheap {
		now, err := j.standing(state)
		if err != nil {
			return err
		}
		text += now
	}
	if f.Display.Text("fate", text); gone || !state.Hidden {
		f.Leaves = j.fate.turn
	}
	return nil
}

// standing says where the chosen elf is now, and what it holds.
func (j *elfJob) standing(state link.State) (string, error) {
	circle, err := j.game.After(state.T)
	if err != nil {
		return "", err
	}
	before, after, err := circle.Neighbours(state.Elf)
	if err != nil {
		return "", err
	}
	text := fmt.Sprintf(" It now sits between %s and %s", number.Brief(before), number.Brief(after))
	held, err := circle.Presents(state.Elf)
	if held != nil {
		text += ", with " + display.Plural(number.Brief(held), "present")
	}
	return text + ".", err
}

// orderTable is one page of the leaving order.
func (j *elfJob) orderTable(d display.Display, state link.State, from *big.Int) error {
	turns, err := j.game.Order(from, message.OrderRows)
	if err != nil {
		return err
	}
	var rows []display.Row
	for i, turn := range turns {
		at, taker := plus(from, int64(i)), "wins"
		if turn.Taker != nil {
			taker = display.Tail(turn.Taker)
		}
		rows = append(rows, display.Row{Class: current(link.Equal(at, plus(state.T, 1))), Arg: fmt.Sprint(i),
			Cells: []string{display.Tail(at), display.Tail(turn.Leaver), taker}})
	}
	d.List("order-rows", display.Rows, rows)
	return nil
}
