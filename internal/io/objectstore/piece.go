package objectstore

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/howdah-mr/howdah/io/filesystem"
)

// Piece is the range of an object that a map is to read.
type Piece struct {
	Path          string
	Start, Length int64
	Version       Version
}

// The pieces of a split follow its own bytes, as JSON between these marks. A Java mapper reads
// only the split. JSON holds no zero byte, so the last opening mark is the right one.
const (
	piecesOpen  = "\x00"
	piecesClose = "\x00howdah: the split's objects"
)

// AppendPieces adds to a serialized split the objects that it covers, if there are any.
func AppendPieces(split []byte, pieces []Piece) ([]byte, error) {
	if len(pieces) == 0 {
		return split, nil
	}
	text, err := json.Marshal(pieces)
	return fmt.Append(split, piecesOpen, string(text), piecesClose), err
}

// CutPieces undoes [AppendPieces].
func CutPieces(serialized []byte) (split []byte, pieces []Piece, err error) {
	rest, hasPieces := bytes.CutSuffix(serialized, []byte(piecesClose))
	start := bytes.LastIndex(rest, []byte(piecesOpen))
	if !hasPieces || start < 0 {
		return serialized, nil, nil
	}
	if err := json.Unmarshal(rest[start+len(piecesOpen):], &pieces); err != nil {
		return nil, nil, fmt.Errorf("the list of the split's objects is damaged: %w", err)
	}
	return rest[:start], pieces, nil
}

type piecesKey struct{}

// WithPieces returns the context of a map. A store opens its pieces' files without asking for
// their versions, and reads ahead as far as the pieces go.
func WithPieces(ctx context.Context, pieces []Piece) context.Context {
	if len(pieces) == 0 {
		return ctx
	}
	byPath := map[string][]Piece{}
	for _, piece := range pieces {
		byPath[piece.Path] = append(byPath[piece.Path], piece)
	}
	return context.WithValue(ctx, piecesKey{}, byPath)
}

// PiecesOf returns those of a file that the map of ctx is to read.
func PiecesOf(ctx context.Context, file filesystem.Path) []Piece {
	byPath, _ := ctx.Value(piecesKey{}).(map[string][]Piece)
	return byPath[file.String()]
}
