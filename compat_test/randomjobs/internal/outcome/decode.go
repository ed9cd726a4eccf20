package outcome

import (
	"bytes"
	"fmt"
	"io"
	"regexp"

	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/seqfile"
)

// encoding tells how a file holds its data.
type encoding int

const (
	plain encoding = iota
	plainRecords
	compressed
)

func encodingOf(name string, data []byte) encoding {
	if codec, _ := compress.ByExtension(name); codec != compress.None { // An unknown codec is never drawn.
		return compressed
	}
	reader, err := seqfile.NewRawReader(bytes.NewReader(data))
	if err != nil {
		return plain
	}
	if reader.Header().Compression == seqfile.NoCompression {
		return plainRecords
	}
	return compressed
}

// decode returns the data of a compressed file. For a SequenceFile it returns a line
// for the header, and one for each record, as RandomDecoder does.
func decode(name string, data []byte) ([]byte, error) {
	codec, err := compress.ByExtension(name)
	if err != nil {
		return nil, err
	}
	if codec != compress.None {
		return io.ReadAll(codec.NewReader(bytes.NewReader(data)))
	}
	reader, err := seqfile.NewRawReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	header := reader.Header()
	lines := fmt.Appendln(nil, header.KeyClass, header.ValueClass, header.Compression, header.CodecClass)
	for key, value := range reader.All() {
		lines = fmt.Appendf(lines, "%x %x\n", key, value)
	}
	return lines, reader.Err()
}

// withoutSyncMarker puts zeros in place of a SequenceFile's marker. It leaves any other file as it is.
func withoutSyncMarker(data []byte) []byte {
	reader, err := seqfile.NewRawReader(bytes.NewReader(data))
	if err != nil {
		return data
	}
	marker := reader.Header().SyncMarker
	return bytes.ReplaceAll(data, marker[:], make([]byte, len(marker)))
}

var decodedValue = regexp.MustCompile(`(?m) [0-9a-f]+$`)

// withoutValues keeps the header and the keys of a decoded SequenceFile.
func withoutValues(decoded []byte) []byte { return decodedValue.ReplaceAll(decoded, nil) }
