package keyguess

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
)

// order is a key with a field of each kind.
type order struct {
	region   int8
	customer string
	day      string // of one length
	quantity int64
	note     string
	price    float32
	id       int32
}

func (o order) serialize() []byte {
	var out writable.DataOutput
	out.WriteSignedByte(o.region)
	out.WriteUTF(o.customer)
	out.WriteText(o.day)
	out.WriteVLong(o.quantity)
	out.WriteString(o.note)
	out.WriteFloat(o.price)
	out.WriteInt(o.id)
	return out.Bytes()
}

func randomOrders(r *rand.Rand, n int) []order {
	word := func(length int) string {
		letters := make([]byte, length)
		for i := range letters {
			letters[i] = "abAB_"[r.IntN(5)]
		}
		return string(letters)
	}
	orders := make([]order, n)
	for i := range orders {
		orders[i] = order{
			region: int8(r.IntN(5) - 2), customer: word(1 + r.IntN(4)), day: word(3), quantity: r.Int64N(600) - 300,
			note: word(r.IntN(30)), price: float32(r.IntN(400)-200) / 8, id: int32(r.Uint32()),
		}
	}
	return orders
}

func TestGuessHoldsForKeysOutsideTheSample(t *testing.T) {
	for name, compare := range map[string]func(a, b order) int{
		"as written": func(a, b order) int {
			return cmp.Or(cmp.Compare(a.region, b.region), strings.Compare(a.customer, b.customer), strings.Compare(a.day, b.day))
		},
		"the last field":    func(a, b order) int { return cmp.Compare(a.id, b.id) },
		"a float downwards": func(a, b order) int { return cmp.Or(cmp.Compare(b.price, a.price), cmp.Compare(a.region, b.region)) },
		"a VLong, then a string downwards": func(a, b order) int {
			return cmp.Or(cmp.Compare(a.quantity, b.quantity), strings.Compare(b.note, a.note))
		},
		"in lower case": func(a, b order) int { return strings.Compare(strings.ToLower(a.note), strings.ToLower(b.note)) },
		"in upper case": func(a, b order) int { return strings.Compare(strings.ToUpper(a.day), strings.ToUpper(b.day)) },
		"case-blind, then by case": func(a, b order) int {
			blind := strings.Compare(strings.ToLower(a.customer), strings.ToLower(b.customer))
			return cmp.Or(blind, strings.Compare(a.customer, b.customer))
		},
	} {
		t.Run(name, func(t *testing.T) {
			orders := randomOrders(rand.New(rand.NewPCG(1, 1)), 3*MaxSample)
			var sample [][]byte
			known := map[string]order{}
			for _, o := range orders[:MaxSample] {
				sample = append(sample, o.serialize())
				known[string(o.serialize())] = o
			}
			fields := Learn(sample, func(a, b []byte) int {
				left, leftIsKnown := known[string(a)]
				right, rightIsKnown := known[string(b)]
				if !leftIsKnown || !rightIsKnown {
					t.Fatalf("the comparator is shown %q and %q, which are not both of the sample", a, b)
				}
				return compare(left, right)
			})

			slices.SortFunc(orders, compare)
			for i := 1; i < len(orders); i++ {
				a, b := orders[i-1], orders[i]
				if got, want := compareByFields(fields, a.serialize(), b.serialize()), compare(a, b); got != want {
					t.Fatalf("the fields %+v compare %+v and %+v as %d, want %d", fields, a, b, got, want)
				}
			}
		})
	}
}

func compareByFields(fields []Field, a, b []byte) int {
	for _, field := range fields {
		if c := field.compare(a, b); c != 0 {
			return c
		}
	}
	return 0
}

func TestRankChangesTheCaseOfLettersOnly(t *testing.T) {
	const ones = 0x0101010101010101
	for b := range uint64(256) {
		lower, upper := b, b
		if b < 0x80 {
			lower, upper = uint64(bytes.ToLower([]byte{byte(b)})[0]), uint64(bytes.ToUpper([]byte{byte(b)})[0])
		}
		if got := (&Field{casing: lowerCase}).Rank(b * ones); got != lower*ones {
			t.Errorf("the byte %#x in lower case gives %#x", b, got)
		}
		if got := (&Field{casing: upperCase}).Rank(b * ones); got != upper*ones {
			t.Errorf("the byte %#x in upper case gives %#x", b, got)
		}
	}
}

// Whatever bytes the keys have, there is a guess, and its fields can be read in any key.
func FuzzLearn(f *testing.F) {
	var keys [][]byte
	for _, o := range randomOrders(rand.New(rand.NewPCG(2, 2)), 12) {
		keys = append(keys, o.serialize())
	}
	f.Add(bytes.Join(keys, []byte("\n")), []byte("\x00\xff\xff"))
	f.Add([]byte("\n\x88\n\x01a\n\x02ab"), []byte{})
	f.Fuzz(func(t *testing.T, lines, other []byte) {
		for _, field := range Learn(bytes.Split(lines, []byte("\n")), bytes.Compare) {
			if c := field.compare(other, other); c != 0 {
				t.Errorf("the field %+v compares %q with itself as %d", field, other, c)
			}
		}
	})
}
