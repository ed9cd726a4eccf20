package commons

import "math"

// A Mean is the running mean of some numbers, rounded at each step as Java rounds it.
// Its zero value has seen none.
//
// Java: Mean, in Commons Math 2 and 3.
type Mean struct {
	n    int64
	mean float64
}

// Increment adds a number.
func (m *Mean) Increment(x float64) {
	m.n++
	m.mean += (x - m.mean) / float64(m.n)
}

// Result returns the mean, which is NaN for no numbers.
func (m *Mean) Result() float64 {
	if m.n == 0 {
		return math.NaN()
	}
	return m.mean
}
