package task

import (
	"context"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

const (
	baseNameKey = "mapreduce.output.basename"
	// fixedOutputKey holds the output directory as it was found at submission. Unlike
	// Hadoop's key it is read with no expansion, since a directory's name may hold "${".
	fixedOutputKey = "howdah.job.output.dir"
	// maxReduces turns a slip of the finger into an error, not a billion files.
	maxReduces = 100_000
	// defaultMergeFactor is above Hadoop's 10: no merge opens a file of its own.
	defaultMergeFactor = 1024
)

// Settings is what tasks need from a job's configuration, checked.
type Settings struct {
	Reduces     int
	MergeFactor int
	BaseName    string
	OutputDir   filesystem.Path // qualified, or the zero Path if the job has none
	// MapOutputCodec compresses the map output that goes to a file.
	MapOutputCodec compress.Codec
	// OldAPI asks for the file names and the grouping of org.apache.hadoop.mapred.
	OldAPI            bool
	CountNamedOutputs bool

	maxCounters, maxGroups int
}

// ReadSettings reports every bad setting at once.
func ReadSettings(ctx context.Context, c *conf.Configuration) (Settings, error) {
	r := settings.Reader{Conf: c}
	s := Settings{
		Reduces:           r.Int(settings.ReducesKey, 1, 0, maxReduces),
		MergeFactor:       r.Int("mapreduce.task.io.sort.factor", defaultMergeFactor, 2, settings.NoMax),
		BaseName:          r.String(baseNameKey, "part"),
		OldAPI:            settings.IsOldAPI(c),
		CountNamedOutputs: r.Boolean("mapreduce.multipleoutputs.counters", false),
		maxCounters:       r.Int("mapreduce.job.counters.max", 120, 1, settings.NoMax),
		maxGroups:         r.Int("mapreduce.job.counters.groups.max", 50, 1, settings.NoMax),
	}
	if strings.Contains(s.BaseName, "/") {
		r.Fail(fmt.Errorf("%s is %q, but must be a file name with no slash", baseNameKey, s.BaseName))
	}
	s.MapOutputCodec = mapOutputCodec(&r)
	var err error
	s.OutputDir, err = outputDir(ctx, c)
	r.Fail(err)
	return s, r.Err()
}

// FixSettings is [ReadSettings] for a job that is being submitted. It also stores the
// full name of the output directory in c, so that a later change of the working
// directory does not move the output.
func FixSettings(ctx context.Context, c *conf.Configuration) (Settings, error) {
	c.Unset(fixedOutputKey) // c may be that of an earlier job.
	s, err := ReadSettings(ctx, c)
	if err == nil && s.HasOutputDir() {
		c.Set(fixedOutputKey, s.OutputDir.String())
		c.Set(settings.OutputDirKey, s.OutputDir.String())
	}
	return s, err
}

// HasOutputDir is false for a job whose output is not files.
func (s Settings) HasOutputDir() bool { return s.OutputDir != filesystem.Path{} }

// NewCounters returns an empty set with the job's limits.
func (s Settings) NewCounters() *counters.Set {
	return &counters.Set{MaxCounters: s.maxCounters, MaxGroups: s.maxGroups}
}

func mapOutputCodec(r *settings.Reader) compress.Codec {
	const key = "mapreduce.map.output.compress.codec"
	if !r.Boolean("mapreduce.map.output.compress", false) {
		return compress.None
	}
	codec, err := compress.ByName(r.Trimmed(key, compress.Default.JavaClass()))
	if err != nil {
		r.Fail(fmt.Errorf("%s: %w", key, err))
	}
	return codec
}

func outputDir(ctx context.Context, c *conf.Configuration) (filesystem.Path, error) {
	if fixed, isFixed := c.GetRaw(fixedOutputKey); isFixed {
		return filesystem.ParsePath(fixed)
	}
	name, err := c.Get(settings.OutputDirKey, "")
	if err != nil || name == "" {
		return filesystem.Path{}, err
	}
	dir, err := filesystem.ParsePath(name)
	if err != nil {
		return filesystem.Path{}, fmt.Errorf("output directory: %w", err)
	}
	_, dir, err = filesystem.Get(ctx, c, dir)
	return dir, err
}
