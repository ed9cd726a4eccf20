package task

import (
	"errors"

	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/io/writable"
)

// Copier makes copies of records that share no memory with their originals.
type Copier struct {
	encoder
	decoder
	// hasRow is set for records that have a record.Row, which has no bytes to be copied through.
	hasRow bool
}

// NewCopier returns a Copier for records that have the types of the given one.
func NewCopier(types Record) *Copier {
	return &Copier{hasRow: serialization.IsRow(types.Key) || serialization.IsRow(types.Value)}
}

// Copy is ReflectionUtils.copy, of a key and a value.
func (c *Copier) Copy(into, from Record) error {
	if c.hasRow {
		return errors.Join(c.copyField(into.Key, from.Key), c.copyField(into.Value, from.Value))
	}
	keyBytes, valueBytes, err := c.encode(from.Key, from.Value)
	if err != nil {
		return err
	}
	if err := c.decode(keyBytes, into.Key); err != nil {
		return err
	}
	return c.decode(valueBytes, into.Value)
}

func (c *Copier) copyField(into, from writable.Writable) error {
	if serialization.IsRow(into) {
		return serialization.CopyRow(into, from)
	}
	data, _, err := c.encode(from, &writable.Null{})
	if err != nil {
		return err
	}
	return c.decode(data, into)
}

// NewCopyingSink returns a sink that copies each record to into, and then calls use.
func NewCopyingSink(into Record, use func() error) Sink {
	return &copyingSink{copier: NewCopier(into), into: into, use: use}
}

type copyingSink struct {
	copier *Copier
	into   Record
	use    func() error
}

func (s *copyingSink) Write(key, value writable.Writable) error {
	if err := s.copier.Copy(s.into, Record{key, value}); err != nil {
		return err
	}
	return s.use()
}
