package writable_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"testing"
	"testing/iotest"

	"github.com/howdah-mr/howdah/io/writable"
)

// A stream gives what a slice of its bytes does, fails where that does, and is read no further.
func FuzzDataInputOfAStream(f *testing.F) {
	var sample bytes.Buffer
	out := writable.NewDataOutput(&sample)
	out.WriteVLong(-1 << 40)
	out.WriteUTF("é")
	writable.TwoDArray[writable.Text, *writable.Text]{{[]byte("a")}, {[]byte("b"), []byte("cd")}}.Write(out)
	out.WriteRaw(make([]byte, 16))
	if err := out.Flush(); err != nil || out.Len() > 0 {
		f.Fatal(err, out.Len())
	}
	for n := range sample.Len() + 1 {
		f.Add(sample.Bytes()[:n])
	}
	f.Add([]byte{1, 0, 0, 0, 0, 0, 1, 0x7f, 0xff, 0xff, 0xff, 0x8c, 0x7f, 0xff, 0xff, 0xff})

	read := func(in *writable.DataInput) string {
		var rows writable.TwoDArray[writable.Text, *writable.Text]
		text := fmt.Sprint(in.ReadVLong(), in.ReadUTF())
		rows.ReadFields(in)
		if text += fmt.Sprint(rows, in.ReadBoolean(), in.ReadShort(), in.ReadInt(), in.ReadLong()); in.Err() != nil {
			return "failure"
		}
		return text
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var slice writable.DataInput
		slice.Reset(data)
		source := bytes.NewReader(data)
		stream := writable.NewDataInput(iotest.OneByteReader(source))
		if got, want := read(stream), read(&slice); got != want || stream.Err() == nil && source.Len() != slice.Remaining() {
			t.Errorf("got %s with %d bytes left, want %s with %d", got, source.Len(), want, slice.Remaining())
		}
		if errors.Is(stream.Err(), io.EOF) {
			t.Errorf("the end is %v", stream.Err())
		}
	})
}

func TestReadingGoesOnAfterTakeErr(t *testing.T) {
	data := []byte{1, 2, 3, 4}
	var slice writable.DataInput
	slice.Reset(data)
	for _, in := range []*writable.DataInput{&slice, writable.NewDataInput(bytes.NewReader(data))} {
		in.ReadBoolean()
		in.Fail(io.ErrNoProgress)
		if in.ReadBoolean() || !errors.Is(in.TakeErr(), io.ErrNoProgress) || in.ReadUnsignedByte() != 2 {
			t.Error("a failure has moved the input")
		}
		if in.ReadInt(); !errors.Is(in.TakeErr(), io.ErrUnexpectedEOF) || in.Err() != nil {
			t.Errorf("the end leaves %v", in.Err())
		}
		if in.ReadBoolean(); in.Err() == nil {
			t.Error("a read past the end has left bytes")
		}
	}
}
