package javafmt

import (
	"encoding/binary"
	"math/bits"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

// The functions of this file read and write eight digits at a time. Those that append then cut off
// what is too much, so they may write to the spare capacity of dst, beyond what they return.

const zeros = '0' * ascii.Ones

// ParseDigits reads from 1 to 19 ASCII digits, and nothing else.
func ParseDigits(s string) (n uint64, ok bool) {
	switch {
	case s == "" || len(s) > fractionDigits:
		return 0, false
	case len(s) < 8:
		digits := (ascii.Tail(s) ^ zeros) << ((64 - 8*len(s)) & 63)
		return valueOf(digits), areDigits(digits)
	}
	head := len(s) % 8 // These digits are read as if zeros came before them.
	digits := (ascii.Word(s, 0) ^ zeros) << (64 - 8*uint(head))
	n, ok = valueOf(digits), areDigits(digits)
	for at := head; at+8 <= len(s); at += 8 {
		digits = ascii.Word(s, at) ^ zeros
		n, ok = 1e8*n+valueOf(digits), ok && areDigits(digits)
	}
	return n, ok
}

// areDigits reports whether each byte of w is at most 9.
func areDigits(w uint64) bool { return (w|(w+(0x7f-9)*ascii.Ones))&ascii.Highs == 0 }

// valueOf is the reverse of eightDigits. Each step joins all the neighbours with one multiplication.
func valueOf(digits uint64) uint64 {
	twos := digits * (10<<8 + 1) >> 8 & 0x00ff_00ff_00ff_00ff
	fours := twos * (100<<16 + 1) >> 16 & 0x0000ffff_0000ffff
	return fours * (10_000<<32 + 1) >> 32
}

// eightDigits returns the digits of an n below 10^8, with the first in the lowest byte. It halves
// the digits three times, and divides all the parts of a step with one multiplication.
func eightDigits(n uint64) uint64 {
	fours := n/10_000 | n%10_000<<32
	hundreds := fours * 10_486 >> 20 & 0x0000007f_0000007f // 10,486/2^20 is close to 1/100.
	twos := hundreds | (fours-100*hundreds)<<16
	tens := twos * 103 >> 10 & 0x000f_000f_000f_000f // 103/2^10 is close to 1/10.
	return tens | (twos-10*tens)<<8
}

func appendUint(dst []byte, n uint64) []byte {
	if n >= 1e8 {
		return binary.LittleEndian.AppendUint64(appendUint(dst, n/1e8), eightDigits(n%1e8)+zeros)
	}
	digits := eightDigits(n)
	leading := bits.TrailingZeros64(digits|1<<56) / 8 // The last digit stays, even if it is 0.
	dst = binary.LittleEndian.AppendUint64(dst, (digits+zeros)>>(8*leading&63))
	return dst[:len(dst)-leading]
}

// appendFraction appends the first count of the fractionDigits digits of fraction. A count of 0
// stands for all but the zeros at the end, and for at least one.
func appendFraction(dst []byte, fraction uint64, count int) []byte {
	start := len(dst)
	first, rest := eightDigits(fraction/1e11), fraction%1e11
	dst = binary.LittleEndian.AppendUint64(dst, first+zeros)
	last := first | 1 // The word that has the last digit to count.
	if count > 8 || count == 0 && rest != 0 {
		last = eightDigits(rest / 1e3)
		dst = binary.LittleEndian.AppendUint64(dst, last+zeros)
		if count > 16 || count == 0 && rest%1e3 != 0 {
			last = eightDigits(rest % 1e3 * 1e5)
			dst = binary.LittleEndian.AppendUint64(dst, last+zeros)
		}
	}
	if count == 0 {
		return dst[:len(dst)-bits.LeadingZeros64(last)/8]
	}
	return dst[:start+count]
}
