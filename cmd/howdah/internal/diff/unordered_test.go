package diff

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// What real HashMaps, and real jobs on both sides, give is tested in compat_test.

func TestCausesThatTakeSeveralRecordsToTell(t *testing.T) {
	floats := func(values ...writable.Float) files {
		var records []writable.Writable
		for i, value := range values {
			records = append(records, integer(int32(i)), &value)
		}
		return parts(sequenceFile(t, seqfile.Options{}, records...))
	}
	for _, test := range []struct {
		a, b      files
		want, not string // With neither, there must be no cause.
	}{
		{floats(12345.67), floats(12345.68), "32-bit floats", "%.2f"},
		{floats(1.01), floats(1.02), "", ""},
		{lines("a:12345.67"), lines("a:12345.68"), "", ""},
		{lines("a:12345.67,b:1234.5677"), lines("a:12345.68,b:1234.5679"), "32-bit floats", "%.2f"},
		{lines("a:1.01,b:2.01"), lines("a:1.00,b:2.00"), "%.2f", "floats"},
		{lines("a:1.01,b:2.00"), lines("a:1.00,b:2.01"), "", ""},
		{lines("a:123456789.01"), lines("a:123456789.00"), "%.2f", "sum"},

		{lines("q,m,z,b,x,c"), lines("m,q,z,x,c,b"), "the same lines in another order, and they move only within stretches", "HashMap"},
		{lines("q,m,z,b,x,c"), lines("c,z,q,x,m,b"), "Unknown. Each part has the same lines", "values"},
		{files{"part-m-00000": "q\nm\nz\nb\nx\nc\n"}, files{"part-m-00000": "m\nq\nz\nx\nc\nb\n"}, "nothing has sorted them", "values"},
		{lines("b,a,d,c"), lines("a,b,c,d"), "Either the lines do not start with the job's key", "HashMap"},
	} {
		r := diffOf(t, test.a, test.b)
		got := r.causes()
		if r.Same || !strings.Contains(got, test.want) || strings.Contains(got, test.not) && got != "" {
			t.Errorf("want the cause %q and not %q:\n%s", test.want, test.not, r)
		}
	}
}

func TestChanceDoesNotLookLikeAHashMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 600 {
		signs, length := newHashMapSigns(), 2+trial%6
		for range 100 {
			for range length {
				signs.add(fmt.Appendf(nil, [...]string{"%d", "user%d", "%x=1"}[trial/6%3], random.IntN(1000)))
			}
			if signs.endSequence(); signs.found() {
				t.Fatalf("trial %d: random sequences of %d pass for HashMaps", trial, length)
			}
		}
	}
}

// Small numbers are their own hashes, so a HashMap and a sorted list of them look alike.
func TestSortedValuesDoNotLookLikeAHashMap(t *testing.T) {
	signs := newHashMapSigns()
	for i := range 100 {
		signs.add(fmt.Append(nil, i))
	}
	if signs.endSequence(); signs.found() {
		t.Error("they pass for one")
	}
}
