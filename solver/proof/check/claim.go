package main

// The rule is RL.
var claim = Claim{
	Moves: []Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}},
	Rule:  [][]Action{{{Write: 1, State: 0, Turn: 1}, {Write: 0, State: 0, Turn: 3}}},
	Cells: [][3]int32{},
	X:     0, Y: 0, Heading: 0, State: 0,
	N:     "1000000000000000000",
	Count: "115384615384614952",

	Stretches: [][2]string{},
	Onset:     "9977", Period: 104,
}
