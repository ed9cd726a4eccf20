// Package wire turns records into the bytes that a script reads, and the bytes that it
// writes into records. It has three of Hadoop's protocols:
//
//	text          key SEPARATOR value \n
//	keyonlytext   key \n
//	rawbytes      length key length value    (each length is four bytes, the highest first)
package wire

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
)

// Protocol is the form of the records in one of a script's streams.
type Protocol int

// The protocols that are supported.
const (
	Text Protocol = iota
	KeyOnlyText
	RawBytes
)

// ProtocolNamed takes a value of -io. As in Hadoop, any unknown name stands for text.
func ProtocolNamed(name string) (Protocol, error) {
	switch strings.ToLower(name) {
	case "keyonlytext":
		return KeyOnlyText, nil
	case "rawbytes":
		return RawBytes, nil
	case "typedbytes":
		return Text, fmt.Errorf("%s is not supported: choose text, keyonlytext or rawbytes", name)
	}
	return Text, nil
}

// NewRecord returns a record of the types that a script writes in this protocol.
func (p Protocol) NewRecord() task.Record {
	switch p {
	case KeyOnlyText:
		return task.Record{Key: new(writable.Text), Value: new(writable.Null)}
	case RawBytes:
		return task.Record{Key: new(writable.Bytes), Value: new(writable.Bytes)}
	}
	return task.Record{Key: new(writable.Text), Value: new(writable.Text)}
}
