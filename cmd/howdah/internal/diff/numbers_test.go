package diff

import (
	"bytes"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
)

var numberCases = map[closeness][][2]string{
	respelled: {
		{"1.0", "1"}, {"1.0E7", "1e+07"}, {"1.0E-4", "0.0001"}, {"1.50", "1.5"}, {"007", "7"}, {"+1", "1"}, {".5", "0.5"}, {"-0.0", "0"},
		{"Infinity", "+Inf"}, {"-Infinity", "-Inf"}, {"NaN 1.0", "NaN 1"}, {"[1.0, 2.0]", "[1, 2]"}, {"mean=2.0ms", "mean=2ms"},
		{"1.0E23", "9.999999999999999E22"},
	},
	rounded: {
		{"0.3", "0.30000000000000004"}, {"1.01", "1.00"}, {"-2.68", "-2.67"}, {"0.33", "0.3333"}, {"0.1", "0.10000000149011612"},
		{"1.0 0.3", "1 0.30000000000000004"}, {"3", "3.0000000000000004"}, {"1.234567e+10", "1.234568e+10"},
	},
	apart: {
		{"1", "2"}, {"10", "100"}, {"1000000000000", "1000000000001"}, {"9007199254740992", "9007199254740993"}, {"1.5", "1.6"},
		{"1.00", "1.02"}, {"1.00E7", "1.01E7"}, {"1.0", "-1.0"}, {"NaN", "0"}, {"Infinity", "-Inf"}, {"1e999", "2e999"}, {"1e-999", "0"},
		{"user07", "user7"}, {"10.0.0.1", "10.0.0.01"}, {"1.2.0", "1.2"}, {"0x01", "0x1"}, {"1 a", "1 b"}, {"1", "1 1"}, {"1", ""},
		{"0e12", "0e34"}, {"Info", "Infinityo"}, {"1\x002", "1 2"},
	},
}

func TestCloseness(t *testing.T) {
	for want, pairs := range numberCases {
		for _, p := range pairs {
			if got := defaultTolerance.compare([]byte(p[0]), []byte(p[1])).closeness; got != want {
				t.Errorf("%q and %q: got %d, want %d", p[0], p[1], got, want)
			}
		}
	}
}

func TestJavasAndGosSpellingsOfAnyDouble(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		x := math.Float64frombits(random.Uint64())
		for _, format := range []byte("gef") {
			java, ours := writable.Double(x).String(), strconv.FormatFloat(x, format, -1, 64)
			if defaultTolerance.compare([]byte(java), []byte(ours)).closeness != respelled {
				t.Fatalf("%s and %s", java, ours)
			}
		}
	}
}

func FuzzNumbers(f *testing.F) {
	for _, pairs := range numberCases {
		for _, p := range pairs {
			f.Add([]byte(p[0]), []byte(p[1]))
		}
	}
	f.Fuzz(func(t *testing.T, a, b []byte) {
		v := defaultTolerance.compare(a, b)
		if reverse := defaultTolerance.compare(b, a); v.closeness != reverse.closeness {
			t.Errorf("%v one way, %v the other", v, reverse)
		}
		// Or no sort would bring them together.
		if v.closeness != apart && !bytes.Equal(appendWithoutNumbers(nil, a), appendWithoutNumbers(nil, b)) {
			t.Error("they are close, but differ outside their numbers")
		}
		if v.closeness == respelled && len(appendNumbers(nil, a)) != len(appendNumbers(nil, b)) {
			t.Error("they are respelled, but differ in their count of numbers")
		}
	})
}
