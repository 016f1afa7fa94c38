// Package period finds after how many items a row of them repeats.
package period

import (
	"iter"
	"slices"
)

// Root is the shortest beginning of a row of which the whole row is copies. Its length divides
// that of every other such beginning, so it tries each prime factor, as often as that divides the length.
func Root[T comparable](row []T) []T {
	for rest, factor := len(row), 2; rest > 1; factor++ {
		if factor*factor > rest {
			factor = rest
		}
		for ; rest%factor == 0; rest /= factor {
			if part := len(row) / factor; slices.Equal(row[part:], row[:len(row)-part]) {
				row = row[:part]
			}
		}
	}
	return row
}

// OfBeginnings takes the items row[0], row[stride], ... For each beginning of them it gives the length, and the
// least n for which each item equals the one n further on. It is the prefix function of Knuth, Morris and Pratt.
func OfBeginnings[T comparable](row []T, stride int) iter.Seq2[int, int] {
	return func(yield func(length, n int) bool) {
		border, matched := make([]int32, (len(row)+stride-1)/stride), 0
		for i := range border {
			for matched > 0 && row[i*stride] != row[matched*stride] {
				matched = int(border[matched-1])
			}
			if i > 0 && row[i*stride] == row[matched*stride] {
				matched++
			}
			border[i] = int32(matched)
			if !yield(i+1, i+1-matched) {
				return
			}
		}
	}
}
