package writable_test

import (
	"bytes"
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
)

// These tests check the laws that the types promise. Their bytes, hashes, order
// and text are compared with Hadoop's in compat_test.

type key[T any] interface {
	writable.Hasher
	writable.Comparable[T]
	writable.SortPrefixer
	fmt.Stringer
	encoding.TextAppender
}

// inexact is the width given for a type whose prefix may leave the order open.
const inexact = -1

func TestLaws(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	// Small magnitudes make for ties, and small negative bits for many NaNs.
	bits := func() int64 { return int64(r.Uint64()) >> r.IntN(64) }
	double := func() float64 { return math.Float64frombits(uint64(bits()) ^ r.Uint64()&(1<<63)) }
	float := func() float32 { return math.Float32frombits(uint32(bits()) ^ r.Uint32()&(1<<31)) }
	raw := func() []byte {
		b := make([]byte, r.IntN(12))
		for i := range b {
			b[i] = "\x00\x00\x00\x00\x01\xff"[r.IntN(6)]
		}
		return b
	}
	testLaws(t, 0, func() writable.Null { return writable.Null{} })
	testLaws(t, 8, func() writable.Boolean { return bits() < 0 })
	testLaws(t, 8, func() writable.Byte { return writable.Byte(bits()) })
	testLaws(t, 16, func() writable.Short { return writable.Short(bits()) })
	testLaws(t, 32, func() writable.Int { return writable.Int(bits()) })
	testLaws(t, 64, func() writable.Long { return writable.Long(bits()) })
	testLaws(t, 32, func() writable.VInt { return writable.VInt(bits()) })
	testLaws(t, 64, func() writable.VLong { return writable.VLong(bits()) })
	testLaws(t, 32, func() writable.Float { return writable.Float(float()) })
	testLaws(t, 64, func() writable.Double { return writable.Double(double()) })
	testLaws(t, inexact, func() writable.Text { return raw() })
	testLaws(t, inexact, func() writable.Bytes { return raw() })
	testLaws(t, inexact, func() writable.UTF8 { return writable.NewUTF8(strings.ToValidUTF8(string(raw()), "é")) })
	testLaws(t, inexact, func() (h writable.MD5Hash) { copy(h[:], raw()); return h })
}

// testLaws checks a type whose prefix decides the order with its width high bits.
func testLaws[T key[T], P writable.Pointer[T]](t *testing.T, width int, random func() T) {
	values := make([]T, 300)
	encoded := make([][]byte, len(values))
	for i := range values {
		values[i] = random()
		encoded[i] = encode(P(&values[i]))
	}
	name := fmt.Sprintf("%T", values[0])

	t.Run(name+"/order", func(t *testing.T) {
		for i, a := range values {
			if width != inexact && a.SortPrefix()<<width != 0 {
				t.Fatalf("the prefix of %v, %016x, is wider than %d bits", a, a.SortPrefix(), width)
			}
			for j, b := range values {
				order, byPrefix := cmp.Compare(a.CompareTo(b), 0), cmp.Compare(a.SortPrefix(), b.SortPrefix())
				switch {
				case order != cmp.Compare(0, b.CompareTo(a)):
					t.Fatalf("%v and %v: the order is not antisymmetric", a, b)
				case byPrefix != order && (byPrefix != 0 || width != inexact):
					t.Fatalf("%v and %v: order %d, but %d by prefix", a, b, order, byPrefix)
				case (order == 0) != bytes.Equal(encoded[i], encoded[j]):
					t.Fatalf("%v and %v: order %d, but bytes %x and %x", a, b, order, encoded[i], encoded[j])
				case order == 0 && a.HashCode() != b.HashCode():
					t.Fatalf("%v and %v tie, but their hashes differ", a, b)
				}
			}
		}
	})

	t.Run(name+"/round trip", func(t *testing.T) {
		var in writable.DataInput
		var reused T
		in.Reset(bytes.Join(encoded, nil))
		for _, want := range values {
			if P(&reused).ReadFields(&in); reused.CompareTo(want) != 0 {
				t.Fatalf("read %v, want %v", reused, want)
			}
		}
		if in.Err() != nil || in.Remaining() != 0 {
			t.Errorf("ended with %v and %d bytes left", in.Err(), in.Remaining())
		}
	})

	t.Run(name+"/truncated", func(t *testing.T) {
		for _, data := range encoded {
			for cut := range data {
				var in writable.DataInput
				in.Reset(data[:cut])
				if P(new(T)).ReadFields(&in); !errors.Is(in.Err(), io.ErrUnexpectedEOF) {
					t.Fatalf("%d bytes of %x: got %v, want an unexpected EOF", cut, data, in.Err())
				}
			}
		}
	})

	t.Run(name+"/no allocation", func(t *testing.T) {
		var (
			out    writable.DataOutput
			in     writable.DataInput
			reused T
			text   []byte
		)
		// The run that AllocsPerRun does not count grows the buffers.
		allocs := testing.AllocsPerRun(5, func() {
			for i := range values {
				out.Reset(out.Bytes()[:0])
				P(&values[i]).Write(&out)
				in.Reset(out.Bytes())
				P(&reused).ReadFields(&in)
				text, _ = reused.AppendText(text[:0])
			}
		})
		if allocs != 0 {
			t.Errorf("%v allocations, want none", allocs)
		}
	})
}

func encode(w writable.Writable) []byte {
	var out writable.DataOutput
	w.Write(&out)
	return out.Bytes()
}

func TestPrefixIsTheFirstEightBytes(t *testing.T) {
	const text = "\xf1\x02\x03\x04\x05\x06\x07\x08\x09"
	for n := range len(text) + 1 {
		want := uint64(0xf102030405060708) &^ (math.MaxUint64 >> (8 * n))
		if got := writable.Text(text)[:n].SortPrefix(); got != want {
			t.Errorf("prefix of %q = %016x, want %016x", text[:n], got, want)
		}
	}
}

func TestReadFieldsCopies(t *testing.T) {
	data := []byte("\x02hi\x00\x00\x00\x02yo")
	var (
		in   writable.DataInput
		text writable.Text
		raw  writable.Bytes
	)
	in.Reset(data)
	text.ReadFields(&in)
	raw.ReadFields(&in)
	clear(data)
	if string(text) != "hi" || string(raw) != "yo" {
		t.Errorf("after their source changed, the values are %q and %q", []byte(text), []byte(raw))
	}
}

func BenchmarkTextHashCode(b *testing.B) {
	// Lengths vary, as those of real keys do, so that branches are mispredicted.
	for _, longest := range []int{10, 30, 200} {
		r := rand.New(rand.NewPCG(1, 2))
		keys, data := make([]writable.Text, 1<<16), bytes.Repeat([]byte("x"), longest)
		for i := range keys {
			keys[i] = data[:1+r.IntN(longest)]
		}
		b.Run(fmt.Sprintf("1-%d bytes", longest), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				keys[i&(len(keys)-1)].HashCode()
			}
		})
	}
}
