package ant

// A gauge is five small numbers in one word, so that one addition keeps them all.
// From the lowest bit up: the ant's x and y in the kernel's window, in 9 bits each;
// the steps in hand and the change in the count, in 16 each; and the search's drift.
type gauge uint64

const (
	// zero keeps the steps and the change in the count positive.
	zero gauge = longestHop<<18 + 1<<15<<34
	// signs has the sign bits of x, y and the steps. A number that turns negative
	// borrows from the next, but by then a test of these bits has its answer.
	signs gauge = 1<<8 | 1<<17 | 1<<33 //nolint:unused // WebAssembly uses it in assembly
	// A gauge below drifted has a drift of 0.
	drifted   gauge = 1 << 50
	driftMask       = 1<<14 - 1

	// mostStepsInHand keeps the steps and the change in the count within their bits.
	mostStepsInHand = 30_000
)

func newGauge(x, y, steps, gain int64, drift uint16) gauge {
	return zero + gaugeChange(x, y, steps, gain, drift)
}

// gaugeChange is what to add to a gauge.
func gaugeChange(x, y, steps, gain int64, drift uint16) gauge {
	return gauge(x + y<<9 + steps<<18 + gain<<34 + int64(drift)<<50)
}

// read allows for one hop out of the window, or past the steps in hand.
func (g gauge) read() (x, y, steps, gain int64, drift uint16) {
	g += gaugeChange(1, 1, 0, 0, 0) // now no number is negative, and so none borrows
	return int64(g&511) - 1, int64(g>>9&511) - 1, int64(uint16(g>>18)) - longestHop, int64(uint16(g>>34)) - 1<<15, uint16(g >> 50)
}

// pane is the ant's tile of the window.
func (g gauge) pane() uint64 { return uint64(g>>5&7 | g>>11&(7<<3)) }
