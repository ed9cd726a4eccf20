package lang

// The methods of Java's Math that neither package math nor package java has.

// Abs is Math.abs. The most negative integer is its own result.
func Abs[N int32 | int64 | float32 | float64](n N) N {
	if n <= 0 {
		return 0 - n // which is 0 for -0
	}
	return n
}

// Signum is Math.signum, Integer.signum and Long.signum.
func Signum[N int32 | int64 | float32 | float64](n N) N {
	switch {
	case n > 0:
		return 1
	case n < 0:
		return -1
	}
	return n
}

// FloorDiv is Math.floorDiv.
func FloorDiv[N int32 | int64](a, b N) N {
	if a%b != 0 && a^b < 0 {
		return a/b - 1
	}
	return a / b
}

// FloorMod is Math.floorMod.
func FloorMod[N int32 | int64](a, b N) N { return a - FloorDiv(a, b)*b }

// AddExact is Math.addExact. It throws an ArithmeticException as [Throw] does.
func AddExact[N int32 | int64](a, b N) N { return exact(a+b, (a+b > a) == (b > 0)) }

// SubtractExact is Math.subtractExact.
func SubtractExact[N int32 | int64](a, b N) N { return exact(a-b, (a-b < a) == (b > 0)) }

// MultiplyExact is Math.multiplyExact.
func MultiplyExact[N int32 | int64](a, b N) N {
	product := a * b
	return exact(product, a == 0 || b == 0 || product/b == a && product/a == b)
}

// ToIntExact is Math.toIntExact.
func ToIntExact(n int64) int32 { return exact(int32(n), int64(int32(n)) == n) }

func exact[N int32 | int64](n N, fits bool) N {
	if fits {
		return n
	}
	if _, isLong := any(n).(int64); isLong {
		Throw(ArithmeticException.New("long overflow"))
	}
	Throw(ArithmeticException.New("integer overflow"))
	return 0
}
