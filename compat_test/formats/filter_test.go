package formats

import (
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/mapreduce/avrojob"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/orcjob"
	"github.com/howdah-mr/howdah/mapreduce/parquetjob"
)

// Java's formats of tables inherit the listing that TestReading compares.
func TestAPathFilterHoldsForTables(t *testing.T) {
	for _, test := range []struct {
		format    input.Format
		extension string
	}{
		{avrojob.KeyInput{}, ".avro"}, {avrojob.KeyValueInput{}, ".avro"}, {avrojob.WrapperInput{}, ".avro"},
		{parquetjob.Input{}, ".parquet"}, {orcjob.Input{}, ".orc"},
	} {
		// No format reads a file before its tasks do.
		all := files{"in/keep" + test.extension: "x", "in/drop" + test.extension: "x", "in/drop/keep" + test.extension: "x"}
		_, c := prepare(t, all, setting{
			settings.InputDirKey: "DIR/in", "mapreduce.input.fileinputformat.input.dir.recursive": "true",
			"mapreduce.input.pathFilter.class": "ReadProbe$Filter", "test.reject": "drop.*",
		})
		splits, err := test.format.Splits(t.Context(), c)
		if err != nil || len(splits) != 1 || !strings.Contains(splits[0].String(), "in/keep"+test.extension) {
			t.Errorf("%T: got %v and %v", test.format, splits, err)
		}
	}
}
