//go:build hadoop

package compat

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestWritableValuesLive(t *testing.T) {
	r := hadoop.Rand(t)
	var questions []writableValueQuestion
	for _, name := range writableTypeNames {
		count := 1000
		if name == "Float" || name == "Double" || name == "Text" {
			count = 50_000
		}
		for range count {
			questions = append(questions, writableValueQuestion{name, writableRandom(r, name)})
		}
	}
	questions = slices.Concat(questions, writableHardFloats(), writableShortTexts())
	writableCheckValues(t, questions, hadoop.Live[writableValueAnswer](t, writableValueProbe, questions))
}

func TestWritableOrderLive(t *testing.T) {
	r := hadoop.Rand(t)
	var questions []writableOrderQuestion
	for _, name := range writableTypeNames {
		values := make([]string, 200)
		for i := range values {
			values[i] = writableRandom(r, name)
		}
		questions = append(questions, writableOrderQuestion{name, values})
	}
	writableCheckOrder(t, questions, hadoop.Live[writableOrderAnswer](t, writableOrderProbe, questions))
}

func TestWritableDataLive(t *testing.T) {
	r := hadoop.Rand(t)
	var questions []writableDataQuestion
	for _, method := range slices.Sorted(maps.Keys(writableWriters)) {
		for range 2000 {
			questions = append(questions, writableDataQuestion{Method: method, Input: writableRandom(r, writableWriters[method].inputType)})
		}
	}
	for _, method := range slices.Sorted(maps.Keys(writableReaders)) {
		for range 4000 {
			questions = append(questions, writableDataQuestion{Method: method, Input: writableHex(writableRandomData(r, method))})
		}
	}
	writableCheckData(t, questions, hadoop.Live[writableDataAnswer](t, writableDataProbe, questions))
}

// writableHardFloats returns the numbers on which printers tend to differ:
// powers of two and ten with their neighbours, and the least subnormals.
func writableHardFloats() (questions []writableValueQuestion) {
	around := func(v float64) {
		for _, step := range []int64{-1, 0, 1} {
			questions = append(questions,
				writableValueQuestion{"Double", fmt.Sprintf("%016x", math.Float64bits(v)+uint64(step))},
				writableValueQuestion{"Float", fmt.Sprintf("%08x", math.Float32bits(float32(v))+uint32(step))})
		}
	}
	for exp := -1074; exp <= 1023; exp++ {
		around(math.Ldexp(1, exp))
	}
	for exp := -323; exp <= 307; exp++ {
		for digit := 1; digit <= 9; digit++ {
			around(writableMust(strconv.ParseFloat(fmt.Sprintf("%de%d", digit, exp), 64)))
		}
	}
	for n := range 1000 {
		around(float64(n) * math.SmallestNonzeroFloat64)
		around(float64(n) * math.SmallestNonzeroFloat32)
	}
	return questions
}

// writableUTF8Edges holds the bytes on either side of each boundary that a
// UTF-8 decoder draws.
const writableUTF8Edges = "\x00\x7f\x80\x8f\x90\x9f\xa0\xbf\xc0\xc1\xc2\xdf\xe0\xe1\xec\xed\xee\xef\xf0\xf1\xf3\xf4\xf5\xff"

// writableShortTexts returns every sequence of up to three such bytes.
func writableShortTexts() []writableValueQuestion {
	questions := []writableValueQuestion{{"Text", ""}}
	for i := 0; len(questions[i].Value) < 2*3; i++ {
		for _, c := range []byte(writableUTF8Edges) {
			questions = append(questions, writableValueQuestion{"Text", questions[i].Value + writableHex([]byte{c})})
		}
	}
	return questions
}

// writableRandom returns a value of the named type, in the probes' notation.
func writableRandom(r *rand.Rand, name string) string {
	integer := func(width int) string {
		return strconv.FormatInt(int64(r.Uint64())>>(63-r.IntN(width)), 10)
	}
	switch name {
	case "Null":
		return ""
	case "Boolean":
		return strconv.FormatBool(r.IntN(2) == 0)
	case "Byte":
		return integer(8)
	case "Short":
		return integer(16)
	case "Int", "VInt":
		return integer(32)
	case "Long", "VLong":
		return integer(64)
	case "Float":
		if r.IntN(2) == 0 {
			return fmt.Sprintf("%08x", r.Uint32())
		}
		return writableFloatBits(float32(writableRandomNumber(r)))
	case "Double":
		if r.IntN(2) == 0 {
			return fmt.Sprintf("%016x", r.Uint64())
		}
		return writableDoubleBits(writableRandomNumber(r))
	case "MD5Hash":
		return fmt.Sprintf("%016x%016x", r.Uint64()>>r.IntN(128), r.Uint64())
	case "Text", "Bytes", "UTF8":
		return writableHex(writableRandomText(r))
	}
	panic("no type " + name)
}

// writableRandomNumber returns the likes of what jobs compute and random bits rarely are.
func writableRandomNumber(r *rand.Rand) float64 {
	n := float64(int64(r.Uint64()) >> r.IntN(64))
	switch r.IntN(3) {
	case 0:
		return n / float64(1+r.IntN(1000))
	case 1:
		return n / math.Pow10(r.IntN(20))
	default:
		return math.Ldexp(n, -r.IntN(40)) // Its decimals end in 5, which makes for ties.
	}
}

// writableRandomText mixes whole and cut characters with stray bytes.
func writableRandomText(r *rand.Rand) (text []byte) {
	for range r.IntN(12) {
		char := utf8.AppendRune(nil, r.Int32N(utf8.MaxRune+1)>>r.IntN(16))
		switch r.IntN(5) {
		case 0:
			text = append(text, byte(r.Uint32()))
		case 1:
			text = append(text, writableUTF8Edges[r.IntN(len(writableUTF8Edges))])
		case 2:
			text = append(text, char[:r.IntN(len(char))]...)
		default:
			text = append(text, char...)
		}
	}
	return text
}

// writableRandomData returns bytes for a method to read. A length among them is
// nearly right, since Java allocates whatever it says.
func writableRandomData(r *rand.Rand, method string) []byte {
	body := writableRandomText(r)
	length := func() int { return len(body) + r.IntN(4) - 2 }
	switch method {
	case "ReadUTF":
		if r.IntN(4) > 0 { // Mostly well formed, and rich in surrogates.
			body = nil
			for range r.IntN(6) {
				body = append(body, "\xe0\xe4\xed\xed\xed\xef"[r.IntN(6)], 0x80+byte(r.IntN(64)), 0x80+byte(r.IntN(64)))
			}
		}
		return append(binary.BigEndian.AppendUint16(nil, uint16(length())), body...)
	case "ReadText", "Text.ReadFields":
		return append([]byte{byte(length())}, body...)
	case "ReadString", "Bytes.ReadFields":
		return append(binary.BigEndian.AppendUint32(nil, uint32(length())), body...)
	case "ReadVInt", "ReadVLong":
		return append([]byte{0x7c + byte(r.IntN(24))}, body...) // All the markers, and a few more.
	}
	return body
}
