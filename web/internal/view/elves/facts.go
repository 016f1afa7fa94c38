package elves

import (
	"cmp"
	"fmt"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// Facts are about one turn of one game. Strings are numbers, written out.
// While the winner is hidden, nothing that tells it is found, so nothing can leak.
type Facts struct {
	N, K    string // K is empty under left and across
	Stopped bool
	Winner  *Winner
	Turn    *Turn // nil until it is worked out
	Fate    *Fate
	Laps    []display.Row // marks on the timeline

	// Each of these is found only while its fold is open.
	Order, Winners []display.Row
}

// A Turn is where the game stands.
type Turn struct {
	Played, Living, Lap string // Lap is empty where it would take long
	// Who acts next, in brief and by the digits that tell them apart. They are empty at the end.
	Taker, Leaver, TakerTail, LeaverTail string
}

// A Fate is the chosen elf's.
type Fate struct {
	Elf        string
	Leaves     *big.Int // its turn; nil where that is withheld
	At, Taker  string   // Taker is empty for the winner
	Gone, Next bool
	// Its neighbours and its presents, where those are quick to find.
	Before, After, Presents string
}

const (
	// cheap is the most that one of the many queries behind a mark or a chart may cost.
	cheap = time.Millisecond
	// orderRows is the length of a page of the leaving order.
	orderRows = 12
)

// findWinner gives the facts that hold at every turn, as far as they are known.
func (s *solver) findWinner() (*view.Found, *Facts) {
	state := s.request.State
	f := &Facts{N: display.Name(state.N)}
	if k := s.rule.K(); k != nil {
		f.K = display.Name(k)
	}
	found := &view.Found{Step: state.T, Facts: f}
	if s.winner != nil && !state.Hidden {
		if s.explanation == nil {
			s.explanation = s.explain()
		}
		found.Answer, f.Winner = s.winner.String(), s.explanation
	}
	return found, f
}

func (s *solver) find() (found *view.Found, err error) {
	r := s.request
	if err = s.findMissingFacts(r.State); err != nil {
		return nil, err
	}
	found, f := s.findWinner()
	f.Turn = s.turn(r.State)
	if r.Task != nil {
		return found, nil
	}
	if s.laps == nil {
		s.laps = s.lapMarks()
	}
	if s.cancelled != nil { // laps do not say so themselves
		s.laps = nil
		return nil, s.cancelled
	}
	f.Laps = s.laps
	if f.Winner != nil && f.Winner.Chart == nil {
		f.Winner.Chart, err = s.chart()
	}
	if err == nil {
		f.Fate, err = s.findFate(r.State)
	}
	if err == nil && r.Folds.Has("order") && !r.State.Hidden {
		f.Order, err = s.orderTable(r.State, cmp.Or(r.FirstRow, pageOf(r.State.T)))
	}
	if err == nil && r.Folds.Has("winners") && !r.State.Hidden {
		f.Winners, err = s.winnerTable(r.Folds.Has(aroundFold))
	}
	return found, err
}

func (j *job) turn(s link.State) *Turn {
	t := &Turn{Played: display.Name(s.T), Living: display.Name(bigint.Sub(s.N, s.T))}
	if j.next.Taker == nil {
		return t
	}
	t.Taker, t.Leaver = number.Brief(j.next.Taker), number.Brief(j.next.Leaver)
	t.TakerTail, t.LeaverTail = display.Tail(j.next.Taker), display.Tail(j.next.Leaver)
	if t.TakerTail == t.LeaverTail {
		t.TakerTail, t.LeaverTail = display.Name(j.next.Taker), display.Name(j.next.Leaver)
	}
	if j.game.Cost() < cheap {
		if done := j.game.Lap(s.T); done != nil {
			t.Lap = number.Brief(bigint.Plus(done, 1))
		}
	}
	return t
}

// lapMarks are ticks on the timeline where laps begin: every one, or evenly chosen ones where they would touch.
func (j *job) lapMarks() []display.Row {
	marks := []display.Row{}
	if j.game.Cost() >= cheap {
		return marks
	}
	const most = 64
	scale := timeline.Turns(j.state.Last())
	total := j.game.Lap(scale.Last)
	switch {
	case total == nil:
	case total.Cmp(big.NewInt(most)) > 0:
		for _, share := range []float64{0.08, 0.32, 0.56, 0.8} {
			if lap := j.game.Lap(scale.At(share)); lap != nil {
				marks = append(marks, display.Mark("lap", "lap "+number.Brief(bigint.Plus(lap, 1)), share, share))
			}
		}
	default:
		labelled := -1.0
		for i, start := range j.game.LapStarts(most) {
			label, share := "", scale.Share(start)
			if share-labelled > 0.17 && share < 0.9 {
				label, labelled = fmt.Sprint("lap ", i+1), share
			}
			marks = append(marks, display.Mark("lap", label, share, share))
		}
	}
	return marks
}

func (j *job) findFate(s link.State) (*Fate, error) {
	if s.Elf == nil {
		return nil, nil
	}
	f := &Fate{Elf: number.Brief(s.Elf), Gone: j.fate.turn.Cmp(s.T) <= 0}
	if f.Gone || !s.Hidden {
		f.Leaves, f.At, f.Next = j.fate.turn, number.Brief(j.fate.turn), j.fate.turn.Cmp(bigint.Plus(s.T, 1)) == 0
		if j.fate.Taker != nil {
			f.Taker = number.Brief(j.fate.Taker)
		}
	}
	if f.Gone || j.next.Taker == nil || j.game.Cost() >= 50*cheap {
		return f, nil
	}
	circle, err := j.game.After(s.T)
	if err != nil {
		return nil, err
	}
	before, after, err := circle.Neighbours(s.Elf)
	if err != nil {
		return nil, err
	}
	f.Before, f.After = number.Brief(before), number.Brief(after)
	held, err := circle.Presents(s.Elf)
	if held != nil {
		f.Presents = number.Brief(held)
	}
	return f, err
}

// pageOf is the first turn on the page of the leaving order that holds the next turn.
func pageOf(played *big.Int) *big.Int {
	return bigint.Plus(played, 1-new(big.Int).Rem(played, big.NewInt(orderRows)).Int64())
}

// orderTable is one page of the leaving order. Its rows pass their distance from the next turn.
func (j *job) orderTable(s link.State, from *big.Int) (rows []display.Row, _ error) {
	for turn, err := range j.order(from, bigint.Min(bigint.Plus(from, orderRows-1), s.N)) {
		if err != nil {
			return nil, err
		}
		offset, cells := bigint.Sub(bigint.Plus(turn[0], -1), s.T), []string{"End", "nobody", display.Tail(turn[1]) + " wins"}
		if turn[2] != nil {
			cells = []string{display.Tail(turn[0]), display.Tail(turn[1]), display.Tail(turn[2])}
		}
		rows = append(rows, display.Row{Class: display.Current(offset.Sign() == 0), Arg: offset.Text(62), Cells: cells})
	}
	return rows, nil
}
