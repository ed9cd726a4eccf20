package stream

import (
	"compress/gzip"
	"compress/zlib"
	"errors"
	"io"
)

// NewGzipInput returns the stream of what in has compressed. It reads the header at once.
//
// Java: new GZIPInputStream(in).
func NewGzipInput(in *Input) (*Input, error) {
	r, err := gzip.NewReader(in)
	if err != nil {
		return nil, err
	}
	r.Multistream(false)
	return NewInput(&gzipMembers{r: r, in: in}), nil
}

// gzipMembers reads one member after another. Like Java, it takes a bad header after a member for the end.
type gzipMembers struct {
	r     *gzip.Reader
	in    *Input
	ended bool
}

func (g *gzipMembers) Read(p []byte) (int, error) {
	for !g.ended {
		n, err := g.r.Read(p)
		if !errors.Is(err, io.EOF) {
			return n, err
		}
		g.ended = g.r.Reset(g.in) != nil
		g.r.Multistream(false)
		if n > 0 {
			return n, nil
		}
	}
	return 0, io.EOF
}

func (g *gzipMembers) Close() error { return g.in.Close() }

// NewInflaterInput returns the stream of what in has compressed as one stream of zlib.
//
// Java: new InflaterInputStream(in).
func NewInflaterInput(in *Input) *Input { return NewInput(&inflater{in: in}) }

// inflater reads the header only with the first bytes, as Java does.
type inflater struct {
	in *Input
	r  io.Reader
}

func (f *inflater) Read(p []byte) (int, error) {
	if f.r == nil {
		r, err := zlib.NewReader(f.in)
		if err != nil {
			return 0, err
		}
		f.r = r
	}
	return f.r.Read(p)
}

func (f *inflater) Close() error { return f.in.Close() }
