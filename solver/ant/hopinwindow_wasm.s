#include "go_asm.h"
#include "textflag.h"

#define S R0
#define GAUGE R1
#define ROW R2
#define HOPS R3
#define PANE R4
#define LO R5
#define HI R6
#define AT R7
#define HOP R8
#define CHANGE R9

// Each of these leaves one value on the stack, or changes the top one.
#define ADDRESS(r) Get r; I32WrapI64
#define BITS(shift, mask) Get GAUGE; I64Const $shift; I64ShrU; I64Const $mask; I64And
#define TIMES(n) I64Const $n; I64Mul
#define WITHIN Get GAUGE; Get LO; I64Sub; Get HI; Get GAUGE; I64Sub; I64Or; I64Const $const_signs; I64And; I64Eqz

// func hopInWindow(s *hopper)
TEXT ·hopInWindow(SB), NOSPLIT, $0-8
	MOVD s+0(FP), S
	MOVD hopper_gauge(S), GAUGE
	MOVD hopper_row(S), ROW
	MOVD hopper_hops(S), HOPS
	Block
		Loop
			// p = &s.window[g.pane()]; stop unless g is within it.
			BITS(5, 7); BITS(11, 0x38); I64Or; TIMES(pane__size); Get S; I64Add; Set PANE
			MOVD (hopper_window+pane_lo)(PANE), LO
			MOVD (hopper_window+pane_hi)(PANE), HI
			WITHIN; I32Eqz; BrIf $1

			// at = &p.words[g.block()]
			BITS(0, 31); BITS(4, 0x3e0); I64Or; TIMES(2)
			I64Load (hopper_window+pane_words)(PANE); I64Add; Set AT
			Loop
				// h = &hops[row + *at]; stop if it is not known.
				Get ROW; TIMES(hop__size); Get HOPS; I64Add
				ADDRESS(AT); I64Load16U $0; TIMES(hop__size); I64Add; Set HOP
				ADDRESS(HOP); I64Load $hop_change; Tee CHANGE; I64Eqz; BrIf $2

				// *at = h.word; at += h.move; row = h.row
				ADDRESS(AT); ADDRESS(HOP); I32Load16U $hop_word; I32Store16 $0
				Get AT; ADDRESS(HOP); I64Load16S $hop_move; TIMES(2); I64Add; Set AT
				ADDRESS(HOP); I64Load32U $hop_row; Set ROW

				// g += h.change; stop if the drift is 0, and go on while g is within the pane.
				Get GAUGE; Get CHANGE; I64Add; Tee GAUGE; I64Const $const_drifted; I64LtU; BrIf $2
				WITHIN; BrIf $0
			End
			Br $0
		End
	End
	MOVD GAUGE, hopper_gauge(S)
	MOVD ROW, hopper_row(S)
	RET
