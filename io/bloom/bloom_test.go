package bloom

import (
	"bytes"
	"errors"
	"io"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
)

// The answers of the filters are compared with Hadoop's in compat_test/bloom.

type anyFilter interface {
	writable.Writable
	Add(Key) error
	MembershipTest(Key) (bool, error)
}

func zeroFilters() []anyFilter {
	return []anyFilter{new(Filter), new(CountingFilter), new(DynamicFilter), new(RetouchedFilter)}
}

var someKey = NewKey([]byte("a key of some length"))

// samples are in the order of zeroFilters.
func samples(t testing.TB) (all [][]byte) {
	plain, _ := New(20, 3, MurmurHash)
	counting, _ := NewCounting(20, 3, JenkinsHash)
	dynamic, _ := NewDynamic(20, 3, MurmurHash, 0)
	retouched, _ := NewRetouched(5, 2, JenkinsHash)
	for _, filter := range []anyFilter{plain, counting, dynamic, retouched} {
		if err := filter.Add(someKey); err != nil {
			t.Fatal(err)
		}
		all = append(all, bytesOf(filter))
	}
	return all
}

func bytesOf(w writable.Writable) []byte {
	var out writable.DataOutput
	w.Write(&out)
	return out.Bytes()
}

func read(w writable.Writable, data []byte) error {
	var in writable.DataInput
	in.Reset(data)
	w.ReadFields(&in)
	return in.Err()
}

func TestAFilterThatIsCutShortIsAnError(t *testing.T) {
	for i, data := range samples(t) {
		for end := range data {
			if err := read(zeroFilters()[i], data[:end]); !errors.Is(err, io.ErrUnexpectedEOF) {
				t.Errorf("%T, cut at %d: %v", zeroFilters()[i], end, err)
			}
		}
	}
}

func TestAZeroFilterIsAnError(t *testing.T) {
	for _, filter := range zeroFilters() {
		var out writable.DataOutput
		filter.Write(&out)
		_, testErr := filter.MembershipTest(someKey)
		for _, err := range []error{filter.Add(someKey), testErr, out.Err()} {
			if !errors.Is(err, errZeroFilter) {
				t.Errorf("%T: %v", filter, err)
			}
		}
	}
}

func TestTheRandomSchemeIsRefused(t *testing.T) {
	filter, _ := NewRetouched(5, 2, JenkinsHash)
	if err := errors.Join(filter.Add(someKey), filter.SelectiveClearing(someKey, 0)); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("got %v", err)
	}
}

func TestAKeyCostsNoAllocation(t *testing.T) {
	filter, _ := NewDynamic(1000, 5, MurmurHash, 1000)
	if n := testing.AllocsPerRun(10, func() {
		_ = filter.Add(someKey)
		_, _ = filter.MembershipTest(someKey)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func FuzzReadFields(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data)
	}
	f.Add([]byte("\xff\xff\xff\xff\x00\x00\x00\x01\x01\x7f\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, data []byte) {
		for i, filter := range zeroFilters() {
			if read(filter, data) != nil {
				continue
			}
			if again := zeroFilters()[i]; read(again, bytesOf(filter)) != nil || !bytes.Equal(bytesOf(again), bytesOf(filter)) {
				t.Errorf("%T does not read what it wrote", filter)
			}
			addErr := filter.Add(someKey)
			if isMember, err := filter.MembershipTest(someKey); !isMember || err != nil || addErr != nil {
				t.Errorf("%T lacks a key that was added: %v, %v", filter, addErr, err)
			}
			if retouched, ok := filter.(*RetouchedFilter); ok && retouched.hashes < 100 {
				_ = retouched.SelectiveClearing(someKey, Ratio) // It may fail, but not panic.
			}
		}
	})
}
