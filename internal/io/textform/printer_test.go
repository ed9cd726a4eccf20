package textform_test

import (
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/io/avro"
	"github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/io/writable"
)

// The digits themselves are compared with Java's in compat_test/floats.
const (
	number             = 5_049_754_112
	shortest, oldStyle = "5.049754E9", "5.0497541E9"
)

type (
	inheriting struct{ writable.Float }
	overriding struct {
		writable.Array[writable.Float, *writable.Float]
	}
	columns struct{ Size float32 }
)

func (o overriding) String() string { return "first: " + o.Array[0].String() }

func wantText(t *testing.T, w writable.Writable, respell func(usual string) string) {
	t.Helper()
	usual, err := textform.Append([]byte("1.0E7\t"), w)
	if err != nil || !strings.Contains(string(usual), shortest) {
		t.Fatalf("%T gives %q, %v", w, usual, err)
	}
	got, err := textform.Printer{JDK: 17}.Append([]byte("1.0E7\t"), w)
	if want := respell(string(usual)); string(got) != want || err != nil {
		t.Errorf("%T gives %q, %v; want %q", w, got, err, want)
	}
}

func TestThePrinterReachesEachFloatThatTheFrameworkPrints(t *testing.T) {
	var sorted writable.SortedMap
	if err := sorted.Put(new(writable.Float(number)), &inheriting{number}); err != nil {
		t.Fatal(err)
	}
	for _, w := range []writable.Writable{
		new(writable.Float(number)), &inheriting{number}, &sorted, &writable.Object{Value: float32(number)},
		&writable.TwoDArray[writable.Float, *writable.Float]{{number}, {1, number}},
		new(record.NewRow(columns{number})), new(record.NewRow(writable.Float(number))),
		new(avro.NewKey(float32(number))), new(avro.NewValue([]columns{{number}})),
	} {
		wantText(t, w, func(usual string) string { return strings.ReplaceAll(usual, shortest, oldStyle) })
	}
}

func TestThePrinterLeavesTheUsersOwnTextAlone(t *testing.T) {
	own := overriding{[]writable.Float{number}}
	for _, w := range []writable.Writable{new(writable.Text(shortest)), &own, &writable.Object{Value: &own}, new(avro.NewKey(shortest))} {
		wantText(t, w, func(usual string) string { return usual })
	}
}
