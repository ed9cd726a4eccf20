//go:build hadoop

// Package twin runs a random job on Howdah, through the public API alone. Each of its classes has
// a twin in the directory java, which must do the same.
//
// Its many generic classes take long to compile, so it and its importers have the build tag "hadoop".
package twin

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"
	"sync"

	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/recipe"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/partition"
)

// job is a recipe with its pools decoded.
type job struct {
	*recipe.Recipe
	kind         *kind
	keys, values []writable.Writable
}

// running has each *job by its working directory, which tasks find under workKey. The pools
// are too large for a configuration, and these jobs never leave the process.
var running sync.Map

const workKey = "randomjobs.work"

// jobOf returns the job that c configures.
func jobOf(c *conf.Configuration) *job {
	work, _ := c.GetRaw(workKey)
	found, _ := running.Load(work)
	return found.(*job)
}

// Run runs a job whose files are in the directory input. Its output is the directory "out" in work.
func Run(ctx context.Context, r *recipe.Recipe, input, work string) (*counters.Set, error) {
	j := &job{Recipe: r, kind: kinds[[2]string{r.Key, r.Value}]}
	if j.kind == nil {
		return nil, fmt.Errorf("no job is defined for %s and %s", r.Key, r.Value)
	}
	j.keys, j.values = decodeAll(r.Key, r.Keys), decodeAll(r.Value, r.Values)
	running.Store(work, j)
	defer running.Delete(work)

	c := conf.New()
	for key, value := range r.Settings {
		c.Set(key, value)
	}
	c.Set(workKey, work)
	c.Set("hadoop.tmp.dir", filepath.Join(work, "tmp"))
	if len(r.Cuts) > 0 {
		if err := j.writeCuts(ctx, c, filepath.Join(work, "cuts")); err != nil {
			return nil, err
		}
	}

	definition := j.kind.newAPI
	if r.OldAPI {
		definition = j.kind.oldAPI
	}
	run, err := definition.NewJob(c)
	if err != nil {
		return nil, err
	}
	for _, path := range r.Inputs {
		run.AddInputPath(input + "/" + path)
	}
	run.SetOutputPath(filepath.Join(work, "out"))
	if err := run.WaitForCompletion(ctx, false); err != nil {
		return nil, err
	}
	return run.Counters(), nil
}

// writeCuts writes the partition file of a total order.
func (j *job) writeCuts(ctx context.Context, c *conf.Configuration, name string) error {
	cuts := decodeAll(j.Key, j.Cuts)
	slices.SortFunc(cuts, j.comparator(j.Sort))
	path, err := filesystem.ParsePath(name)
	if err != nil {
		return err
	}
	file, err := seqfile.CreateRaw(ctx, c, path, j.Key, writable.Null{}.JavaClass(), seqfile.Options{})
	if err != nil {
		return err
	}
	for _, cut := range cuts {
		err = errors.Join(err, file.Encode(cut, &writable.Null{}))
	}
	partition.SetPartitionFile(c, name)
	return errors.Join(err, file.Close())
}

func decodeAll(class string, serialized [][]byte) []writable.Writable {
	all := make([]writable.Writable, len(serialized))
	for i, data := range serialized {
		all[i] = decode(class, data)
	}
	return all
}

// decode reads what [recipe.Encode] wrote. If it cannot, a Writable is at fault.
func decode(class string, data []byte) writable.Writable {
	decoded, err := writable.New(class)
	if err != nil {
		panic(err)
	}
	var in writable.DataInput
	in.Reset(data)
	if decoded.ReadFields(&in); in.Err() != nil {
		panic(in.Err())
	}
	return decoded
}

func clone(w writable.Writable) writable.Writable { return decode(w.JavaClass(), recipe.Encode(w)) }

func digest(w writable.Writable) int64 { return int64(crc32.ChecksumIEEE(recipe.Encode(w))) }
