package bloom_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/bloom"
	"github.com/howdah-mr/howdah/io/writable"
)

type anyFilter interface {
	writable.Writable
	Add(bloom.Key) error
	MembershipTest(bloom.Key) (bool, error)
}

var parsers = []func([]byte) (anyFilter, error){
	func(data []byte) (anyFilter, error) { return bloom.Parse[bloom.Filter](data) },
	func(data []byte) (anyFilter, error) { return bloom.Parse[bloom.CountingFilter](data) },
	func(data []byte) (anyFilter, error) { return bloom.Parse[bloom.DynamicFilter](data) },
	func(data []byte) (anyFilter, error) { return bloom.Parse[bloom.RetouchedFilter](data) },
}

// At some of these sizes a dynamic filter is exactly as long as a counting one.
func TestParseTakesNoKindForAnother(t *testing.T) {
	key := bloom.NewKey([]byte("ant"))
	for size := 1; size < 200; size++ {
		plain, err1 := bloom.New(size, 3, bloom.MurmurHash)
		counting, err2 := bloom.NewCounting(size, 3, bloom.MurmurHash)
		dynamic, err3 := bloom.NewDynamic(size, 3, bloom.MurmurHash, 10)
		retouched, err4 := bloom.NewRetouched(size, 3, bloom.MurmurHash)
		if err := errors.Join(err1, err2, err3, err4); err != nil {
			t.Fatal(err)
		}
		for kind, filter := range []anyFilter{plain, counting, dynamic, retouched} {
			if err := filter.Add(key); err != nil {
				t.Fatal(err)
			}
			var out writable.DataOutput
			filter.Write(&out)
			for asKind, parse := range parsers {
				got, err := parse(out.Bytes())
				if asKind != kind {
					if err == nil || !strings.Contains(err.Error(), fmt.Sprintf("holds a %T", filter)) {
						t.Fatalf("a %T of size %d, as a %T: %v", filter, size, got, err)
					}
				} else if err != nil {
					t.Fatal(err)
				} else if has, err := got.MembershipTest(key); !has {
					t.Fatalf("a %T of size %d denies its key: %v", filter, size, err)
				}
			}
			if _, err := parsers[kind](append(out.Bytes(), 0)); err == nil {
				t.Fatalf("a %T of size %d was taken with a byte too many", filter, size)
			}
		}
	}
}
