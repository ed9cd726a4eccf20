package recipe

import (
	"bytes"
	"strings"

	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// textSource returns a function that draws files of lines.
func (d *drawer) textSource() func(count int) ([]byte, string) {
	endings := map[string][]string{
		"LF": {"\n"}, "CRLF": {"\r\n"}, "CR": {"\r"}, "mixed": {"\n", "\r\n", "\r", "\n\n", "\r\r\n"},
	}[d.pick("line endings", "LF", "LF", "CRLF", "CR", "mixed", "mixed")]
	if d.option("input", "a delimiter", 12) {
		// None of these can overlap itself, where Hadoop's records would depend on the splits.
		delimiter := oneOf(d, "|", "</r>", "→", "ab")
		d.set("textinputformat.record.delimiter", delimiter)
		endings = append(endings, delimiter, delimiter, delimiter, delimiter[:1])
	} else if d.format != nLines && d.option("input", "a limit on lines", 5) {
		d.set("mapreduce.input.linerecordreader.line.maxlength", oneOf(d, 5, 12, 100))
	}
	alphabet := map[string][]string{
		"ASCII": append([]string{"\t"}, letters...), "Unicode": append([]string{"\t"}, unicode...), "malformed UTF-8": malformed,
	}[d.pick("input text", "ASCII", "Unicode", "malformed UTF-8")]

	return func(count int) ([]byte, string) {
		var text []byte
		if d.option("input", "a byte order mark", 10) {
			text = []byte("\uFEFF")
		}
		if d.format == nLines && count > 0 {
			text = append(text, 'x') // Hadoop reads a blank first line twice.
		}
		longLine := -1
		if count > 0 && d.option("input", "a long line", 6) {
			longLine = d.IntN(count)
		}
		for i := range count {
			text = append(text, d.word(alphabet, 14)...)
			if i == longLine {
				text = append(text, strings.Repeat("long ", oneOf(d, 820, 13108, 60000, 220000))...)
			}
			if i < count-1 || !d.option("input", "no final newline", 25) {
				text = append(text, oneOf(d, endings...)...)
			}
		}
		// Hadoop takes the end of a bzip2 file for that of a split, where it truncates a line that it should drop.
		if d.format == nLines || d.Has("input", "a limit on lines") {
			return text, ""
		}
		return d.perhapsCompressed(text)
	}
}

// fixedLengthSource returns a function that draws files for FixedLengthInputFormat.
func (d *drawer) fixedLengthSource() func(count int) ([]byte, string) {
	length := oneOf(d, 1, 2, 7, 100)
	d.set("fixedlengthinputformat.record.length", length)
	return func(count int) ([]byte, string) {
		data := make([]byte, count*length)
		if d.mishap == partialRecord {
			data = append(data, 0)
		}
		for i := range data {
			data[i] = byte(d.Uint32())
		}
		return d.perhapsCompressed(data)
	}
}

// perhapsCompressed returns the content and the extension of a file.
func (d *drawer) perhapsCompressed(data []byte) ([]byte, string) {
	if !d.percent(20) {
		return data, oneOf(d, "", ".txt")
	}
	codec := d.drawCodec("input codec")
	// Each stream is a block of bzip2, at which a split can start.
	if (codec == compress.Gzip || codec == compress.BZip2) && len(data) > 1 && d.option("input", "joined streams", 50) {
		cut := 1 + d.IntN(len(data)-1)
		return append(codec.Compress(nil, data[:cut]), codec.Compress(nil, data[cut:])...), codec.Extension()
	}
	return codec.Compress(nil, data), codec.Extension()
}

// sequenceFileSource returns a function that draws SequenceFiles. They have the types that the
// mapper reads, unless the format converts them.
func (d *drawer) sequenceFileSource() func(count int) ([]byte, string) {
	keyClass, valueClass, drawRecord := d.Key, d.Value, d.pooledRecord
	if d.Mapper != "" || !d.pooled {
		types := shapeTypes[d.Mapper]
		if d.format != sequenceFiles {
			types = oneOf(d, allTypes...)
		}
		drawKey, drawValue := d.source(types[0]), d.source(types[1])
		keyClass, valueClass = drawKey().JavaClass(), drawValue().JavaClass()
		// No split is smaller than 100 KiB, so only a file with long values has several.
		padded := !d.large && (types[1] == "Text" || types[1] == "Bytes") && d.option("input", "long values", 40)
		drawRecord = func() (key, value []byte) {
			if padded {
				return Encode(drawKey()), d.longValue(types[1])
			}
			return Encode(drawKey()), Encode(drawValue())
		}
	}
	return func(count int) ([]byte, string) {
		options := seqfile.Options{SyncInterval: oneOf(d, 100, 2000, seqfile.SyncInterval), BlockSize: oneOf(d, 2000, 50000)}
		for i := range options.SyncMarker {
			options.SyncMarker[i] = byte(d.Uint32())
		}
		if d.percent(35) {
			options.Codec = d.drawCodec("input codec")
			options.Compression = seqfile.Compression(d.drawCompressionType("input compression", options.Codec))
		}
		if options.Compression == seqfile.NoCompression {
			options.Codec = compress.None
		}
		var file bytes.Buffer
		writer, err := seqfile.NewRawWriter(&file, keyClass, valueClass, options)
		must(err)
		for range count {
			must(writer.Append(drawRecord()))
		}
		must(writer.Close())
		return file.Bytes(), ".seq"
	}
}

// pooledRecord draws a record as the job's own mapper does.
func (d *drawer) pooledRecord() (key, value []byte) {
	index := d.IntN(len(d.Keys))
	if d.ValuesFollowKeys {
		return d.Keys[index], d.Values[index%len(d.Values)]
	}
	return d.Keys[index], oneOf(d, d.Values...)
}

// longValue returns a serialized Text or Bytes that no codec can shrink.
func (d *drawer) longValue(typeName string) []byte {
	data := make([]byte, d.IntN(8000))
	for i := range data {
		data[i] = byte(d.Uint32())
	}
	if typeName == "Text" {
		return Encode(new(writable.Text(data)))
	}
	return Encode(new(writable.Bytes(data)))
}

// must is for writing to memory, which fails only if this package has drawn options that do not fit.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
