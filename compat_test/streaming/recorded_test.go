//go:build unix

package streaming

import (
	"archive/tar"
	"bytes"
	"errors"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// Hadoop leaves the order of a key's values to chance, so no pipeline here lets it show.

const (
	library = "org.apache.hadoop.mapred.lib."
	// show makes each byte of its input visible, whatever lines it has.
	show = "od -An -v -tx1"

	words     = "the quick brown fox\nthe lazy dog\n\nfox and dog\nthe end\n"
	pairs     = "b\t2\na\t1\tx\nc\n\td\ne\t\n"
	addresses = "11.12.1.2\n11.14.2.3\n11.11.4.1\n11.12.1.1\n11.14.2.2\n9.200.10.7\n11.12.10.0\n"
)

func recorded(t *testing.T, name string, pipelines ...pipeline) {
	t.Parallel()
	hadoops := hadoop.Recorded[outcome](t, probe, name, pipelines)
	for i, want := range hadoops {
		if want.Out == nil && name != "failures" {
			t.Errorf("%s: Hadoop refuses the command line, so the pipeline shows nothing", pipelines[i].Name)
		}
	}
	compare(t, pipelines, hadoops)
}

func TestPipelines(t *testing.T) {
	const sum = `awk -F "	" '{ n[$1] += $2 } END { for (w in n) print w FS n[w] | "sort" }'`
	recorded(t, "pipelines",
		newPipeline("cat and uniq", words+words, "-mapper cat", "-reducer uniq -c", "-numReduceTasks 2"),
		newPipeline("word count", words, "-mapper awk '{ for (i = 1; i <= NF; i++) print $i \"\\t1\" }'",
			"-combiner "+sum, "-reducer "+sum, "-numReduceTasks 3").with("in/b", "dog eat dog"),
		newPipeline("no reducer", pairs, "-mapper cat", "-reducer NONE", "-numReduceTasks 4").with("in/b", "z\n"),
		newPipeline("no reducers, whatever the command", pairs, "-mapper cat", "-reducer missing", "-numReduceTasks 0"),
		newPipeline("no commands", words),
		newPipeline("what a reducer is given", pairs, "-mapper cat", "-reducer sed 's/\t/<>/g'"),
		newPipeline("key-field partitioner", addresses, "-D stream.map.output.field.separator=.", "-D stream.num.map.output.key.fields=4",
			"-D map.output.key.field.separator=.", "-D mapreduce.partition.keypartitioner.options=-k1,2", "-D mapreduce.job.reduces=3",
			"-mapper cat", "-reducer cat", "-partitioner "+library+"KeyFieldBasedPartitioner"),
		newPipeline("key-field comparator", addresses, "-D mapreduce.job.output.key.comparator.class="+library+"KeyFieldBasedComparator",
			"-D stream.map.output.field.separator=.", "-D stream.num.map.output.key.fields=4", "-D mapreduce.map.output.key.field.separator=.",
			"-D mapreduce.partition.keycomparator.options=-k2,2nr -k3,3n -k4,4", "-mapper cat", "-reducer cat"),
		newPipeline("secondary sort by the old names", "a\t10\tx\nb\t2\ty\na\t9\tz\nb\t11\tw\nc\t1\n",
			"-mapper cat", "-reducer cat", "-partitioner "+library+"KeyFieldBasedPartitioner", "-jobconf mapred.reduce.tasks=2",
			"-jobconf stream.num.map.output.key.fields=2", "-jobconf num.key.fields.for.partition=1",
			"-jobconf mapred.output.key.comparator.class=org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator",
			"-jobconf mapred.text.key.comparator.options=-k1,1 -k2,2n"),
		newPipeline("separators", "a::b::c::d\ne::f\ng:::h::\n", "-D stream.map.input.ignoreKey=false", "-D stream.map.input.field.separator=é",
			"-D stream.map.output.field.separator=::", "-D stream.num.map.output.key.fields=2", "-D stream.reduce.input.field.separator=,",
			"-D stream.reduce.output.field.separator=:", "-D stream.num.reduce.output.key.fields=2",
			"-D mapreduce.output.textoutputformat.separator=|", "-mapper cat", "-reducer cat"),
		newPipeline("an empty separator and no key fields", "b\tx\na\n", "-D stream.map.output.field.separator=",
			"-D stream.num.map.output.key.fields=0", "-mapper cat", "-reducer NONE"),
		newPipeline("awkward output", "x", `-mapper printf 'a\r\nb\rc\t\377\300\n\n\r\r\n\357\273\277d\t\000\nlast'`, "-reducer NONE"),
		newPipeline("awkward input", "\xef\xbb\xbfa\r\nb\r\xff\x00c\n\n \t ", "-mapper "+show, "-reducer NONE"),
		newPipeline("an empty file", "", "-mapper echo started", "-reducer cat"),
		newPipeline("reducers with no input", "a\n", "-mapper cat", "-numReduceTasks 3",
			"-reducer sh -c 'cat; echo total; echo reporter:counter:g,reducers,1 >&2'"),
		newPipeline("lazy output", "a\n", "-mapper cat", "-reducer cat", "-numReduceTasks 3", "-lazyOutput"),
		newPipeline("a combiner that changes keys", "b\na\nc\n", "-mapper cat", "-combiner sed 's/^/x/'", "-reducer cat"),
		newPipeline("splitting of commands", "", `-mapper printf <%s>\n a  "b 'c'"d'e "f"' '' $HOME * a\ b x|y `+"t\tab 'open end", "-reducer NONE"),
		newPipeline("quotes and repeats of options", "a\n", `--mapper "tr a b"`, "-mapper false", "-reducer NONE"),
		newPipeline("reporter lines", words, "-file DIR/report.sh", "-mapper report.sh", "-reducer report.sh").with("report.sh", `#!/bin/sh
while read -r line; do echo "reporter:counter:Lines,seen,1" >&2; echo "$line"; done
printf 'reporter:%s\n' 'counter: a , b ,+5 ' counter:g,minus,-3 counter:g,ends,1,, counter:g,few counter:g,a,b,1 counter:g,n,1.0 \
	'counter:g,blank, 1' counter:g,zero,0 counter:g,é,2 counter:g,,7 status:fine nonsense >&2
printf ' reporter:counter:g,indented,1\nreporter:counter:g,cr,1\rreporter:counter:g,last,1' >&2
`),
		newPipeline("another prefix", "", "-D stream.stderr.reporter.prefix=#", "-reducer NONE",
			`-mapper sh -c 'echo "#counter:g,new,1" >&2; echo reporter:counter:g,old,1 >&2'`),
	)
}

func TestSurroundings(t *testing.T) {
	const variables = `#!/bin/sh
cat >/dev/null
for name in mapreduce_map_input_file map_input_file mapreduce_map_input_start mapreduce_map_input_length map_input_length \
	mapreduce_task_partition mapred_task_partition mapreduce_task_ismap mapred_task_is_map mapreduce_task_attempt_id mapred_task_id \
	mapreduce_task_id mapred_tip_id mapreduce_job_id mapred_job_id mapreduce_job_maps mapreduce_job_reduces \
	mapreduce_task_output_dir mapred_work_output_dir mapreduce_output_fileoutputformat_outputdir \
	mapreduce_input_fileinputformat_inputdir mapreduce_framework_name fs_defaultFS \
	mapreduce_task_timeout stream_addenvironment my_key_ my_empty my_other A B C HADOOP_ROOT_LOGGER
do
	eval "value=\${$name-unset}"
	echo "$name=$value"
done | sed -e 's|:/.*/in|:IN|' -e 's|:/.*/out|:OUT|' -e 's/local[0-9]*_[0-9]*/local/g'
`
	recorded(t, "surroundings",
		newPipeline("environment of a mapper", "a\n", "-D my.keyé=v ${my-other}", "-D my-other=w", "-D my.empty=", "-files DIR/map-env.sh",
			"-cmdenv A=1=2", "-cmdenv B=two words C=3", "-cmdenv my_other=x", "-mapper map-env.sh", "-reducer NONE").with("map-env.sh", variables).with("in/b", "longer\n"),
		newPipeline("environment of a reducer", "a\n", "-files DIR/reduce-env.sh", "-mapper cat", "-reducer sh reduce-env.sh").with("reduce-env.sh", variables),
		newPipeline("truncated settings", "a\n", "-D stream.jobconf.truncate.limit=4", "-D long=éééééé", "-cmdenv own=123456",
			"-mapper sh -c 'echo $long $own'", "-reducer NONE"),
		newPipeline("files and archives", "a\n", "-files DIR/lists/stop.txt#stop", "-archives DIR/data.tar#data", "-file DIR/bin/shipped.sh",
			"-mapper DIR/bin/shipped.sh one", "-reducer NONE").
			with("bin/shipped.sh", "#!/bin/sh\ncat stop data/inner/word; echo $1\n").with("lists/stop.txt", "the\n").with("data.tar", tarOf(t, "inner/word", "packed\n")),
		newPipeline("the old options for the cache", "a\n", "-cacheFile DIR/old.txt#old", "-cacheArchive DIR/old.tar#olds", "-mapper cat old olds/w", "-reducer NONE").
			with("old.txt", "file\n").with("old.tar", tarOf(t, "w", "archive\n")),
		newPipeline("a script with no #! line", "a\n", "-file DIR/bare.sh", "-mapper ./bare.sh", "-reducer NONE").with("bare.sh", "tr a b\n"),
		newPipeline("a side file", "a\n", "-mapper cat", "-reducer sh -c 'dir=${mapreduce_task_output_dir#file:}; mkdir -p $dir; cat >$dir/side'"),
	)
}

func tarOf(t *testing.T, name, content string) hadoop.Bytes {
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	must(t, w.WriteHeader(&tar.Header{Name: name, Size: int64(len(content)), Mode: 0o644}))
	_, err := w.Write([]byte(content))
	must(t, errors.Join(err, w.Close()))
	return hadoop.Bytes(archive.String())
}

func TestClasses(t *testing.T) {
	const (
		measures = "LongValueSum:n\t5\nLongValueSum:n\t-7\nlongvaluesum:m:x\t9223372036854775807\nlongvaluesum:m:x\t1\n" +
			"LongValueMax:hi\t-3\nLongValueMax:hi\t-9\nLongValueMin:lo\t3\nLongValueMin:lo\t+9\nDoubleValueSum:d\t0.1\nDoubleValueSum:d\t 2e-1d\n" +
			"DoubleValueSum:big\t2e23\nStringValueMax:s\t\uff5e\nStringValueMax:s\t😀\nStringValueMin:t\tb\nStringValueMin:t\ta\xff\nStringValueMin:\xff\t\n" +
			"UniqValueCount:u\ta\nUniqValueCount:u\tb\nUniqValueCount:u\ta\nUniqValueCount:u\tc\nUniqValueCount:u\t\xfe\nUniqValueCount:u\t\xff\n" +
			"ValueHistogram:h\ta\nValueHistogram:h\tb\t4\nValueHistogram:h\ta\nValueHistogram:h\tc\td\t7\n"
		textKeys  = "-D mapreduce.job.output.key.class=org.apache.hadoop.io.Text"
		longValue = "-D mapreduce.job.output.value.class=org.apache.hadoop.io.LongWritable"
		selection = library + "FieldSelectionMapReduce"
	)
	recorded(t, "classes",
		newPipeline("aggregate", measures, "-mapper cat", "-reducer aggregate", "-numReduceTasks 2").with("in/b", "LongValueSum:n\t1\nValueHistogram:h\tb\n"),
		newPipeline("the combiner of aggregate", "ValueHistogram:h\tb\nValueHistogram:h\ta\t2\nValueHistogram:h\tb\nUniqValueCount:u\tx\nUniqValueCount:u\tx\n",
			"-mapper cat", "-combiner "+library+"aggregate.ValueAggregatorCombiner", "-reducer sort"),
		newPipeline("aggregate with a bad number", "LongValueSum:n\t1.5\n", "-mapper cat", "-reducer aggregate"),
		newPipeline("aggregate with no function", "n\t1\n", "-mapper cat", "-reducer aggregate"),
		newPipeline("identities", pairs, textKeys, "-inputformat KeyValueTextInputFormat", "-mapper "+library+"IdentityMapper", "-reducer "+library+"IdentityReducer"),
		newPipeline("the identity before a script", words, "-mapper "+library+"IdentityMapper", "-reducer cat"),
		newPipeline("offsets to a script", words, "-D mapreduce.map.output.key.class=org.apache.hadoop.io.LongWritable", "-reducer cat", "-numReduceTasks 2"),
		newPipeline("inverse", words, "-mapper "+library+"InverseMapper", "-reducer NONE"),
		newPipeline("a class in a setting", words, "-D mapred.mapper.class="+library+"InverseMapper", "-reducer NONE"),
		newPipeline("options beat such settings", words, "-D mapred.mapper.class="+library+"InverseMapper", "-D mapred.reducer.class=Missing",
			"-D mapred.map.runner.class=Missing", "-mapper cat", "-reducer uniq -c"),
		newPipeline("tokens", words, textKeys, longValue, "-mapper "+library+"TokenCountMapper", "-combiner "+library+"LongSumReducer", "-reducer "+library+"LongSumReducer"),
		newPipeline("matches", words, "-D mapreduce.mapper.regex=o(.)", "-D mapreduce.mapper.regexmapper..group=1",
			"-D mapreduce.map.output.value.class=org.apache.hadoop.io.LongWritable", "-mapper "+library+"RegexMapper", "-reducer uniq -c"),
		newPipeline("field selection", "0-1-2-3-4-5\na-b\nx--y-z---\n", textKeys, "-D mapreduce.fieldsel.data.field.separator=-",
			"-D mapreduce.fieldsel.map.output.key.value.fields.spec=3,0-1:2,4-", "-D mapreduce.fieldsel.reduce.output.key.value.fields.spec=-1:5,2-",
			"-mapper "+selection, "-reducer "+selection),
		newPipeline("field selection with no key", pairs, textKeys, "-D mapreduce.fieldsel.map.output.key.value.fields.spec=:0-",
			"-D mapreduce.fieldsel.reduce.output.key.value.fields.spec=0-:0", "-inputformat KeyValueTextInputFormat", "-mapper "+selection, "-reducer "+selection),
		// Hadoop keeps this limit in a static field, so this job comes last.
		newPipeline("a limit on unique values", measures, "-D aggregate.max.num.unique.values=2", "-mapper grep -a Uniq.*[abc]$", "-reducer AGGREGATE"),
	)
}

func TestFormats(t *testing.T) {
	const (
		sequenceOutput = "-outputformat org.apache.hadoop.mapred.SequenceFileOutputFormat"
		binaryOutput   = "-outputformat org.apache.hadoop.mapred.SequenceFileAsBinaryOutputFormat"
	)
	sequence := sequenceFile(t)
	recorded(t, "formats",
		newPipeline("keys and values", pairs, "-inputformat org.apache.hadoop.mapred.KeyValueTextInputFormat", "-mapper sed 's/\t/<>/g'", "-reducer NONE"),
		newPipeline("two lines to a map", "a\nb\nc\n", "-D mapreduce.input.lineinputformat.linespermap=2", "-inputformat "+library+"NLineInputFormat", "-mapper cat", "-reducer cat"),
		newPipeline("a SequenceFile", sequence, "-inputformat SequenceFileInputFormat", "-mapper cat", "-reducer NONE"),
		newPipeline("a SequenceFile as text", sequence, "-inputformat SequenceFileAsTextInputFormat", "-mapper cat", "-reducer NONE"),
		newPipeline("a SequenceFile with no script", sequence, "-D mapreduce.job.output.key.class=org.apache.hadoop.io.IntWritable",
			"-D mapreduce.job.output.value.class=org.apache.hadoop.io.BytesWritable", "-inputformat SequenceFileInputFormat", sequenceOutput),
		newPipeline("either kind of file", sequence, "-inputformat AutoInputFormat", "-mapper cat", "-reducer cat").with("in/b", "some text\n").with("in/c", ""),
		newPipeline("XML", "<all><p>one\n</p> x <p>two</p></all>", "-inputreader StreamXmlRecordReader,begin=<p>,end=</p>", "-mapper cat", "-reducer NONE"),
		newPipeline("to a SequenceFile", pairs, "-mapper cat", "-reducer cat", sequenceOutput),
		newPipeline("to a SequenceFile of other classes", pairs, "-mapper cat", sequenceOutput),
		newPipeline("a binary copy", sequence, "-D mapreduce.job.output.key.class=org.apache.hadoop.io.IntWritable", "-numReduceTasks 0",
			"-inputformat org.apache.hadoop.mapred.SequenceFileAsBinaryInputFormat", binaryOutput),
		newPipeline("text to a binary file", pairs, "-mapper cat", "-reducer cat", binaryOutput),
		newPipeline("to nowhere", pairs, "-mapper cat", "-reducer cat", "-outputformat "+library+"NullOutputFormat"),
		newPipeline("keys only", pairs, "-D stream.map.output=keyonlytext", "-D stream.reduce.input=keyonlytext", "-D stream.reduce.output=keyonlytext", "-mapper cat", "-reducer cat"),
		newPipeline("keys only throughout", pairs, "-io keyonlytext", "-mapper cat", "-reducer NONE"),
		newPipeline("raw bytes in, text out", "a\nbc\n", "-D stream.map.input=rawbytes", "-mapper "+show, "-reducer NONE"),
		newPipeline("raw bytes", sequence, "-io rawbytes", "-inputformat SequenceFileInputFormat", "-mapper cat", "-reducer cat", "-numReduceTasks 2"),
		newPipeline("raw bytes that are cut short", "a\n", "-D stream.map.output=rawbytes", `-mapper printf '\0\0\0\1k\0\0\0\2v'`, "-reducer NONE"),
	)
}

func sequenceFile(t *testing.T) hadoop.Bytes {
	var file bytes.Buffer
	w, err := seqfile.NewWriter[writable.Int, writable.Bytes](&file, seqfile.Options{Compression: seqfile.NoCompression})
	must(t, err)
	must(t, errors.Join(w.Append(7, []byte("seven")), w.Append(-1, []byte("\xff\nb")), w.Append(3, nil), w.Close()))
	return hadoop.Bytes(withoutSyncMarker(t, file.Bytes()))
}

func TestFailures(t *testing.T) {
	const (
		line    = "a line of text, which is 40 bytes long.\n"
		lenient = "-D stream.non.zero.exit.is.failure=false"
		// Hadoop's buffer has room for so many lines, and with the pipe for far fewer than the second number.
		few, many = 3200, 20_000
	)
	recorded(t, "failures",
		newPipeline("a mapper fails", words, "-mapper sh -c 'cat; exit 3'"),
		newPipeline("a combiner fails", words, "-mapper cat", "-combiner false"),
		newPipeline("a reducer fails", words, "-mapper cat", "-reducer sh -c 'cat; exit 255'"),
		newPipeline("a reducer with no input fails", "", "-mapper cat", "-reducer grep x"),
		newPipeline("a mapper is killed", words, "-mapper sh -c 'kill -s KILL $$'"),
		newPipeline("a failure is allowed", words, lenient, "-mapper sh -c 'cat; exit 3'", "-reducer NONE"),
		newPipeline("a mapper reads none of a little", line, "-mapper true", "-reducer NONE").times(few),
		newPipeline("a mapper reads none of much", line, "-mapper true", "-reducer NONE").times(many),
		newPipeline("a mapper exits early", line, "-mapper head -n 1", "-reducer NONE").times(many),
		newPipeline("a mapper fails early", line, "-mapper sh -c 'exit 2'").times(many),
		newPipeline("an allowed failure comes early", line, lenient, "-mapper false").times(many),
		newPipeline("a mapper may exit early", line, "-D stream.minRecWrittenToEnableSkip_=0", "-mapper head -n 1", "-reducer NONE").times(many),
		newPipeline("a reducer reads little of a little", line, "-mapper cat", "-reducer head -n 1").times(few/2),
		newPipeline("a reducer exits early", line, "-mapper cat", "-reducer head -n 1").times(many),
		newPipeline("a mapper writes before it reads", line, `-mapper awk 'BEGIN { for (i = 0; i < 100000; i++) print "early" } { print "late" }'`, "-reducer uniq -c").times(many),
		newPipeline("a mapper floods its standard error", line, "-mapper sh -c 'cat >&2; echo done'", "-reducer NONE").times(many),
		newPipeline("too many counters", "a\n", "-reducer NONE", `-mapper awk 'BEGIN { for (i = 0; i < 200; i++) print "reporter:counter:g,c" i ",1" | "cat >&2" }'`),
		newPipeline("no such program", words, "-mapper no-such-program"),
		newPipeline("a script with CRLF", words, "-file DIR/crlf.sh", "-mapper crlf.sh").with("crlf.sh", "#!/bin/sh\r\ncat\r\n"),
		newPipeline("the output exists", words, "-mapper cat").with("out/old", "kept"),
		newPipeline("no such input", words, "-mapper cat", "-input DIR/missing"),
		newPipeline("no such file", words, "-mapper cat", "-file DIR/missing"),
		newPipeline("no such file in the cache", words, "-mapper cat", "-cacheFile DIR/missing#m"),
		newPipeline("no such class", words, "-mapper cat", "-partitioner Missing"),
		newPipeline("no such reader", words, "-mapper cat", "-inputreader StreamXmlRecord,begin=a,end=b"),
		newPipeline("no such option", words, "-mapper cat", "-reducers cat"),
		newPipeline("a generic option comes late", words, "-mapper cat", "-D a=b"),
	)
}
