//go:build unix

package main

import (
	"fmt"
	"time"
)

func pageTrials() []trial {
	trials := []trial{{"download", download}, {"open", opening}, {"atlas", atlas}, {"gochev", gochevOnAPhone}}
	for _, rule := range []string{"RLR", "LRRRRRLLR"} {
		trials = append(trials, trial{"step/" + rule, func(b *bench) []row { return stepping(b, rule) }})
	}
	for _, d := range drawings {
		trials = append(trials, trial{"thread/" + d.name, d.run})
	}
	return trials
}

// An arrival is a page's way to the state ready, in milliseconds since the navigation began or n was entered.
type arrival struct {
	Ready  float64 `json:"ready"`
	Answer string  `json:"answer"`
}

// stepping races the page against the loop of loop.js. Both must give one count.
// The page is open before the clock starts, as the loop's worker is.
func stepping(b *bench, rule string) []row {
	var page, loop arrival
	times := medians(b.runs, func() time.Duration {
		page = ask[arrival](b, b.product()+"/#n=0&rule="+rule, smallWindow, `watch.enter("3e8")`)
		return fromMilliseconds(page.Ready)
	}, func() time.Duration {
		loop = inWorker[arrival](b, "loop.js", rule, "3e8")
		return fromMilliseconds(loop.Ready)
	})
	if page.Answer != loop.Answer {
		check(fmt.Errorf("the counts differ: the page has %q, and the loop %s", page.Answer, loop.Answer))
	}
	return []row{faster(rule+", 3×10^8 steps in the page", times[0], "the tightest JavaScript loop", times[1], 1)}
}

func gochevOnAPhone(b *bench) []row {
	a := ask[arrival](b, b.product()+"/?phone#n=0&rule="+gochev, smallWindow, `watch.enter("1e100")`)
	return []row{under("Gochev's ant at 10^100 in the page, with a phone's memory", fromMilliseconds(a.Ready), 3*time.Second,
		fmt.Sprint(len(a.Answer), " digits"))}
}

func opening(b *bench) []row {
	link := func(address string) func() time.Duration {
		return func() time.Duration {
			return fromMilliseconds(ask[arrival](b, address, smallWindow, "watch.ready()").Ready)
		}
	}
	times := medians(b.runs, link(b.probes()+"/empty.html"), link(b.product()+"/#n=100"), link(b.product()+"/#n=1e1000"))
	return []row{
		within("Link to `ready` on a fast line, n = 10^1000", times[2], "an empty Ebitengine program", times[0], 0.9),
		within("The same, against a small n", times[2], "n = 100", times[1], 1.1),
	}
}
