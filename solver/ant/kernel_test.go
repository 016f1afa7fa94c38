package ant

import "testing"

// The ant of RR never leaves its first block. The search would prove that at once, so this world has none.
func TestHopsThatStayInOneBlock(t *testing.T) {
	for _, text := range []string{"RR", "RRR", "RRRRR"} {
		rule, mem := mustRule(t, text), &memory{limit: pageBudget.Bytes}
		w, p := newWorld(newMachine(rule, mem), mem, ant{}), newPlain(rule, Start{})
		for until := int64(1); until < 10_000; until += until/2 + 1 {
			for w.step < until {
				w.advance(until, until)
			}
			p.runTo(until)
			if w.ant != (ant{p.at.x, p.at.y, p.state, p.heading, false}) || w.count != int64(len(p.cells)) || w.get(0, 0) != p.cells[point{}] {
				t.Fatalf("%v: got %+v, want %v with cells %v", p, w.summary, p.at, p.cells)
			}
		}
	}
}
