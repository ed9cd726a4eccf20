package stream

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/java/lang"
)

// A Reader is a stream of characters. It also stands for a BufferedReader around itself.
//
// Java: Reader, BufferedReader.
type Reader struct {
	source  io.Closer
	bytes   *bufio.Reader
	charset lang.Charset
	closed  bool

	line    []byte   // reused
	pending []uint16 // what Next has decoded and not returned: the rest of a line, and its end
	afterCR bool     // the last line ended with CR, so an LF is part of its end
}

// NewReader returns the characters that in has in a charset. Malformed bytes become U+FFFD.
// For a charset that does not extend ASCII, it calls [lang.Unsupported], as [NewWriter] does.
//
// Java: new InputStreamReader(in, charset).
func NewReader(in *Input, charset lang.Charset) *Reader {
	return &Reader{source: in, bytes: bufio.NewReader(in), charset: plain(charset)}
}

// plain returns a charset in which text can be cut into lines, and put together from pieces, as bytes.
func plain(charset lang.Charset) lang.Charset {
	if string(charset.Encode("\r\n")) != "\r\n" {
		lang.Unsupported("read or write a stream in the charset " + charset.Name())
	}
	return charset
}

// NewStringReader is new StringReader(s).
func NewStringReader(s string) *Reader {
	r := strings.NewReader(s)
	return &Reader{source: io.NopCloser(r), bytes: bufio.NewReader(r), charset: lang.UTF8}
}

// ReadLine returns the next line, without the LF, CR or CRLF that ends it, and false at the end.
//
// Java: BufferedReader.readLine.
func (r *Reader) ReadLine() (string, bool, error) {
	if r.closed {
		return "", false, errClosed()
	}
	if len(r.pending) > 0 {
		return r.pendingLine()
	}
	line, err := r.nextLine()
	if len(line) == 0 || err != nil {
		return "", false, err
	}
	r.afterCR = line[len(line)-1] == '\r'
	return r.charset.Decode(bytes.TrimRight(line, "\r\n")), true, nil
}

func (r *Reader) pendingLine() (string, bool, error) {
	if first := rune(r.pending[0]); utf16.IsSurrogate(first) && first >= 0xDC00 {
		lang.Unsupported("make a String with half a surrogate pair")
	}
	line := string(utf16.Decode(r.pending))
	r.pending, r.afterCR = nil, strings.HasSuffix(line, "\r")
	return strings.TrimRight(line, "\r\n"), true, nil
}

// nextLine returns the bytes up to and with the next CR or LF. They are empty at the end.
func (r *Reader) nextLine() ([]byte, error) {
	if err := r.finishCRLF(); err != nil {
		return nil, err
	}
	r.line = r.line[:0]
	for {
		if _, err := r.bytes.Peek(1); err != nil {
			return r.line, unlessEOF(err)
		}
		window, _ := r.bytes.Peek(r.bytes.Buffered())
		end := bytes.IndexAny(window, "\r\n")
		if end >= 0 {
			window = window[:end+1]
		}
		r.line = append(r.line, window...)
		if _, err := r.bytes.Discard(len(window)); err != nil || end >= 0 {
			return r.line, err
		}
	}
}

func (r *Reader) finishCRLF() error {
	if !r.afterCR {
		return nil
	}
	r.afterCR = false
	next, err := r.bytes.Peek(1)
	if err == nil && next[0] == '\n' {
		_, err = r.bytes.Discard(1)
	}
	return unlessEOF(err)
}

// Next returns the next UTF-16 unit, or -1 at the end.
//
// Java: read().
func (r *Reader) Next() (int32, error) {
	if r.closed {
		return -1, errClosed()
	}
	if len(r.pending) == 0 {
		line, err := r.nextLine()
		if len(line) == 0 || err != nil {
			return -1, err
		}
		r.pending = utf16.Encode([]rune(r.charset.Decode(line)))
	}
	unit := r.pending[0]
	r.pending = r.pending[1:]
	return int32(unit), nil
}

// Fill reads until p is full or the stream ends, and returns the number of units, or -1 at the end.
//
// Java: read(char[]).
func (r *Reader) Fill(p []uint16) (int32, error) {
	for i := range p {
		unit, err := r.Next()
		if unit < 0 && i == 0 {
			return -1, err
		}
		if unit < 0 {
			return int32(i), err
		}
		p[i] = uint16(unit)
	}
	return int32(len(p)), nil
}

// Ready reports whether there is more to read.
//
// Java: ready, for a file.
func (r *Reader) Ready() (bool, error) {
	if r.closed {
		return false, errClosed()
	}
	if _, isStream := r.source.(*Input); !isStream || len(r.pending) > 0 {
		return true, nil // A StringReader is ready even at its end.
	}
	if err := r.finishCRLF(); err != nil {
		return false, err
	}
	_, err := r.bytes.Peek(1)
	return err == nil, unlessEOF(err)
}

// Close closes the reader and its stream.
func (r *Reader) Close() error {
	r.closed = true
	return r.source.Close()
}
