package input

import (
	"math"
	"testing"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

func encode(split FileSplit) []byte {
	var out writable.DataOutput
	split.Write(&out)
	return out.Bytes()
}

func decode(data []byte) (split FileSplit, err error) {
	var in writable.DataInput
	in.Reset(data)
	split.ReadFields(&in)
	return split, in.Err()
}

func TestFileSplitReadFields(t *testing.T) {
	path, err := filesystem.ParsePath("file:/a:b, [%]\xff")
	must(t, err)
	good := FileSplit{path, 1, 2}
	if got, err := decode(encode(good)); got != good {
		t.Errorf("got %s, %v; want %s", &got, err, &good)
	}
	for _, data := range [][]byte{
		encode(good)[:20], encode(FileSplit{}), encode(FileSplit{path, -1, 2}), encode(FileSplit{path, 1, -2}), encode(FileSplit{path, 1, math.MaxInt64}),
	} {
		if got, err := decode(data); err == nil {
			t.Errorf("%q was read as %s", data, &got)
		}
	}
}

func FuzzFileSplit(f *testing.F) {
	f.Add(append([]byte("\x07file:/x"), make([]byte, 16)...))
	f.Fuzz(func(t *testing.T, data []byte) {
		if split, err := decode(data); err == nil {
			if again, err := decode(encode(split)); again != split {
				t.Errorf("%s came back as %s, %v", &split, &again, err)
			}
		}
	})
}
