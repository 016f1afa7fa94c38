#include "go_asm.h"
#include "textflag.h"

#define S R0
#define NUMBERS R1
#define ROW R2
#define HOPS R3
#define TILE R4
#define LO R5
#define HI R6
#define AT R7
#define HOP R8
#define CHANGE R9
#define CHANGES R10
#define WORD R11
#define WORD_MASK R12

// Each of these leaves one value on the stack, or changes the top one.
#define LOW(r) Get r; I32WrapI64
#define ELEMENT(table, size) LOW(table); LOW(ROW); I32Const $size; I32Mul; I32Add; LOW(WORD); I32Const $size; I32Mul; I32Add
#define NEXT_INDEX LOW(HOP); I32Const $8; I32ShrU
#define BITS(shift, mask) Get NUMBERS; I64Const $shift; I64ShrU; I64Const $mask; I64And
#define TIMES(n) I64Const $n; I64Mul
#define WITHIN Get NUMBERS; Get LO; I64Sub; Get HI; Get NUMBERS; I64Sub; I64Or; I64Const $const_signBits; I64And; I64Eqz

// SET takes a 32-bit value from the stack. Addresses have 32 bits, and the inner loop keeps them so.
#define SET(r) I64ExtendI32U; Set r

// func hopInWindow(s *loopState)
TEXT ·hopInWindow(SB), NOSPLIT, $0-8
	MOVD s+0(FP), S
	MOVD loopState_numbers(S), NUMBERS
	MOVD loopState_row(S), ROW
	MOVD loopState_hops(S), HOPS
	MOVD loopState_changes(S), CHANGES
	MOVD loopState_wordMask(S), WORD_MASK
	Block
		Loop
			// p = &s.window[n.tile()]; stop unless n is within it.
			BITS(5, 7); BITS(11, 0x38); I64Or; TIMES(windowTile__size); Get S; I64Add; Set TILE
			MOVD (loopState_window+windowTile_lo)(TILE), LO
			MOVD (loopState_window+windowTile_hi)(TILE), HI
			WITHIN; I32Eqz; BrIf $1

			// at = &p.words[n.block()]
			BITS(0, 31); BITS(4, 0x3e0); I64Or; TIMES(2)
			I64Load (loopState_window+windowTile_words)(TILE); I64Add; Set AT
			Loop
				// Look up the hop at row + *at, and stop if it is not known.
				LOW(AT); I32Load16U $0; SET(WORD)
				ELEMENT(HOPS, 4); I64Load32U $0; Set HOP
				ELEMENT(CHANGES, 8); I64Load $0; Tee CHANGE; I64Eqz; BrIf $2

				// Write the hop's word, take its move, and keep its entry.
				NEXT_INDEX; LOW(WORD_MASK); I32And; SET(WORD)
				LOW(AT); LOW(WORD); I32Store16 $0
				LOW(AT); LOW(HOP); I32Extend8S; I32Add; SET(AT)
				NEXT_INDEX; LOW(WORD); I32Sub; SET(ROW)

				// n += change; stop if the hash is unchanged, and go on while n is within the tile.
				Get NUMBERS; Get CHANGE; I64Add; Tee NUMBERS; I64Const $const_hashUnit; I64LtU; BrIf $2
				WITHIN; BrIf $0
			End
			Br $0
		End
	End
	MOVD NUMBERS, loopState_numbers(S)
	MOVD ROW, loopState_row(S)
	RET
