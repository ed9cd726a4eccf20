//go:build linux

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/workload"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// An input is a seeded file or directory, which is kept for later runs.
type input struct {
	name, label string
	size        int64 // before compression
	generate    func(ctx context.Context, path string, size int64) error
}

var (
	words           = input{"wordcount.txt", "512 MiB", 512 << 20, generateFor("wordcount")}
	keyedLines      = input{"sort.txt", "1 GiB", 1 << 30, generateFor("sort")}
	fewerKeyedLines = input{"sort-512mib.txt", "512 MiB", 512 << 20, generateFor("sort")}
	readings        = input{"maxtemp.txt", "512 MiB", 512 << 20, generateFor("maxtemp")}
	flows           = input{"province.txt", "512 MiB", 512 << 20, generateFor("province")}
	teraRows        = input{"terasort", "1 GB", 1e9, teragen}
	sequenceFiles   = input{"seqfiles", "512 MiB", 512 << 20, generateSequenceFiles}
	avroSales       = input{"sales-avro", "512 MiB", 512 << 20, workload.CreateSales}
	parquetSales    = input{"sales-parquet", "1 GiB", 1 << 30, generateParquet}
	nineReadings    = input{"nine-lines.txt", "nine lines", 0, copySample}
)

// shrunk returns an input of an n-th of the size.
func (in input) shrunk(n int64) input {
	if n > 1 && in.size > 0 {
		in.size /= n
		in.name, in.label = fmt.Sprint(in.size, "-", in.name), fmt.Sprintf("%.1f MiB", float64(in.size)/(1<<20))
	}
	return in
}

// obtain returns the input's path in dir, to which it is moved only once it is whole.
func (in input) obtain(ctx context.Context, dir, scratch string) (string, error) {
	path, draft := filepath.Join(dir, in.name), filepath.Join(scratch, in.name)
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	log.Printf("generating %s", path)
	if err := in.generate(ctx, draft, in.size); err != nil {
		return "", err
	}
	return path, os.Rename(draft, path)
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

func generateFor(job string) func(context.Context, string, int64) error {
	return func(_ context.Context, path string, size int64) error { return workload.Create(job, path, size) }
}

func teragen(ctx context.Context, path string, size int64) error {
	_, err := output(exec.CommandContext(ctx, "go", "run", howdahCommand, "example", "teragen",
		"-Dmapreduce.job.maps=2", strconv.FormatInt(size/teraRecordSize, 10), path))
	return err
}

// generateSequenceFiles writes four files, each of which fits in a block of HDFS.
func generateSequenceFiles(ctx context.Context, path string, size int64) error {
	const files = 4
	dir, err := filesystem.ParsePath(path)
	if err != nil {
		return err
	}
	next := workload.KeyedWords(seeded())
	for i := range files {
		if err := writeSequenceFile(ctx, dir.Join(fmt.Sprint("part-", i)), next, size/files); err != nil {
			return err
		}
	}
	return nil
}

func writeSequenceFile(ctx context.Context, path filesystem.Path, next workload.Lines, size int64) error {
	w, err := seqfile.Create[writable.Text, writable.Text](ctx, conf.New(), path,
		seqfile.Options{Compression: seqfile.BlockCompression, Codec: compress.Snappy})
	if err != nil {
		return err
	}
	for line := []byte(nil); size > 0 && err == nil; size -= int64(len(line)) {
		line = next(line[:0])
		key, value, _ := bytes.Cut(line[:len(line)-1], []byte("\t"))
		err = w.Append(key, value)
	}
	return errors.Join(err, w.Close())
}

// generateParquet has Java convert Avro files, so that the pages are laid out as those of real datasets.
func generateParquet(ctx context.Context, path string, size int64) (err error) {
	avroDir := path + ".avro"
	defer func() { err = errors.Join(err, os.RemoveAll(avroDir)) }()
	if err := workload.CreateSales(ctx, avroDir, size); err != nil {
		return err
	}
	options := append(localRunner(input{size: size}), "-Dparquet.compression=SNAPPY", "-Dhadoop.tmp.dir="+filepath.Join(avroDir, "_tmp"))
	jvm := hadoop.JVM{Flags: localJVM, Extras: salesExtras}
	cmd, err := jvm.Command(ctx, slices.Concat([]string{salesJobs}, options, []string{"convert", avroDir, path})...)
	if err == nil {
		_, err = output(cmd)
	}
	return err
}

func copySample(_ context.Context, path string, _ int64) error {
	text, err := os.ReadFile(source("../../examples/maxtemp/sample.txt"))
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o644)
}

// source returns the path of a file that is named from this package's directory.
func source(name string) string {
	_, thisFile, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(thisFile), name)
}
