package ipc

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"net"
)

// DialContext returns a connection that has logged in, for a library that
// speaks Hadoop IPC itself but believes that it logs in simply. It is the
// NamenodeDialFunc of github.com/colinmarc/hdfs, whose Token and KerberosClient
// must then be nil.
//
// The connection discards the library's preamble and connection context, having
// sent its own, so the library's idea of the user does not matter. It wraps and
// unwraps the rest. Read refuses a reply above ipc.maximum.response.length, and
// returns an exception that ends the connection as a *RemoteError. After any
// error, a timeout included, the connection is only good for closing. One
// goroutine may read while one writes.
//
// ctx and the configured timeouts bound the connecting and the login. Deadlines
// for calls are the caller's to set.
func (d *Dialer) DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	s, err := d.connect(ctx, network, address, newClientID())
	if err != nil {
		return nil, fmt.Errorf("connect to %s: %w", address, err)
	}
	return &borrowed{Conn: s.socket, stream: s}, nil
}

// borrowed is a connection on which another library makes calls.
type borrowed struct {
	net.Conn
	stream *stream

	greeting []byte // what the library has written so far, until greeted
	greeted  bool

	unread  []byte
	readErr error
}

func (b *borrowed) Read(p []byte) (int, error) {
	if len(b.unread) == 0 && b.readErr == nil {
		var r reply
		r, b.readErr = b.stream.receive()
		b.unread = r.frame
	}
	n := copy(p, b.unread)
	b.unread = b.unread[n:]
	return n, b.readErr
}

func (b *borrowed) Write(p []byte) (int, error) {
	if b.greeted {
		return b.stream.w.Write(p)
	}
	b.greeting = append(b.greeting, p...)
	const fixed = len(plainPreamble) + lengthSize
	if len(b.greeting) >= len(plainPreamble) && !bytes.HasPrefix(b.greeting, []byte(plainPreamble)) {
		return 0, errors.New("the connection has logged in already, and takes only the preamble of a simple login")
	}
	if len(b.greeting) < fixed {
		return len(p), nil
	}
	end := int64(fixed) + int64(binary.BigEndian.Uint32(b.greeting[len(plainPreamble):]))
	if int64(len(b.greeting)) < end {
		return len(p), nil
	}
	calls := b.greeting[end:]
	b.greeting, b.greeted = nil, true
	if len(calls) == 0 {
		return len(p), nil
	}
	n, err := b.stream.w.Write(calls)
	return len(p) - len(calls) + n, err
}
