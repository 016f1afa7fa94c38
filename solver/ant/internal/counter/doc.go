// Package counter finds any step of an ant that counts, for a while or for ever. While it counts, it touches
// about log n cells in n steps, and passes through its low digits in the same few ways again and again.
// So memoization is enough, with no guess or proof.
//
//  1. Cells are numbered in the order of their first visit, and cut into groups.
//     Node k is the colours of group k with node k − 1 inside it. Equal nodes are stored once.
//  2. A pass is all that the ant does from entering a node until it steps on a cell of
//     a later group. It reads no cell outside the node, so it depends only on the node and
//     on the ant's cell, heading and state. The resulting node and ant are
//     remembered, with the number of its steps.
//  3. To reach a step, a remembered pass is taken whole if its steps fit in those
//     that are left. Any other pass is walked, by plain steps and passes of the node inside.
//
// Every step is accounted for, so each answer is exact for any ant, on any lattice. Nothing is claimed about
// steps that have not been reached. For a counter the work grows as log n. For any other ant it grows as n, and is
// many times that of the kernel. So a [Walker] goes back and forth: it takes a segment with the kernel, then a
// stretch by remembered passes for as long as that is quicker, then another segment.
package counter
