//go:build !purego

#include "textflag.h"

// func prefetchOffsets(data []byte, offsets []uint32)
TEXT ·prefetchOffsets(SB), NOSPLIT, $0-48
	MOVQ  data_base+0(FP), AX
	MOVQ  offsets_base+24(FP), BX
	MOVQ  offsets_len+32(FP), CX
	TESTQ CX, CX
	JZ    done

next:
	MOVL       (BX), DX
	PREFETCHT0 (AX)(DX*1)
	ADDQ       $4, BX
	DECQ       CX
	JNZ        next

done:
	RET
