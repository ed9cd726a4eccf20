package driver

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/hadoop"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// RecordWriter is the Java class of that name, in either API.
type RecordWriter[K, V any] interface {
	Write(key K, value V) error
	Close(task mapreduce.TaskContext) error
}

// RegisterOutputFormat makes class, which extends FileOutputFormat, a format that a job can name. Its writer
// creates the file that [DefaultWorkFile] names, or others beside it. The format may also have a method
//
//	CheckOutputSpecs(ctx context.Context, job JobContext) error
//
// Whatever that says, a job is refused if its output directory exists.
func RegisterOutputFormat[K, V any, F interface {
	RecordWriter(mapreduce.TaskContext) (RecordWriter[K, V], error)
}](class *lang.Class, construct func() F) {
	output.Register(class.Name(), javaOutput[K, V, F]{construct, func(format F, task *partTask) (RecordWriter[K, V], error) {
		return format.RecordWriter(task)
	}})
}

// RegisterOldOutputFormat is [RegisterOutputFormat] for the old API. The format is given the name of the
// task's part, for [TaskOutputPath].
func RegisterOldOutputFormat[K, V any, F interface {
	RecordWriter(*hadoop.FileSystem, *JobConf, string, mapreduce.TaskContext) (RecordWriter[K, V], error)
}](class *lang.Class, construct func() F) {
	output.Register(class.Name(), javaOutput[K, V, F]{construct, func(format F, task *partTask) (RecordWriter[K, V], error) {
		c := task.Configuration()
		fs, err := hadoop.DefaultFileSystem(task, c)
		if err != nil {
			return nil, err
		}
		c.Set("mapreduce.task.output.dir", task.part.Parent().String())
		return format.RecordWriter(fs, &JobConf{c}, task.part.Name(), task)
	}})
}

// TaskOutputPath returns the path of a file in the attempt's own directory.
//
// Java: the old API's FileOutputFormat.getTaskOutputPath.
func TaskOutputPath(job *JobConf, name string) filesystem.Path {
	dir, isSet := OldWorkOutputPath(job.Configuration)
	if !isSet {
		lang.Unsupported("tell the output directory of a task outside its output format")
	}
	return hadoop.Child(dir, name)
}

// DefaultWorkFile returns the path of the part that a format's RecordWriter has been asked for.
//
// Java: FileOutputFormat.getDefaultWorkFile.
func DefaultWorkFile(task mapreduce.TaskContext, extension string) filesystem.Path {
	writing, ok := task.(*partTask)
	if !ok {
		lang.Unsupported("tell the part of a task outside its output format")
	}
	writing.file = hadoop.Suffix(writing.part, extension)
	return writing.file
}

// partTask is a task as an output format sees it.
type partTask struct {
	mapreduce.TaskContext
	part filesystem.Path
	file filesystem.Path // the part, with the extension that the format has given it
}

// javaOutput is a format with Java's methods as the engine needs it.
type javaOutput[K, V, F any] struct {
	construct func() F
	open      func(F, *partTask) (RecordWriter[K, V], error)
}

func (f javaOutput[K, V, F]) CheckOutputSpecs(ctx context.Context, c *conf.Configuration, _, _ writable.Writable) error {
	return lang.Try(func() error {
		format := f.construct()
		checker, checks := any(format).(interface {
			CheckOutputSpecs(context.Context, JobContext) error
		})
		if err := Configure(ctx, format, c); err != nil || !checks {
			return err
		}
		return checker.CheckOutputSpecs(ctx, &Job{conf: c})
	})
}

func (f javaOutput[K, V, F]) NewRecordWriter(
	ctx context.Context, c *conf.Configuration, part filesystem.Path, _, _ writable.Writable,
) (output.RecordWriter, error) {
	task, format := &partTask{TaskOf(ctx), part, part}, f.construct()
	if err := Configure(task, format, c); err != nil {
		return nil, err
	}
	writer, err := f.open(format, task)
	if err != nil {
		return nil, err
	}
	return javaWriter[K, V]{writer, task}, nil
}

type javaWriter[K, V any] struct {
	writer RecordWriter[K, V]
	task   *partTask
}

func (w javaWriter[K, V]) Write(key, value writable.Writable) error {
	return w.writer.Write(cast[K](Object(key)), cast[V](Object(value)))
}

func (w javaWriter[K, V]) Close() error { return w.writer.Close(w.task) }

// BytesWritten counts only the part itself, since the format does not tell what else it has written.
func (w javaWriter[K, V]) BytesWritten() int64 {
	fsys, part, err := filesystem.Get(w.task, w.task.Configuration(), w.task.file)
	if err != nil {
		return 0
	}
	status, _ := fsys.Stat(w.task, part)
	return status.Length
}
