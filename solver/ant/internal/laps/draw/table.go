package draw

import "slices"

// A squareTable finds squares by their keys. It is a hash table with chains. A first picture
// looks up tens of thousands of squares, and with Go's map that takes a quarter of its time.
type squareTable struct {
	chains [1 << chainBits]*square
	keys   []int64 // of all the squares, one after another
	size   int
}

const chainBits = 15

// get returns the square with a key. If there is none it adds one, which is still empty.
func (t *squareTable) get(key []int64) (sq *square, isNew bool) {
	var hash uint64
	for _, n := range key {
		hash = (hash ^ hash>>29 + uint64(n)) * 0x9e3779b97f4a7c15
	}
	chain := &t.chains[hash>>(64-chainBits)]
	for sq := *chain; sq != nil; sq = sq.next {
		if slices.Equal(t.keys[sq.keyFrom:sq.keyTo], key) {
			return sq, false
		}
	}
	*chain = &square{next: *chain, keyFrom: len(t.keys), keyTo: len(t.keys) + len(key)}
	t.keys, t.size = append(t.keys, key...), t.size+1
	return *chain, true
}
