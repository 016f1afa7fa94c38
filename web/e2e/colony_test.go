//go:build !js

package e2e

import "testing"

// The first count is that of OEIS A326352. The others are in the solver's colonies.tsv.
func TestTwoAntsUnderEachMeeting(t *testing.T) {
	const pair = "#view=ant&n=1e18&ants=0%2C0%2CN%3B2%2C0%2CN&meet="
	p := open(t, pair+"once")
	p.is(answer, "230769230769229691")
	p.visit(pair + "turns")
	p.is(answer, "230769230769230018")
	p.visit(pair + "vanish")
	p.is(answer, "72")
	p.reopens()
	p.is("complaints", "")
}
