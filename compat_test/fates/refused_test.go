package fates

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/internal/settings"
)

// refusal is a key that stops a use when it has a wrong value.
type refusal struct {
	key      string
	instance string // the key to try, if the one above is a pattern
	stops    use
	wrong    string
	harmless []string // besides Hadoop's default
	spares   []use    // These go on even with the wrong value, which could not change their result.
}

const (
	foreign        = "com.example.Foreign"
	emrCommitter   = oldPackage + "DirectFileOutputCommitter"
	lzoCodec       = "com.hadoop.compression.lzo.LzoCodec"
	workingDirKey  = "mapreduce.job.working.dir"
	manifestCommit = newLibrary + "output.committer.manifest.ManifestCommitterFactory"
)

var (
	javaMapper     = newOnYARN.with(values{"mapreduce.job.map.class": "Mine"})
	javaReducer    = newOnYARN.with(values{"mapreduce.job.reduce.class": "Mine"})
	oldJavaMapper  = newOnYARN.with(values{"mapred.mapper.class": "Mine"})
	oldJavaReducer = newOnYARN.with(values{"mapred.reducer.class": "Mine"})
	sequenceFiles  = newJob.with(values{"mapreduce.job.outputformat.class": newLibrary + "output.SequenceFileOutputFormat"})
	shufflingLZO   = newJob.with(values{"mapreduce.map.output.compress": "true", "mapreduce.map.output.compress.codec": lzoCodec})
	overloaded     = finding("hdfs://nn/a").with(values{"fs.hdfs.impl": settings.OverloadClass})
)

var refusals = []refusal{
	// File systems.
	{
		key: "fs.hdfs.impl", stops: finding("hdfs://nn/a"), wrong: foreign, spares: []use{newJob},
		harmless: []string{"org.apache.hadoop.hdfs.DistributedFileSystem", "org.apache.hadoop.hdfs.ViewDistributedFileSystem", settings.OverloadClass},
	},
	{
		key: "fs.viewfs.impl", stops: newOnYARN, wrong: foreign, spares: []use{newJob},
		harmless: []string{"org.apache.hadoop.fs.viewfs.ViewFileSystem", settings.OverloadClass},
	},
	{
		key: "fs.file.impl", stops: newJob, wrong: foreign, spares: []use{finding("hdfs://nn/a")},
		harmless: []string{"org.apache.hadoop.fs.LocalFileSystem", "org.apache.hadoop.fs.RawLocalFileSystem"},
	},
	{key: "fs.SCHEME.impl", instance: "fs.other.impl", stops: findingIfNamed, wrong: foreign, spares: []use{newJob, newOnYARN}},
	{
		key: "fs.viewfs.overload.scheme.target.SCHEME.impl", instance: "fs.viewfs.overload.scheme.target.hdfs.impl",
		stops: overloaded, wrong: foreign, spares: []use{finding("hdfs://nn/a")},
	},
	{
		key: "fs.viewfs.mounttable.config.loader.impl", stops: withAFileOfMounts, wrong: foreign, spares: []use{overloaded},
		harmless: []string{"org.apache.hadoop.fs.viewfs.HCFSMountTableConfigLoader"},
	},

	// A job's own Java code.
	{key: "mapreduce.job.map.class", stops: newJob, wrong: foreign, spares: []use{newOnYARN}},
	{key: "mapreduce.job.reduce.class", stops: newJob, wrong: foreign, spares: []use{newOnYARN}},
	{key: "mapreduce.job.combine.class", stops: newOnYARN, wrong: foreign, spares: []use{javaMapper}},
	{key: "mapred.mapper.class", stops: oldJob, wrong: foreign, spares: []use{oldOnYARN}},
	{key: "mapred.reducer.class", stops: oldJob, wrong: foreign, spares: []use{oldOnYARN}},
	{key: "mapred.combiner.class", stops: oldOnYARN, wrong: foreign, spares: []use{oldJavaMapper}},
	{key: "mapreduce.job.jar", stops: newJob, wrong: "job.jar"},
	{key: pathFilterKey, stops: newJob, wrong: foreign, harmless: []string{definedFilter}},
	{
		key: "mapreduce.join.keycomparator", stops: joining, wrong: foreign, spares: []use{newJob},
		harmless: []string{definedComparator, "org.apache.hadoop.io.LongWritable$DecreasingComparator"},
	},
	{key: "mapreduce.join.define.*", instance: "mapreduce.join.define.inner", stops: joining, wrong: foreign, spares: []use{newJob}},
	{key: "mapred.join.define.*", instance: "mapred.join.define.tbl", stops: joining, wrong: foreign, spares: []use{oldJob}},
	{
		key: "stream.recordreader.class", stops: streamingXML, wrong: foreign, spares: []use{oldJob},
		harmless: []string{xmlReader, oldPackage + "KeyValueLineRecordReader"},
	},

	// Parts of the framework.
	{
		key: "mapred.output.committer.class", stops: oldJob, wrong: foreign, spares: []use{newJob, newOnYARN, javaReducer},
		harmless: []string{oldPackage + "FileOutputCommitter", emrCommitter},
	},
	{key: "mapred.output.committer.class", stops: locally(oldCommitting), wrong: foreign, spares: []use{locally(committing)}},
	{key: "mapreduce.outputcommitter.factory.class", stops: locally(committing), wrong: foreign, spares: []use{locally(oldCommitting)}},
	{key: "mapred.output.committer.class", stops: oldJavaReducer, wrong: foreign, harmless: []string{emrCommitter}},
	{
		key: "mapreduce.outputcommitter.factory.class", stops: newJob, wrong: foreign, spares: []use{oldJob, oldOnYARN},
		harmless: []string{newLibrary + "output.FileOutputCommitterFactory", newLibrary + "output.DataprocFileOutputCommitterFactory"},
	},
	{
		key: "mapreduce.outputcommitter.factory.scheme.SCHEME", instance: "mapreduce.outputcommitter.factory.scheme.file",
		stops: newJob, wrong: foreign, harmless: []string{manifestCommit},
		spares: []use{oldJob, newOnYARN, newJob.with(values{"mapreduce.outputcommitter.factory.class": manifestCommit})},
	},
	{
		key: "mapred.map.runner.class", stops: oldJob, wrong: foreign, spares: []use{newJob, oldJavaMapper},
		harmless: []string{oldPackage + "MapRunner", oldPackage + "lib.MultithreadedMapRunner"},
	},
	{key: "mapred.map.runner.class", stops: locally(oldThreaded), wrong: foreign, harmless: []string{oldPackage + "lib.MultithreadedMapRunner"}},
	{
		key: "mapreduce.job.map.output.collector.class", stops: javaMapper, wrong: foreign, spares: []use{newJob, newOnYARN, javaReducer},
		harmless: []string{oldPackage + "nativetask.NativeMapOutputCollectorDelegator, " + oldPackage + "MapTask$MapOutputBuffer"},
	},
	{key: "mapreduce.job.reduce.shuffle.consumer.plugin.class", stops: javaReducer, wrong: foreign, spares: []use{newJob, newOnYARN, javaMapper}},
	{key: "mapreduce.map.skip.maxrecords", stops: oldJob, wrong: "9223372036854775807", spares: []use{newJob}},
	{key: "mapreduce.reduce.skip.maxgroups", stops: oldJob, wrong: "1", spares: []use{newJob}},
	{key: workingDirKey, stops: withARelativePath(oldJob), wrong: "/elsewhere", harmless: []string{"."}, spares: []use{oldJob, withARelativePath(newJob)}},

	// Formats and codecs.
	{
		key: "io.serializations", stops: sequenceFiles, wrong: "org.apache.hadoop.io.serializer.JavaSerialization", spares: []use{newJob, writingBytes},
		harmless: []string{foreign + ", org.apache.hadoop.io.serializer.WritableSerialization"},
	},
	{key: "io.serializations", stops: writingManyFiles("SequenceFile"), wrong: foreign, spares: []use{writingManyFiles("Text")}},
	{key: "stream.recordreader.slowmatch", stops: streamingXML, wrong: "true", harmless: []string{"false"}, spares: []use{oldJob}},
	{
		key: "io.compression.codecs", stops: reading("data.br", noise()), wrong: foreign,
		harmless: []string{"org.apache.hadoop.io.compress.GzipCodec,\n" + lzoCodec},
		spares:   []use{reading("data.txt", "a\x01b\x02c\x03\x00\r\n\xb9\xfe\n"), reading("data", noise()), reading("empty.br", "")},
	},
	{key: "io.compression.codecs", stops: reading("short.xz", "\xfd7zXZ\x00"), wrong: foreign},
	{key: "io.compression.codec.snappy.buffersize", stops: compressing("snappy"), wrong: "65536", harmless: []string{"1048576"}, spares: []use{newJob, compressing("lz4")}},
	{key: "io.compression.codec.lz4.buffersize", stops: compressing("lz4"), wrong: "65536", harmless: []string{"1048576"}, spares: []use{newJob, compressing("gzip")}},
	{key: "io.compression.codec.lzo.buffersize", stops: compressing("lzop"), wrong: "32768", harmless: []string{"262144"}, spares: []use{shufflingLZO, compressing("lz4")}},
	{key: "io.compression.codec.lzo.compressor", stops: compressing("lzo"), wrong: "LZO1Y_1", harmless: []string{"LZO1X_999"}, spares: []use{shufflingLZO}},
	{key: "io.compression.codec.lzo.decompressor", stops: compressing("lzo"), wrong: "LZO1Y", harmless: []string{"LZO1X_SAFE"}, spares: []use{shufflingLZO}},
	{
		key: "mapreduce.map.output.compress.codec", stops: newJob.with(values{"mapreduce.map.output.compress": "true"}),
		wrong: foreign, harmless: []string{lzoCodec}, spares: []use{newJob},
	},

	// What a job on YARN cannot do.
	{key: "mapreduce.job.encrypted-intermediate-data", stops: newOnYARN, wrong: "true", spares: []use{newJob}},
	{key: "mapreduce.job.reservation.id", stops: newOnYARN, wrong: "reservation_1_1", spares: []use{newJob}},
	{key: "mapreduce.job.am.node-label-expression", stops: newOnYARN, wrong: "core", spares: []use{newJob}},
	{key: "yarn.nodemanager.runtime.linux.sandbox-mode", stops: newOnYARN, wrong: "enforcing", harmless: []string{"permissive"}, spares: []use{newJob}},
	{key: "mapreduce.admin.user.env", stops: newOnYARN, wrong: "JAVA_HOME=/jdk", harmless: []string{"LD_LIBRARY_PATH=/native"}, spares: []use{newJob}},
	{key: "yarn.nodemanager.admin-env", stops: newOnYARN, wrong: "JAVA_HOME=/jdk", spares: []use{newJob}},
}

func TestOnlyAWrongValueIsRefusedAndByName(t *testing.T) {
	var questions []question
	for _, r := range refusals {
		questions = append(questions, question{Op: "default", Subject: cmp.Or(r.instance, r.key)})
	}
	for i, hadoopsDefault := range hadoop.Recorded[string](t, probe, "defaults", questions) {
		r, key := refusals[i], questions[i].Subject
		t.Run(key, func(t *testing.T) {
			if err := r.stops(t, values{key: r.wrong}); err == nil || !strings.Contains(err.Error(), key) {
				t.Errorf("%q gives the error %v", r.wrong, err)
			}
			for _, value := range append([]string{hadoopsDefault}, r.harmless...) {
				given := values{key: value}
				if value == "" { // A default with no value leaves the key unset.
					given = nil
				}
				if err := r.stops(t, given); err != nil {
					t.Errorf("%q is refused: %v", value, err)
				}
			}
			for n, spared := range r.spares {
				if err := spared(t, values{key: r.wrong}); err != nil {
					t.Errorf("use %d is not spared: %v", n, err)
				}
			}
		})
	}
}

// The refusals of a small buffer and of a working directory rest on what Hadoop is seen to do.
func TestRefusedValuesDoChangeHadoopsResult(t *testing.T) {
	var (
		questions []question
		want      []bool
	)
	ask := func(op, subject, key, value string, answer bool) {
		questions, want = append(questions, question{op, subject, values{key: value}}), append(want, answer)
	}
	for _, codec := range []string{"snappy", "lz4"} {
		ask("small buffer", codec, "io.compression.codec."+codec+".buffersize", "65536", false)
		ask("small buffer", codec, "io.compression.codec."+codec+".buffersize", "1048576", true)
	}
	ask("working directory", "old", workingDirKey, "/elsewhere", true)
	ask("working directory", "new", workingDirKey, "/elsewhere", false)
	for i, got := range hadoop.Recorded[bool](t, probe, "grounds", questions) {
		if got != want[i] {
			t.Errorf("%v: Hadoop answers %v", questions[i], got)
		}
	}
}

// findingIfNamed uses the scheme "other" if the settings have a class for it.
func findingIfNamed(t *testing.T, given values) error {
	if given["fs.other.impl"] == "" {
		return nil
	}
	return finding("other://bucket/a")(t, given)
}

func withAFileOfMounts(t *testing.T, given values) error {
	return overloaded(t, merged(values{"fs.viewfs.mounttable.path": tempFile(t, "table.1.xml", "<configuration/>")}, given))
}

func withARelativePath(job use) use {
	return func(t *testing.T, given values) error {
		return job(t, merged(values{inputKey: "doc.go"}, given))
	}
}

func reading(name, content string) use {
	return func(t *testing.T, given values) error {
		return newJob(t, merged(values{inputKey: tempFile(t, name, content)}, given))
	}
}

// noise looks as compressed data does.
func noise() string {
	data := make([]byte, 1000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // It never fails.
	return string(data)
}

func compressing(codec string) use {
	return newJob.with(values{compressKey: "true", compressKey + ".codec": codec})
}
