//go:build unix

package main

import (
	"fmt"
	"time"
)

// frames is what the program of that name reports.
type frames struct {
	First, Worst time.Duration
	Where        string
	Shots        int
}

func frameTrials() []trial {
	slowest := func(subject string, args ...string) func(*bench) []row {
		return func(b *bench) []row {
			f := inWorker[frames](b, "frames.js", args...)
			remark := fmt.Sprintf("of %d cameras: %s. The very first takes %s.", f.Shots, f.Where, span(f.First))
			return []row{under("Slowest frame, "+subject, f.Worst, 8*time.Millisecond, remark)}
		}
	}
	return []trial{
		{"frame/classic", slowest("the classic ant at 10^1000", "ant", "RL", "10^1000")},
		{"frame/square", slowest("LRRRRRLLR at 10^8", "ant", "LRRRRRLLR", "10^8")},
		{"frame/spiral", slowest("the true spiral at 10^18", "ant", "{{{1,1,1},{1,8,0}},{{1,2,1},{0,1,0}}}", "10^18")},
		{"frame/elves", slowest("10^1000 elves", "elves", "across", "10^1000")},
	}
}
