package display

import (
	"errors"
	"fmt"
	"testing"

	"github.com/howdah-mr/howdah/io/bloom"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/join"
)

// The texts of these classes are compared with Hadoop's in compat_test.
func TestTuplesAndFiltersAreDecoded(t *testing.T) {
	filter, err := bloom.New(20, 2, bloom.MurmurHash)
	counting, countingErr := bloom.NewCounting(20, 2, bloom.MurmurHash)
	if err := errors.Join(err, countingErr); err != nil {
		t.Fatal(err)
	}
	for _, value := range []writable.Writable{filter, counting, new(join.NewPair(writable.Text("a"), writable.Int(1)))} {
		var out writable.DataOutput
		value.Write(&out)
		decoded, err := NewDecoder(value.JavaClass(), nil, func(class string) { t.Errorf("%s is unknown", class) }).Decode(out.Bytes())
		if err != nil {
			t.Fatal(err)
		}
		if got := string(AppendText(nil, decoded, 0)); got != fmt.Sprint(value) {
			t.Errorf("got %s, want %s", got, value)
		}
	}
}
