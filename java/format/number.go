package format

import "strconv"

// appendInteger is %d, %o and %x.
func (s *specifier) appendInteger(dst []byte, arg *argument) ([]byte, error) {
	base, prefix := 10, ""
	switch s.conversion {
	case 'o':
		base, prefix = 8, "0"
	case 'x':
		base, prefix = 16, "0x"
	}
	if !s.has(alternate) {
		prefix = ""
	}
	if n, bitSize, ok := arg.integer(); ok {
		magnitude, negative := uint64(max(n, -n)), n < 0 // It is right even for the least long.
		if base != 10 {                                  // These show the bits, and so have no sign.
			if s.has(signFlags) {
				return nil, firstOf(s.refuse(parentheses), s.refuse(space), s.refuse(plus))
			}
			magnitude, negative = uint64(n)<<(64-bitSize)>>(64-bitSize), false
		}
		head := append(s.appendSign(dst, negative), prefix...)
		return s.finishNumber(strconv.AppendUint(head, magnitude, base), len(dst), len(head), negative), nil
	}
	if n, ok := arg.bigInteger(); ok {
		negative := n.Sign() < 0
		head := append(s.appendSign(dst, negative), prefix...)
		return s.finishNumber(n.Abs(n).Append(head, base), len(dst), len(head), negative), nil
	}
	return nil, s.mismatch(arg)
}

func (s *specifier) appendSign(dst []byte, negative bool) []byte {
	switch {
	case negative && s.has(parentheses):
		return append(dst, '(')
	case negative:
		return append(dst, '-')
	case s.has(plus):
		return append(dst, '+')
	case s.has(space):
		return append(dst, ' ')
	}
	return dst
}

// finishNumber applies the remaining flags to the number whose sign is at start in dst, and whose
// first digit is at first.
func (s *specifier) finishNumber(dst []byte, start, first int, negative bool) []byte {
	if s.has(group) {
		dst = insertCommas(dst, first)
	}
	if negative && s.has(parentheses) {
		dst = append(dst, ')')
	}
	if s.has(zeroPad) {
		dst = insert(dst, first, '0', s.width-(len(dst)-start))
	}
	return s.applyCase(dst, start)
}

// insertCommas groups the run of digits that begins at first.
func insertCommas(dst []byte, first int) []byte {
	end := first
	for end < len(dst) && '0' <= dst[end] && dst[end] <= '9' {
		end++
	}
	commas := (end - first - 1) / 3
	dst = insert(dst, end, ',', commas)
	for ; commas > 0; commas, end = commas-1, end-3 {
		copy(dst[end-3+commas:], dst[end-3:end])
		dst[end-4+commas] = ','
	}
	return dst
}
