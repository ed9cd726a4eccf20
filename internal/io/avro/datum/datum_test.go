package datum_test

import (
	"bytes"
	"cmp"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/howdah-mr/howdah/internal/io/avro/avrotest"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/order"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/internal/io/avro/text"
)

func isValue(s *schema.Schema, data []byte) bool {
	var d datum.Decoder
	d.Reset(data)
	d.Skip(s)
	return d.Err() == nil && len(d.Rest()) == 0
}

func TestADefaultThatNeverEndsIsInvalid(t *testing.T) {
	s, err := schema.Parse(`{"type":"record","name":"R","fields":[{"name":"r","type":["R","int"],"default":{}}]}`)
	if err != nil {
		t.Fatal(err)
	}
	if encoded, ok := datum.Default(&s.Fields[0]); ok {
		t.Errorf("it has %d bytes", len(encoded))
	}
}

// What is resolved without an error must be a value of the reader's schema.
func FuzzResolve(f *testing.F) {
	g := avrotest.Generator{Rand: rand.New(rand.NewPCG(1, 1))}
	for range 50 {
		s := g.Schema()
		f.Add(s.String(), g.Evolve(s).String(), g.Values(s, 1)[0])
	}
	f.Fuzz(func(t *testing.T, writerText, readerText string, value []byte) {
		writer, writerErr := schema.Parse(writerText)
		reader, readerErr := schema.Parse(readerText)
		if writerErr != nil || readerErr != nil {
			return
		}
		if resolver, _ := datum.NewResolver(writer, reader); resolver != nil {
			var d datum.Decoder
			d.Reset(value)
			if converted := resolver.Next(&d); converted.Err() == nil && isValue(writer, value) && !isValue(reader, converted.Rest()) {
				t.Errorf("%x has become %x", value, converted.Rest())
			}
		}
	})
}

// Damaged keys must do no harm. The sortable forms of sound ones must agree with their comparison.
func FuzzKeys(f *testing.F) {
	g := avrotest.Generator{Rand: rand.New(rand.NewPCG(1, 1)), ForKeys: true}
	for range 50 {
		s := g.Schema()
		keys := g.Values(s, 2)
		f.Add(s.String(), keys[0], keys[1], uint8(g.IntN(30)))
	}
	f.Fuzz(func(t *testing.T, schemaText string, a, b []byte, limit uint8) {
		s, err := schema.Parse(schemaText)
		if err != nil || order.Check(s) != nil {
			return
		}
		var d datum.Decoder
		d.Reset(a)
		text.AppendString(nil, s, &d, 0)
		order.Hasher{Capped: limit%2 == 0, JavaTime: true}.Hash(s, a)
		sign, part := cmp.Compare(order.Compare(s, a, b), 0), order.AppendSortable(nil, s, a, int(limit))
		if !isValue(s, a) || !isValue(s, b) {
			return
		}
		whole := order.AppendSortable(nil, s, a, math.MaxInt)
		if got := bytes.Compare(whole, order.AppendSortable(nil, s, b, math.MaxInt)); got != sign {
			t.Errorf("the forms compare as %d, but the keys as %d", got, sign)
		}
		if n := min(int(limit), len(whole)); !bytes.HasPrefix(part, whole[:n]) {
			t.Errorf("%x lacks the first %d bytes of %x", part, n, whole)
		}
	})
}
