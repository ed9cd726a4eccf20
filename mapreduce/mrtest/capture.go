package mrtest

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// capture keeps what a run writes. Its tasks take turns, so it needs no lock.
type capture struct {
	files []*outputFile
	added []string // the names of the job's named outputs
}

// divert replaces each of the program's output formats with one that writes to c. The
// job's own committer is left out, since nothing that it expects is written.
func (c *capture) divert(p *task.Program) {
	p.OwnCommitter = nil
	p.OutputFormat = capturingFormat{p.OutputFormat, c}
	c.added = slices.Collect(maps.Keys(p.NamedOutputs))
	for name, o := range p.NamedOutputs {
		own := *o // The original is a variable of the user's package.
		own.Format = capturingFormat{o.Format, c}
		p.NamedOutputs[name] = &own
	}
}

func (c *capture) sorted() []*outputFile {
	return slices.SortedFunc(slices.Values(c.files), func(a, b *outputFile) int { return strings.Compare(a.name, b.name) })
}

// capturingFormat gives its records to a capture. It still lets the job's own format
// check the types and settings, in CheckOutputSpecs.
type capturingFormat struct {
	output.Format
	capture *capture
}

var fileName = regexp.MustCompile(`(?s)^(.*?)(?:-[mr])?-(\d+)$`)

// NewRecordWriter lets the wrappers of the job's format do their work, as they choose the
// files and the records.
func (f capturingFormat) NewRecordWriter(
	ctx context.Context, c *conf.Configuration, path filesystem.Path, key, value writable.Writable,
) (output.RecordWriter, error) {
	r := settings.Reader{Conf: c}
	attemptDir := "/" + r.String("mapreduce.task.attempt.id", "") + "/"
	_, name, _ := strings.Cut(path.Path(), attemptDir)
	parts := fileName.FindStringSubmatch(name)
	file := outputFile{
		base:      parts[1],
		isPart:    parts[1] == "part" || parts[1] == r.String("mapreduce.output.basename", "part"),
		separator: cmp.Or(r.String("mapreduce.output.textoutputformat.separator", ""), "\t"),
	}
	printer, err := textform.NewPrinter(c)
	file.printer = printer
	if r.Fail(err); r.Err() != nil {
		return nil, r.Err()
	}
	file.number, _ = strconv.Atoi(parts[2]) // It is that of a task.
	format := replaceInnermost(f.Format, func(innermost output.Format) output.Format {
		_, file.isText = innermost.(output.Text)
		return memoryFormat{innermost, f.capture, attemptDir, file}
	})
	return format.NewRecordWriter(ctx, c, path, key, value)
}

// replaceInnermost returns a copy of a format in which what Howdah's own wrappers hold is replaced.
// It needs reflection, since those are generic. Each keeps what it wraps in a field named Format.
func replaceInnermost(format output.Format, replace func(output.Format) output.Format) output.Format {
	wrapper, isWrapper := format.(interface{ Unwrap() output.Format })
	value := reflect.Indirect(reflect.ValueOf(format))
	if !isWrapper || !slices.Contains(wrapperPackages, value.Type().PkgPath()) {
		return replace(format)
	}
	copied := reflect.New(value.Type()).Elem()
	copied.Set(value)
	copied.FieldByName("Format").Set(reflect.ValueOf(replaceInnermost(wrapper.Unwrap(), replace)))
	return copied.Interface().(output.Format)
}

var wrapperPackages = []string{"github.com/howdah-mr/howdah/mapreduce/output", "github.com/howdah-mr/howdah/mapred"}

// memoryFormat stands for the format that would write the files of one output of one task.
type memoryFormat struct {
	output.Format
	capture    *capture
	attemptDir string
	shared     outputFile // what those files have in common
}

func (f memoryFormat) NewRecordWriter(
	_ context.Context, _ *conf.Configuration, path filesystem.Path, key, value writable.Writable,
) (output.RecordWriter, error) {
	file := f.shared
	_, file.name, _ = strings.Cut(path.Path(), f.attemptDir)
	file.types, file.attemptDir = task.Record{Key: key, Value: value}, f.attemptDir
	for _, other := range f.capture.files {
		if other.name == file.name && other.attemptDir != file.attemptDir {
			return nil, fmt.Errorf("two tasks write the file %q: keep the leaf name in the file's name", file.name)
		}
	}
	f.capture.files = append(f.capture.files, &file)
	return &file, nil
}

// outputFile is an [output.RecordWriter] that keeps its records.
type outputFile struct {
	name       string // such as errors/2024-r-00001
	base       string // errors/2024
	number     int    // 1
	attemptDir string
	isPart     bool
	isText     bool
	separator  string
	printer    textform.Printer
	types      task.Record
	records    []record
}

func (f *outputFile) Write(key, value writable.Writable) error {
	r := newRecord(key, value, f.separator, f.printer)
	f.records = append(f.records, r)
	if f.isText {
		return cmp.Or(textError(key), textError(value))
	}
	return r.err
}

// textError tells why output.Text would fail on a field.
func textError(field writable.Writable) error {
	if textform.IsNull(field) {
		return nil
	}
	_, err := textform.Append(nil, field)
	return cmp.Or(err, textform.Check(field))
}

func (f *outputFile) lines() (lines []string) {
	for _, r := range f.records {
		if !r.noLine {
			lines = append(lines, r.text)
		}
	}
	return lines
}

func (*outputFile) Close() error        { return nil }
func (*outputFile) BytesWritten() int64 { return 0 }
