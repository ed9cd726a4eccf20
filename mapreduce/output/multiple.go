package output

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"path"
	"path/filepath"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

const trailingLegsKey = "mapred.outputformat.numOfTrailingLegs"

// ErrBadFileName is matched by the error for a name that [Multiple] cannot write to.
var ErrBadFileName error = baddata.Kind("bad file name")

// Multiple is the old API's MultipleOutputFormat, and serves the new API too: each record
// chooses the file that it goes to. With the Format [Text] it is MultipleTextOutputFormat, and
// with [SequenceFile] it is MultipleSequenceFileOutputFormat. K and V are the job's output
// types. A function that is nil stands for a method that is not overridden.
//
// A file is created by its first record, and stays open until the task ends. No two tasks
// may write the same file.
//
// If mapred.outputformat.numOfTrailingLegs is positive, a map of the old API takes that many
// names from the end of its input file's path, and writes all its records there.
type Multiple[K, V any] struct {
	// Format is getBaseRecordWriter: it writes each file. For generateActualKey and
	// generateActualValue, wrap it in [Transform].
	Format Format

	// GenerateLeafFileName is given the name of the task's part file, such as part-00000.
	GenerateLeafFileName func(name string) string

	// GenerateFileNameForKeyValue is given a record and the leaf name. It returns a path
	// that is relative to the job's output directory, and stays within it.
	GenerateFileNameForKeyValue func(key K, value V, name string) (string, error)
}

// Unwrap returns the format that writes the files. See [Format].
func (m Multiple[K, V]) Unwrap() Format { return m.Format }

// CheckOutputSpecs implements [Format].
func (m Multiple[K, V]) CheckOutputSpecs(ctx context.Context, c *conf.Configuration, key, value writable.Writable) error {
	if err := m.check(key, value); err != nil {
		return err
	}
	if _, err := c.GetInt(trailingLegsKey, 0); err != nil {
		return err
	}
	return m.Format.CheckOutputSpecs(ctx, c, key, value)
}

func (m Multiple[K, V]) check(key, value writable.Writable) error {
	if m.Format == nil {
		return errors.New("output.Multiple has no Format")
	}
	if m.GenerateFileNameForKeyValue == nil {
		return nil
	}
	return checkRecord[K, V]("output.Multiple", key, value)
}

// checkRecord tells why a format that is given K and V cannot write a job's key and value.
func checkRecord[K, V any](format string, key, value any) error {
	k, isKey := key.(*K)
	v, isValue := value.(*V)
	if !isKey || !isValue {
		return fmt.Errorf("%s takes keys and values of types %T and %T, but the job writes %T and %T", format, k, v, key, value)
	}
	return nil
}

// NewRecordWriter implements [Format]. The writer's BytesWritten is the size of all its files.
func (m Multiple[K, V]) NewRecordWriter(ctx context.Context, c *conf.Configuration, part filesystem.Path, key, value writable.Writable) (RecordWriter, error) {
	if err := m.check(key, value); err != nil {
		return nil, err
	}
	fsys, part, err := filesystem.Get(ctx, c, part)
	if err != nil {
		return nil, err
	}
	w := &multipleWriter[K, V]{nameOf: m.GenerateFileNameForKeyValue, leaf: part.Name(), byName: map[string]RecordWriter{}}
	w.ctx, w.firstNames = ctx, map[string]string{}
	if m.GenerateLeafFileName != nil {
		w.leaf = m.GenerateLeafFileName(w.leaf)
	}
	r := settings.Reader{Conf: c}
	w.legs = trailingLegs{conf: c, count: r.Int(trailingLegsKey, 0, math.MinInt32, settings.NoMax)}
	if err := r.Err(); err != nil {
		return nil, err
	}
	w.create = func(name string) (RecordWriter, error) {
		file := part.Parent().Join(name)
		if err := fsys.MkdirAll(ctx, file.Parent()); err != nil {
			return nil, err
		}
		return m.Format.NewRecordWriter(ctx, c, file, key, value)
	}
	return w, nil
}

// trailingLegs is getInputFileBasedOutputFileName: it makes a name of the end of the input file's path.
type trailingLegs struct {
	conf  *conf.Configuration
	count int
	// A map with a combined split moves from one input to another.
	input, inputsName string
}

// name returns "" if the input has no say.
func (t *trailingLegs) name() (string, error) {
	if t.count <= 0 {
		return "", nil
	}
	if input, _ := t.conf.GetRaw(settings.MapInputFileKey); input != t.input {
		file, err := filesystem.ParsePath(input)
		if err != nil {
			return "", err
		}
		legs := strings.Split(strings.TrimPrefix(file.Path(), "/"), "/")
		t.input, t.inputsName = input, strings.Join(legs[max(len(legs)-t.count, 0):], "/")
	}
	return t.inputsName, nil
}

type multipleWriter[K, V any] struct {
	ctx    context.Context
	nameOf func(K, V, string) (string, error)
	leaf   string
	legs   trailingLegs
	create func(name string) (RecordWriter, error)

	files      []RecordWriter
	byName     map[string]RecordWriter // Two names, such as a/b and a//b, may share a file.
	firstNames map[string]string       // of the files, by their clean names
	hasWarned  bool
}

func (w *multipleWriter[K, V]) Write(key, value writable.Writable) (err error) {
	name := w.leaf
	if w.nameOf != nil {
		if name, err = w.nameOf(*any(key).(*K), *any(value).(*V), name); err != nil {
			return fmt.Errorf("GenerateFileNameForKeyValue: %w", err)
		}
	}
	inputsName, err := w.legs.name()
	if err != nil {
		return err
	}
	name = cmp.Or(inputsName, name)
	file := w.byName[name]
	if file == nil {
		// The name may point into a buffer that the next record overwrites.
		if file, err = w.open(strings.Clone(name)); err != nil {
			return err
		}
	}
	return file.Write(key, value)
}

func (w *multipleWriter[K, V]) open(name string) (file RecordWriter, err error) {
	clean := path.Clean(name)
	if reason := whyNotFileName(clean); reason != "" {
		return nil, fmt.Errorf("%w: %q %s", ErrBadFileName, name, reason)
	}
	if first, isOpen := w.firstNames[clean]; isOpen {
		if !w.hasWarned {
			w.hasWarned = true
			slog.WarnContext(w.ctx, "the output differs from Hadoop's: output.Multiple was given two names for one file, and keeps the records of both, where Hadoop loses some",
				"first", first, "second", name)
		}
		w.byName[name] = w.byName[first]
		return w.byName[name], nil
	}
	if file, err = w.create(clean); err != nil {
		return nil, err
	}
	w.files = append(w.files, file)
	w.byName[name], w.firstNames[clean] = file, name
	return file, nil
}

// whyNotFileName returns "" for a clean name to which records can safely go.
func whyNotFileName(name string) string {
	first, _, isNested := strings.Cut(name, "/")
	hasScheme := isNested && strings.HasSuffix(first, ":")
	switch base := path.Base(name); {
	case name == ".":
		return "names no file"
	case !filepath.IsLocal(name) || hasScheme:
		return "must be relative to the job's output directory, and stay within it"
	case first == layout.Temporary || first == layout.Success:
		return "is a name that the framework uses"
	case strings.HasPrefix(base, ".") && strings.HasSuffix(base, ".crc"):
		return "would be taken for the checksums of another file"
	}
	return ""
}

func (w *multipleWriter[K, V]) Close() (err error) {
	for _, file := range w.files {
		err = errors.Join(err, file.Close())
	}
	return err
}

func (w *multipleWriter[K, V]) BytesWritten() (total int64) {
	for _, file := range w.files {
		total += file.BytesWritten()
	}
	return total
}
