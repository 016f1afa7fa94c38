// Package viewtest runs one view's solver for its tests, behind a real worker.
package viewtest

import (
	"math/big"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/codec"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/worker"
)

// A Subject is both sides of a view.
type Subject struct {
	view.View
	NewSolver func(view.Work) view.Solver
}

// A Reply comes with the words of its facts.
type Reply struct {
	view.Reply
	Display display.Display
	Caption string
}

// Worded words the reply to a request.
func Worded(v view.View, asked view.Request, reply view.Reply) *Reply {
	r := &Reply{Reply: reply, Display: display.Display{}}
	if reply.Found != nil {
		if v != nil {
			v.Label(r.Display, asked.State, "n")
		}
		reply.Found.Words(r.Display, asked.State)
		r.Caption = asked.State.Question() + ". " + reply.Found.Facts.Caption(asked.State)
	}
	return r
}

// Wire passes a message through its bytes, as the page does.
func Wire[T view.Request | view.Reply](sent T) T { return codec.Read[T](codec.Append(nil, &sent)) }

// A Script is a worker.Port that sends requests in turn, numbered from 0.
type Script struct {
	View Subject
	// ArrivesEarly says whether a request arrives while the one before it is being worked on. It is nil if none does.
	ArrivesEarly func(id int) bool
	Progress     []*Reply

	requests []view.Request
	taken    int
	final    []*Reply
}

// Receive implements worker.Port.
func (p *Script) Receive(wait bool) []view.Request {
	if p.taken == len(p.requests) || !wait && (p.ArrivesEarly == nil || !p.ArrivesEarly(p.taken)) {
		return nil
	}
	r := Wire(p.requests[p.taken])
	if !r.Cancel {
		r.ID = p.taken
	}
	p.taken++
	return []view.Request{r}
}

// Send implements worker.Port.
func (p *Script) Send(reply view.Reply) {
	if r := Worded(p.View, p.requests[reply.ID], Wire(reply)); r.Working {
		p.Progress = append(p.Progress, r)
	} else {
		p.final[r.ID] = r
	}
}

// Reserve implements worker.Port.
func (*Script) Reserve(int64) {}

// Serve gives each request's last reply, or nil where it got none.
func (p *Script) Serve(requests ...view.Request) []*Reply {
	p.requests, p.final = requests, make([]*Reply, len(requests))
	worker.Serve(p, view.Solvers{p.View.Puzzle(): p.View.NewSolver})
	return p.final
}

// Answers gives the replies to requests that each wait their turn, and must not fail.
func Answers(t *testing.T, v Subject, requests ...view.Request) []*Reply {
	t.Helper()
	replies := (&Script{View: v}).Serve(requests...)
	for i, r := range replies {
		if r == nil || r.Failure != "" {
			t.Fatalf("%.100s gets %+v", requests[i].State.Fragment(), r)
		}
	}
	return replies
}

// Moment asks for what a link shows, with every fold open.
func Moment(t *testing.T, fragment string) view.Request {
	t.Helper()
	r := link.Read("", fragment, "")
	if len(r.Faults) > 0 {
		t.Fatalf("%s: %v", fragment, r.Faults)
	}
	request := view.Request{State: r.State, Viewport: scene.Viewport{W: 320, H: 240}}
	for _, fold := range []string{view.MapFold, "details", "start", "chart", "steps", "winners", "order"} {
		request.Folds = request.Folds.With(fold, true)
	}
	return request
}

// Stopped is a request after Stop.
func Stopped(r view.Request) view.Request {
	r.Stop = true
	return r
}

// Table asks for a CSV file.
func Table(t *testing.T, fragment, kind, from, to string) view.Request {
	r := Moment(t, fragment)
	r.Task = &view.TableTask{Kind: kind, From: Parse(t, from), To: Parse(t, to)}
	return r
}

// Parse reads a number that must be sound.
func Parse(t *testing.T, text string) *big.Int {
	t.Helper()
	v, err := number.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// Text is an element's.
func (r *Reply) Text(id string) string { return r.Display.Get(id, display.Text) }

// Rows gives a table with spaces between cells, and * before the current row.
func (r *Reply) Rows(id string) (lines []string) {
	for _, row := range display.ReadList(r.Display.Get(id, display.Rows)) {
		line := strings.TrimSpace(strings.Join(row.Cells, " "))
		if strings.Contains(row.Class, "current") {
			line = "*" + line
		}
		lines = append(lines, line)
	}
	return lines
}

// OffersMore reports whether Go on is shown.
func (r *Reply) OffersMore() bool { return r.Display.Get("go-on", display.Shown) != "" }

// Says maps the ids of elements to words that their texts must have.
type Says map[string]string

// Check also looks for slips in every other slot.
func (want Says) Check(t *testing.T, r *Reply) {
	t.Helper()
	for id, words := range want {
		if got := r.Text(id); !strings.Contains(got, words) || words == "" && got != "" {
			t.Errorf("#%s says %.300q, want %q", id, got, words)
		}
	}
	for slot, value := range r.Display {
		for _, slip := range []string{"NaN", "Inf", "<nil>", "%!"} {
			if strings.Contains(value, slip) {
				t.Errorf("%v has %s: %.200s", slot, slip, value)
			}
		}
		if slot.Part == display.Text && len(value) > 500 && slot.ID != "question-rule" {
			t.Errorf("%v has %d characters", slot, len(value))
		}
	}
}
