package rules

import (
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/view"
)

const mostSpares = 4

// A workerPool has the spare workers, from when the atlas comes into sight until it leaves it.
type workerPool struct {
	spares  []view.Spare
	stopped bool
}

// startWorkers starts a worker for each core but the page's own. On two cores it starts two.
// OnReply is called after each reply.
func startWorkers(c *worklist, spawn func() (view.Spare, error), idle chan struct{}, onReply func()) *workerPool {
	w, cores := &workerPool{}, 1
	if count := js.Global().Get("navigator").Get("hardwareConcurrency"); count.Truthy() {
		cores = count.Int()
	}
	for range min(max(cores-1, 2), cores, mostSpares) {
		go func() {
			for !w.stopped {
				spare, err := spawn()
				if err != nil {
					return // the page's own worker still gives the screen its pictures
				}
				w.spares = append(w.spares, spare)
				w.work(spare, c, idle, onReply)
				spare.Stop()
			}
		}()
	}
	return w
}

// work returns when the pool is stopped or the worker fails.
func (w *workerPool) work(spare view.Spare, c *worklist, idle chan struct{}, onReply func()) {
	for !w.stopped {
		j := c.next()
		if j.entries == nil {
			<-idle
			continue
		}
		reply, err := spare.Do(j.request())
		if w.stopped {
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

// stop ends the workers in the middle of their jobs, and so frees their memory.
func (w *workerPool) stop() {
	w.stopped = true
	for _, spare := range w.spares {
		spare.Stop()
	}
}

// wake has the workers that wait on a channel look again.
func wake(idle chan struct{}) {
	for range mostSpares {
		select {
		case idle <- struct{}{}:
		default:
		}
	}
}
