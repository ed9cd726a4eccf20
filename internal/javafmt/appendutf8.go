package javafmt

import "unicode/utf8"

// AppendValidUTF8 appends what [DecodeUTF8] returns, and allocates only to grow dst.
func AppendValidUTF8(dst, b []byte) []byte {
	for len(b) > 0 {
		r, size := utf8.DecodeRune(b)
		if r == utf8.RuneError && size == 1 {
			size = malformedLen(string(b[:min(len(b), utf8.UTFMax)]))
		}
		dst, b = utf8.AppendRune(dst, r), b[size:]
	}
	return dst
}
