package wire

import (
	"bufio"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

type records []string

func (r *records) Write(key, value writable.Writable) error {
	*r = append(*r, fmt.Sprintf("%q %q", key, value))
	return nil
}

func decode(layout Layout, data []byte, chunkSize int) (got records, err error) {
	d := NewDecoder(layout, &got)
	for chunk := range slices.Chunk(data, chunkSize) {
		if err := d.Decode(chunk); err != nil {
			return got, err
		}
	}
	return got, d.Finish()
}

func FuzzLines(f *testing.F) {
	for size := range uint8(4) {
		f.Add([]byte("a\r\nb\r\rc\n\n\r\nlonger\r"), size)
		f.Add([]byte("\n\rno end"), size)
	}
	f.Fuzz(func(t *testing.T, data []byte, size uint8) {
		var want, got []string
		scanner := bufio.NewScanner(bytes.NewReader(data))
		scanner.Buffer(nil, len(data)+1)
		for scanner.Split(java.ScanLines); scanner.Scan(); {
			want = append(want, scanner.Text())
		}
		var lines Lines
		keep := func(line []byte) error {
			got = append(got, string(line))
			return nil
		}
		for chunk := range slices.Chunk(data, int(size)+1) {
			_ = lines.Split(chunk, keep)
		}
		if _ = lines.Flush(keep); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func FuzzChunksDoNotMatter(f *testing.F) {
	f.Add([]byte("a::b::c\r\nd::\n::"), uint8(Text), "::", uint8(0))
	f.Add([]byte("a\n\n"), uint8(Text), "", uint8(1))
	f.Add([]byte("\x00\x00\x00\x01k\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02vv\x00"), uint8(RawBytes), "", uint8(2))
	f.Add([]byte("\x00\x00\x00\x01k\xff\x00\x00\x00"), uint8(RawBytes), "", uint8(0))
	f.Fuzz(func(t *testing.T, data []byte, protocol uint8, separator string, size uint8) {
		layout := Layout{Protocol(protocol % 3), separator, 2}
		want, wantErr := decode(layout, data, len(data)+1)
		got, err := decode(layout, data, int(size)+1)
		if !slices.Equal(got, want) || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Errorf("in chunks %q and %v, but whole %q and %v", got, err, want, wantErr)
		}
	})
}

func TestALongLineIsPutTogether(t *testing.T) {
	long := strings.Repeat("0123456", pieceSize/2)
	got, err := decode(Layout{Text, "\t", 1}, []byte(long+"\tv\nk\n"+long), 100_000)
	want := records{fmt.Sprintf(`%q "v"`, long), `"k" ""`, fmt.Sprintf(`%q ""`, long)}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %d other records, and %v", len(got), err)
	}
}

type nowhere struct{}

func (nowhere) Write(_, _ writable.Writable) error { return nil }

func TestARecordCostsNoAllocation(t *testing.T) {
	key, value := writable.Long(12345), writable.Text(strings.Repeat("v", 50))
	for _, protocol := range []Protocol{Text, KeyOnlyText, RawBytes} {
		e, d := Encoder{Protocol: protocol, Separator: "\t"}, NewDecoder(Layout{protocol, "\t", 1}, nowhere{})
		var buf []byte
		allocations := testing.AllocsPerRun(100, func() {
			buf, _ = e.Append(buf[:0], &key, &value)
			_ = d.Decode(buf)
		})
		if allocations > 0 || d.Records != 101 {
			t.Errorf("protocol %d: %v allocations for each of %d records", protocol, allocations, d.Records)
		}
	}
}
