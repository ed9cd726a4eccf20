package fates

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const (
	newLibrary = "org.apache.hadoop.mapreduce.lib."
	oldPackage = "org.apache.hadoop.mapred."

	inputKey  = "mapreduce.input.fileinputformat.inputdir"
	outputKey = "mapreduce.output.fileoutputformat.outputdir"
)

// A use is something that a user does under the given settings. None reaches a network.
type use func(t *testing.T, given values) error

// with returns the same use under more settings, which those given to it override.
func (u use) with(base values) use {
	return func(t *testing.T, given values) error { return u(t, merged(base, given)) }
}

func merged(layers ...values) values {
	all := values{}
	for _, layer := range layers {
		for key, value := range layer {
			all[key] = value
		}
	}
	return all
}

func configure(given values) *conf.Configuration {
	c := conf.New()
	for key, value := range given {
		c.Set(key, value)
	}
	return c
}

// tempFile returns the path of a new file, as Hadoop spells it.
func tempFile(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o666))
	return fileURI(path)
}

// root is the directory of the module.
const root = "../.."

// contents returns, joined, the module's files that match any of the patterns.
func contents(t *testing.T, patterns ...string) string {
	var all strings.Builder
	for _, pattern := range patterns {
		files, err := filepath.Glob(filepath.Join(root, pattern))
		must(t, err)
		for _, file := range files {
			data, err := os.ReadFile(file)
			must(t, err)
			all.Write(data)
		}
	}
	return all.String()
}

func fileURI(path string) string { return "file:/" + strings.TrimPrefix(filepath.ToSlash(path), "/") }

func countWords(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetMapperClass(stock.TokenCounterMapper[writable.Long]())
	job.SetReducerClass(stock.IntSumReducer[writable.Text]())
	return nil
}

var (
	newAPI = mapreduce.Define("new", countWords)
	oldAPI = mapred.Define("old", func(job *mapred.JobConf[writable.Text, writable.Int]) error { return countWords(job.Spec) })

	newJob, oldJob       = locally(newAPI), locally(oldAPI)
	newOnYARN, oldOnYARN = untilSubmitted(newAPI), untilSubmitted(oldAPI)
)

// run runs a job over a small file, unless the settings name other input.
func run(t *testing.T, definition *mapreduce.Definition, given values) error {
	job, err := definition.NewJob(configure(merged(values{
		inputKey:                      tempFile(t, "words", "b a b\n"),
		"mapreduce.cluster.local.dir": t.TempDir(),
	}, given)))
	if err != nil {
		return err
	}
	return job.WaitForCompletion(t.Context(), false)
}

// locally runs a job to its end.
func locally(definition *mapreduce.Definition) use {
	return func(t *testing.T, given values) error {
		return run(t, definition, merged(values{outputKey: fileURI(t.TempDir()) + "/out"}, given))
	}
}

// untilSubmitted takes a job for YARN through all the client's checks. It needs no
// cluster: its file system is a view of a local directory, and it stops at the first step
// of the submission, where the program to be shipped turns out to be missing.
func untilSubmitted(definition *mapreduce.Definition) use {
	return func(t *testing.T, given values) error {
		const missing = "no-such-program"
		err := run(t, definition, merged(values{
			"mapreduce.framework.name":              "yarn",
			"fs.defaultFS":                          "viewfs://v",
			"fs.viewfs.mounttable.v.linkMergeSlash": fileURI(t.TempDir()),
			outputKey:                               "/out",
			"howdah.yarn.executable":                filepath.Join(t.TempDir(), missing),
			"yarn.resourcemanager.ha.enabled":       "true", // With no ids, there is no address to dial.
		}, given))
		switch {
		case err == nil:
			return errors.New("a job was submitted with no program")
		case strings.Contains(err.Error(), missing):
			return nil
		}
		return err
	}
}
