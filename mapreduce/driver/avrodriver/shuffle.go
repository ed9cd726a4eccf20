package avrodriver

import (
	"cmp"
	"context"
	"errors"
	"unsafe"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/partitioner"
	"github.com/howdah-mr/howdah/internal/io/avro/bind"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/order"
	"github.com/howdah-mr/howdah/internal/io/avro/wrapper"
	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/driver"
)

func init() {
	driver.RegisterWritable[Key]()
	driver.RegisterWritable[Value]()
	driver.RegisterPartitioner(lang.ClassNamed(wrapper.KeyClass), func() *byHashCode { return new(byHashCode) })
	serialization.Register(wrapper.KeyClass, serializationOf)
	serialization.Register(wrapper.ValueClass, serializationOf)
}

func serializationOf(w writable.Writable) serialization.Factory {
	if datumOf(w) == nil {
		return wrapper.Serialization(w) // The program also has a port by hand.
	}
	_, isKey := w.(*Key)
	return func(c *conf.Configuration) (serialization.Serialization, error) { return newShuffled(c, isKey) }
}

// byHashCode is the default partitioner of a [Key]. It hashes the objects, where the engine would hash their bytes.
type byHashCode struct{ driver.Configured }

func (*byHashCode) SetConf(_ context.Context, c *conf.Configuration) error {
	hasher, err := wrapper.ConfiguredHasher(c)
	if hasher != (order.Hasher{}) {
		return unsupported("a translated job hashes its keys only as Avro 1.7 to 1.11 do: unset %s and %s", wrapper.ReleaseKey, wrapper.JavaTimeKey)
	}
	return err
}

func (*byHashCode) GetPartition(key *Key, _ any, numPartitions int) int {
	return partitioner.OfHash(key.HashCode(), numPartitions)
}

// shuffled is AvroSerialization.
type shuffled struct {
	isKey   bool
	model   model
	written *Schema
	read    bind.ReadFunc // into an any
	decoder datum.Decoder
}

func newShuffled(c *conf.Configuration, isKey bool) (serialization.Serialization, error) {
	role := wrapper.Type{IsKey: isKey, Custom: new(wrapper.Custom)}
	written, writtenErr := role.Schema(c, role.ShuffleSetting("writer"))
	wanted, wantedErr := wrapper.ConfiguredSchema(c, role.ShuffleSetting("reader"))
	model, modelErr := modelOf(c, reflectModel)
	if err := errors.Join(writtenErr, wantedErr, modelErr); err != nil {
		return nil, err
	}
	wanted = cmp.Or(wanted, written)
	objects, s := &decoder{model: model}, schemaOf(wanted)
	read, err := bind.Resolving(func(d *datum.Decoder, into unsafe.Pointer) {
		*(*any)(into) = objects.read(d, s, *(*any)(into))
	}, written, wanted)
	return &shuffled{isKey: isKey, model: model, written: schemaOf(written), read: read}, err
}

func (s *shuffled) Append(dst []byte, w writable.Writable) ([]byte, error) {
	return s.model.encode(dst, s.written, *datumOf(w))
}

func (s *shuffled) Read(data []byte, into writable.Writable) error {
	s.decoder.Reset(data)
	s.read(&s.decoder, unsafe.Pointer(datumOf(into)))
	return s.decoder.Err()
}

func (s *shuffled) Order() (serialization.Order, error) {
	if !s.isKey {
		return serialization.Order{}, errors.New("an AvroValue has no order, so it cannot be a key")
	}
	return wrapper.KeyOrder(s.written.definition, order.Hasher{})
}
