package s3formats

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/examples/grep"
	"github.com/howdah-mr/howdah/examples/sort"
	"github.com/howdah-mr/howdah/examples/terasort"
	"github.com/howdah-mr/howdah/examples/wordcount"
	"github.com/howdah-mr/howdah/io/avro"
	"github.com/howdah-mr/howdah/io/bloommapfile"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/compress/lzo"
	"github.com/howdah-mr/howdah/io/filecopy"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/orc"
	"github.com/howdah-mr/howdah/io/parquet"
	"github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/avrojob"
	"github.com/howdah-mr/howdah/mapreduce/filecache"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/jobcontrol"
	"github.com/howdah-mr/howdah/mapreduce/join"
	"github.com/howdah-mr/howdah/mapreduce/lzojob"
	"github.com/howdah-mr/howdah/mapreduce/orcjob"
	"github.com/howdah-mr/howdah/mapreduce/output"
	"github.com/howdah-mr/howdah/mapreduce/parquetjob"
	"github.com/howdah-mr/howdah/mapreduce/partition"
)

type (
	text    = writable.Text
	null    = writable.Null
	toLines = mapreduce.Context[text, null]
)

const (
	maxSplit   = "mapreduce.input.fileinputformat.split.maxsize="
	reduces    = "mapreduce.job.reduces="
	compressed = "mapreduce.output.fileoutputformat.compress=true"
)

// printer defines a job that prints each record in the map that reads it, so its output shows the splits too.
func printer[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](format input.Format) *mapreduce.Definition {
	return mapreduce.Define(fmt.Sprintf("print %T", format), func(job *mapreduce.Spec[text, null]) error {
		job.SetInputFormatClass(format)
		job.SetMapperClass(mapreduce.MapperFunc[K, V, text, null, PK, PV](func(ctx *toLines, key K, value V) error {
			return ctx.Write(fmt.Appendf(nil, "%v %v", key, value), null{})
		}))
		job.SetNumReduceTasks(0)
		return nil
	})
}

// sorter defines a job that sorts a table into a format.
func sorter(format output.Format, partitioner ...mapreduce.PartitionerClass[text, text]) *mapreduce.Definition {
	return mapreduce.Define(fmt.Sprintf("sort to %T", format), func(job *mapreduce.Spec[text, text]) error {
		job.SetInputFormatClass(input.KeyValueText{})
		for _, class := range partitioner {
			job.SetPartitionerClass(class)
		}
		job.SetOutputFormatClass(format)
		return nil
	})
}

// copier defines a job that writes its records as it reads them.
func copier[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](from input.Format, to output.Format) *mapreduce.Definition {
	return mapreduce.Define[K, V, PK, PV](fmt.Sprintf("copy %T", from), func(job *mapreduce.Spec[K, V]) error {
		job.SetInputFormatClass(from)
		job.SetMapperClass(mapreduce.MapperFunc[K, V, K, V, PK, PV](func(ctx *mapreduce.Context[K, V], key K, value V) error {
			return ctx.Write(key, value)
		}))
		job.SetNumReduceTasks(0)
		job.SetOutputFormatClass(to)
		return nil
	})
}

type sale struct {
	Store string
	Cents int64
}

var (
	printText     = printer[writable.Long, text](input.Text{})
	printLZO      = printer[writable.Long, text](lzojob.TextInput{})
	printNLine    = printer[writable.Long, text](input.NLine{})
	printCombined = printer[writable.Long, text](input.CombineText{})
	printFixed    = printer[writable.Long, writable.Bytes](input.FixedLength{})
	printSequence = printer[text, text](input.SequenceFile{})
	printJoin     = printer[text, join.Pair[text, text]](join.Input{})
	printORC      = printer[null, record.Row[record.Value]](orcjob.Input{})
	toSequence    = sorter(output.SequenceFile{})
	toMapFile     = sorter(output.MapFile{})
	inTotalOrder  = sorter(output.Text{}, partition.TotalOrder[text, text]())
	copyAvro      = copier[avro.Key[sale], null](avrojob.KeyInput{}, avrojob.KeyOutput{})
	copyParquet   = copier[null, record.Row[sale]](parquetjob.Input{}, parquetjob.Output{})
)

func TestTextWithEachCodec(t *testing.T) {
	for _, codec := range []compress.Codec{compress.None, compress.Gzip, compress.Deflate, compress.BZip2, compress.Snappy, compress.LZ4, compress.Zstd, lzo.Lzop} {
		t.Run(codec.String(), func(t *testing.T) {
			compare(t, "key001999\tvalue", func(s site) string {
				s.put("in", table(2000))
				packing := s
				if codec != compress.None {
					packing = s.with(compressed, "mapreduce.output.fileoutputformat.compress.codec="+codec.JavaClass())
				}
				return packing.run(sort.Job, "in", "packed") + s.with(maxSplit+"15000").run(printText, "packed", "out")
			})
		})
	}
}

func TestBZip2Splits(t *testing.T) {
	compare(t, "== part-m-00002\n", func(s site) string {
		lines := table(3000)
		var streams []byte
		for piece := range slices.Chunk(lines, len(lines)/4) {
			streams = compress.BZip2.Compress(streams, piece)
		}
		s.put("in.bz2", streams)
		return s.with(fmt.Sprint(maxSplit, len(streams)/3)).run(printText, "in.bz2", "out")
	})
}

func TestLZOIndex(t *testing.T) {
	compare(t, "== part-m-00002\n", func(s site) string {
		s.put("in/indexed.lzo", lzo.Lzop.Compress(nil, bytes.Repeat([]byte(strings.Repeat("long ", 999)+"\n"), 120)))
		s.put("in/indexed.lzo.index", []byte("stale"))
		s.must(lzojob.WriteIndex(s.Context(), s.conf, s.path("in")))
		s.put("in/plain.lzo", lzo.Lzop.Compress(nil, table(3)))
		return s.dump("in") + s.with(maxSplit+"500").run(printLZO, "in", "out")
	})
}

func TestOtherSplitsOfText(t *testing.T) {
	compare(t, "== part-m-00003\n", func(s site) string {
		s.put("in/a", table(30))
		s.put("in/b", table(20))
		s.put("in/empty", nil)
		s.put("fixed", bytes.Repeat([]byte("0123456"), 100))
		return s.with("mapreduce.input.lineinputformat.linespermap=13").run(printNLine, "in", "nline") +
			s.run(printCombined, "in", "combined") +
			s.with("fixedlengthinputformat.record.length=10", maxSplit+"333").run(printFixed, "fixed", "records")
	})
}

func TestSequenceFile(t *testing.T) {
	for _, kind := range []string{"NONE", "RECORD", "BLOCK"} {
		t.Run(kind, func(t *testing.T) {
			compare(t, "key011999 value", func(s site) string {
				s.put("in", table(12000))
				s.with(compressed, "mapreduce.output.fileoutputformat.compress.type="+kind).run(toSequence, "in", "sequence")
				return printed(s, seqfile.Read[text, text](s.Context(), s.conf, s.name("sequence"))) +
					s.with(maxSplit+"110000").run(printSequence, "sequence", "out")
			})
		})
	}
}

func TestMapFile(t *testing.T) {
	compare(t, "value 7919 true", func(s site) string {
		s.put("in", table(1000))
		s.with(reduces+"3").run(toMapFile, "in", "maps")
		parts, err := mapfile.OpenParts[text, text](s.Context(), s.conf, s.path("maps"), nil)
		s.must(err)
		var found string
		for _, key := range []string{"key000999", "key000001", "key000500", "none"} {
			value, isThere, err := parts.Get(text(key))
			s.must(err)
			found += fmt.Sprintln(value, isThere)
		}
		s.must(parts.Close())
		return found + s.run(printSequence, "maps", "out")
	})
}

func TestBloomMapFile(t *testing.T) {
	compare(t, "0 false\n-2 true\n", func(s site) string {
		w, err := bloommapfile.Create[writable.Int, writable.Int](s.Context(), s.conf, s.path("bloom"), mapfile.Options{})
		s.must(err)
		for i := range writable.Int(500) {
			s.must(w.Append(2*i, -2*i))
		}
		s.must(w.Close())
		r, err := bloommapfile.Open[writable.Int, writable.Int](s.Context(), s.conf, s.path("bloom"))
		s.must(err)
		var found string
		for _, key := range []writable.Int{1, 2, 998, 1000} {
			value, isThere, err := r.Get(key)
			s.must(err)
			found += fmt.Sprintln(value, isThere)
		}
		s.must(r.Close())
		return found + s.dump("bloom/bloom")
	})
}

func sales(s site, write func(sale) error) {
	for i := range int64(20000) {
		s.must(write(sale{fmt.Sprint("store ", i), i * i}))
	}
}

func TestAvro(t *testing.T) {
	compare(t, "{store 19999 399960001}", func(s site) string {
		w, err := avro.Create[sale](s.Context(), s.conf, s.path("in.avro"), avro.Options{})
		s.must(err)
		sales(s, w.Append)
		s.must(w.Close())
		s.with(maxSplit+"100000").run(copyAvro, "in.avro", "out")
		return printed(s, avro.Read[sale](s.Context(), s.conf, s.name("out")))
	})
}

func TestParquet(t *testing.T) {
	compare(t, "{store 19999 399960001}", func(s site) string {
		w, err := parquet.Create[sale](s.Context(), s.conf, s.path("in.parquet"), parquet.Options{RowGroupSize: 100_000})
		s.must(err)
		sales(s, w.Write)
		s.must(w.Close())
		files := s.with(maxSplit+"150000").run(copyParquet, "in.parquet", "out")
		return printed(s, parquet.Read[sale](s.Context(), s.conf, s.name("out"))) + files
	})
}

func TestORC(t *testing.T) {
	compare(t, "== part-m-00001\n", func(s site) string {
		for _, name := range []string{"stripes.orc", "types-zstd.orc", "runs.orc"} {
			s.put("in/"+name, paddedORC(s, name))
		}
		return printed(s, orc.Read[record.Value](s.Context(), s.conf, s.name("in"))) +
			s.with(maxSplit+"60000").run(printORC, "in/stripes.orc", "out")
	})
}

// paddedORC returns a file that Java has written, with a gap after its stripes. So those are not
// among the last bytes, which are read with the footer.
func paddedORC(s site, name string) []byte {
	data, err := os.ReadFile(filepath.Join("../../io/orc/testdata", name))
	s.must(err)
	footer, err := orc.ReadFooter(bytes.NewReader(data))
	s.must(err)
	last := footer.Stripes[len(footer.Stripes)-1]
	return slices.Concat(data[:last.Offset+last.Size], make([]byte, 100_000), data[last.Offset+last.Size:])
}

func TestArchive(t *testing.T) {
	compare(t, "key000002\tvalue", func(s site) string {
		lines, columns := table(3), paddedORC(s, "stripes.orc")
		index := fmt.Sprintf("/ dir none 0 0 a b.orc \n/a file part-0 2 %d \n/b.orc file part-0 %d %d \n", len(lines), 2+len(lines), len(columns))
		s.put("x.har/_masterindex", fmt.Appendf(nil, "1 \n0 9 0 %d \n", len(index)))
		s.put("x.har/_index", []byte(index))
		s.put("x.har/part-0", slices.Concat([]byte(".."), lines, columns, []byte("..")))
		dir := s.path("x.har")
		archive := "har://" + dir.Scheme() + "-" + cmp.Or(dir.Authority(), "localhost") + dir.Path()
		job := s.job(printText, "", "out")
		job.AddInputPaths(archive + "/a")
		s.must(job.WaitForCompletion(s.Context(), false))
		return s.dump("out") + printed(s, orc.Read[record.Value](s.Context(), s.conf, archive+"/b.orc"))
	})
}

func TestJoin(t *testing.T) {
	compare(t, "key000019", func(s site) string {
		s.put("left/part", table(30))
		s.put("right/part", table(20))
		join.SetExpr(s.conf, join.Compose(join.OpInner, input.KeyValueText{}, s.name("left"), s.name("right")))
		return s.run(printJoin, "", "out")
	})
}

func TestTotalOrder(t *testing.T) {
	compare(t, "== part-r-00002\nkey", func(s site) string {
		s.put("in", table(3000))
		s.put("cuts", []byte("those of an earlier run"))
		job := s.with(reduces+"3", maxSplit+"20000").job(inTotalOrder, "in", "out")
		partition.SetPartitionFile(job.Configuration(), s.name("cuts"))
		s.must(partition.WritePartitionFile(s.Context(), job, partition.IntervalSampler{Freq: 0.1}))
		s.must(job.WaitForCompletion(s.Context(), false))
		return s.dump("out")
	})
}

type cacheReader struct{ found []byte }

func (r *cacheReader) Configure(c *conf.Configuration) error {
	for name, within := range map[string]string{"file": "", "tree": "deep/b", "zipped": "c"} {
		path, err := filecache.Path(c, name)
		if err != nil {
			return err
		}
		data, err := os.ReadFile(filepath.Join(path, within))
		if err != nil {
			return err
		}
		r.found = append(r.found, data...)
	}
	slices.Sort(r.found)
	return nil
}

func (r *cacheReader) Map(ctx *toLines, _ writable.Long, _ text) error {
	return ctx.Write(r.found, null{})
}

var readCache = mapreduce.Define("read the cache", func(job *mapreduce.Spec[text, null]) error {
	job.SetMapperClass(mapreduce.MapperOf(func() *cacheReader { return new(cacheReader) }))
	return nil
})

func TestDistributedCache(t *testing.T) {
	compare(t, "ABC\n", func(s site) string {
		var zipped bytes.Buffer
		archive := zip.NewWriter(&zipped)
		s.must(archive.AddFS(fstest.MapFS{"c": {Data: []byte("C")}}))
		s.must(archive.Close())
		s.put("c.zip", zipped.Bytes())
		s.put("a", []byte("A"))
		s.put("dir/deep/b", []byte("B"))
		s.must(filecache.AddFile(s.conf, s.name("a#file")))
		s.must(filecache.AddFile(s.conf, s.name("dir#tree")))
		s.must(filecache.AddArchive(s.conf, s.name("c.zip#zipped")))
		return s.run(readCache, "a", "out")
	})
}

// copyToWorkDir copies the directory that its line names among its side files, and then one file over another.
var copyToWorkDir = mapreduce.Define("copy side files", func(job *mapreduce.Spec[text, null]) error {
	job.SetMapperClass(mapreduce.MapperFunc(func(ctx *toLines, _ writable.Long, line text) error {
		from, err := filesystem.ParsePath(line.String())
		if err != nil {
			return err
		}
		work, err := ctx.WorkOutputPath()
		if err != nil {
			return err
		}
		return errors.Join(
			filecopy.Copy(ctx, ctx.Configuration(), from, work.Join("side"), filecopy.Options{Parallel: 2}),
			filecopy.Copy(ctx, ctx.Configuration(), from.Join("a"), work.Join("side/b"), filecopy.Options{Overwrite: true}),
			filecopy.Merge(ctx, ctx.Configuration(), from, work.Join("new/merged"), filecopy.MergeOptions{}))
	}))
	job.SetNumReduceTasks(0)
	return nil
})

func TestCopyIntoAWorkDirectory(t *testing.T) {
	compare(t, "== side/b\nA", func(s site) string {
		for _, name := range []string{"a", "b", "c", "deep/d"} {
			s.put("files/"+name, []byte(strings.ToUpper(name)))
		}
		s.put("in", []byte(s.name("files")))
		return s.run(copyToWorkDir, "in", "out")
	})
}

func TestTeraSort(t *testing.T) {
	compare(t, "checksum\t", func(s site) string {
		s.must(terasort.Gen.Run(s.Context(), s.conf.Clone(), []string{"3000", s.name("in")}))
		s.must(terasort.Sort.Run(s.Context(), s.with(reduces+"3").conf, []string{s.name("in"), s.name("sorted")}))
		s.must(terasort.Validate.Run(s.Context(), s.conf.Clone(), []string{s.name("sorted"), s.name("report")}))
		return s.dump("report") + s.dump("sorted/part-r-00001")
	})
}

func TestJobsThatFeedOneAnother(t *testing.T) {
	compare(t, "value\t50\n", func(s site) string {
		s.put("in", table(50))
		count := s.with(reduces+"2").job(wordcount.Job, "in", "counts")
		var control jobcontrol.Control
		control.AddJob(count)
		control.AddJob(s.job(sort.Job, "counts", "merged"), count)
		s.must(control.Run(s.Context()))
		s.must(grep.Tool.Run(s.Context(), s.conf.Clone(), []string{s.name("in"), s.name("matches"), "key0000[12]"}))
		return s.dump(".")
	})
}
