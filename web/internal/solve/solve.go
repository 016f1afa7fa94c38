// Package solve is the worker's side of the page: it turns requests into frames, facts and files.
package solve

import (
	"errors"
	"fmt"
	"image/gif"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

// A Port connects a worker to its page. Of requests that pile up, it keeps the newest.
type Port interface {
	// Wait takes the next request. It gives nil once there will be no more.
	Wait() *message.Request
	// Peek lets requests arrive, and gives the one that Wait would take now, if any.
	Peek() *message.Request
	Send(message.Reply)
}

const (
	peekEvery   = 12 * time.Millisecond
	reportEvery = 200 * time.Millisecond
)

// errOvertaken ends work that a newer request has made pointless.
var errOvertaken = errors.New("overtaken by a newer request")

type server struct {
	port    Port
	request *message.Request
	newer   *message.Request
	// When the request came, and when the port was last looked at and last told of progress.
	began, peeked, reported time.Time
	pictureDue              time.Time // until then progress is told in words alone

	ant    *antJob
	elves  *elfJob
	facts  *message.Facts
	factOf *message.Request // the request that facts answer
	cells  []uint8
	film   gif.GIF
}

// Serve answers requests until there are no more.
func Serve(port Port) {
	s := &server{port: port}
	for request := port.Wait(); request != nil; request = port.Wait() {
		reply, err := s.answer(request)
		if errors.Is(err, errOvertaken) {
			continue
		}
		if err != nil {
			reply = message.Reply{Failure: display.Sentence(err)}
		}
		reply.ID = request.ID
		port.Send(reply)
	}
}

func (s *server) answer(request *message.Request) (message.Reply, error) {
	s.request, s.newer, s.began = request, nil, time.Now()
	s.peeked, s.reported, s.pictureDue = s.began, s.began, s.began
	s.forgetFacts()
	switch s.request.Want {
	case message.CountCSV, message.OrderCSV, message.WinnersCSV:
		return s.csv()
	case message.GridFile, message.StartFile:
		return s.saveRLE()
	case message.OpenFile:
		return openRLE(s.request.Data)
	case message.GIFFrame:
		s.addGIFFrame()
		return message.Reply{}, nil
	case message.GIFFile:
		return s.finishGIF()
	}
	if s.request.State.Puzzle == link.Elves {
		return s.elfMoment()
	}
	return s.antMoment()
}

// overtaken returns to the browser's event loop if it is time to, and reports whether a newer request waits.
func (s *server) overtaken() bool {
	if time.Since(s.peeked) >= peekEvery {
		s.newer, s.peeked = s.port.Peek(), time.Now()
	}
	return s.newer != nil
}

// report tells the page of progress, if it is time to. Work that goes on for a newer request reports to that one.
func (s *server) report(progress func() message.Reply) {
	if time.Since(s.reported) < reportEvery {
		return
	}
	reply := progress()
	reply.ID, reply.Working = s.request.ID, true
	if s.newer != nil {
		reply.ID = s.newer.ID
	}
	s.port.Send(reply)
	s.reported = time.Now()
}

// forgetFacts keeps the last facts only if nothing but the camera has moved since. Any other request moves the job on,
// even one that is overtaken, and a frame needs the job as the facts left it.
func (s *server) forgetFacts() {
	r, last := s.request, s.factOf
	if last == nil || !r.State.SameMoment(last.State) || !r.Folds.Same(last.Folds) ||
		r.Want != last.Want || r.Lease != last.Lease || r.Stop != last.Stop {
		s.facts, s.factOf = nil, nil
	}
}

func (s *server) aim() scene.Aim {
	state := s.request.State
	return scene.Aim{View: state.View, Camera: state.Camera, FromAnt: state.FromAnt, Viewport: s.request.Viewport}
}

// timeLeft words what remains of work of which a share took so long.
func timeLeft(took time.Duration, share float64) string {
	return fmt.Sprintf("about %.0f s left", max(took.Seconds()*(1-share)/max(share, 1e-4), 1))
}
