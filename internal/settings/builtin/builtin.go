// Package builtin tells what Hadoop's getters find for a setting that nobody has set. Hadoop has a
// thousand built-in defaults, and Howdah keeps those that a job's own code may ask for.
package builtin

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/howdah-mr/howdah/conf"
)

// OffKey is set in a configuration that Java would have made without the defaults.
const OffKey = "howdah.no-defaults"

// A Fate is what is known of a setting's default.
type Fate int

const (
	// None is the fate of a setting that has no default, as those of a job's own have not.
	None Fate = iota
	// Known is the fate of one whose default is kept here.
	Known
	// Unknown is the fate of one of Hadoop's that may have a default, or that Hadoop may set by itself.
	Unknown
)

// Default returns the default of a setting, if that is Known.
func Default(name string) (string, Fate) {
	name = strings.TrimSpace(name)
	if current, deprecated := currentNames()[name]; deprecated {
		name = current
	}
	if value, ok := values[name]; ok {
		return value, Known
	}
	if startsWithAny(name, hadoops) && !startsWithAny(name, withoutDefaults) {
		return "", Unknown
	}
	return "", None
}

func startsWithAny(name string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

var currentNames = sync.OnceValue(func() map[string]string { return maps.Collect(conf.DeprecatedKeys()) })

const defaultCodec = "org.apache.hadoop.io.compress.DefaultCodec"

var values = map[string]string{
	"fs.defaultFS":                  "file:///",
	"hadoop.tmp.dir":                "/tmp/hadoop-${user.name}",
	"io.file.buffer.size":           "4096",
	"io.map.index.interval":         "128",
	"io.seqfile.compress.blocksize": "1000000",

	"mapreduce.framework.name":      "local",
	"mapreduce.job.maps":            "2",
	"mapreduce.job.queuename":       "default",
	"mapreduce.job.reduces":         "1",
	"mapreduce.task.io.sort.factor": "10",
	"mapreduce.task.io.sort.mb":     "100",
	"mapreduce.task.timeout":        "600000",

	"mapreduce.map.maxattempts":           "4",
	"mapreduce.map.memory.mb":             "-1",
	"mapreduce.map.output.compress":       "false",
	"mapreduce.map.output.compress.codec": defaultCodec,
	"mapreduce.map.speculative":           "true",
	"mapreduce.reduce.maxattempts":        "4",
	"mapreduce.reduce.memory.mb":          "-1",
	"mapreduce.reduce.speculative":        "true",

	"mapreduce.input.fileinputformat.list-status.num-threads": "1",
	"mapreduce.input.fileinputformat.split.minsize":           "0",
	"mapreduce.input.lineinputformat.linespermap":             "1",
	"mapreduce.output.fileoutputformat.compress":              "false",
	"mapreduce.output.fileoutputformat.compress.codec":        defaultCodec,
	"mapreduce.output.fileoutputformat.compress.type":         "RECORD",
}

// hadoops are the prefixes under which there are further defaults, or values that Hadoop sets.
var hadoops = []string{
	"adl.", "dfs.", "file.blocksize", "file.bytes-", "file.client-", "file.replication", "file.stream-", "fs.", "ftp.", "ha.", "hadoop.",
	"io.bytes.", "io.compression.codec.", "io.erasurecode.", "io.map.index.", "io.mapfile.", "io.seqfile.local.", "io.serializations", "io.skip.",
	"ipc.", "map.sort.class", "net.topology.", "nfs.", "rpc.metrics.", "seq.io.", "tfile.", "yarn.",
	"mapreduce.am.", "mapreduce.app-submission.", "mapreduce.client.", "mapreduce.cluster.", "mapreduce.fileoutputcommitter.",
	"mapreduce.ifile.", "mapreduce.job.", "mapreduce.jobhistory.", "mapreduce.jvm.", "mapreduce.map.", "mapreduce.outputcommitter.",
	"mapreduce.reduce.", "mapreduce.shuffle.", "mapreduce.task.",
	"mapred.combiner.class", "mapred.mapper.class", "mapred.partitioner.class", "mapred.reducer.class",
}

// withoutDefaults are the exceptions to hadoops.
var withoutDefaults = []string{
	"mapreduce.job.cache.archives", "mapreduce.job.cache.files", "mapreduce.job.name", "mapreduce.map.input.", "mapreduce.map.java.opts",
	"mapreduce.reduce.java.opts", "mapreduce.job.inputformat.class", "mapreduce.job.outputformat.class",
	"mapreduce.job.output.key.class", "mapreduce.job.output.value.class", "mapreduce.map.output.key.class", "mapreduce.map.output.value.class",
}
