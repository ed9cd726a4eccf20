package compat

import (
	"cmp"
	"encoding"
	"encoding/hex"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/writable"
)

var (
	// Java changed the digits of floats in JDK 19.
	writableValueProbe = hadoop.Probe{Class: "WritableValueProbe", MinJDK: 19}
	writableOrderProbe = hadoop.Probe{Class: "WritableOrderProbe"}
)

// Values reach Java in a notation that does not depend on the code under test:
// integers in decimal; bytes, and the bits of floats, in hexadecimal.
type (
	writableValueQuestion struct {
		Type  string `json:"type"`
		Value string `json:"value"`
	}
	writableValueAnswer struct {
		Class  string
		Bytes  string
		Hash   int32
		String hadoop.Bytes
	}
	writableOrderQuestion struct {
		Type   string   `json:"type"`
		Values []string `json:"values"`
	}
	writableOrderAnswer struct{ Object, Raw []string }
)

var writableSamples = map[string][]string{
	"Null":    {""},
	"Boolean": {"false", "true"},
	"Byte":    writableIntegerSamples(8),
	"Short":   writableIntegerSamples(16),
	"Int":     writableIntegerSamples(32),
	"Long":    writableIntegerSamples(64),
	"VInt":    writableIntegerSamples(32),
	"VLong":   writableIntegerSamples(64),
	"Float": append(writableMap(writableFloatBits,
		0, 1, -1, 0.1, 100, 9999999, 1e7, 0.001, 0.00099999993, 1e-4, 1e11, 123456792, 0x1p31,
		0x1p-12, 2097152.25, 2097152.75, // halfway between two shortest decimals
		1e-45, 3e-45, 1e-44, 0x1p-126, math.MaxFloat32, -math.MaxFloat32),
		"80000000", "7f800000", "ff800000", // -0 and the infinities
		"7fc00000", "7fc00001", "ffc00000"), // NaNs
	"Double": append(writableMap(writableDoubleBits,
		0, 1, -1, 2, 0.5, 0.1, 100, 9999999, 1e7, 123456789, 0.001, 0.0009999999999999998, 1e-4,
		1e23, 2e23, 1e100, 0x1p60, 0x1p-25, 0x1p50+0.25, 0x1p50+0.75,
		5e-324, 1e-323, 1e-322, 0x1p-1022, math.MaxFloat64, -math.MaxFloat64),
		"8000000000000000", "7ff0000000000000", "fff0000000000000",
		"7ff8000000000000", "7ff8000000000001", "fff8000000000000"),
	"Text": writableMap(writableHex,
		"", "a", "hello", "1949-10-01", "1949-10-02", "é", "中国", "😀", "\uff5e", "\ufffd", "\x00😀",
		"\x01", "\x01\x00", "\x02", "\xff", strings.Repeat("x", 128),
		"\xd6\xd0\xb9\xfa", "\xc4\xe3\xba\xc3", "\xe4\xb8", "\xe4\xb8A", "\xf0\x9f\x98", "\xf0\x9f\x98A",
		"\xed\xa0", "\xed\xa0A", "\xed\xa0\x80", "\xed\xa0\xbd\xed\xb8\x80",
		"\xc0\x80", "\xe0\x80\x80", "\xf0\x80\x80\x80", "\xf1\x80\x80", "\xf4\x8f\xbf", "\xf4\x90\x80\x80", "\xf5\x80"),
	"Bytes": {"", "00", "01", "0100", "02", "61", "ff", "00ff10", "808182838485868788", "808182838485868789"},
	"UTF8":  writableMap(writableHex, "", "a", "hello", "\x00", "é", "中国", "😀", "\uff5e", "\x00😀z", "1949-10-01", "1949-10-02"),
	"MD5Hash": {
		"00000000000000000000000000000000", "00000000000000000000000000000001",
		"0cc175b9c0f1b6a831c399e269772661", "d41d8cd98f00b204e9800998ecf8427e",
	},
}

// writableIntegerSamples returns those that fit the width among values at which
// a hash or the size of an encoding changes.
func writableIntegerSamples(width int) (samples []string) {
	for _, v := range []int64{
		math.MinInt64, -1<<32 - 1, math.MinInt32, math.MinInt16, -257, -256, -128, -113, -112, -1,
		0, 1, 127, 128, 255, 256, math.MaxInt16, 1 << 16, 1 << 24, math.MaxInt32,
		1 << 32, 1<<32 + 5, 13512345678, 1 << 40, 1 << 48, 1 << 56, math.MaxInt64,
	} {
		if v>>(width-1) == v>>63 {
			samples = append(samples, strconv.FormatInt(v, 10))
		}
	}
	return samples
}

func TestWritableValues(t *testing.T) {
	var questions []writableValueQuestion
	for _, name := range writableTypeNames {
		for _, value := range writableSamples[name] {
			questions = append(questions, writableValueQuestion{name, value})
		}
	}
	writableCheckValues(t, questions, hadoop.Recorded[writableValueAnswer](t, writableValueProbe, "writable_values", questions))
}

func TestWritableOrder(t *testing.T) {
	var questions []writableOrderQuestion
	for _, name := range writableTypeNames {
		questions = append(questions, writableOrderQuestion{name, writableSamples[name]})
	}
	writableCheckOrder(t, questions, hadoop.Recorded[writableOrderAnswer](t, writableOrderProbe, "writable_order", questions))
}

func writableCheckValues(t *testing.T, questions []writableValueQuestion, answers []writableValueAnswer) {
	for i, q := range questions {
		writableTypes[q.Type].checkValue(t, q, answers[i])
	}
}

func writableCheckOrder(t *testing.T, questions []writableOrderQuestion, answers []writableOrderAnswer) {
	for i, q := range questions {
		writableTypes[q.Type].checkOrder(t, q, answers[i])
	}
}

var (
	writableTypes = map[string]interface {
		checkValue(t *testing.T, q writableValueQuestion, want writableValueAnswer)
		checkOrder(t *testing.T, q writableOrderQuestion, want writableOrderAnswer)
		new(value string) writable.Writable
	}{
		"Null":    writableTypeOf(func(string) writable.Null { return writable.Null{} }),
		"Boolean": writableTypeOf(func(s string) writable.Boolean { return s == "true" }),
		"Byte":    writableTypeOf(writableParseInt[writable.Byte]),
		"Short":   writableTypeOf(writableParseInt[writable.Short]),
		"Int":     writableTypeOf(writableParseInt[writable.Int]),
		"Long":    writableTypeOf(writableParseInt[writable.Long]),
		"VInt":    writableTypeOf(writableParseInt[writable.VInt]),
		"VLong":   writableTypeOf(writableParseInt[writable.VLong]),
		"Float":   writableTypeOf(writableParseFloat[writable.Float]),
		"Double":  writableTypeOf(writableParseDouble[writable.Double]),
		"Text":    writableTypeOf(writableParseHex[writable.Text]),
		"Bytes":   writableTypeOf(writableParseHex[writable.Bytes]),
		"UTF8":    writableTypeOf(func(s string) writable.UTF8 { return writable.NewUTF8(writableParseHex[string](s)) }),
		"MD5Hash": writableTypeOf(func(s string) writable.MD5Hash { return writable.MD5Hash(writableParseHex[[]byte](s)) }),
	}
	writableTypeNames = slices.Sorted(maps.Keys(writableTypes))
)

type writableKey[T any] interface {
	writable.Hasher
	writable.Comparable[T]
	writable.SortPrefixer
	fmt.Stringer
	encoding.TextAppender
}

// writableType parses values of one type, to check them against Hadoop's answers.
type writableType[T writableKey[T], P writable.Pointer[T]] func(string) T

func writableTypeOf[T writableKey[T], P writable.Pointer[T]](parse func(string) T) writableType[T, P] {
	return parse
}

func (parse writableType[T, P]) new(value string) writable.Writable { return P(new(parse(value))) }

func (parse writableType[T, P]) checkValue(t *testing.T, q writableValueQuestion, want writableValueAnswer) {
	v := parse(q.Value)
	var out writable.DataOutput
	P(&v).Write(&out)
	got := writableValueAnswer{P(&v).JavaClass(), writableHex(out.Bytes()), v.HashCode(), hadoop.Bytes(v.String())}
	if got != want || out.Err() != nil {
		t.Errorf("%v: got %#v, %v; Hadoop has %#v", q, got, out.Err(), want)
	}

	wantText := string(want.String)
	if text, ok := any(v).(writable.Text); ok {
		wantText = string(text)
	}
	if text, err := v.AppendText([]byte("1.5E")); err != nil || string(text) != "1.5E"+wantText {
		t.Errorf("%v: AppendText gave %q, %v; want %q appended", q, text, err, wantText)
	}

	var in writable.DataInput
	var read T
	in.Reset(writableParseHex[[]byte](want.Bytes))
	P(&read).ReadFields(&in)
	if in.Err() != nil || in.Remaining() != 0 || read.CompareTo(v) != 0 {
		t.Errorf("%v: read Hadoop's bytes as %v, %v with %d left", q, read, in.Err(), in.Remaining())
	}
}

func (parse writableType[T, P]) checkOrder(t *testing.T, q writableOrderQuestion, want writableOrderAnswer) {
	keys := writableMap(parse, q.Values...)
	for i, a := range keys {
		for j, b := range keys {
			got := "<=>"[1+cmp.Compare(a.CompareTo(b), 0)]
			byPrefix := "<=>"[1+cmp.Compare(a.SortPrefix(), b.SortPrefix())]
			if got != want.Object[i][j] || got != want.Raw[i][j] || (byPrefix != '=' && byPrefix != got) {
				t.Errorf("%s: %s %c %s (%c by prefix); Hadoop has %c for objects and %c for bytes",
					q.Type, q.Values[i], got, q.Values[j], byPrefix, want.Object[i][j], want.Raw[i][j])
			}
		}
	}
}

func writableHex[T ~string | ~[]byte](v T) string { return hex.EncodeToString([]byte(v)) }
func writableFloatBits(v float32) string          { return fmt.Sprintf("%08x", math.Float32bits(v)) }
func writableDoubleBits(v float64) string         { return fmt.Sprintf("%016x", math.Float64bits(v)) }

func writableParseHex[T ~string | ~[]byte](s string) T { return T(writableMust(hex.DecodeString(s))) }

func writableParseInt[T ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16](s string) T {
	return T(writableMust(strconv.ParseInt(s, 10, 64)))
}

func writableParseFloat[T ~float32](s string) T {
	return T(math.Float32frombits(uint32(writableMust(strconv.ParseUint(s, 16, 32)))))
}

func writableParseDouble[T ~float64](s string) T {
	return T(math.Float64frombits(writableMust(strconv.ParseUint(s, 16, 64))))
}

// writableMust panics on a mistake in a test's own notation.
func writableMust[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func writableMap[From, To any](f func(From) To, values ...From) []To {
	mapped := make([]To, len(values))
	for i, v := range values {
		mapped[i] = f(v)
	}
	return mapped
}
