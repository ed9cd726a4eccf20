package wire

import "bytes"

// Lines cuts a stream, which comes in chunks, where Hadoop's LineReader would: at LF, CR and
// CRLF. The zero value is at the start of a stream.
type Lines struct {
	// pieces and then partial are the start of a line whose end has not come yet. One slice
	// that grew with a line that never ends would leave three times its size in garbage.
	pieces     [][]byte
	piecesSize int
	partial    []byte
	// afterCR tells that an LF would only complete the end of the last line.
	afterCR bool
}

// Split calls each with every line that ends in chunk. A line is valid only during the call.
func (l *Lines) Split(chunk []byte, each func(line []byte) error) error {
	for len(chunk) > 0 {
		if l.afterCR && chunk[0] == '\n' {
			chunk = chunk[1:]
		}
		// CR is rare, so that one search for it usually serves the whole chunk.
		var beforeCR []byte
		beforeCR, chunk, l.afterCR = bytes.Cut(chunk, []byte{'\r'})
		if err := l.splitAtLF(beforeCR, each); err != nil {
			return err
		}
		if l.afterCR {
			if err := l.end(nil, each); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *Lines) splitAtLF(text []byte, each func([]byte) error) (err error) {
	for err == nil {
		i := bytes.IndexByte(text, '\n')
		switch {
		case i < 0:
			l.hold(text)
			return nil
		case l.Held() > 0:
			err = l.end(text[:i], each)
		default:
			err = each(text[:i])
		}
		text = text[i+1:]
	}
	return err
}

// pieceSize is the length beyond which a partial line is kept in pieces.
const pieceSize = 1 << 20

func (l *Lines) hold(text []byte) {
	if len(l.partial)+len(text) > pieceSize {
		l.pieces, l.piecesSize = append(l.pieces, bytes.Clone(l.partial)), l.Held()
		l.partial = l.partial[:0]
	}
	l.partial = append(l.partial, text...)
}

// end completes the partial line.
func (l *Lines) end(rest []byte, each func([]byte) error) error {
	line := append(l.partial, rest...)
	l.partial = line[:0]
	if l.pieces != nil {
		line = bytes.Join(append(l.pieces, line), nil)
		l.pieces, l.piecesSize = nil, 0
	}
	return each(line)
}

// Held returns the length so far of the line that has not ended.
func (l *Lines) Held() int { return l.piecesSize + len(l.partial) }

// Flush calls each with that line, unless it is empty.
func (l *Lines) Flush(each func(line []byte) error) error {
	if l.Held() == 0 {
		return nil
	}
	return l.end(nil, each)
}
