package child

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/engine/yarn/umbilical"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// refuseUnsupported repeats a check of the client's, which cannot see a setting that only
// the nodes have.
func refuseUnsupported(c *conf.Configuration, t *umbilical.Task) error {
	const spillKey = "mapreduce.job.encrypted-intermediate-data"
	r := settings.Reader{Conf: c}
	if r.Boolean(spillKey, false) || t.EncryptsSpill {
		r.Fail(fmt.Errorf("%s is true on the cluster, but Go tasks cannot encrypt what they spill", spillKey))
	}
	return r.Err()
}

// checkCommitter refuses a configuration under which the master would not look where
// tasks commit. It would then delete their output, and report success.
func checkCommitter(c *conf.Configuration, output filesystem.Path, where string) error {
	const (
		algorithmKey = "mapreduce.fileoutputcommitter.algorithm.version"
		factoryKey   = "mapreduce.outputcommitter.factory.class"
		fileFactory  = "org.apache.hadoop.mapreduce.lib.output.FileOutputCommitterFactory"
	)
	r := settings.Reader{Conf: c}
	if version := r.Int(algorithmKey, 2, 1, settings.NoMax); version != 1 {
		r.Fail(fmt.Errorf("%s is %d %s, but Go tasks commit by algorithm 1: the nodes' site files must not make it final", algorithmKey, version, where))
	}
	key := factoryKey
	if r.Trimmed(key, "") == "" {
		key = "mapreduce.outputcommitter.factory.scheme." + output.Scheme()
	}
	if factory := r.Trimmed(key, ""); factory != "" && factory != fileFactory {
		r.Fail(fmt.Errorf("%s is %s %s, but Go tasks commit as FileOutputCommitter does", key, factory, where))
	}
	return task.Permanent(r.Err())
}

// checkMasterCommitter is checkCommitter for the master's configuration. The client has
// asked the master to use the new API, but a site file can make the old one final.
func checkMasterCommitter(master *conf.Configuration, job task.Settings) error {
	const where = "in the application master"
	writer := task.ReduceSide
	if job.Reduces == 0 {
		writer = task.MapSide
	}
	r := settings.Reader{Conf: master}
	isGo := r.Trimmed(jobfile.JavaSideKey, "") != string(writer)
	class := r.Trimmed(jobfile.OldCommitterKey, jobfile.OldFileCommitter)
	if isGo && !r.Boolean(writer.NewAPIKey(), false) && class != jobfile.OldFileCommitter {
		return task.Permanent(fmt.Errorf("%s is %s %s, but Go tasks commit as FileOutputCommitter does: the nodes' site files must not make %s final",
			jobfile.OldCommitterKey, class, where, writer.NewAPIKey()))
	}
	return checkCommitter(master, job.OutputDir, where)
}

// checkMasterIsIdle is for a job that the client commits. A master that knew the output
// directory would delete what the tasks have committed there, and write _SUCCESS.
func checkMasterIsIdle(master *conf.Configuration, job task.Settings) error {
	if dir, _ := master.GetRaw(settings.OutputDirKey); dir != "" && job.HasOutputDir() {
		return task.Permanent(fmt.Errorf("%s is %s in the application master, but the client commits this job: the nodes' site files must not set it",
			settings.OutputDirKey, dir))
	}
	return nil
}

// checkRecovery refuses the files that a map writes in a job with reducers, if the master
// is set to recover. After a restart it would take that map for done, drop its files, and
// report success.
func checkRecovery(master *conf.Configuration) error {
	const key = "yarn.app.mapreduce.am.job.recovery.enable"
	r := settings.Reader{Conf: master}
	if r.Boolean(key, true) {
		r.Fail(fmt.Errorf("the maps write files in a job with reducers, which a restart of the application master would lose: set %s to false", key))
	}
	return task.Permanent(r.Err())
}

// masterConfPatience is far more than a master needs to write its configuration.
const masterConfPatience = time.Minute

// checkMaster wants to be sure that the master will keep what this attempt commits. The
// site files of its node may differ from those of this one.
func (w *worker) checkMaster(ctx context.Context) error {
	theirs, err := w.masterConf(ctx)
	if err != nil {
		return err
	}
	if w.clientCommits() {
		return checkMasterIsIdle(theirs, w.settings)
	}
	if w.id.Kind == task.Map && w.settings.Reduces > 0 {
		if err := checkRecovery(theirs); err != nil {
			return err
		}
	}
	return checkMasterCommitter(theirs, w.settings)
}

// masterConf reads the master's configuration. A master copies it to the job's directory
// as it starts, for the history server, and may not have finished doing so.
func (w *worker) masterConf(ctx context.Context) (theirs *conf.Configuration, err error) {
	dir, err := w.conf.Get("mapreduce.job.dir", "")
	if err != nil {
		return nil, err
	}
	name := fmt.Sprintf("%s/job_%s_%d_conf.xml", dir, w.id.Job, w.appAttempt)
	deadline := time.Now().Add(masterConfPatience)
	err = poll(ctx, func() (bool, error) {
		var err error
		theirs, err = w.readConf(ctx, name)
		if err != nil && time.Now().After(deadline) {
			return false, fmt.Errorf("read the application master's configuration: %w", err)
		}
		return err == nil, nil
	})
	return theirs, err
}

// readConf goes through a local copy, because a configuration reads only local files.
func (w *worker) readConf(ctx context.Context, name string) (*conf.Configuration, error) {
	remote, err := w.open(ctx, name)
	if err != nil {
		return nil, err
	}
	defer remote.Close() //nolint:errcheck // It was only read.
	local, err := os.CreateTemp(w.workDir, "master-*.xml")
	if err != nil {
		return nil, err
	}
	defer os.Remove(local.Name()) //nolint:errcheck // It goes with the container.
	_, err = io.Copy(local, remote)
	if err = errors.Join(err, local.Close()); err != nil {
		return nil, err
	}
	c := conf.New()
	return c, c.AddResource(local.Name())
}

func (w *worker) open(ctx context.Context, name string) (io.ReadSeekCloser, error) {
	path, err := filesystem.ParsePath(name)
	if err != nil {
		return nil, err
	}
	return filesystem.Open(ctx, w.conf, path)
}
