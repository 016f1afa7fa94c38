package panel

import (
	"github.com/farstep-explorer/farstep/web/internal/export"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/worker"
)

// mount lends the browser to the views that keep a part of the document themselves.
func (p *page) mount() {
	save := func(name string, data []byte) { download(export.File{Name: name, Data: data}) }
	for _, c := range p.x.Controls() {
		if m, ok := c.(view.Mounter); ok {
			m.Mount(view.Browser{Changed: p.changed, Spawn: startSpareWorker, Paint: putImage, Save: save})
		}
	}
}

// startSpareWorker blocks until a new worker for tasks has started, so that the main worker stays free for answers.
func startSpareWorker() (view.Spare, error) {
	var client worker.Client
	w, err := spawn("farstepWorker", &client, func(view.Reply) {})
	if err != nil {
		return view.Spare{}, err
	}
	return view.Spare{Do: func(task view.Request) (view.Reply, error) { return client.Await(w.life, task, nil) }, Stop: w.stop}, nil
}
