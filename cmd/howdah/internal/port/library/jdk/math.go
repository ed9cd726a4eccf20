package jdk

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

func mathClasses() []library.Class {
	// StrictMath has the same answers for these.
	exact := slices.Concat(
		pure(rows{
			{Java: "abs(int) abs(long) abs(float)", Go: "lang.Abs[$R]($1)"},
			{Java: "abs(double)", Go: "math.Abs($1)"},
			{Java: "max(int,int) max(long,long) max(float,float) max(double,double)", Go: "max($1, $2)"},
			{Java: "min(int,int) min(long,long) min(float,float) min(double,double)", Go: "min($1, $2)"},
			{Java: "signum(float) signum(double)", Go: "lang.Signum[$R]($1)"},
			{Java: "sqrt(double)", Go: "math.Sqrt($1)"},
			{Java: "floor(double)", Go: "math.Floor($1)"},
			{Java: "ceil(double)", Go: "math.Ceil($1)"},
			{Java: "rint(double)", Go: "math.RoundToEven($1)"},
			{Java: "round(double)", Go: "java.Round($1)"},
			{Java: "round(float)", Go: "java.RoundFloat($1)"},
			{Java: "IEEEremainder(double,double)", Go: "math.Remainder($1, $2)"},
			{Java: "nextUp(double)", Go: "math.Nextafter($1, math.Inf(1))"},
			{Java: "nextDown(double)", Go: "math.Nextafter($1, math.Inf(-1))"},
			{Java: "log1p(double)", Go: "java.StrictLog1p($1)"},
			{Java: "scalb(double,int)", Go: "math.Ldexp($1, ${2:int})"},
		}),
		panicking("ArithmeticException", pure(rows{
			{Java: "floorDiv(int,int) floorDiv(long,long)", Go: "lang.FloorDiv[$R]($1, $2)"},
			{Java: "floorDiv(long,int)", Go: "lang.FloorDiv($1, int64($2))"},
			{Java: "floorMod(int,int) floorMod(long,long)", Go: "lang.FloorMod[$R]($1, $2)"},
			{Java: "floorMod(long,int)", Go: "int32(lang.FloorMod($1, int64($2)))"},
			{Java: "addExact(int,int) addExact(long,long)", Go: "lang.AddExact[$R]($1, $2)"},
			{Java: "subtractExact(int,int) subtractExact(long,long)", Go: "lang.SubtractExact[$R]($1, $2)"},
			{Java: "multiplyExact(int,int) multiplyExact(long,long)", Go: "lang.MultiplyExact[$R]($1, $2)"},
			{Java: "multiplyExact(long,int)", Go: "lang.MultiplyExact($1, int64($2))"},
			{Java: "toIntExact(long)", Go: "lang.ToIntExact($1)"},
		})),
		rows{
			{Java: "random()", Go: "rand.Float64()", Changes: outside},
			{
				Java: "sin(double) cos(double) tan(double) asin(double) acos(double) atan(double) atan2(double,double) sinh(double) " +
					"cosh(double) tanh(double) cbrt(double) hypot(double,double) expm1(double)",
				Refusal: "Package math has it, but the last digit often differs from the JVM's. If that does no harm, call it.",
			},
		},
	)
	return []library.Class{
		{Java: "java.lang.StrictMath", Methods: methods(exact, pure(rows{
			{Java: "log(double)", Go: "java.StrictLog($1)"},
			{Java: "exp(double)", Go: "java.StrictExp($1)"},
		}))},
		{Java: "java.lang.Math", Methods: methods(exact, pure(rows{
			{Java: "log(double)", Go: "java.Log($1)"},
			{Java: "log10(double)", Go: "java.Log10($1)"},
			{Java: "exp(double)", Go: "java.Exp($1)"},
			{Java: "pow(double,double)", Go: "java.Pow($1, $2)"},
		}))},
	}
}
