package job

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/wire"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
)

const (
	textClass = "org.apache.hadoop.io.Text"
	longClass = "org.apache.hadoop.io.LongWritable"
)

// The settings that declare the classes of a job's records.
const (
	MapKeyClassKey      = "mapreduce.map.output.key.class"
	MapValueClassKey    = "mapreduce.map.output.value.class"
	OutputKeyClassKey   = "mapreduce.job.output.key.class"
	OutputValueClassKey = "mapreduce.job.output.value.class"
	// LazyFormatKey names the format that LazyOutputFormat wraps.
	LazyFormatKey = "mapreduce.output.lazyoutputformat.outputformat"
)

type classPair struct{ key, value string }

// declaredClasses are what the settings promise. Hadoop holds the records to them in the
// shuffle, and in files that name their classes.
type declaredClasses struct{ shuffled, output classPair }

func readClasses(r *settings.Reader) declaredClasses {
	output := classPair{r.Trimmed(OutputKeyClassKey, longClass), r.Trimmed(OutputValueClassKey, textClass)}
	return declaredClasses{classPair{r.Trimmed(MapKeyClassKey, output.key), r.Trimmed(MapValueClassKey, output.value)}, output}
}

// destination is where a mapper, a combiner or a reducer writes.
type destination struct {
	newRecord func() task.Record
	// check is nil if records of any classes will do.
	check func(key, value writable.Writable) error
}

func (d declaredClasses) shuffleOutput(r *settings.Reader) destination {
	const mismatch = "Type mismatch in %s from map: expected %s, received %s" // Hadoop's wording.
	return d.shuffled.destination(r, mismatch, classPair{MapKeyClassKey, MapValueClassKey})
}

// finalOutput takes the types that the last step writes, or nil if they are not known yet.
func (d declaredClasses) finalOutput(r *settings.Reader, newRecord func() task.Record) destination {
	switch format := outputFormat(r); {
	case strings.HasSuffix(format, ".SequenceFileOutputFormat"), strings.HasSuffix(format, ".MapFileOutputFormat"):
		const mismatch = "wrong %[1]s class: %[3]s is not class %[2]s" // Hadoop's wording.
		return d.output.destination(r, mismatch, classPair{OutputKeyClassKey, OutputValueClassKey})
	case strings.HasSuffix(format, binaryFormat):
		return destination{newRecord: wire.RawBytes.NewRecord, check: requireBytes}
	case newRecord == nil:
		return destination{newRecord: newAnyRecord}
	}
	return destination{newRecord: newRecord}
}

func requireBytes(key, value writable.Writable) error {
	if want := (writable.Bytes{}).JavaClass(); key.JavaClass() != want || value.JavaClass() != want {
		return task.Permanent(fmt.Errorf("SequenceFileAsBinaryOutputFormat takes %s, and not %s with %s: try -io rawbytes", want, key.JavaClass(), value.JavaClass()))
	}
	return nil
}

// nameBinaryClasses has SequenceFileAsBinaryOutputFormat put the declared classes in its files,
// unless it has been given others.
func nameBinaryClasses(c *conf.Configuration) error {
	r := &settings.Reader{Conf: c}
	if output := readClasses(r).output; strings.HasSuffix(outputFormat(r), binaryFormat) {
		c.SetIfUnset("mapreduce.output.seqbinaryoutputformat.key.class", output.key)
		c.SetIfUnset("mapreduce.output.seqbinaryoutputformat.value.class", output.value)
	}
	return r.Err()
}

const binaryFormat = ".SequenceFileAsBinaryOutputFormat"

// outputFormat looks through LazyOutputFormat.
func outputFormat(r *settings.Reader) string {
	format := r.Trimmed(settings.OldOutputFormatKey, "")
	if strings.HasSuffix(format, ".LazyOutputFormat") {
		return r.Trimmed(LazyFormatKey, "")
	}
	return format
}

// destination takes only records of these classes, which the given settings have declared.
func (p classPair) destination(r *settings.Reader, mismatch string, setting classPair) destination {
	_, err := p.newRecord()
	r.Fail(err)
	compare := func(half, want, got, key string) error {
		if got == want {
			return nil
		}
		return task.Permanent(fmt.Errorf("%s (declare it with -D %s=%s)", fmt.Sprintf(mismatch, half, want, got), key, got))
	}
	return destination{
		newRecord: func() task.Record {
			record, _ := p.newRecord() // It has been tried.
			return record
		},
		check: func(key, value writable.Writable) error {
			if err := compare("key", p.key, key.JavaClass(), setting.key); err != nil {
				return err
			}
			return compare("value", p.value, value.JavaClass(), setting.value)
		},
	}
}

func (p classPair) newRecord() (record task.Record, err error) {
	if record.Key, err = writable.New(p.key); err != nil {
		return record, err
	}
	record.Value, err = writable.New(p.value)
	return record, err
}

// checked returns a step whose records must suit their destination.
func checked[In any](run func(*task.Attempt, In, task.Sink) error, to destination) func(*task.Attempt, In, task.Sink) error {
	return func(a *task.Attempt, in In, sink task.Sink) error {
		if to.check != nil {
			sink = &checkingSink{sink, to.check}
		}
		return a.Guard(func() error { return run(a, in, sink) })
	}
}

// checkingSink looks only at the first record, since no step changes its types as it goes.
type checkingSink struct {
	sink  task.Sink
	check func(key, value writable.Writable) error
}

func (s *checkingSink) Write(key, value writable.Writable) error {
	if s.check != nil {
		if err := s.check(key, value); err != nil {
			return err
		}
		s.check = nil
	}
	return s.sink.Write(key, value)
}
