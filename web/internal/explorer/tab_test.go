package explorer

import (
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
	"github.com/farstep-explorer/farstep/web/internal/views"
	"github.com/farstep-explorer/farstep/web/internal/worker"
)

// A reporter is a *testing.T or a *rapid.T.
type reporter interface {
	Helper()
	Cleanup(func())
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// A tab is an Explorer in a browser of its own: a clock, a history, and a real worker behind a wire on which
// messages wait until the test lets them pass.
type tab struct {
	*Explorer
	t   reporter
	now time.Time

	worker   *lockstep
	requests []view.Request // sent, and not yet at the worker
	replies  []view.Reply   // made, and not yet at the page
	sent     int

	entries  []visited
	at       int
	writes   []time.Time
	refusing bool // the browser throws at every write
}

type visited struct {
	id       int64
	fragment string
}

// A lockstep is a port that lets the worker run only while the tab waits for it: until it is idle, or has told of progress.
type lockstep struct {
	resume   chan []view.Request
	paused   chan []view.Reply
	replies  []view.Reply
	reported bool
	busy     bool
}

func newWorker() *lockstep {
	w := &lockstep{resume: make(chan []view.Request), paused: make(chan []view.Reply)}
	go worker.Serve(w, views.Solvers())
	<-w.paused
	return w
}

func (w *lockstep) Receive(wait bool) []view.Request {
	if !wait && !w.reported {
		return nil
	}
	replies := w.replies
	w.replies, w.reported, w.busy = nil, false, !wait
	w.paused <- replies
	requests, alive := <-w.resume
	if !alive {
		runtime.Goexit()
	}
	return requests
}

// Send puts a word of progress before every reply, as a slower machine would.
func (w *lockstep) Send(r view.Reply) {
	if w.reported = r.Working; !r.Working {
		w.replies = append(w.replies, view.Reply{ID: r.ID, Working: true, Status: "Nearly"})
	}
	w.replies = append(w.replies, viewtest.Wire(r))
}

func (*lockstep) Reserve(int64) {}

func (b *tab) Now() time.Time { return b.now }
func (*tab) ScrollTo(string)  {}

func (b *tab) Send(r view.Request) {
	b.requests, b.sent = append(b.requests, viewtest.Wire(r)), b.sent+1
}

// Write holds the page to WebKit's limit.
func (b *tab) Write(e Entry, push bool) bool {
	if b.writes = append(b.writes, b.now); len(b.writes) > 100 && b.now.Sub(b.writes[len(b.writes)-101]) < 30*time.Second {
		b.t.Errorf("over 100 writes to the address in 30 s")
	}
	if b.refusing {
		return false
	}
	if push {
		b.at++
		b.entries = append(b.entries[:b.at], visited{})
	}
	b.entries[b.at] = visited{e.ID, e.State.Fragment()}
	return true
}

// load opens a link, and does not wait.
func load(t reporter, fragment string) *tab {
	b := &tab{t: t, now: time.Unix(1, 0), entries: []visited{{0, fragment}}, worker: newWorker()}
	t.Cleanup(func() { close(b.worker.resume) })
	b.Explorer = New(b, views.All())
	b.Worker.Send = b.Send
	b.Resize(scene.Viewport{W: 400, H: 300}, true, false)
	b.travel(0)
	return b
}

func open(t reporter, fragment string) *tab { return load(t, fragment).settle() }

// travel is Back or Forward. It reports whether the site has such an entry.
func (b *tab) travel(by int) bool {
	if b.at+by < 0 || b.at+by >= len(b.entries) {
		return false
	}
	b.at += by
	b.Open(link.Read("", b.address(), ""), b.entries[b.at].id)
	b.entries[b.at].id = b.EntryID()
	b.Update()
	return true
}

// work lets the worker have the requests, and run.
func (b *tab) work() {
	if len(b.requests) > 0 || b.worker.busy {
		b.worker.resume <- b.requests
		b.requests, b.replies = nil, append(b.replies, <-b.worker.paused...)
	}
}

// deliver gives the page the oldest reply to the same request as the i-th, so requests can be answered out of order.
func (b *tab) deliver(i int) {
	i = slices.IndexFunc(b.replies, func(r view.Reply) bool { return r.ID == b.replies[i].ID })
	reply := b.replies[i]
	b.replies = slices.Delete(b.replies, i, i+1)
	b.Worker.Receive(reply)
	b.Update()
}

// kill replaces the worker. What was on the wire is lost.
func (b *tab) kill() {
	close(b.worker.resume)
	b.worker, b.requests, b.replies = newWorker(), nil, nil
	b.Restart(false)
	b.Update()
}

const frameTime = time.Second / 20

// frame lets a frame's time pass with a prompt worker, and reports whether there is more to do.
func (b *tab) frame() bool {
	b.now = b.now.Add(frameTime)
	busy := b.Tick() || len(b.requests)+len(b.replies) > 0 || b.worker.busy
	for b.work(); len(b.replies) > 0; {
		b.deliver(0)
	}
	return busy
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
			b.t.Fatalf("%.200s does not come to rest", b.address())
		}
	}
	return b
}

// press does an action, and does not wait.
func (b *tab) press(action, arg string) *tab {
	b.Do(action, arg)
	b.Update()
	return b
}

func (b *tab) do(action, arg string) *tab {
	b.t.Helper()
	return b.press(action, arg).settle()
}

func (b *tab) typeIn(key, text string) *tab {
	b.Draft(key, text)
	b.Update()
	return b
}

// stroke drags the brush along a row of the screen, from one x to another.
func (b *tab) stroke(from, to, y float64) *tab {
	brush := b.Brush()
	brush.Paint(from, y, true)
	b.Update()
	brush.Paint(to, y, false)
	brush.Lift()
	b.Update()
	return b
}

// painting opens a link with the brush in hand.
func painting(t reporter, fragment string) *tab {
	b := open(t, fragment)
	b.Fold("start", true)
	return b.do("tool", "paint")
}

func (b *tab) copied() (digits string) {
	b.Copy(func(d string) { digits = d })
	b.settle()
	return digits
}

func (b *tab) shared() (fragment string) {
	b.Share(func(s link.State, ok bool) {
		if ok {
			fragment = s.Fragment()
		}
	})
	b.Update()
	b.settle()
	return fragment
}

func (b *tab) address() string { return b.entries[b.at].fragment }

func (b *tab) addresses() (all []string) {
	for _, e := range b.entries {
		all = append(all, e.fragment)
	}
	return all
}

func (b *tab) slot(id, part string) string { return b.Display(true).Get(id, part) }

func (b *tab) says(id, words string) {
	b.t.Helper()
	if got := b.slot(id, display.Text); !strings.Contains(got, words) || words == "" && got != "" {
		b.t.Errorf("#%s says %q, want %q", id, got, words)
	}
}

// expect checks the page's state, its answer and its address.
func (b *tab) expect(status, answer, address string) {
	b.t.Helper()
	got := [3]string{b.slot(display.Body, "data-state"), b.slot("answer", "data-value"), b.address()}
	if want := [3]string{status, answer, address}; got != want {
		b.t.Errorf("got %.200q, want %q", got, want)
	}
}
