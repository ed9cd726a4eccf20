//go:build linux

package javabench

import "math"

// Sink consumes the results of an operation, so that no compiler can leave out the work. The pass
// that compares Go with Java reads every byte of a result, and a timed pass only its length.
type Sink struct {
	sum      int64
	checking bool
}

// Int consumes an integer.
func (s *Sink) Int(n int) { s.sum = 31*s.sum + int64(n) }

// Bool consumes a truth value.
func (s *Sink) Bool(b bool) {
	n := 0
	if b {
		n = 1
	}
	s.Int(n)
}

// Double consumes a floating-point number.
func (s *Sink) Double(v float64) { s.Int(int(math.Float64bits(v))) }

// String consumes a string.
func (s *Sink) String(text string) {
	s.Int(len(text))
	if s.checking {
		for _, b := range []byte(text) {
			s.Int(int(b))
		}
	}
}

// Bytes consumes a slice of bytes.
func (s *Sink) Bytes(data []byte) {
	s.Int(len(data))
	if s.checking {
		for _, b := range data {
			s.Int(int(b))
		}
	}
}
