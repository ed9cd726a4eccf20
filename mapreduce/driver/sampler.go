package driver

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/partition"
)

// WritePartitionFile is [partition.WritePartitionFile] for a job that has not been submitted.
//
// Java: InputSampler.writePartitionFile.
func (j *Job) WritePartitionFile(ctx context.Context, sampler partition.Sampler) error {
	job, err := prepare(ctx, j.conf)
	if err != nil {
		return err
	}
	return partition.WritePartitionFile(ctx, job, sampler)
}

// LocalSlots returns what a local job's ClusterStatus has for its number of trackers, of maps and of reducers: 1.
// If c names a cluster, it calls [lang.Unsupported].
func LocalSlots(c *conf.Configuration) int {
	if !isLocal(c) {
		lang.Unsupported("tell the size of the cluster")
	}
	return 1
}

func isLocal(c *conf.Configuration) bool {
	return lang.Must(c.GetTrimmed(settings.FrameworkKey, "local")) == "local"
}
