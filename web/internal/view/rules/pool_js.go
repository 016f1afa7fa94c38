package rules

import (
	"context"
	"sync"
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/view"
)

const mostSpares = 4

// startWorkers starts a worker for each core but the page's own. On two cores it starts two. Those with no job wait on idle.
// OnReply is called after each reply. Stop ends the workers in the middle of their jobs, and so frees their memory.
func startWorkers(c *worklist, spawn func() (view.Spare, error), idle *sync.Cond, onReply func()) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	cores := 1
	if count := js.Global().Get("navigator").Get("hardwareConcurrency"); count.Truthy() {
		cores = count.Int()
	}
	for range min(max(cores-1, 2), cores, mostSpares) {
		go func() {
			for ctx.Err() == nil {
				spare, err := spawn()
				if err != nil {
					return // the page's own worker still gives the screen its pictures
				}
				context.AfterFunc(ctx, spare.Stop)
				work(ctx, spare, c, idle, onReply)
				spare.Stop()
			}
		}()
	}
	return stop
}

// work returns when ctx ends or the worker fails.
func work(ctx context.Context, spare view.Spare, c *worklist, idle *sync.Cond, onReply func()) {
	for ctx.Err() == nil {
		j := c.next()
		if j.entries == nil {
			idle.L.Lock()
			idle.Wait()
			idle.L.Unlock()
			continue
		}
		reply, err := spare.Do(j.request())
		if ctx.Err() != nil {
			j.release()
			return
		}
		c.finishJob(j, reply)
		onReply()
		if err != nil {
			return
		}
	}
}
