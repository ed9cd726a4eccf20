package objectstore

import (
	"bytes"
	"slices"
	"testing"
	"unicode/utf8"
)

func FuzzPieces(f *testing.F) {
	f.Add([]byte("split\x00"), "s3a://bucket/a\x00b")
	f.Add([]byte("\x00["+piecesClose), "s3a://bucket/a")
	f.Fuzz(func(t *testing.T, split []byte, path string) {
		if rest, _, err := CutPieces(split); err == nil && !bytes.HasPrefix(split, rest) {
			t.Errorf("%q has become %q", split, rest)
		}
		if !utf8.ValidString(path) {
			return // No object has such a key.
		}
		pieces := []Piece{{Path: path, Start: 1, Length: 2, Version: Version{Size: 3, ETag: "e"}}}
		serialized, err := AppendPieces(slices.Clone(split), pieces)
		if err != nil {
			t.Fatal(err)
		}
		if gotSplit, got, err := CutPieces(serialized); err != nil || !bytes.Equal(gotSplit, split) || !slices.Equal(got, pieces) {
			t.Errorf("got %q, %v and the error %v", gotSplit, got, err)
		}
	})
}
