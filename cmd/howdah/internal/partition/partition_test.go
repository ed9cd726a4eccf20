package partition

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/display"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// Hashes and partitions are compared with Hadoop's in compat_test.

// describe runs the command on a directory with a file for each of contents.
func describe(t *testing.T, options string, contents ...string) (string, error) {
	dir := t.TempDir()
	for i, content := range contents {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint("part-", i)), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var out strings.Builder
	err := Run(t.Context(), conf.New(), append(strings.Fields(options), dir), &out, func(err error) { t.Error(err) })
	return out.String(), err
}

// numbered returns n lines, each with a key of key(i).
func numbered(n int, key func(i int) int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "%d\tvalue\n", key(i))
	}
	return text.String()
}

func sequenceFile(t *testing.T, keyClass string, keys ...string) string {
	var file bytes.Buffer
	w, err := seqfile.NewRawWriter(&file, keyClass, "com.example.Value", seqfile.Options{Compression: seqfile.BlockCompression})
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range keys {
		err = errors.Join(err, w.Append([]byte(key), []byte("?")))
	}
	if err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return file.String()
}

const intClass, textClass = "org.apache.hadoop.io.IntWritable", "org.apache.hadoop.io.Text"

func TestDatasetReport(t *testing.T) {
	const want = `2,000 records in 2 files, with keys of IntWritable, hashed to 4 reducers

Reducer        Records   Share
      0            200   10.0%  #######
      1            400   20.0%  ##############
      2            200   10.0%  #######
      3          1,200   60.0%  ########################################

Reducer        Records   Share  Heaviest keys
      3          1,001   50.0%  "7"
      1            201   10.1%  "5"

Uneven: reducer 3 gets 2.40 times its share.

No reducer count or total order can spread the load: the key "7" alone has 50.0% of the records, and
one reducer gets them all. Shrink it with a combiner, or split it by adding a salt.
`
	got, err := describe(t, "-n 4 -type int", numbered(800, func(i int) int { return i }), strings.Repeat("7\n", 1000)+strings.Repeat("5\n", 200))
	if d := cmp.Diff(want, got); d != "" || err != nil {
		t.Error(err, d)
	}
}

func TestAdvice(t *testing.T) {
	for _, test := range []struct {
		options, data string
		want          []string
	}{
		{"-n 4", numbered(1000, func(i int) int { return i }), []string{"No key has more than 1 record.", "Even: the busiest reducer gets 1.00 times"}},
		{"-n 4", numbered(1000, func(i int) int { return 4 * i }), []string{
			"Uneven: reducer 0 gets 4.00 times", "5 reducers would even them out: the busiest would get 200 records",
			"A total order (TotalOrderPartitioner) would even out 4 reducers: the busiest would get 250 records",
		}},
		// Three reducers would be even, with 360 each.
		{"-n 4", numbered(1080, func(i int) int { return []int{0, 4, 8, 1, 2, 3, 5, 10, 15}[i%9] + 60*i }), []string{"reducer 0 gets 1.33 times", "7 reducers would"}},
		{"-n 2", numbered(3000, func(i int) int { return i % 3 * 2520 }), []string{"Neither a count from 2 to 10 nor a total order", "With a total order, the busiest would get 2,000"}},
		{"-n 4", numbered(1000, func(i int) int { return max(4*i, 1600) }), []string{`"1600" alone has 40.1%`, "A total order would still help: the busiest would get 401"}},
		{"-n 100", numbered(1000, func(i int) int { return i % 50 }), []string{"and 84 more, with 0 to 20 records each"}},
		{"-n 5", "1\n2\n", []string{"There are fewer records than reducers."}},
		{"-n 1", "1\n1\n", []string{`No line has "\t", so each is a key as a whole.`, "Even"}},
		{"-n 2", "", []string{"No records in 1 file."}},
	} {
		got, err := describe(t, "-type int "+test.options, test.data)
		for _, want := range test.want {
			if err != nil || !strings.Contains(strings.Join(strings.Fields(got), " "), want) {
				t.Errorf("want %q, got %v and\n%s", want, err, got)
			}
		}
	}
}

func TestTheSameKeysHoweverTheyAreSaved(t *testing.T) {
	const plain = "1\ta\n22\tb\tc\n22\n"
	integers := sequenceFile(t, intClass, "\x00\x00\x00\x01", "\x00\x00\x00\x16", "\x00\x00\x00\x16")
	texts := sequenceFile(t, textClass, "\x011", "\x0222", "\x0222")
	for options, forms := range map[string][]string{
		"-n 3": {
			texts, "\ufeff" + plain, strings.ReplaceAll(plain, "\n", "\r\n"), strings.ReplaceAll(plain, "\n", "\r"), strings.TrimSpace(plain),
			string(compress.Gzip.Compress(nil, []byte(plain))),
		},
		"-n 3 -type Text":        {integers},
		"-n 3 -type IntWritable": {integers, texts},
	} {
		want, err := describe(t, options, plain)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := describe(t, options+" -separator ;;", strings.ReplaceAll(plain, "\t", ";;")); got != want {
			t.Errorf("%s, with a separator: got %v and\n%s", options, err, got)
		}
		for _, form := range forms {
			if got, err := describe(t, options, form); got != want {
				t.Errorf("%s of %q: got %v and\n%s\nwant %s", options, form, err, got, want)
			}
		}
	}
}

func TestBadDatasets(t *testing.T) {
	integers := sequenceFile(t, intClass, "\x00\x00\x00\x01")
	for _, test := range []struct {
		options  string
		contents []string
		want     string
	}{
		{"-type int", []string{"1\n\n"}, `part-0 at line 2: "" is no IntWritable`},
		{"-type byte", []string{"128\n"}, "want an integer of 8 bits"},
		{"", []string{"a\n", integers}, "part-1 at record 1: the key is of " + intClass + ", but those before were of " + textClass},
		{"", []string{sequenceFile(t, "com.example.Key", "a")}, `cannot hash keys of "com.example.Key"`},
		{"", []string{sequenceFile(t, intClass, "a")}, "at record 1: cannot read " + intClass},
		{"", []string{integers[:len(integers)-1]}, "part-0 at offset"},
		{"", []string{"RCF\x01"}, "the format is RCFile"},
	} {
		if got, err := describe(t, "-n 2 "+test.options, test.contents...); got != "" || err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("want %q, got %v and %q", test.want, err, got)
		}
	}
}

// The keys are more than the summary and the sample can hold.
func TestSpreadAgainstCountingInAMap(t *testing.T) {
	const reducers, records = 7, 2 * sampleSize
	zipf := rand.NewZipf(rand.New(rand.NewPCG(1, 1)), 1.01, 20, 1<<20)
	keys, counts, hashed := make([]writable.Int, records), make(map[string]int64), make(loads, reducers)
	for i := range keys {
		keys[i] = writable.Int(zipf.Uint64())
		counts[keys[i].String()]++
		hashed[keys[i]%reducers]++
	}
	s, err := measure(reducers, func(visit func(key)) error {
		for i := range keys {
			visit(&keys[i])
		}
		return nil
	})
	if err != nil || len(counts) < 2*minCandidates {
		t.Fatal(err, len(counts))
	}
	if !slices.Equal(s.hashed, hashed) || s.ranged.skew(records) > 1.05 {
		t.Errorf("hashed %v, want %v; in a total order %v", s.hashed, hashed, s.ranged)
	}
	for _, k := range s.heaviest {
		if k.records != counts[k.text] {
			t.Errorf("%s has %d records, not %d", k.text, counts[k.text], k.records)
		}
		delete(counts, k.text)
	}
	for k, n := range counts {
		if n > s.light {
			t.Errorf("%s has %d records, but is not among the heaviest", k, n)
		}
	}
}

// FuzzKeys wants a key that has been parsed to print as text that gives it again.
func FuzzKeys(f *testing.F) {
	for i := range keyTypes {
		for _, text := range []string{"-7", "1e3", "NaN", "TRUE", "0a ff", strings.Repeat("0f", 16)} {
			f.Add(uint8(i), text)
		}
	}
	f.Fuzz(func(t *testing.T, index uint8, text string) {
		of := keyTypes[int(index)%len(keyTypes)]
		k, err := of.newParser()([]byte(strings.ToValidUTF8(text, "?")))
		if err != nil {
			return
		}
		printed := display.AppendText(nil, k, 0)
		again, err := of.newParser()(printed)
		if err != nil || again.HashCode() != k.HashCode() || !bytes.Equal(appendSortable(nil, again), appendSortable(nil, k)) {
			t.Errorf("%s: %q prints as %q, which gives %v, %v", of.class, text, printed, again, err)
		}
	})
}

func TestAnotherPartitionerIsRefused(t *testing.T) {
	c := conf.New()
	c.Set("mapreduce.job.partitioner.class", "org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedPartitioner")
	var out strings.Builder
	if err := Run(t.Context(), c, []string{"-n", "4", "key"}, &out, nil); err == nil || !strings.Contains(err.Error(), "only HashPartitioner") {
		t.Errorf("got %q, %v", &out, err)
	}
}

func TestLinesAreCutAsTheJobWroteThem(t *testing.T) {
	file := filepath.Join(t.TempDir(), "part")
	if err := os.WriteFile(file, []byte("1,a\n2,b\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	c := conf.New()
	c.Set("mapreduce.output.textoutputformat.separator", ",")
	var out strings.Builder
	if err := Run(t.Context(), c, []string{"-n", "2", "-type", "int", file}, &out, nil); err != nil || !strings.HasPrefix(out.String(), "2 records") {
		t.Errorf("got %q, %v", &out, err)
	}
}
