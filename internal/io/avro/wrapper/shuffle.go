package wrapper

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/avro/bind"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/order"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
)

// The settings that a key's hash depends on.
const (
	ReleaseKey  = "howdah.avro.hash.release"
	JavaTimeKey = "howdah.avro.hash.java-time"
)

func init() {
	for _, class := range []string{KeyClass, ValueClass} {
		serialization.Register(class, Serialization)
	}
}

// Serialization returns nil unless w points to an avro.Key or an avro.Value.
func Serialization(w writable.Writable) serialization.Factory {
	if t, ok := TypeOf(w); ok {
		return t.newShuffled
	}
	return nil
}

// shuffled is AvroSerialization, together with AvroKeyComparator and AvroKey.hashCode.
type shuffled struct {
	Type
	schema  *schema.Schema
	hasher  order.Hasher
	append  bind.AppendFunc
	read    bind.ReadFunc
	decoder datum.Decoder
}

func (t Type) newShuffled(c *conf.Configuration) (serialization.Serialization, error) {
	s := &shuffled{Type: t}
	if err := s.configure(c); err != nil {
		return nil, fmt.Errorf("the map output %s: %w", t.Role(), err)
	}
	return s, nil
}

func (s *shuffled) configure(c *conf.Configuration) (err error) {
	if s.schema, err = s.Schema(c, s.ShuffleSetting("writer")); err != nil {
		return err
	}
	if s.append, err = bind.Appender(s.Datum, s.schema); err != nil {
		return err
	}
	wanted, err := ConfiguredSchema(c, s.ShuffleSetting("reader"))
	if err != nil {
		return err
	}
	wanted = cmp.Or(wanted, s.schema)
	if s.read, err = bind.Reader(s.Datum, wanted); err != nil {
		return err
	}
	if s.read, err = bind.Resolving(s.read, s.schema, wanted); err != nil {
		return err
	}
	s.hasher, err = ConfiguredHasher(c)
	s.hasher.BareUtf8 = holdsUtf8(s.Datum)
	return err
}

var releasesBefore12 = regexp.MustCompile(`^1\.([7-9]|10|11)(\.\d+)?$`)

// ConfiguredHasher returns the hash that the settings ask for.
func ConfiguredHasher(c *conf.Configuration) (order.Hasher, error) {
	r := settings.Reader{Conf: c}
	h := order.Hasher{JavaTime: r.Boolean(JavaTimeKey, false)}
	switch release := r.Trimmed(ReleaseKey, "1.11"); {
	case releasesBefore12.MatchString(release):
	case release == "1.12.0":
		h.Capped = true
	case release == "1.12.1" || release == "1.12.2":
		h.Capped, h.Utf8FromOne = true, true
	default:
		r.Fail(fmt.Errorf("%s is %q: want a release from 1.7 to 1.11, or 1.12.0, 1.12.1 or 1.12.2", ReleaseKey, release))
	}
	return h, r.Err()
}

// holdsUtf8 tells whether t is avro.Utf8, or a pointer to that or a slice of it.
func holdsUtf8(t reflect.Type) bool {
	for t.Name() == "" && (t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice) {
		t = t.Elem()
	}
	return t.PkgPath() == publicPackage && t.Name() == "Utf8"
}

func (s *shuffled) Append(dst []byte, w writable.Writable) ([]byte, error) {
	return s.append(dst, Address(w))
}

func (s *shuffled) Read(data []byte, into writable.Writable) error {
	s.decoder.Reset(data)
	s.read(&s.decoder, Clear(into))
	return s.decoder.Err()
}

func (s *shuffled) Order() (serialization.Order, error) {
	if !s.IsKey {
		return serialization.Order{}, fmt.Errorf("an avro.Value has no order: make the key an avro.Key[%v]", s.Datum)
	}
	return KeyOrder(s.schema, s.hasher)
}

// KeyOrder returns the order of the keys of a schema.
func KeyOrder(s *schema.Schema, hasher order.Hasher) (serialization.Order, error) {
	if err := order.Check(s); err != nil {
		return serialization.Order{}, fmt.Errorf("the map output key has no order: %w", err)
	}
	return serialization.Order{
		Compare:        func(a, b []byte) int { return order.Compare(s, a, b) },
		AppendSortable: func(dst, key []byte, limit int) []byte { return order.AppendSortable(dst, s, key, limit) },
		HashCode:       func(key []byte) int32 { return hasher.Hash(s, key) },
	}, nil
}
