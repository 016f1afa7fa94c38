package explorer

import (
	"testing"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
	"github.com/farstep-explorer/farstep/web/internal/solve"
)

// A tab is an Explorer with the real solver behind it, on a clock of its own.
type tab struct {
	*Explorer
	t       *testing.T
	now     time.Time
	due     *message.Request // sent, and not yet answered
	worker  port
	history []string // of addresses
	writes  int      // to the address
}

// A port lets the solver run only while the tab waits for it.
type port struct {
	requests chan *message.Request
	replies  chan message.Reply
}

func (p port) Wait() *message.Request { return <-p.requests }
func (p port) Peek() *message.Request { return nil }
func (p port) Send(r message.Reply) {
	if !r.Working {
		p.replies <- r
	}
}

func (b *tab) Send(r message.Request) { b.due = &r }

func (b *tab) Address(s link.State, push bool) {
	if b.writes++; push {
		b.history = append(b.history, "")
	}
	b.history[len(b.history)-1] = s.Fragment()
}

func open(t *testing.T, fragment string) *tab {
	b := &tab{t: t, now: time.Unix(1, 0), history: []string{fragment}, worker: port{make(chan *message.Request), make(chan message.Reply)}}
	go solve.Serve(b.worker)
	t.Cleanup(func() { close(b.worker.requests) })
	b.Explorer = New(b)
	b.Resize(scene.Viewport{W: 400, H: 300}, true, false)
	b.Open(link.Read("", fragment, ""))
	return b.settle()
}

// frame lets a frame's time pass, and reports whether there is more to do.
func (b *tab) frame() bool {
	b.now = b.now.Add(time.Second / 20)
	busy, request := b.Tick(b.now), b.due
	if b.due = nil; request != nil {
		b.worker.requests <- request
		if reply := <-b.worker.replies; b.Wants(reply.ID) {
			b.Receive(reply)
		}
	}
	return busy || request != nil
}

func (b *tab) wait(d time.Duration) {
	for end := b.now.Add(d); b.now.Before(end); {
		b.frame()
	}
}

func (b *tab) settle() *tab {
	b.t.Helper()
	for start := b.now; b.frame(); {
		if b.now.Sub(start) > time.Minute {
			b.t.Fatalf("%s does not come to rest", b.address())
		}
	}
	return b
}

func (b *tab) do(action, arg string) *tab {
	b.t.Helper()
	b.Do(action, arg)
	return b.settle()
}

func (b *tab) address() string { return b.history[len(b.history)-1] }

func (b *tab) slot(id, part string) string { return b.Display(true)[display.Slot{ID: id, Part: part}] }

// expect checks the page's state, its answer and its address.
func (b *tab) expect(status, answer, address string) {
	b.t.Helper()
	got := [3]string{b.slot(display.Body, "data-state"), b.slot("answer", "data-value"), b.address()}
	if want := [3]string{status, answer, address}; got != want {
		b.t.Errorf("got %q, want %q", got, want)
	}
}
