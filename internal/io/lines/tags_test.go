package lines

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/compress"
)

// naiveTagged finds the records of a whole file.
func naiveTagged(data, start, end string) (records []string, unclosed bool) {
	for {
		_, after, found := strings.Cut(data, start)
		if !found {
			return records, false
		}
		body, rest, closed := strings.Cut(after, end)
		if !closed {
			return records, true
		}
		records, data = append(records, start+body+end), rest
	}
}

// readTagged reads a file split by split.
func readTagged(t *testing.T, data string, tags Tags, splitSize int) (records []string, err error) {
	if !tags.CanSplit(compress.None) {
		splitSize = len(data)
	}
	for start := 0; start < len(data); start += splitSize {
		length := int64(min(splitSize, len(data)-start))
		r := NewTagReader(t.Context(), strings.NewReader(data), compress.None, int64(start), length, tags)
		for record, ok := r.Next(); ok; record, ok = r.Next() {
			if !strings.HasPrefix(data[r.Offset():], string(record)) || r.Offset() < int64(start) || r.Offset() >= int64(start)+length {
				t.Errorf("the split %d+%d of %q has %q at %d", start, length, data, record, r.Offset())
			}
			records = append(records, string(record))
		}
		if r.Err() == nil && r.Consumed() != length {
			t.Errorf("consumed %d bytes of %d", r.Consumed(), length)
		}
		err = errors.Join(err, r.Err())
		r.Release()
	}
	return records, err
}

func checkTagged(t *testing.T, data, start, end string, splitSize, bufferSize int) {
	want, unclosed := naiveTagged(data, start, end)
	got, err := readTagged(t, data, Tags{Start: []byte(start), End: []byte(end), bufferSize: bufferSize}, splitSize)
	if !slices.Equal(got, want) || errors.Is(err, ErrUnclosed) != unclosed || err != nil && !unclosed {
		t.Fatalf("%q from %q to %q in splits of %d: got %q and %v, want %q", data, start, end, splitSize, got, err, want)
	}
}

func TestTaggedRecordsDoNotDependOnTheSplits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	pairs := [][2]string{{"<a>", "</a>"}, {"<a ", "/>"}, {"aa", "//"}, {"<", ">"}, {"<a>", "<a>"}, {"<a/", "/>"}, {"<a>", ">"}, {"<a<a", "\n\n"}}
	for range 5000 {
		pair := pairs[random.IntN(len(pairs))]
		pieces := []string{pair[0], pair[1], pair[1], "<", "a", "/", ">", "\n", "text"}
		var data string
		for range random.IntN(25) {
			data += pieces[random.IntN(len(pieces))]
		}
		checkTagged(t, data, pair[0], pair[1], 1+random.IntN(20), 1+random.IntN(12))
	}
}

func TestATaggedRecordHasALimit(t *testing.T) {
	for splitSize := 1; splitSize < 30; splitSize++ {
		tags := Tags{Start: []byte("<"), End: []byte(">"), limit: 8, bufferSize: 2}
		got, err := readTagged(t, "a long gap is fine<123456><1234567>", tags, splitSize)
		if !slices.Equal(got, []string{"<123456>"}) || !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("in splits of %d: got %q and %v", splitSize, got, err)
		}
	}
}

func FuzzTagReader(f *testing.F) {
	f.Add("x<a>1<a>2</a></a><<a>3", "<a>", "</a>", uint8(3), uint8(2))
	f.Fuzz(func(t *testing.T, data, start, end string, splitSize, bufferSize uint8) {
		if start != "" && end != "" {
			checkTagged(t, data, start, end, 1+int(splitSize), 1+int(bufferSize))
		}
	})
}
