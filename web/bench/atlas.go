//go:build unix

package main

import (
	"context"
	"time"
)

// firstScreenful presses Rules, and gives the milliseconds until every card in sight has its picture and its verdict.
const firstScreenful = `(async () => {
  await watch.reach("webgl");
  await new Promise(resolve => setTimeout(resolve, 1000));
  const since = performance.now(), inSight = card => {
    const { top, left } = card.getBoundingClientRect();
    return top < innerHeight && left < document.getElementById("atlas").clientWidth;
  };
  document.getElementById("puzzle-rules").click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector("#cards a") || [...document.querySelectorAll("#atlas a:not([data-drawn])")].some(inSight));
  return performance.now() - since;
})()`

// atlas races the first screenful of rules against 10^8 steps of an unsettled ant, each in a page that is open already.
func atlas(b *bench) ([]row, error) {
	product, err := b.product()
	if err != nil {
		return nil, err
	}
	timed := func(size window, script string) func() (time.Duration, error) {
		return func() (time.Duration, error) {
			var took float64
			err := b.visit(product.URL+"/#rule=RLR&n=0", size, func(tab context.Context) (err error) {
				took, err = await[float64](tab, script)
				return err
			})
			return fromMilliseconds(took), err
		}
	}
	times, err := medians(b.runs, timed(laptopWindow, firstScreenful), timed(smallWindow, `watch.enter("1e8").then(a => a.ready)`))
	if err != nil {
		return nil, err
	}
	return []row{within("The atlas's first screenful, 1280×720", times[0], "RLR, 10^8 steps in the page", times[1], 1)}, nil
}
