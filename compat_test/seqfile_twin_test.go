package compat

import (
	"bytes"
	"cmp"
	"crypto/md5"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/examples/sort"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// seqMarker is what SequenceFileProbe puts in place of a file's random marker.
const seqMarker = "0123456789ABCDEF"

// seqRun is a number of records, the digits in a Text key and the bytes in a value.
type seqRun = [3]int

// seqQuestion is a question to SequenceFileProbe, and to its twin in this file.
type seqQuestion struct {
	Op   string  `json:"op"`
	Path string  `json:"path"`
	Conf jobConf `json:"conf,omitempty"`

	// What to write. The keys count from First.
	Runs       []seqRun `json:"runs,omitempty"`
	First      int      `json:"first,omitempty"`
	Step       int      `json:"step,omitempty"`
	SameKey    bool     `json:"sameKey,omitempty"`
	IntKeys    bool     `json:"intKeys,omitempty"`
	NullValues bool     `json:"nullValues,omitempty"`

	// How to write it.
	Via          string              `json:"via,omitempty"` // the Java class, if not SequenceFile
	Compression  seqfile.Compression `json:"compression,omitempty"`
	Codec        string              `json:"codec,omitempty"`
	Metadata     map[string]string   `json:"metadata,omitempty"`
	SyncInterval int                 `json:"syncInterval,omitempty"`
	SyncEach     bool                `json:"syncEach,omitempty"`
	Append       bool                `json:"append,omitempty"`

	Bytes   hadoop.Bytes `json:"bytes,omitempty"`   // to put
	Keys    []string     `json:"keys,omitempty"`    // to look up
	Before  bool         `json:"before,omitempty"`  // for the closest key
	Offsets []int64      `json:"offsets,omitempty"` // to sync to
	Out     string       `json:"out,omitempty"`     // of a job
}

type seqAnswer struct {
	Exception string

	Header  string
	Records int
	Blocks  []int // the records in each
	Digest  string

	Length int
	Syncs  []int
	Bytes  hadoop.Bytes

	Lines []string
}

// seqTwin does in Go what SequenceFileProbe does, for one question.
type seqTwin struct {
	seqQuestion
	t      *testing.T
	c      *conf.Configuration
	file   hdfsDir
	answer seqAnswer
}

// ours gives an error's text as the exception.
func (q seqQuestion) ours(t *testing.T, c *conf.Configuration) seqAnswer {
	c = c.Clone()
	for key, value := range q.Conf {
		c.Set(key, value)
	}
	s := &seqTwin{seqQuestion: q, t: t, c: c, file: hdfsGet(t, c, q.Path)}
	ops := map[string]func() error{
		"write": s.write, "put": s.put, "describe": s.describe, "digest": s.digest, "read": s.read, "sync": s.sync,
		"splits": s.splits, "sort": s.sort, "index": s.index, "closest": s.closest, "entries": s.entries,
	}
	if err := ops[q.Op](); err != nil {
		s.answer.Exception = err.Error()
	}
	return s.answer
}

func (s *seqTwin) say(format string, args ...any) {
	s.answer.Lines = append(s.answer.Lines, fmt.Sprintf(format, args...))
}

func (q seqQuestion) record(n int, run seqRun) (key, value writable.Writable) {
	text := make(writable.Text, run[2])
	for i, state := 0, uint32(n); i < len(text); i++ {
		state = state*1664525 + 1013904223
		text[i] = 'a' + byte(state>>29)
	}
	key, value = new(writable.Text(fmt.Sprintf("%0*d", run[1], n))), &text
	if q.IntKeys {
		key = new(writable.Int(n))
	}
	if q.NullValues {
		value = new(writable.Null)
	}
	return key, value
}

// generate gives the records to write, and then calls finish.
func (q seqQuestion) generate(write func(key, value writable.Writable) error, finish func() error) error {
	n := q.First
	for _, run := range q.Runs {
		for range run[0] {
			if err := write(q.record(n, run)); err != nil {
				return errors.Join(err, finish())
			}
			if !q.SameKey {
				n += cmp.Or(q.Step, 1)
			}
		}
	}
	return finish()
}

func (s *seqTwin) write() (err error) {
	options := seqfile.Options{Compression: s.Compression, Metadata: s.Metadata, SyncInterval: s.SyncInterval, AppendIfExists: s.Append}
	if s.Codec != "" {
		options.Codec, err = compress.ByName(s.Codec)
		must(s.t, err)
	}
	key, value := s.record(0, seqRun{})
	formats := map[string]output.Format{"SequenceFileOutputFormat": output.SequenceFile{}, "MapFileOutputFormat": output.MapFile{}}
	switch format := formats[s.Via]; {
	case format != nil:
		w, err := format.NewRecordWriter(s.t.Context(), s.c, s.file.Path, key, value)
		if err != nil {
			return err
		}
		return s.generate(w.Write, w.Close)
	case s.Via == "MapFile" && s.IntKeys:
		return seqWriteMapFile[writable.Int](s, options)
	case s.Via == "MapFile":
		return seqWriteMapFile[writable.Text](s, options)
	}
	w, err := seqfile.CreateRaw(s.t.Context(), s.c, s.file.Path, key.JavaClass(), value.JavaClass(), options)
	if err != nil {
		return err
	}
	return s.generate(func(key, value writable.Writable) error {
		if err := w.Encode(key, value); err != nil || !s.SyncEach {
			return err
		}
		return w.Sync()
	}, w.Close)
}

func seqWriteMapFile[K any, PK mapfile.KeyPointer[K]](s *seqTwin, options seqfile.Options) error {
	w, err := mapfile.Create[K, writable.Text, PK](s.t.Context(), s.c, s.file.Path, mapfile.Options{Data: options})
	if err != nil {
		return err
	}
	return s.generate(func(key, value writable.Writable) error { return w.Append(*key.(PK), *value.(*writable.Text)) }, w.Close)
}

func (s *seqTwin) put() error {
	hdfsDir{s.file.FileSystem, s.file.Parent()}.mkdir(s.t, ".").write(s.t, s.file.Name(), []byte(s.Bytes))
	return nil
}

func (s *seqTwin) digest() error {
	file, err := s.file.read(s.t, ".")
	s.answer.Digest = fmt.Sprintf("%x", md5.Sum(file))
	return err
}

// open leaves the reader to be closed when the test ends.
func (s *seqTwin) open(path filesystem.Path) (*seqfile.RawReader, error) {
	r, err := seqfile.OpenRaw(s.t.Context(), s.c, path)
	if err != nil {
		return nil, err
	}
	s.t.Cleanup(func() { _ = r.Close() })
	return r, r.Err()
}

func (s *seqTwin) describe() error {
	r, err := s.open(s.file.Path)
	if err != nil {
		return err
	}
	file, err := s.file.read(s.t, ".")
	marker := r.Header().SyncMarker
	file = bytes.ReplaceAll(file, marker[:], []byte(seqMarker))
	for at := range file {
		if bytes.HasPrefix(file[at:], []byte("\xff\xff\xff\xff"+seqMarker)) {
			s.answer.Syncs = append(s.answer.Syncs, at)
		}
	}
	if s.answer.Length, s.answer.Digest = len(file), fmt.Sprintf("%x", md5.Sum(file)); len(file) < 512 {
		s.answer.Bytes = hadoop.Bytes(file)
	}
	return err
}

func (s *seqTwin) read() error {
	r, err := s.open(s.file.Path)
	if err != nil {
		return err
	}
	h, a := r.Header(), &s.answer
	var metadata []string
	for _, name := range slices.Sorted(maps.Keys(h.Metadata)) {
		metadata = append(metadata, name+"="+h.Metadata[name])
	}
	a.Header = fmt.Sprintf("%s %s %s %s {%s}", h.KeyClass, h.ValueClass, h.Compression, h.CodecClass, strings.Join(metadata, ", "))
	digest, block := md5.New(), int64(0)
	var blocks []int
	for key, value := range r.All() {
		digest.Write(key)
		digest.Write(value)
		if a.Records++; h.Compression != seqfile.BlockCompression {
			continue
		}
		if r.Offset() != block {
			blocks, block = append(blocks, 0), r.Offset()
		}
		blocks[len(blocks)-1]++
	}
	if r.Err() == nil {
		a.Blocks, a.Digest = blocks, fmt.Sprintf("%x", digest.Sum(nil))
	}
	return r.Err()
}

func (s *seqTwin) sync() (err error) {
	r, err := seqfile.Open[writable.Text, writable.Text](s.t.Context(), s.c, s.file.Path)
	if err != nil {
		return err
	}
	for _, offset := range s.Offsets {
		must(s.t, r.Sync(offset))
		line := fmt.Sprintf("%d: %d", offset, r.Position())
		if r.Next() {
			line += fmt.Sprintf(" %s %d", r.Key(), r.Position())
			if must(s.t, r.SeekTo(r.Position())); r.Next() {
				line += " " + r.Key().String()
			}
		}
		s.say("%s", line)
	}
	return errors.Join(r.Err(), r.Close())
}

func (s *seqTwin) splits() error {
	must(s.t, input.AddPaths(s.c, s.Path))
	splits, err := input.SequenceFile{}.Splits(s.t.Context(), s.c)
	if err != nil {
		return err
	}
	var lines []string
	for _, split := range splits {
		var key, value writable.Text
		r, err := input.SequenceFile{}.NewRecordReader(s.t.Context(), s.c, split, &key, &value)
		if err != nil {
			return err
		}
		count, first := 0, ""
		more, err := r.Next()
		for ; more; more, err = r.Next() {
			count, first = count+1, cmp.Or(first, string(key))
		}
		if err := errors.Join(err, r.Close()); err != nil {
			return err
		}
		f := split.(*input.FileSplit)
		lines = append(lines, fmt.Sprintf("%s/%s:%d+%d has %d from %s", f.Path().Parent().Name(), f.Path().Name(), f.Start(), f.Length(), count, first))
	}
	s.answer.Lines = slices.Sorted(slices.Values(lines))
	return nil
}

func (s *seqTwin) sort() error {
	job, err := sort.Job.NewJob(s.c)
	must(s.t, err)
	job.AddInputPaths(s.Path)
	job.SetOutputPath(s.Out)
	if err := job.WaitForCompletion(s.t.Context(), false); err != nil {
		return err
	}
	s.list(hdfsGet(s.t, s.c, s.Out).Path, "")
	slices.Sort(s.answer.Lines)
	read, err := job.Counters().Find(counters.TaskGroup, counters.MapInputRecords)
	must(s.t, err)
	s.say("%d records", read.Value())
	return nil
}

func (s *seqTwin) list(dir filesystem.Path, prefix string) {
	entries, err := s.file.List(s.t.Context(), dir)
	must(s.t, err)
	for _, entry := range entries {
		if name := prefix + entry.Path.Name(); entry.IsDir {
			s.list(entry.Path, name+"/")
		} else {
			s.say("%s", name)
		}
	}
}

func (s *seqTwin) index() error {
	r, err := s.open(s.file.Join("index"))
	if err != nil {
		return err
	}
	key, _ := s.record(0, seqRun{})
	for offset := writable.Long(0); r.Next() && r.Decode(key, &offset) == nil; {
		s.say("%v@%d", key, offset)
	}
	return r.Err()
}

func seqOrNull(text writable.Text, found bool) string {
	if !found {
		return "null"
	}
	return string(text)
}

func (s *seqTwin) closest() error {
	r, err := mapfile.Open[writable.Text, writable.Text](s.t.Context(), s.c, s.file.Path)
	if err != nil {
		return err
	}
	for _, key := range s.Keys {
		value, found, err := r.Get(writable.Text(key))
		must(s.t, err)
		closest, foundClosest, err := r.GetClosest(writable.Text(key), s.Before)
		must(s.t, err)
		s.say("%s: %s %s", key, seqOrNull(value, found), seqOrNull(closest.Key, foundClosest))
	}
	last, _, err := r.FinalKey()
	s.say("%s", last)
	return errors.Join(err, r.Close())
}

func (s *seqTwin) entries() error {
	parts, err := mapfile.OpenParts[writable.Text, writable.Text](s.t.Context(), s.c, s.file.Path, nil)
	if err != nil {
		return err
	}
	for _, key := range s.Keys {
		value, found, err := parts.Get(writable.Text(key))
		must(s.t, err)
		s.say("%s: %s", key, seqOrNull(value, found))
	}
	return parts.Close()
}
