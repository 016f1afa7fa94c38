package solve

import (
	"bytes"
	"encoding/gob"
	"math/big"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

// A script is a Port that sends requests in turn, numbered from 0. Messages pass through gob, as they do in the page.
type script struct {
	t        *testing.T
	requests []message.Request
	taken    int
	// pushy says whether a request arrives while the one before it is being worked on. It is nil if none does.
	pushy    func(id int) bool
	final    []*message.Reply // by ID; nil for a request that got none
	progress []message.Reply
}

func wire[T message.Request | message.Reply](t *testing.T, sent T) (received *T) {
	var buffer bytes.Buffer
	if err := gob.NewEncoder(&buffer).Encode(sent); err != nil {
		t.Fatal(err)
	}
	if err := gob.NewDecoder(&buffer).Decode(&received); err != nil {
		t.Fatal(err)
	}
	return received
}

func (p *script) next() *message.Request {
	if p.taken == len(p.requests) {
		return nil
	}
	p.requests[p.taken].ID = p.taken
	return wire(p.t, p.requests[p.taken])
}

func (p *script) Wait() *message.Request {
	request := p.next()
	p.taken++
	return request
}

func (p *script) Peek() *message.Request {
	if p.pushy == nil || !p.pushy(p.taken) {
		return nil
	}
	return p.next()
}

func (p *script) Send(r message.Reply) {
	if r.Working {
		p.progress = append(p.progress, *wire(p.t, r))
	} else {
		p.final[r.ID] = wire(p.t, r)
	}
}

func (p *script) serve(requests ...message.Request) []*message.Reply {
	p.requests, p.final = requests, make([]*message.Reply, len(requests))
	Serve(p)
	return p.final
}

// answers gives the replies to requests that each wait their turn, and must not fail.
func answers(t *testing.T, requests ...message.Request) []*message.Reply {
	t.Helper()
	replies := (&script{t: t}).serve(requests...)
	for i, r := range replies {
		if r == nil || r.Failure != "" {
			t.Fatalf("%.100s gets %+v", requests[i].State.Fragment(), r)
		}
	}
	return replies
}

// moment asks for what a link shows, with every fold open.
func moment(t *testing.T, fragment string) message.Request {
	t.Helper()
	r := link.Read("", fragment, "")
	if len(r.Faults) > 0 {
		t.Fatalf("%s: %v", fragment, r.Faults)
	}
	folds := message.Folds{Map: true, Ant: true, Start: true, Chart: true, Steps: true, Winners: true, OrderFrom: big.NewInt(1)}
	return message.Request{State: r.State, Viewport: scene.Viewport{W: 320, H: 240}, Folds: folds}
}

func stopped(r message.Request) message.Request {
	r.Stop = true
	return r
}

func parse(t *testing.T, text string) *big.Int {
	t.Helper()
	v, err := number.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func text(r *message.Reply, id string) string {
	return r.Facts.Display[display.Slot{ID: id, Part: display.Text}]
}

// rows gives a table with spaces between cells, and * before the current row.
func rows(r *message.Reply, id string) (lines []string) {
	for _, row := range display.ReadList(r.Facts.Display[display.Slot{ID: id, Part: display.Rows}]) {
		line := strings.TrimSpace(strings.Join(row.Cells, " "))
		if strings.Contains(row.Class, "current") {
			line = "*" + line
		}
		lines = append(lines, line)
	}
	return lines
}

func offersMore(r *message.Reply) bool {
	return r.Facts.Display[display.Slot{ID: "go-on", Part: display.Shown}] != ""
}

// says maps the ids of elements to words that their texts must have.
type says map[string]string

func (want says) check(t *testing.T, r *message.Reply) {
	t.Helper()
	for id, words := range want {
		if got := text(r, id); !strings.Contains(got, words) || words == "" && got != "" {
			t.Errorf("#%s says %.300q, want %q", id, got, words)
		}
	}
	for slot, value := range r.Facts.Display {
		for _, slip := range []string{"NaN", "Inf", "<nil>", "%!"} {
			if strings.Contains(value, slip) {
				t.Errorf("%v has %s: %.200s", slot, slip, value)
			}
		}
		if slot.Part == display.Text && len(value) > 500 {
			t.Errorf("%v has %d characters", slot, len(value))
		}
	}
}

func TestANewerRequestOvertakes(t *testing.T) {
	slowFile := moment(t, "view=elves&rule=1e6")
	slowFile.Want, slowFile.From, slowFile.To = message.WinnersCSV, big.NewInt(1), big.NewInt(message.MostRows)
	for _, slow := range []message.Request{moment(t, "rule=LLRR&n=1e18"), moment(t, "view=elves&rule=1e9&n=1e9"), slowFile} {
		p := &script{t: t, pushy: func(int) bool { return true }}
		if replies := p.serve(slow, moment(t, "view=elves&n=5")); replies[0] != nil || replies[1].Facts.Answer != "3" {
			t.Errorf("%s gets %+v, and the newer request %+v", slow.State.Fragment(), replies[0], replies[1])
		}
	}
}

func TestWorkThatIsOvertakenLeavesNoTrace(t *testing.T) {
	first := moment(t, "view=elves&t=3&hide=1")
	p := &script{t: t, pushy: func(id int) bool { return id == 2 }}
	replies := p.serve(first, moment(t, "view=elves&rule=1e9&n=1e9"), first)
	if ring := replies[2].Frame.Ring; ring.Leaver == nil || ring.Leaver.Elf.Int64() != 8 || ring.Winner != nil {
		t.Errorf("back at the first request, the leaver is %v and the winner %v", ring.Leaver, ring.Winner)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for fragment, cause := range map[string]string{
		"view=elves&rule=1e17&n=1e18": "the limit is a minute",
		"state=3":                     "state 3",
		"cells=1eJxiZGFh4uFnYgEEAAD..wCzAC0&rule=RL": "colour 2",
	} {
		replies := (&script{t: t}).serve(moment(t, fragment), moment(t, "n=11000"))
		if r := replies[0]; !strings.Contains(r.Failure, cause) || r.Facts != nil || replies[1].Facts.Answer != "834" {
			t.Errorf("%s gets %+v, want a failure with %q and then a good answer", fragment, r, cause)
		}
	}
}
