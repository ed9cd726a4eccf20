//go:build !purego

#include "textflag.h"

// func prefetchOffsets(data []byte, offsets []uint32)
TEXT ·prefetchOffsets(SB), NOSPLIT, $0-48
	MOVD data_base+0(FP), R0
	MOVD offsets_base+24(FP), R1
	MOVD offsets_len+32(FP), R2
	CBZ  R2, done

next:
	MOVWU.P 4(R1), R3
	ADD     R0, R3
	PRFM    (R3), PLDL1KEEP
	SUB     $1, R2
	CBNZ    R2, next

done:
	RET
