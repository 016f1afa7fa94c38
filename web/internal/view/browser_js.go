package view

import (
	"image"
	"syscall/js"
)

// A Mounter is a view's Controls that keep a part of the document themselves, in place of the canvas.
type Mounter interface {
	// Mount is called once, as the page starts, whichever view is on show.
	Mount(Browser)
}

// A Browser is what the page lends to a Mounter.
type Browser struct {
	// Changed follows whatever the view changes outside an Action.
	Changed func()
	// Spawn blocks until there is a new worker.
	Spawn func() (Spare, error)
	Paint func(canvas js.Value, img *image.RGBA)
	Save  func(name string, data []byte)
}

// A Spare is a worker that a view has to itself.
type Spare struct {
	// Do blocks until a task is done, or the worker has stopped.
	Do   func(task Request) (Reply, error)
	Stop func()
}
