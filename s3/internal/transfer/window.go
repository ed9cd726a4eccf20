package transfer

import "github.com/howdah-mr/howdah/internal/io/objectstore"

const (
	// maxRequest is large enough that a request's delay is small beside its transfer.
	maxRequest = 8 << 20
	maxAhead   = 4 * maxRequest
	// growth is how many bytes are fetched ahead for each that has been read without a jump.
	growth = 4
	// maxOvershoot covers the record that crosses the end of a split, and a format's own buffers.
	maxOvershoot = 1280 << 10
)

// window decides how far to read ahead. One who jumps about gets little more than is asked for,
// and one who reads on gets more and more. A map gets its whole split from the start.
type window struct {
	size   int64
	pieces []objectstore.Piece
	// runStart is where the reading began that has gone on without a jump.
	runStart int64
	// jumpsAbout tells that the reader has left bytes of a piece unread that were fetched for it.
	jumpsAbout bool
	isInPiece  bool
}

func (w *window) jump(to int64, dropsRequests bool) {
	w.jumpsAbout = w.jumpsAbout || w.isInPiece && dropsRequests
	w.runStart, w.isInPiece = to, false
}

// nextRequest returns the end of the next range, which begins at requested. It returns that
// same offset if it is too early for one.
func (w *window) nextRequest(position, wanted, requested int64) int64 {
	ahead, limit := growth*(position-w.runStart), w.size
	pieceEnd, isInPiece := w.pieceAt(position)
	if w.isInPiece && !isInPiece { // The last record is a long one. It is not likely to go on for long.
		w.runStart, ahead = position, 0
	}
	w.isInPiece = isInPiece
	if isInPiece {
		limit = min(limit, pieceEnd)
		if !w.jumpsAbout {
			ahead = maxAhead
		}
	}
	ahead = min(max(ahead, wanted, chunkSize), maxAhead)
	end := min(position+ahead, requested+maxRequest, limit)
	// Asking for a little more with each read would make for many small requests.
	isWorthIt := requested <= position || end == limit || end-requested >= min(maxRequest, ahead/2)
	if !isWorthIt {
		return requested
	}
	return max(end, requested)
}

// pieceAt returns how far a map that is at position will probably read.
func (w *window) pieceAt(position int64) (end int64, ok bool) {
	for _, piece := range w.pieces {
		pieceEnd := likelyEnd(piece)
		// A reader of lines begins a little early.
		if position >= piece.Start-chunkSize && position < pieceEnd {
			end, ok = max(end, pieceEnd), true
		}
	}
	return end, ok
}

func likelyEnd(piece objectstore.Piece) int64 {
	return piece.Start + piece.Length + min(max(piece.Length/16, chunkSize), maxOvershoot)
}
