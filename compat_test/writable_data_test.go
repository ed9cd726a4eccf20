package compat

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/writable"
)

var writableDataProbe = hadoop.Probe{Class: "WritableDataProbe"}

type (
	writableDataQuestion struct {
		Method string `json:"method"`
		Input  string `json:"input"`            // the value to write, or the bytes to read
		Repeat int    `json:"repeat,omitempty"` // copies of Input, if more than one
	}
	writableDataAnswer struct {
		Result string // the first 256 bytes written, or the value read
		Size   int    // bytes written or read
		Error  string // "short" or "invalid"
	}
)

// writableWriter is a method of DataOutput, and the type whose values suit it.
type writableWriter struct {
	inputType string
	write     func(out *writable.DataOutput, input string)
}

func writableWriterOf[T any](inputType string, method func(*writable.DataOutput, T), parse func(string) T) writableWriter {
	return writableWriter{inputType, func(out *writable.DataOutput, input string) { method(out, parse(input)) }}
}

var writableWriters = map[string]writableWriter{
	"WriteRaw":          writableWriterOf("Bytes", (*writable.DataOutput).WriteRaw, writableParseHex),
	"WriteBoolean":      writableWriterOf("Boolean", (*writable.DataOutput).WriteBoolean, func(s string) bool { return s == "true" }),
	"WriteSignedByte":   writableWriterOf("Byte", (*writable.DataOutput).WriteSignedByte, writableParseInt),
	"WriteUnsignedByte": writableWriterOf("Byte", (*writable.DataOutput).WriteUnsignedByte, writableParseInt),
	"WriteShort":        writableWriterOf("Short", (*writable.DataOutput).WriteShort, writableParseInt),
	"WriteChar":         writableWriterOf("Short", (*writable.DataOutput).WriteChar, writableParseInt),
	"WriteInt":          writableWriterOf("Int", (*writable.DataOutput).WriteInt, writableParseInt),
	"WriteLong":         writableWriterOf("Long", (*writable.DataOutput).WriteLong, writableParseInt),
	"WriteVInt":         writableWriterOf("Int", (*writable.DataOutput).WriteVInt, writableParseInt),
	"WriteVLong":        writableWriterOf("Long", (*writable.DataOutput).WriteVLong, writableParseInt),
	"WriteFloat":        writableWriterOf("Float", (*writable.DataOutput).WriteFloat, writableParseFloat),
	"WriteDouble":       writableWriterOf("Double", (*writable.DataOutput).WriteDouble, writableParseDouble),
	"WriteUTF":          writableWriterOf("Text", (*writable.DataOutput).WriteUTF, writableParseHex),
	"WriteText":         writableWriterOf("Text", (*writable.DataOutput).WriteText, writableParseHex),
	"WriteString":       writableWriterOf("Text", (*writable.DataOutput).WriteString, writableParseHex),
}

// writableReader is a method of DataInput, and sample bytes for it.
type writableReader struct {
	read    func(*writable.DataInput) string
	samples []string
}

func writableReaderOf[T any](method func(*writable.DataInput) T, format func(T) string, samples ...string) writableReader {
	return writableReader{func(in *writable.DataInput) string { return format(method(in)) }, samples}
}

var writableReaders = map[string]writableReader{
	"ReadBoolean":       writableReaderOf((*writable.DataInput).ReadBoolean, writablePrint, "00", "01", "80ff"),
	"ReadSignedByte":    writableReaderOf((*writable.DataInput).ReadSignedByte, writablePrint, "7f", "80ff"),
	"ReadUnsignedByte":  writableReaderOf((*writable.DataInput).ReadUnsignedByte, writablePrint, "7f", "80ff"),
	"ReadShort":         writableReaderOf((*writable.DataInput).ReadShort, writablePrint, "01", "0102", "8001ff"),
	"ReadUnsignedShort": writableReaderOf((*writable.DataInput).ReadUnsignedShort, writablePrint, "01", "0102", "8001ff"),
	"ReadChar":          writableReaderOf((*writable.DataInput).ReadChar, writablePrint, "01", "4e2d", "d83dff"),
	"ReadInt":           writableReaderOf((*writable.DataInput).ReadInt, writablePrint, "010203", "80010203ff"),
	"ReadLong":          writableReaderOf((*writable.DataInput).ReadLong, writablePrint, "01020304050607", "8001020304050607ff"),
	"ReadFloat":         writableReaderOf((*writable.DataInput).ReadFloat, writableFloatBits, "3f8000", "3f800000ff", "7fc00001"),
	"ReadDouble":        writableReaderOf((*writable.DataInput).ReadDouble, writableDoubleBits, "3ff0", "3ff0000000000000ff", "7ff8000000000001"),
	"ReadVInt": writableReaderOf((*writable.DataInput).ReadVInt, writablePrint,
		"90ff", "8f", "8e01", "8f01", "8c7fffffff", "8c80000000", "847fffffff", "8480000000", "880000000000000001"),
	"ReadVLong": writableReaderOf((*writable.DataInput).ReadVLong, writablePrint,
		"90ff", "87", "8700", "8c80000000", "88ffffffffffffffff", "80ffffffffffffffff", "80ffffffffffffff"),
	"ReadUTF": writableReaderOf((*writable.DataInput).ReadUTF, writableHex,
		"00", "0000", "000261", "000161ff", "000100", "0008c080eda0bdedb880", "0003efbfbd",
		"0002c1a1", "0003e08181", // overlong
		"0003eda0bd", "0004eda0bd61", "0006edb880eda0bd", "0009eda0bdeda0bdedb880", // lone surrogates
		"000180", "0001c3a9", "0002c361", "0003e4b861", "0004f09f9880"),
	"ReadText":   writableReaderOf((*writable.DataInput).ReadText, writableHex, "00", "0261", "0161ff", "ff", "03eda080", "8f"),
	"ReadString": writableReaderOf((*writable.DataInput).ReadString, writableHex, "00000000", "0000000261", "0000000161ff", "ffffffff", "fffffffe", "00000003eda080"),
	"ReadFully": writableReaderOf(func(in *writable.DataInput) []byte {
		three := make([]byte, 3)
		in.ReadFully(three)
		return three
	}, writableHex, "0102", "010203", "01020304"),
	"Text.ReadFields":  writableReaderOf(writableRead[writable.Text], writableHex, "00", "0261", "01ffff", "ff", "8f0161", "8c80000000"),
	"Bytes.ReadFields": writableReaderOf(writableRead[writable.Bytes], writableHex, "0000", "00000000", "0000000261", "00000001ffff", "ffffffff"),
}

func writablePrint[T any](v T) string { return fmt.Sprint(v) }

func writableRead[T any, P writable.Pointer[T]](in *writable.DataInput) (v T) {
	P(&v).ReadFields(in)
	return v
}

func TestWritableData(t *testing.T) {
	questions := []writableDataQuestion{
		{"WriteUTF", "61", 65535},
		{"WriteUTF", "61", 65536},
		{"WriteUTF", "00", 32768}, // too long only once encoded
		{"WriteText", "61", 65536},
		{"WriteString", "61", 65536},
	}
	for _, method := range slices.Sorted(maps.Keys(writableWriters)) {
		for _, input := range writableSamples[writableWriters[method].inputType] {
			questions = append(questions, writableDataQuestion{Method: method, Input: input})
		}
	}
	for _, method := range slices.Sorted(maps.Keys(writableReaders)) {
		for _, input := range append([]string{""}, writableReaders[method].samples...) {
			questions = append(questions, writableDataQuestion{Method: method, Input: input})
		}
	}
	writableCheckData(t, questions, hadoop.Recorded[writableDataAnswer](t, writableDataProbe, "writable_data", questions))
}

func writableCheckData(t *testing.T, questions []writableDataQuestion, answers []writableDataAnswer) {
	for i, q := range questions {
		got, err := q.call()
		if errors.Is(err, io.ErrUnexpectedEOF) {
			got = writableDataAnswer{Error: "short"}
		} else if err != nil {
			got = writableDataAnswer{Error: "invalid"}
		}
		if got != answers[i] {
			t.Errorf("%+v: got %+v, %v; Hadoop has %+v", q, got, err, answers[i])
		}
	}
}

func (q writableDataQuestion) call() (writableDataAnswer, error) {
	input := strings.Repeat(q.Input, max(q.Repeat, 1))
	if writer, ok := writableWriters[q.Method]; ok {
		var out writable.DataOutput
		writer.write(&out, input)
		return writableDataAnswer{Result: writableHex(out.Bytes()[:min(out.Len(), 256)]), Size: out.Len()}, out.Err()
	}
	data := writableParseHex[[]byte](input)
	var in writable.DataInput
	in.Reset(data)
	result := writableReaders[q.Method].read(&in)
	return writableDataAnswer{Result: result, Size: len(data) - in.Remaining()}, in.Err()
}
