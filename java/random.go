package java

import (
	"errors"
	"math"
)

// Random draws the same numbers as a java.util.Random with the same seed. Make
// one with [NewRandom]. It is not safe for concurrent use.
type Random struct {
	state       uint64 // 48 bits
	gaussian    float64
	hasGaussian bool
}

// The linear congruential generator that Java's specification prescribes.
const (
	multiplier = 0x5DEECE66D
	increment  = 11
	stateBits  = 48
	stateMask  = 1<<stateBits - 1
)

// NewRandom returns a generator with the given seed.
//
// Java: new Random(seed).
func NewRandom(seed int64) *Random {
	r := new(Random)
	r.SetSeed(seed)
	return r
}

// SetSeed restarts r as NewRandom(seed) would start.
func (r *Random) SetSeed(seed int64) { *r = Random{state: (uint64(seed) ^ multiplier) & stateMask} }

func (r *Random) next(bits int) int32 {
	r.state = (r.state*multiplier + increment) & stateMask
	return int32(r.state >> (stateBits - bits))
}

// NextInt is Random.nextInt(): any 32-bit number.
func (r *Random) NextInt() int32 { return r.next(32) }

// NextIntN is Random.nextInt(bound): a number from 0 to bound-1. It panics if
// bound is not positive.
func (r *Random) NextIntN(bound int32) int32 {
	if bound <= 0 {
		panic(errors.New("IllegalArgumentException: bound must be positive"))
	}
	if bound&(bound-1) == 0 {
		return int32(int64(bound) * int64(r.next(31)) >> 31)
	}
	for {
		// A draw from the last, incomplete multiple of bound would favour small numbers.
		draw := r.next(31)
		if n := draw % bound; draw-n <= math.MaxInt32-(bound-1) {
			return n
		}
	}
}

// NextLong is Random.nextLong().
func (r *Random) NextLong() int64 { return int64(r.next(32))<<32 + int64(r.next(32)) }

// NextBoolean is Random.nextBoolean.
func (r *Random) NextBoolean() bool { return r.next(1) != 0 }

// NextFloat is Random.nextFloat(): at least 0 and less than 1.
func (r *Random) NextFloat() float32 { return float32(r.next(24)) / (1 << 24) }

// NextDouble is Random.nextDouble(): at least 0 and less than 1.
func (r *Random) NextDouble() float64 {
	return float64(int64(r.next(26))<<27+int64(r.next(27))) / (1 << 53)
}

// NextGaussian is Random.nextGaussian(): normally distributed, with mean 0 and
// standard deviation 1.
func (r *Random) NextGaussian() float64 {
	if r.hasGaussian {
		r.hasGaussian = false
		return r.gaussian
	}
	for { // The polar method, which yields two numbers at a time.
		x, y := 2*r.NextDouble()-1, 2*r.NextDouble()-1
		if s := product(x, x) + product(y, y); 0 < s && s < 1 {
			scale := math.Sqrt(-2 * StrictLog(s) / s)
			r.gaussian, r.hasGaussian = y*scale, true
			return product(x, scale)
		}
	}
}

// NextBytes is Random.nextBytes: it fills b.
func (r *Random) NextBytes(b []byte) {
	var draw int32
	for i := range b {
		if i%4 == 0 {
			draw = r.NextInt()
		}
		b[i], draw = byte(draw), draw>>8
	}
}

// Shuffle puts list in a random order.
//
// Java: Collections.shuffle(list, r).
func Shuffle[E any](list []E, r *Random) {
	for last := len(list) - 1; last > 0; last-- {
		other := r.NextIntN(int32(last + 1))
		list[last], list[other] = list[other], list[last]
	}
}
