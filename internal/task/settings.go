package task

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/commit"
	"github.com/howdah-mr/howdah/internal/oldapi"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// Keys that a driver sets.
const (
	ReducesKey   = "mapreduce.job.reduces"
	OutputDirKey = "mapreduce.output.fileoutputformat.outputdir"
)

// AppAttemptKey holds, in a container, the number of the application master's attempt.
const AppAttemptKey = "mapreduce.job.application.attempt.id"

const (
	baseNameKey = "mapreduce.output.basename"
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
	Committer   commit.Committer
	// MapOutputCodec compresses the map output that goes to a file.
	MapOutputCodec compress.Codec
	// OldAPI asks for the file names and the grouping of org.apache.hadoop.mapred.
	OldAPI            bool
	CountNamedOutputs bool

	maxCounters, maxGroups int
}

// ReadSettings reports every bad setting at once.
func ReadSettings(ctx context.Context, c *conf.Configuration) (Settings, error) {
	r := SettingsReader{Conf: c}
	s := Settings{
		Reduces:           r.Int(ReducesKey, 1, 0, maxReduces),
		MergeFactor:       r.Int("mapreduce.task.io.sort.factor", defaultMergeFactor, 2, NoMax),
		BaseName:          r.String(baseNameKey, "part"),
		OldAPI:            oldapi.Is(c),
		CountNamedOutputs: r.Boolean("mapreduce.multipleoutputs.counters", false),
		maxCounters:       r.Int("mapreduce.job.counters.max", 120, 1, NoMax),
		maxGroups:         r.Int("mapreduce.job.counters.groups.max", 50, 1, NoMax),
	}
	if strings.Contains(s.BaseName, "/") {
		r.Fail(fmt.Errorf("%s is %q, but must be a file name with no slash", baseNameKey, s.BaseName))
	}
	s.MapOutputCodec = mapOutputCodec(&r)
	var err error
	s.Committer, err = newCommitter(ctx, c)
	r.Fail(err)
	s.Committer.AppAttempt = r.Int(AppAttemptKey, 0, 0, NoMax)
	return s, r.Err()
}

// NewCounters returns an empty set with the job's limits.
func (s Settings) NewCounters() *counters.Set {
	return &counters.Set{MaxCounters: s.maxCounters, MaxGroups: s.maxGroups}
}

func mapOutputCodec(r *SettingsReader) compress.Codec {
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

func newCommitter(ctx context.Context, c *conf.Configuration) (commit.Committer, error) {
	name, err := c.Get(OutputDirKey, "")
	if err != nil {
		return commit.Committer{}, err
	}
	if name == "" {
		return commit.Committer{}, errors.New("Output directory not set") // Hadoop's wording.
	}
	dir, err := filesystem.ParsePath(name)
	if err != nil {
		return commit.Committer{}, fmt.Errorf("output directory: %w", err)
	}
	fsys, dir, err := filesystem.Get(ctx, c, dir)
	return commit.Committer{FS: fsys, Dir: dir}, err
}
