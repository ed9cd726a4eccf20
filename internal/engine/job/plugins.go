package job

import "github.com/howdah-mr/howdah/internal/engine/classes"

// The settings that replace a part of Hadoop's framework with another Java class.
const (
	oldCommitterKey     = "mapred.output.committer.class"
	committerFactoryKey = "mapreduce.outputcommitter.factory.class"
	schemeFactoryPrefix = "mapreduce.outputcommitter.factory.scheme."
	mapRunnerKey        = "mapred.map.runner.class"
	collectorKey        = "mapreduce.job.map.output.collector.class"
	shuffleConsumerKey  = "mapreduce.job.reduce.shuffle.consumer.plugin.class"
)

// The classes that those settings may name, each list with Hadoop's default first. None
// of them runs in a Go task. They are accepted because a job that succeeds with one has
// the same records in the same parts as with the default.
var (
	oldCommitters = []string{
		classes.OldPackage + "FileOutputCommitter",
		// Amazon EMR's site file names this one, which spares S3 the renames.
		classes.OldPackage + "DirectFileOutputCommitter",
	}
	committerFactories = []string{
		classes.LibraryPackage + "output.FileOutputCommitterFactory",
		classes.LibraryPackage + "output.DataprocFileOutputCommitterFactory",
		// Hadoop's own defaults name these for object stores. They also write a report into _SUCCESS.
		classes.LibraryPackage + "output.committer.manifest.ManifestCommitterFactory",
		"org.apache.hadoop.fs.azurebfs.commit.AzureManifestCommitterFactory",
		"org.apache.hadoop.fs.s3a.commit.S3ACommitterFactory",
		// That one chooses among these by fs.s3a.committer.name.
		"org.apache.hadoop.fs.s3a.commit.magic.MagicS3GuardCommitterFactory",
		"org.apache.hadoop.fs.s3a.commit.staging.DirectoryStagingCommitterFactory",
		"org.apache.hadoop.fs.s3a.commit.staging.PartitionedStagingCommitterFactory",
		"org.apache.hadoop.fs.s3a.commit.staging.StagingCommitterFactory",
	}
	mapRunners = []string{
		classes.OldPackage + "MapRunner",
		classes.OldPackage + "lib.MultithreadedMapRunner",
	}
	collectors = []string{
		classes.OldPackage + "MapTask$MapOutputBuffer",
		classes.OldPackage + "nativetask.NativeMapOutputCollectorDelegator",
	}
	shuffleConsumers = []string{"org.apache.hadoop.mapreduce.task.reduce.Shuffle"}
)
