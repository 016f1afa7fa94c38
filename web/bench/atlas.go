//go:build unix

package main

import (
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
func atlas(b *bench) []row {
	timed := func(size window, script string) func() time.Duration {
		return func() time.Duration {
			return fromMilliseconds(ask[float64](b, b.product()+"/#rule=RLR&n=0", size, script))
		}
	}
	times := medians(b.runs, timed(laptopWindow, firstScreenful), timed(smallWindow, `watch.enter("1e8").then(a => a.ready)`))
	return []row{within("The atlas's first screenful, 1280×720", times[0], "RLR, 10^8 steps in the page", times[1], 1)}
}
