package mapreduce_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

func sequenceOf(t *testing.T, value writable.Writable) string {
	var file bytes.Buffer
	w, err := seqfile.NewRawWriter(&file, new(text).JavaClass(), value.JavaClass(), seqfile.Options{Compression: seqfile.NoCompression})
	if err != nil || w.Append([]byte("\x01k"), []byte("\x071234567")) != nil || w.Close() != nil {
		t.Fatal("cannot write a SequenceFile: ", err)
	}
	return file.String()
}

func TestBadInputIsReadOnceAndNamedOnce(t *testing.T) {
	good := sequenceOf(t, new(text))
	const wrongSums = "crc\x00\x00\x00\x02\x00sums"
	for _, test := range []struct {
		format input.Format
		inputs files
		words  string
	}{
		{input.SequenceFile{}, files{"bad": sequenceOf(t, new(writable.Long))}, "wrong value class"},
		{input.SequenceFile{}, files{"bad": good[:len(good)-1]}, "file is corrupt"},
		{input.SequenceFile{}, files{"bad": "PAR1\x15"}, "Parquet"},
		{input.SequenceFile{}, files{"bad": "SEQ\x07"}, "version 7"},
		{input.SequenceFile{}, files{"bad": good, ".bad.crc": wrongSums}, "Checksum error"},
		{input.KeyValueText{}, files{"bad": "a\n", ".bad.crc": wrongSums}, "Checksum error"},
		{input.KeyValueText{}, files{"bad.gz": "\x1f\x8b\x08"}, "corrupt compressed data"},
		{input.KeyValueText{}, files{"bad.lz4": "\x04\x22\x4d\x18\x64\x40\xa7\x02"}, "of the lz4 command"},
		{input.KeyValueText{}, files{"bad.snappy": "\xff\x06\x00\x00sNaPpY"}, "of the snzip command"},
	} {
		job := newJob(t, define(func(job *mapreduce.Spec[text, text]) { job.SetInputFormatClass(test.format) }), test.inputs)
		if got := job.fail(t.Context(), test.words).Error(); !strings.Contains(got, "_m_000000_0 ") || strings.Count(got, "/bad") != 1 {
			t.Errorf("want the first attempt, and the path once: %s", got)
		}
	}
}
