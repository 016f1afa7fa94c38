//go:build unix

package main

import (
	"fmt"
	"time"
)

const frameLimit = 8 * time.Millisecond

// frames is what the program of that name reports.
type frames struct {
	First, Worst time.Duration
	Where        string
	Shots        int
}

func (f frames) row(subject string) row {
	return under("Slowest frame, "+subject, f.Worst, frameLimit, fmt.Sprintf("of %d cameras: %s", f.Shots, f.Where))
}

func frameTrials() []trial {
	return []trial{
		{"frame/RL", flatFrames("classic ant", "ant", "RL")},
		{"frame/left", flatFrames("elves, left", "elves", "left")},
		{"frame/across", flatFrames("elves, across", "elves", "across")},
		{"frame/LRRRRRLLR", func(b *bench) ([]row, error) {
			const subject = "LRRRRRLLR at 10^8"
			f, err := inWorker[frames](b, "frames.js", "ant", "LRRRRRLLR", "10^8")
			return []row{f.row(subject), {work: "First frame, " + subject, farstep: span(f.First), result: "makes every tile's coarser copies"}}, err
		}},
	}
}

// flatFrames checks that a frame costs much the same at any n.
func flatFrames(subject, view, rule string) func(*bench) ([]row, error) {
	return func(b *bench) ([]row, error) {
		small, err := inWorker[frames](b, "frames.js", view, rule, "10^6")
		if err != nil {
			return nil, err
		}
		huge, err := inWorker[frames](b, "frames.js", view, rule, "10^1000")
		if err != nil {
			return nil, err
		}
		return []row{
			small.row(subject + " at 10^6"),
			huge.row(subject + " at 10^1000"),
			within("The same, against 10^6", huge.Worst, "10^6", small.Worst, 1.5),
		}, nil
	}
}
