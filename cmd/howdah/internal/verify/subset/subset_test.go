package subset

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/datafile"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/avro"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/parquet"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type row struct{ N int64 }

// writeDataset writes the numbers 0 to 4 in each format that can be cut.
func writeDataset(t *testing.T, c *conf.Configuration, dir filesystem.Path) {
	ctx := t.Context()
	sequence := must(seqfile.Create[writable.Int, writable.Null](ctx, c, dir.Join("sequence"), seqfile.Options{Compression: seqfile.BlockCompression}))
	sorted := must(mapfile.Create[writable.Int, writable.Null](ctx, c, dir.Join("map"), mapfile.Options{}))
	avroRows := must(avro.Create[row](ctx, c, dir.Join("rows.avro"), avro.Options{}))
	parquetRows := must(parquet.Create[row](ctx, c, dir.Join("rows.parquet"), parquet.Options{}))
	var err error
	for n := range 5 {
		err = errors.Join(err, sequence.Append(writable.Int(n), writable.Null{}), sorted.Append(writable.Int(n), writable.Null{}),
			avroRows.Append(row{int64(n)}), parquetRows.Write(row{int64(n)}))
	}
	text := []byte("0\r\n1\r\n2\r\n3\r\n4")
	for name, data := range map[string][]byte{"lines": text, "lines.gz": compress.Gzip.Compress(nil, text), "_list": text} {
		err = errors.Join(err, os.WriteFile(dir.Join(name).Path(), data, 0o666))
	}
	if err := errors.Join(err, sequence.Close(), sorted.Close(), avroRows.Close(), parquetRows.Close()); err != nil {
		t.Fatal(err)
	}
}

// contents returns the records of each file that is not hidden.
func contents(t *testing.T, in *Input) map[string][]string {
	all := map[string][]string{}
	for _, f := range in.files {
		if f.role != holdsRecords {
			continue
		}
		records := must(datafile.OpenRecords(t.Context(), in.settings, f.fsys, f.FileStatus, datafile.AsOutput))
		for records.Next() {
			all[f.name] = append(all[f.name], fmt.Sprintf("%q %q %v", records.Key, records.Value, records.Row))
		}
		if records.Close(); records.Err() != nil {
			t.Fatal(records.Err())
		}
	}
	return all
}

func TestACopyHasTheSelectedRecordsOfEachFormat(t *testing.T) {
	ctx, c := t.Context(), conf.New()
	fsys, dir, err := filesystem.Get(ctx, c, must(filesystem.ParsePath(filepath.ToSlash(t.TempDir()))))
	if err != nil {
		t.Fatal(err)
	}
	writeDataset(t, c, dir.Join("data"))
	in := must(List(ctx, c, []string{dir.Join("data").String()}))
	all := must(in.All(ctx))
	var selection Selection
	for _, span := range all {
		selection = append(selection, Span{span.File, 1, 2}, Span{span.File, 3, 5})
	}
	if err := in.Copy(ctx, selection, fsys, dir.Join("copy")); err != nil || all.Len() != 6*5 {
		t.Fatal(all, err)
	}

	root := dir.Join("copy").Join(in.Roots()[0])
	copied := contents(t, must(List(ctx, c, []string{root.String()})))
	for name, records := range contents(t, in) {
		if want := []string{records[1], records[3], records[4]}; !slices.Equal(copied[name], want) {
			t.Errorf("%s: got %v, want %v", name, copied[name], want)
		}
	}
	if hidden := must(os.ReadFile(root.Join("_list").Path())); !strings.HasPrefix(string(hidden), "0\r\n1") {
		t.Errorf("the hidden file has %q", hidden)
	}
	sorted := must(mapfile.Open[writable.Int, writable.Null](ctx, c, root.Join("map")))
	if _, found, err := sorted.Get(3); !found || errors.Join(err, sorted.Close()) != nil {
		t.Errorf("looking a key up in the copy of the MapFile: %v, %v", found, err)
	}
}

func TestASampleIsEvenAndInOrder(t *testing.T) {
	all := Selection{{0, 0, 3}, {1, 10, 17}}
	drawn := map[Span]int{}
	const rounds, size = 5000, 4
	for seed := range uint64(rounds) {
		sample := all.Sample(size, seed)
		inOrder := slices.IsSortedFunc(sample, func(a, b Span) int { return int(a.From - b.From) })
		if len(slices.Compact(sample)) != size || !inOrder {
			t.Fatalf("seed %d: %v", seed, sample)
		}
		for _, record := range sample {
			drawn[record]++
		}
	}
	for file, number := range all.All() {
		if got, want := drawn[Span{file, number, number + 1}], rounds*size/10; got < want*9/10 || got > want*11/10 {
			t.Errorf("record %d was drawn %d times, want about %d", number, got, want)
		}
	}
}
