package java

import "github.com/howdah-mr/howdah/java/internal/elementary"

// Log returns the natural logarithm of x.
//
// Java allows Log, [Log10], [Exp] and [Pow] an error of one unit in the last place, so two JVMs can
// differ. These functions nearly always return the double that is closest to the true value, as
// HotSpot does on x86-64, and they return the same on every processor. Those of package math often
// differ from HotSpot's in the last digit.
//
// Java: Math.log.
func Log(x float64) float64 { return elementary.Log(x) }

// Log10 returns the decimal logarithm of x, which is exact for a power of ten. See [Log].
//
// Java: Math.log10.
func Log10(x float64) float64 { return elementary.Log10(x) }

// Exp returns e to the power x. See [Log].
//
// Java: Math.exp.
func Exp(x float64) float64 { return elementary.Exp(x) }

// Pow returns x to the power y. See [Log]. Unlike [math.Pow], it returns NaN for 1 to the power NaN,
// and for 1 or -1 to an infinite power.
//
// Java: Math.pow.
func Pow(x, y float64) float64 { return elementary.Pow(x, y) }
