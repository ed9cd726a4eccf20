package bloom

import (
	"bytes"
	"runtime"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
)

func TestAFilterFromAStream(t *testing.T) {
	filter, err := New(3_000_000, 3, MurmurHash)
	if err != nil {
		t.Fatal(err)
	}
	if err := filter.Add(NewKey([]byte("a"))); err != nil {
		t.Fatal(err)
	}
	var written, again writable.DataOutput
	filter.Write(&written)
	var read Filter
	read.ReadFields(writable.NewDataInput(bytes.NewReader(written.Bytes())))
	if read.Write(&again); !bytes.Equal(again.Bytes(), written.Bytes()) {
		t.Error("the filter has changed")
	}

	// The header ends with the number of places.
	claim := append(written.Bytes()[:9:9], 0x7f, 0xff, 0xff, 0)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for _, f := range []writable.Writable{new(Filter), new(CountingFilter), new(RetouchedFilter)} {
		in := writable.NewDataInput(bytes.NewReader(claim))
		if f.ReadFields(in); in.Err() == nil {
			t.Errorf("a %T takes a header alone", f)
		}
	}
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 64<<20 {
		t.Errorf("a false size has taken %d bytes", after.TotalAlloc-before.TotalAlloc)
	}
}
