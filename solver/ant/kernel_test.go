package ant

import "testing"

// The ant of RR never leaves its first block. The search would prove that at once, so this world has none.
func TestHopsThatStayInOneBlock(t *testing.T) {
	for _, text := range []string{"RR", "RRR", "RRRRR"} {
		rule, mem := mustRule(t, text), &memory{limit: pageBudget.Bytes}
		w, p := newWorld(newMachine(rule, mem, mostHopBytes), mem, ant{}), newPlain(rule, Start{})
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

// With no search and a large visited box, nothing stops the kernel but its window and its steps.
func TestHopsAgainstPlainSteps(t *testing.T) {
	for seed := range 120 {
		rng := seeded(seed)
		rule, mem := mustRule(t, randomRule(rng)), &memory{limit: pageBudget.Bytes}
		m := newMachine(rule, mem, mostHopBytes)
		m.inset = rng.Int64N(2) << m.tileLevel() / 2
		fast, slow := newWorld(m, mem, ant{}), newWorld(m, mem, ant{})
		fast.visited = box{-farAway, -farAway, farAway - 1, farAway - 1}
		for range 20_000 {
			x, y, colour := rng.Int64N(900)-450, rng.Int64N(900)-450, uint8(rng.IntN(rule.Colours()))
			fast.paint(x, y, colour)
			slow.paint(x, y, colour)
		}
		for until := int64(1); until < 80_000 && !slow.halted; until += rng.Int64N(until) + 1 {
			for fast.step < until && !fast.halted {
				fast.advance(until, until)
			}
			for slow.step < until && !slow.halted {
				slow.stepOnce()
			}
			if fast.ant != slow.ant || fast.count != slow.count || fast.step != slow.step {
				t.Fatalf("rule %v: got %+v, want %+v", rule, fast.summary, slow.summary)
			}
		}
		for id, at := range slow.atlas.places {
			if got := fast.tile(fast.atlas.find(at)); got == nil || got.words != slow.tiles[id].words {
				t.Fatalf("rule %v: the tile at %v differs", rule, at)
			}
		}
	}
}
