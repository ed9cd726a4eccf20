package fates

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/lzojob"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

// honoured lists the keys that Howdah follows, each group with a use that reads them. What
// each key does is compared with Hadoop by the tests of its feature.
var honoured = []struct {
	readBy use
	keys   string
}{
	// Where paths lead.
	{finding("a"), `fs.defaultFS fs.local.block.size file.bytes-per-checksum fs.file.checksum.verify`},
	{finding("hdfs://nn/a"), `dfs.user.home.dir.prefix dfs.ha.namenodes.*
		hadoop.security.authentication hadoop.security.auth_to_local hadoop.security.auth_to_local.mechanism`},
	{finding("hdfs://nn/a").with(values{"dfs.ha.namenodes.nn": "one", "dfs.namenode.rpc-address.nn.one": "host:1"}), `dfs.namenode.rpc-address*`},
	{finding("hdfs://nn/a").with(values{"fs.hdfs.impl": settings.OverloadClass}), `fs.viewfs.mounttable* fs.viewfs.mounttable.path
		fs.viewfs.mounttable.default.name.key fs.viewfs.ignore.port.in.mount.table.name fs.viewfs.rename.strategy`},

	// How files are stored in HDFS.
	{finding("hdfs://nn/a"), `dfs.replication dfs.blocksize dfs.checksum.type dfs.bytes-per-checksum
		fs.permissions.umask-mode dfs.encrypt.data.transfer dfs.data.transfer.protection`},

	// What a job reads.
	{splitting(input.Text{}), `mapreduce.input.fileinputformat.inputdir mapreduce.input.fileinputformat.input.dir.recursive
		mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs
		mapreduce.input.fileinputformat.split.minsize mapreduce.input.fileinputformat.split.maxsize
		textinputformat.record.delimiter mapreduce.input.linerecordreader.line.maxlength`},
	{splitting(input.CombineText{}), `mapreduce.input.fileinputformat.split.minsize.per.node mapreduce.input.fileinputformat.split.minsize.per.rack`},
	{splitting(input.KeyValueText{}), `mapreduce.input.keyvaluelinerecordreader.key.value.separator`},
	{splitting(lzojob.TextInput{}), `lzo.text.input.format.ignore.nonlzo`},
	{splitting(input.NLine{}), `mapreduce.input.lineinputformat.linespermap`},
	{splitting(input.FixedLength{}).with(values{"fixedlengthinputformat.record.length": "1"}), `fixedlengthinputformat.record.length`},
	{splitting(input.XML{}).with(tags), `xmlinput.start xmlinput.end`},
	{streamingXML, `stream.recordreader.begin stream.recordreader.end`},
	{joining, `mapreduce.join.expr`},
	{newJob, `mapreduce.job.inputformat.class mapreduce.job.cache.files mapreduce.job.cache.archives`},
	{oldJob, `mapred.input.format.class mapreduce.job.maps`},
	{locally(grep).with(values{"mapreduce.mapper.regex": "a"}), `mapreduce.mapper.regex mapreduce.mapper.regexmapper..group`},
	{locally(threaded), `mapreduce.mapper.multithreadedmapper.threads`},
	{locally(oldThreaded), `mapreduce.mapper.multithreadedmapper.threads`},

	// Which part a key goes to, and in which order.
	{newJob, `mapreduce.job.reduces mapreduce.job.partitioner.class mapred.partitioner.class mapreduce.job.output.key.comparator.class
		mapreduce.job.output.group.comparator.class mapreduce.job.combiner.group.comparator.class`},
	{
		partitionedBy("KeyFieldBased").with(values{"mapreduce.job.output.key.comparator.class": newLibrary + "partition.KeyFieldBasedComparator"}),
		`mapreduce.partition.keypartitioner.options mapreduce.partition.keycomparator.options mapreduce.map.output.key.field.separator`,
	},
	{partitionedBy("Binary"), `mapreduce.partition.binarypartitioner.left.offset mapreduce.partition.binarypartitioner.right.offset`},
	{inTotalOrder, `mapreduce.totalorderpartitioner.path mapreduce.totalorderpartitioner.naturalorder mapreduce.totalorderpartitioner.trie.maxdepth`},

	// What a job writes.
	{newJob, `mapreduce.output.fileoutputformat.outputdir mapreduce.output.basename mapreduce.job.outputformat.class
		mapreduce.output.lazyoutputformat.outputformat mapreduce.output.textoutputformat.separator
		mapreduce.output.fileoutputformat.compress mapreduce.fileoutputcommitter.marksuccessfuljobs`},
	{oldJob, `mapred.output.format.class`},
	{
		newJob.with(values{"mapreduce.job.outputformat.class": newLibrary + "output.MapFileOutputFormat", compressKey: "true"}),
		`mapreduce.output.fileoutputformat.compress.codec mapreduce.output.fileoutputformat.compress.type
		io.seqfile.compress.blocksize io.map.index.interval`,
	},
	{writingASequenceFile, `io.seqfile.compression.type`},
	{writingABloomMapFile, `io.mapfile.bloom.size io.mapfile.bloom.error.rate hadoop.util.hash.type`},
	{writingBytes, `mapreduce.output.seqbinaryoutputformat.key.class mapreduce.output.seqbinaryoutputformat.value.class`},
	{writingManyFiles("Text"), `mapred.outputformat.numOfTrailingLegs`},

	// Where a job runs, and keeps its own files.
	{newJob, `mapreduce.framework.name mapreduce.cluster.local.dir`},
	{newOnYARN, `yarn.app.mapreduce.am.staging-dir mapreduce.map.failures.maxpercent mapreduce.reduce.failures.maxpercent`},
}

// instances has a key for each honoured pattern that is not a key itself.
var instances = values{
	"dfs.ha.namenodes.*":        "dfs.ha.namenodes.nn",
	"dfs.namenode.rpc-address*": "dfs.namenode.rpc-address.nn.one",
	"fs.viewfs.mounttable*":     "fs.viewfs.mounttable.nn.link./a",
}

const compressKey = "mapreduce.output.fileoutputformat.compress"

// unreadable gives a key a value that refers to a cycle, so that whoever reads it gets an error with its name.
func unreadable(key string) values {
	return values{key: "${cycle.one}", "cycle.one": "${cycle.two}", "cycle.two": "${cycle.one}"}
}

func TestEachHonouredKeyIsRead(t *testing.T) {
	for _, group := range honoured {
		// A use that failed anyway, or that read every key, would prove nothing.
		if err := group.readBy(t, unreadable("mapreduce.made.up")); err != nil {
			t.Errorf("the use of %s fails by itself: %v", group.keys, err)
		}
		for pattern := range strings.FieldsSeq(group.keys) {
			key := cmp.Or(instances[pattern], pattern)
			if err := group.readBy(t, unreadable(key)); err == nil || !strings.Contains(err.Error(), key) {
				t.Errorf("%s is not read: got the error %v", key, err)
			}
		}
	}
}

func TestAStaleChecksumIsIgnoredWhereHadoopIgnoresIt(t *testing.T) {
	questions := []question{{Op: "stale checksum"}, {Op: "stale checksum", Conf: values{"fs.file.checksum.verify": "false"}}}
	for i, hadoopReads := range hadoop.Recorded[bool](t, probe, "stale_checksum", questions) {
		c, name := configure(questions[i].Conf), filepath.Join(t.TempDir(), "stale")
		file, err := filesystem.Create(t.Context(), c, parse(t, fileURI(name)))
		must(t, err)
		_, err = file.Write([]byte("a"))
		must(t, cmp.Or(err, file.Close()))
		must(t, os.WriteFile(name, []byte("b"), 0o666))
		if err := newJob(t, merged(questions[i].Conf, values{inputKey: fileURI(name)})); (err == nil) != hadoopReads {
			t.Errorf("%v: got the error %v, but Hadoop reads the file: %v", questions[i].Conf, err, hadoopReads)
		}
	}
}

func parse(t *testing.T, name string) filesystem.Path {
	path, err := filesystem.ParsePath(name)
	must(t, err)
	return path
}

// finding looks for the file system of a path, which connects to nothing until it is used.
func finding(name string) use {
	return func(t *testing.T, given values) error {
		_, _, err := filesystem.Get(t.Context(), configure(given), parse(t, name))
		return err
	}
}

func splitting(format input.Format) use {
	return func(t *testing.T, given values) error {
		_, err := format.Splits(t.Context(), configure(merged(values{inputKey: tempFile(t, "lines", "a\n")}, given)))
		return err
	}
}

var grep = mapreduce.Define("grep", func(job *mapreduce.Spec[writable.Text, writable.Long]) error {
	job.SetMapperClass(stock.RegexMapper[writable.Long]())
	return nil
})

func partitionedBy(name string) use {
	return newJob.with(values{"mapreduce.job.reduces": "2", "mapreduce.job.partitioner.class": newLibrary + "partition." + name + "Partitioner"})
}

// writeKey makes a SequenceFile of one key, and returns its path.
func writeKey(t *testing.T, given values) (string, error) {
	name := fileURI(t.TempDir()) + "/keys"
	file, err := seqfile.Create[writable.Text, writable.Null](t.Context(), configure(given), parse(t, name), seqfile.Options{})
	if err != nil {
		return "", err
	}
	return name, cmp.Or(file.Append(writable.Text("b"), writable.Null{}), file.Close())
}

func writingASequenceFile(t *testing.T, given values) error {
	_, err := writeKey(t, given)
	return err
}

func inTotalOrder(t *testing.T, given values) error {
	cuts, err := writeKey(t, nil)
	must(t, err)
	return partitionedBy("TotalOrder")(t, merged(values{"mapreduce.totalorderpartitioner.path": cuts}, given))
}
