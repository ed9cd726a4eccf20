package s3formats

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/orc"
	"github.com/howdah-mr/howdah/io/parquet"
	"github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/avrojob"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/lzojob"
	"github.com/howdah-mr/howdah/mapreduce/orcjob"
	"github.com/howdah-mr/howdah/mapreduce/parquetjob"
)

// fetched returns how many ranges have been asked for since the last call, and their bytes.
func fetched(s site, relay *s3test.Relay) (requests int, bytes int64) {
	for _, request := range relay.Requests() {
		if request.Operation == "GetObject" {
			var first, last int64
			_, err := fmt.Sscanf(request.Header.Get("Range"), "bytes=%d-%d", &first, &last)
			s.must(err)
			requests, bytes = requests+1, bytes+last+1-first
		}
	}
	relay.Clear()
	return requests, bytes
}

func TestParquetFetchesOnlyItsColumns(t *testing.T) {
	t.Parallel()
	type wide struct{ A, B, C, D, E, F int64 }
	const rows, tail = 60_000, 64 << 10
	s, relay := onS3(t, s3test.Start(t))
	w, err := parquet.Create[wide](t.Context(), s.conf, s.path("wide"), parquet.Options{Codec: parquet.Uncompressed, RowGroupSize: 1 << 20, PageSize: 8 << 10})
	s.must(err)
	for range rows {
		s.must(w.Write(wide{rand.Int64(), rand.Int64(), rand.Int64(), rand.Int64(), rand.Int64(), rand.Int64()}))
	}
	s.must(w.Close())
	r, err := parquet.Open[wide](t.Context(), s.conf, s.path("wide"))
	s.must(err)
	groups := len(r.Footer().RowGroups)
	s.must(r.Close())

	for _, test := range []struct {
		columns []string
		ranges  int // in each row group
	}{
		{[]string{"A", "B", "C", "D", "E", "F"}, 1},
		{[]string{"B", "C"}, 1},
		{[]string{"A", "B", "E"}, 2},
	} {
		relay.Clear()
		printed(s, parquet.Read[record.Value](t.Context(), s.conf, s.name("wide"), parquet.Columns(test.columns...)))
		requests, bytes := fetched(s, relay)
		t.Logf("%v of %d row groups: %d requests for %d bytes", test.columns, groups, requests, bytes)
		if values := int64(8 * rows * len(test.columns)); requests > 1+groups*test.ranges || bytes > values*21/20+tail {
			t.Errorf("%v: that is too much for values of %d bytes", test.columns, values)
		}
	}
}

func TestORCFetchesOnlyItsColumns(t *testing.T) {
	t.Parallel()
	s, relay := onS3(t, s3test.Start(t))
	s.put("runs", paddedORC(s, "runs.orc"))
	r, err := orc.Open[record.Value](t.Context(), s.conf, s.path("runs"))
	s.must(err)
	footer := r.Footer()
	s.must(r.Close())

	relay.Clear()
	printed(s, orc.Read[record.Value](t.Context(), s.conf, s.name("runs")))
	requests, all := fetched(s, relay)
	printed(s, orc.Read[record.Value](t.Context(), s.conf, s.name("runs"), orc.Columns(footer.Type.Fields[0].Name)))
	_, one := fetched(s, relay)
	t.Logf("%d stripes: %d requests for %d bytes, and %d bytes for one column", len(footer.Stripes), requests, all, one)
	// The file's end takes one request. Each stripe takes one for its footer, and one for its streams.
	if requests > 1+2*len(footer.Stripes) || one >= all {
		t.Error("that is too much")
	}
}

func TestMapFileLookUpsReadLittle(t *testing.T) {
	t.Parallel()
	const records, lookUps = 100_000, 20
	s, relay := onS3(t, s3test.Start(t))
	w, err := mapfile.Create[writable.Int, text](t.Context(), s.conf, s.path("map"), mapfile.Options{Data: seqfile.Options{Compression: seqfile.NoCompression}})
	s.must(err)
	for key := range writable.Int(records) {
		s.must(w.Append(key, fmt.Appendf(nil, "%100d", key)))
	}
	s.must(w.Close())
	r, err := mapfile.Open[writable.Int, text](t.Context(), s.conf, s.path("map"))
	s.must(err)
	relay.Clear()
	for i := range writable.Int(lookUps) {
		key := i * 35_677 % records
		if value, _, err := r.Get(key); string(value) != fmt.Sprintf("%100d", key) {
			t.Errorf("%d has %q: %v", key, value, err)
		}
	}
	s.must(r.Close())
	requests, bytes := fetched(s, relay)
	t.Logf("%d look-ups: %d requests for %d bytes", lookUps, requests, bytes)
	if requests > 2*lookUps || bytes > lookUps*256<<10 {
		t.Error("that is too much")
	}
}

func TestPlanningCostsOnlyListings(t *testing.T) {
	t.Parallel()
	server := s3test.Start(t)
	s, relay := onS3(t, server)
	// Half of the files lie in directories of their own, and some are empty.
	const files = 1200
	for i := range files {
		dir := map[bool]string{true: fmt.Sprintf("day=%d/", i)}[i%2 == 0]
		server.Put(t, fmt.Sprintf("dir/in/%s%d%s", dir, i, []string{".lzo", ".avro", ""}[i%3]), make([]byte, i%7))
	}
	s = s.with("mapreduce.input.fileinputformat.input.dir.recursive=true", "fixedlengthinputformat.record.length=1")
	for _, pattern := range []string{"in", "in/day=*/*"} {
		c := s.conf.Clone()
		s.must(input.AddPaths(c, s.name(pattern)))
		for _, format := range []input.Format{
			input.Text{}, input.KeyValueText{}, input.CombineText{}, input.FixedLength{}, input.SequenceFile{}, input.SequenceFileAsText{},
			lzojob.TextInput{}, avrojob.KeyInput{}, avrojob.WrapperInput{}, parquetjob.Input{}, orcjob.Input{},
		} {
			relay.Clear()
			splits, err := format.Splits(t.Context(), c)
			if err != nil || len(splits) == 0 || relay.Count() > 15 {
				t.Errorf("%T on %s: %d splits from %d requests: %v", format, pattern, len(splits), relay.Count(), err)
			}
		}
	}
}
