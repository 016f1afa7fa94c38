package main

import (
	"bufio"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
)

// hangUp is SIGHUP, which package syscall does not name on every platform.
const hangUp = syscall.Signal(1)

// writing is held while rows or a file are being written. An interruption waits for it.
var writing sync.Mutex

// stopBetweenWrites delays the signals that end the program until the write under way is
// whole. A second signal ends it at once.
func stopBetweenWrites() {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, hangUp} {
		if !signal.Ignored(s) {
			signal.Notify(signals, s)
		}
	}
	go func() {
		s := <-signals
		signal.Stop(signals)
		writing.Lock()
		// A shell ends a loop only if the command died of the signal. Windows cannot send it again.
		if self, err := os.FindProcess(os.Getpid()); err != nil || self.Signal(s) != nil {
			os.Exit(130)
		}
	}()
}

// An output is standard output. Each Write is whole rows, and only whole rows are passed on.
type output struct {
	buffer     *bufio.Writer
	isTerminal bool // which shows each row at once
}

func (o output) Write(rows []byte) (int, error) {
	if len(rows) > o.buffer.Available() {
		if err := o.flush(); err != nil {
			return 0, err
		}
	}
	n, err := o.buffer.Write(rows)
	if err == nil && o.isTerminal {
		err = o.flush()
	}
	return n, err
}

// flush gives the error of any earlier Write too.
func (o output) flush() error { return o.buffer.Flush() }

type uninterrupted struct{ io.Writer }

func (u uninterrupted) Write(data []byte) (int, error) {
	writing.Lock()
	defer writing.Unlock()
	return u.Writer.Write(data)
}
