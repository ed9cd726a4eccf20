package datafile

import (
	"bytes"
	"io"
	"strings"

	"github.com/howdah-mr/howdah/io/compress"
)

// Format is the name of a file format.
type Format string

// The formats. Text is whatever is none of the others.
const (
	Text         Format = "text"
	SequenceFile Format = "SequenceFile"
	Parquet      Format = "Parquet"
	ORC          Format = "ORC"
	Avro         Format = "Avro"
	RCFile       Format = "RCFile"
)

// Kind is what a file's first bytes and its name tell.
type Kind struct {
	Format Format
	Codec  compress.Codec // of the file as a whole, and so only of Text
	Binary bool           // Text with no codec has a NUL among its first bytes
}

const headSize = 512

// detect looks at the content before the name, as hadoop fs -text does. Unlike
// that, it does not take a text that starts with "SEQUENCE" or "Object" for more.
func detect(src io.ReadSeeker, name string, length int64) (Kind, error) {
	data, err := io.ReadAll(io.LimitReader(src, headSize))
	if err != nil {
		return Kind{}, err
	}
	head, binary := string(data), bytes.IndexByte(data, 0) >= 0
	switch {
	case strings.HasPrefix(head, "\x1f\x8b"):
		return Kind{Format: Text, Codec: compress.Gzip}, nil
	case strings.HasPrefix(head, "SEQ") && (head == "SEQ" || head[3] < '\t' || binary):
		return Kind{Format: SequenceFile}, nil
	case strings.HasPrefix(head, "Obj\x01"):
		return Kind{Format: Avro}, nil
	case strings.HasPrefix(head, "RCF\x01"):
		return Kind{Format: RCFile}, nil
	}
	// These start with letters alone, so it takes a second sign: a NUL, or the same
	// letters again in the last four bytes.
	for magic, format := range map[string]Format{"PAR1": Parquet, "PARE": Parquet, "ORC": ORC} {
		if !strings.HasPrefix(head, magic) || !strings.ContainsFunc(head, isControl) {
			continue
		}
		tail, err := readAt(src, max(length-4, 1), len(magic))
		if err != nil {
			return Kind{}, err
		}
		if binary || tail == magic {
			return Kind{Format: format}, nil
		}
	}
	codec, err := compress.ByExtension(name)
	return Kind{Format: Text, Codec: codec, Binary: binary && codec == compress.None}, err
}

func isControl(r rune) bool { return r < ' ' && r != '\t' && r != '\n' && r != '\r' }

func readAt(src io.ReadSeeker, offset int64, n int) (string, error) {
	if _, err := src.Seek(offset, io.SeekStart); err != nil {
		return "", err
	}
	data, err := io.ReadAll(io.LimitReader(src, int64(n)))
	return string(data), err
}
