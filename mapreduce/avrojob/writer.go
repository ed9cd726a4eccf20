package avrojob

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/avro/bind"
	"github.com/howdah-mr/howdah/internal/io/avro/container"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/internal/io/avro/wrapper"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

const extension = ".avro"

// layout is what sets the output formats apart.
type layout struct {
	isPair      bool // A record is a key and a value, and not the key alone.
	renamesPart bool // See [partName].
	// schemaKeys returns the settings in which to look for a schema, the first first.
	schemaKeys func(*settings.Reader, wrapper.Type) []string
}

func (l layout) check(c *conf.Configuration, key, value writable.Writable) error {
	_, _, err := l.prepare(c, key, value)
	return err
}

func (l layout) create(ctx context.Context, c *conf.Configuration, path filesystem.Path, key, value writable.Writable) (output.RecordWriter, error) {
	w, options, err := l.prepare(c, key, value)
	if err != nil {
		return nil, err
	}
	name := path.Name()
	if l.renamesPart {
		if name, err = partName(c, name); err != nil {
			return nil, err
		}
	}
	file, err := filesystem.Create(ctx, c, path.Parent().Join(name+extension))
	if err != nil {
		return nil, err
	}
	w.Writer = container.NewWriter(file, options)
	return w, nil
}

var taskFileName = regexp.MustCompile(`^(.*)(-[mr]-\d+)$`)

// partName renames a task's own file. Avro's formats take no notice of Hadoop's setting for
// the start of that name, and have one of their own.
func partName(c *conf.Configuration, name string) (string, error) {
	r := settings.Reader{Conf: c}
	hadoops, avros := r.String("mapreduce.output.basename", "part"), r.String(baseNameKey, "part")
	if parts := taskFileName.FindStringSubmatch(name); parts != nil && parts[1] == hadoops {
		name = avros + parts[2]
	}
	return name, r.Err()
}

// prepare returns a writer that lacks only its file.
func (l layout) prepare(c *conf.Configuration, key, value writable.Writable) (*recordWriter, container.Options, error) {
	r := settings.Reader{Conf: c}
	options := configuredOptions(&r)
	if !l.isPair {
		_, isWrapper := wrapper.TypeOf(key)
		if _, isNull := value.(*writable.Null); !isWrapper || !isNull {
			return nil, options, fmt.Errorf("the output format writes an avro.Key and a writable.Null, not %T and %T", key, value)
		}
	}
	keyField, keyErr := l.fieldOf(&r, key)
	valueField, valueErr := l.fieldOf(&r, value)
	if err := errors.Join(r.Err(), keyErr, valueErr); err != nil {
		return nil, options, err
	}
	if options.Schema = keyField.schema; l.isPair {
		var err error
		if options.Schema, err = schema.Pair(keyField.schema, valueField.schema); err != nil {
			return nil, options, err
		}
	}
	return &recordWriter{key: keyField, value: valueField}, options, options.Check()
}

// field is AvroDatumConverter: the way to write a key or a value.
type field struct {
	schema *schema.Schema
	append func(dst []byte, w writable.Writable) ([]byte, error)
}

func (l layout) fieldOf(r *settings.Reader, w writable.Writable) (field, error) {
	if t, ok := wrapper.TypeOf(w); ok {
		s, err := t.Schema(r.Conf, l.schemaKeys(r, t)...)
		if err != nil {
			return field{}, err
		}
		if t.Custom != nil {
			return field{s, t.Custom.Appender(s)}, nil
		}
		return boundField(t.Datum, s)
	}
	goType := reflect.TypeOf(w).Elem()
	switch w.(type) {
	case *writable.Null:
		return plainField(&schema.Schema{Kind: schema.Null}, func(dst []byte, _ *writable.Null) []byte { return dst }), nil
	case *writable.Text:
		return plainField(&schema.Schema{Kind: schema.String}, appendText), nil
	case *writable.Byte:
		s := &schema.Schema{Kind: schema.Fixed, Name: "org.apache.avro.mapreduce.Byte", Doc: new("A single byte"), Size: 1}
		return plainField(s, func(dst []byte, b *writable.Byte) []byte { return append(dst, byte(*b)) }), nil
	case *writable.Bytes, *writable.Boolean, *writable.Int, *writable.Long, *writable.Float, *writable.Double:
		s, err := bind.SchemaFor(goType)
		if err != nil {
			return field{}, err
		}
		return boundField(goType, s)
	}
	return field{}, fmt.Errorf("an Avro file cannot hold %v: write an avro.Key or an avro.Value", goType)
}

// boundField is for a Writable that is a Go type in memory, or starts with one.
func boundField(goType reflect.Type, s *schema.Schema) (field, error) {
	encode, err := bind.Appender(goType, s)
	return field{s, func(dst []byte, w writable.Writable) ([]byte, error) { return encode(dst, wrapper.Address(w)) }}, err
}

func plainField[W writable.Writable](s *schema.Schema, encode func([]byte, W) []byte) field {
	return field{s, func(dst []byte, w writable.Writable) ([]byte, error) { return encode(dst, w.(W)), nil }}
}

// appendText mends what is not UTF-8, as Java does by way of a String.
func appendText(dst []byte, text *writable.Text) []byte {
	if utf8.Valid(*text) {
		return datum.AppendBytes(dst, *text)
	}
	return datum.AppendBytes(dst, javafmt.DecodeUTF8(*text))
}

type recordWriter struct {
	*container.Writer
	key, value field
}

func (w *recordWriter) Write(key, value writable.Writable) error {
	block, err := w.key.append(w.Block(), key)
	if err == nil {
		block, err = w.value.append(block, value)
	}
	if err != nil {
		return err
	}
	return w.Add(block)
}

func (w *recordWriter) BytesWritten() int64 { return w.Length() }
