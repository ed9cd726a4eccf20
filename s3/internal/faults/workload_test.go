package faults

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

type (
	text        = writable.Text
	textSpec    = mapreduce.Spec[text, text]
	textContext = mapreduce.Context[text, text]
	textValues  = mapreduce.Values[text]

	// files maps names within a directory to contents.
	files map[string]string
)

func (f files) String() string {
	var described []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		described = append(described, fmt.Sprintf("%s (%d bytes, %.24q)", name, len(f[name]), f[name]))
	}
	return "[" + strings.Join(described, ", ") + "]"
}

// workload is a job with its input, and the files besides _SUCCESS that it must write.
type workload struct {
	name       string
	definition *mapreduce.Definition
	settings   []string // KEY=VALUE
	input      files
	output     files
}

func (w workload) with(settings ...string) workload {
	w.settings = slices.Concat(w.settings, settings)
	return w
}

const (
	success  = "_SUCCESS"
	noMarker = "mapreduce.fileoutputcommitter.marksuccessfuljobs=false"
)

// whole is what the output directory holds when the job has succeeded.
func (w workload) whole() files {
	whole := files{}
	maps.Copy(whole, w.output)
	if !slices.Contains(w.settings, noMarker) {
		whole[success] = ""
	}
	return whole
}

var definitions atomic.Int64

// define gives each job a new name, so that a test can run twice.
func define(setUp func(*textSpec)) *mapreduce.Definition {
	return mapreduce.Define(fmt.Sprint("job", definitions.Add(1)), func(job *textSpec) error {
		job.SetInputFormatClass(input.KeyValueText{})
		setUp(job)
		return nil
	})
}

// small has three maps, two reducers, a named output and a side file. Each file shows the author,
// so that the files of two jobs cannot be mistaken.
func small(author string) workload {
	return workload{
		name:       "small",
		definition: smallDefinition,
		settings:   []string{"author=" + author},
		input:      files{"1": "a\t1\nb\t2\n", "2": "b\t3\nc\t4\n", "3": "a\t5\nd\t6\n"},
		output: files{
			"part-r-00000":   "b\t" + author + "23\nd\t" + author + "6\n",
			"part-r-00001":   "a\t" + author + "15\nc\t" + author + "4\n",
			"noted-m-00001":  "c\t" + author + "\n",
			"side/" + author: "by " + author,
		},
	}
}

var (
	smallDefinition = define(setUpSmall)
	noted           = mapreduce.NewNamedOutput[text, text]("noted", output.Text{})
)

func setUpSmall(job *textSpec) {
	job.AddNamedOutput(noted)
	job.SetMapperClass(mapreduce.MapperFunc(mapSmall))
	job.SetPartitionerClass(mapreduce.PartitionerFunc(func(key, _ text, n int) int { return int(key[0]) % n }))
	job.SetReducerClass(mapreduce.ReducerFunc(reduceSmall))
	job.SetNumReduceTasks(2)
}

func authorOf(ctx *textContext) string {
	author, _ := ctx.Configuration().GetRaw("author")
	return author
}

func mapSmall(ctx *textContext, key, value text) error {
	if key.String() == "c" {
		if err := noted.Write(ctx, key, text(authorOf(ctx))); err != nil {
			return err
		}
	}
	return ctx.Write(key, value)
}

func reduceSmall(ctx *textContext, key *text, values textValues) error {
	author := authorOf(ctx)
	if key.String() == "d" {
		if err := writeSideFile(ctx, "side/"+author, "by "+author); err != nil {
			return err
		}
	}
	joined := text(author)
	for value := range values.All() {
		joined = append(joined, value...)
	}
	return ctx.Write(*key, joined)
}

func workDir(ctx *textContext) (filesystem.FileSystem, filesystem.Path, error) {
	dir, err := ctx.WorkOutputPath()
	if err != nil {
		return nil, dir, err
	}
	return filesystem.Get(ctx, ctx.Configuration(), dir)
}

func createSideFile(ctx *textContext, name string) (io.WriteCloser, error) {
	fsys, dir, err := workDir(ctx)
	if err != nil {
		return nil, err
	}
	if err := fsys.MkdirAll(ctx, dir.Join(name).Parent()); err != nil {
		return nil, err
	}
	return fsys.Create(ctx, dir.Join(name))
}

func writeSideFile(ctx *textContext, name, content string) error {
	file, err := createSideFile(ctx, name)
	if err != nil {
		return err
	}
	_, err = io.WriteString(file, content)
	return errors.Join(err, file.Close())
}

var copyDefinition = define(func(job *textSpec) { job.SetNumReduceTasks(0) })

// large copies a file that takes several requests to read, and two parts to write.
func large() workload {
	data := numberedLines(5<<20+100_000, "x")
	return workload{
		name:       "large",
		definition: copyDefinition,
		settings:   []string{"fs.s3a.multipart.size=5M"},
		input:      files{"1": data},
		output:     files{"part-m-00000": data},
	}
}

// numberedLines returns lines of 1,000 bytes.
func numberedLines(size int, letter string) string {
	var lines strings.Builder
	for lines.Len() < size {
		fmt.Fprintf(&lines, "%08d\t%s\n", lines.Len(), strings.Repeat(letter, 990))
	}
	return lines.String()
}

// empty succeeds without writing a file.
func empty() workload {
	return workload{name: "empty", definition: emptyDefinition, input: small("").input}
}

var emptyDefinition = define(func(job *textSpec) {
	job.SetMapperClass(mapreduce.MapperFunc(func(*textContext, text, text) error { return nil }))
	job.SetOutputFormatClass(output.Lazy{Format: output.Text{}})
})
