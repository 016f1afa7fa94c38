package worker

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/web/internal/view"
)

// A Client is the page's end. It numbers requests, and passes each reply to whoever still listens for it.
type Client struct {
	Send      func(view.Request)
	last      int
	listeners map[int]func(view.Reply)
}

// Ask sends a request. OnReply gets its progress and then its reply, unless cancel is called first.
func (c *Client) Ask(r view.Request, onReply func(view.Reply)) (cancel func()) {
	if c.listeners == nil {
		c.listeners = map[int]func(view.Reply){}
	}
	c.last++
	r.ID, c.listeners[c.last] = c.last, onReply
	c.Send(r)
	return func() {
		if r.Task != nil && c.Wants(r.ID) {
			c.Send(view.Request{ID: r.ID, Cancel: true})
		}
		delete(c.listeners, r.ID)
	}
}

// Wants reports whether a reply with this id is still awaited.
func (c *Client) Wants(id int) bool { return c.listeners[id] != nil }

// Receive passes a reply on.
func (c *Client) Receive(r view.Reply) {
	onReply := c.listeners[r.ID]
	if !r.Working {
		delete(c.listeners, r.ID)
	}
	if onReply != nil {
		onReply(r)
	}
}

// Abandon fails every request under way, when the worker has died.
func (c *Client) Abandon() {
	for _, id := range slices.Sorted(maps.Keys(c.listeners)) {
		c.Receive(view.Reply{ID: id, Failure: "The solver stopped unexpectedly: try again, or try a smaller range."})
	}
}

// Await blocks until a task is done or ctx ends. Progress may be nil.
func (c *Client) Await(ctx context.Context, task view.Request, progress func(share float64, status string)) (view.Reply, error) {
	done := make(chan view.Reply, 1)
	cancel := c.Ask(task, func(r view.Reply) {
		if !r.Working {
			done <- r
		} else if progress != nil {
			progress(r.Share, r.Status)
		}
	})
	defer cancel()
	select {
	case r := <-done:
		if r.Failure != "" {
			return r, errors.New(strings.TrimSuffix(r.Failure, "."))
		}
		return r, nil
	case <-ctx.Done():
		return view.Reply{}, ctx.Err()
	}
}
