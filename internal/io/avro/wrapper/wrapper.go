// Package wrapper does the work of avro.Key and avro.Value, whatever the type of their Datum.
package wrapper

import (
	"fmt"
	"reflect"
	"strings"
	"unsafe"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/avro/bind"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/io/writable"
)

// The Java classes.
const (
	KeyClass   = "org.apache.avro.mapred.AvroKey"
	ValueClass = "org.apache.avro.mapred.AvroValue"
)

const publicPackage = "github.com/howdah-mr/howdah/io/avro"

// Type describes an avro.Key[T] or an avro.Value[T].
type Type struct {
	Datum reflect.Type // T
	IsKey bool
	// Custom, if it is set, takes the place of Datum.
	Custom *Custom
}

// Custom is given to a format in place of an avro.Key or an avro.Value, by a package that has datums of its own.
type Custom struct {
	writable.Null
	IsKey bool
	// Reader and Appender return the functions for the datums of a schema.
	Reader   func(*schema.Schema) bind.ReadFunc
	Appender func(*schema.Schema) func(dst []byte, w writable.Writable) ([]byte, error)
}

// TypeOf returns false unless w points to an avro.Key or an avro.Value, or to a [Custom].
func TypeOf(w writable.Writable) (Type, bool) {
	if custom, ok := w.(*Custom); ok {
		return Type{IsKey: custom.IsKey, Custom: custom}, true
	}
	t := reflect.TypeOf(w)
	if t.Kind() != reflect.Pointer || t.Elem().PkgPath() != publicPackage {
		return Type{}, false
	}
	return Type{Datum: t.Elem().Field(0).Type, IsKey: strings.HasPrefix(t.Elem().Name(), "Key[")}, true
}

// Address returns that of the Datum of w, which is its first field.
func Address(w writable.Writable) unsafe.Pointer { return reflect.ValueOf(w).UnsafePointer() }

// Clear sets the Datum of w to zero, as it must be before it is read into, and returns its address.
func Clear(w writable.Writable) unsafe.Pointer {
	pointer := reflect.ValueOf(w)
	pointer.Elem().SetZero()
	return pointer.UnsafePointer()
}

// Role returns "key" or "value", as in the names of Java's settings.
func (t Type) Role() string {
	if t.IsKey {
		return "key"
	}
	return "value"
}

// ShuffleSetting returns the setting that holds the shuffle's schema for its "writer" or its "reader".
func (t Type) ShuffleSetting(side string) string {
	return "avro.serialization." + t.Role() + "." + side + ".schema"
}

// Schema returns the schema in the first of the settings that has one, or else that of the Go type.
func (t Type) Schema(c *conf.Configuration, settings ...string) (*schema.Schema, error) {
	for _, setting := range settings {
		if s, err := ConfiguredSchema(c, setting); s != nil || err != nil {
			return s, err
		}
	}
	if t.Custom != nil {
		return nil, fmt.Errorf("the %s has no schema: %s is not set", t.Role(), settings[len(settings)-1])
	}
	s, err := bind.SchemaFor(t.Datum)
	if err != nil {
		return nil, fmt.Errorf("%s is not set, and %v implies no schema: %w", settings[len(settings)-1], t.Datum, err)
	}
	return s, nil
}

// ConfiguredSchema returns nil if the setting has no value.
func ConfiguredSchema(c *conf.Configuration, setting string) (*schema.Schema, error) {
	text, err := c.Get(setting, "")
	if text == "" || err != nil {
		return nil, err
	}
	s, err := schema.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("the schema in %s: %w", setting, err)
	}
	return s, nil
}
