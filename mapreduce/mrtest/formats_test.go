package mrtest_test

import (
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/join"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

var valuesOnly = output.Transform(output.Text{}, func(_, value writable.Text) (writable.Null, writable.Text, error) {
	return writable.Null{}, value, nil
})

// byYear is the job that compat_test/formats compares with Hadoop, but for the key "all".
var byYear = mapred.Define("by year", func(job *mapred.JobConf[writable.Text, writable.Text]) error {
	job.SetInputFormat(input.KeyValueText{})
	job.SetOutputFormat(output.Lazy{Format: output.Multiple[writable.Text, writable.Text]{
		Format: valuesOnly,
		GenerateFileNameForKeyValue: func(year, _ writable.Text, name string) (string, error) {
			if year.String() == "all" {
				return "all", nil
			}
			return year.String() + "/" + name, nil
		},
	}})
	return nil
})

func TestMultipleChoosesTheFilesAndTheRecords(t *testing.T) {
	in := mrtest.Lines("1950\tb", "1949\ta", "all\tc")
	result := mrtest.Run(t, byYear, in)
	if got, want := result.FileNames(), []string{"1949/part-00000", "1950/part-00000", "all"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	result.Want("a", "b", "c")
	result.Part(0).File("all").Want("c")
	mrtest.As[writable.Null, writable.Text](result.File("1950/part-00000")).WantRecords(mrtest.KV(writable.Null{}, writable.Text("b")))
	mrtest.CheckJob(t, byYear, in)

	wantFailure(t, func(t testing.TB) { mrtest.Run(t, byYear, in).File("1949") }, `there is no file "1949"`, "1949/part-00000")
	wantFailure(t, func(t testing.TB) { mrtest.Run(t, byYear, in).NamedOutput("all") }, "call File")
}

func TestMultipleFailsAsInARealJob(t *testing.T) {
	mrtest.Run(t, byYear, mrtest.Lines("../x\ta")).WantError("stay within it")
	mrtest.Run(t, byYear, mrtest.Lines("\ta")).WantError("stay within it")
	mrtest.Run(t, byYear, mrtest.Lines("all\ta"), mrtest.Lines("all\tb"), mrtest.Reducers(0)).WantError(`two tasks write the file "all"`)
}

var keyless = mapred.NewNamedOutput[writable.Text, writable.Text]("keyless", valuesOnly)

var withKeyless = mapred.Define("with keyless", func(job *mapred.JobConf[writable.Text, writable.Text]) error {
	job.SetInputFormat(input.KeyValueText{})
	job.AddNamedOutput(keyless)
	job.SetMapperClass(mapred.MapperFunc(func(key, value writable.Text, _ mapred.OutputCollector[writable.Text, writable.Text], r mapred.Reporter) error {
		return keyless.Collector(r).Collect(key, value)
	}))
	return nil
})

func TestANamedOutputTransformsItsRecords(t *testing.T) {
	mrtest.Run(t, withKeyless, mrtest.Lines("k\tv")).NamedOutput("keyless").Want("v")
}

var usersAndOrders = join.Outer(join.Table(input.KeyValueText{}, "users"), join.Table(input.SequenceFile{}, "orders"))

var joined = mapreduce.Define("joined", func(job *mapreduce.Spec[writable.Text, join.Pair[writable.Text, writable.Int]]) error {
	job.SetInputFormatClass(join.Input{})
	job.SetNumReduceTasks(0)
	join.SetExpr(job.Configuration(), usersAndOrders)
	return nil
})

func TestInputsAreTheTablesOfAJoin(t *testing.T) {
	orders := func(user string, n writable.Int) mrtest.Option {
		return mrtest.Group(writable.Text(user), n).FileName("orders")
	}
	mrtest.Run(t, joined,
		mrtest.Lines("ann\tOslo", "cid\tBern").FileName("users"), mrtest.Lines("bob\tRome").FileName("users"),
		orders("ann", 1), orders("bob", 2),
	).Want("ann\t[Oslo,1]", "cid\t[Bern,]", "bob\t[Rome,2]")
}
