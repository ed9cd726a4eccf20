package join_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/join"
)

type (
	text        = writable.Text
	cityAndItem = join.Pair[text, text]
)

func deliver(ctx *mapreduce.Context[text, text], user text, joined cityAndItem) error {
	switch {
	case !joined.HasSecond:
		return ctx.Write(user, text("has ordered nothing"))
	case !joined.HasFirst:
		return ctx.Write(user, text("has no address"))
	}
	return ctx.Write(user, fmt.Appendf(nil, "gets %s in %s", joined.Second, joined.First))
}

var deliveries = mapreduce.Define("deliveries", func(job *mapreduce.Spec[text, text]) error {
	job.SetInputFormatClass(join.Input{})
	job.SetMapperClass(mapreduce.MapperFunc(deliver))
	job.SetNumReduceTasks(0)
	return nil
})

func Example() {
	dir, err := os.MkdirTemp("", "join")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	job, err := deliveries.NewJob(conf.New())
	if err != nil {
		log.Panic(err)
	}
	join.SetExpr(job.Configuration(), join.Compose(join.OpOuter, input.KeyValueText{}, "testdata/users", "testdata/orders"))
	job.SetOutputPath(filepath.Join(dir, "out"))
	if err := job.WaitForCompletion(context.Background(), false); err != nil {
		log.Panic(err)
	}
	for _, part := range []string{"part-m-00000", "part-m-00001"} {
		data, _ := os.ReadFile(filepath.Join(dir, "out", part))
		fmt.Print(string(data))
	}
	// Output:
	// ann	gets tea in Oslo
	// ann	gets jam in Oslo
	// cid	has ordered nothing
	// bob	gets ink in Rome
	// dan	has no address
}

func ExampleOverride() {
	latest := join.Override(join.Table(input.SequenceFile{}, "monday"), join.Table(input.SequenceFile{}, "tuesday"))
	fmt.Println(latest)
	// Output:
	// override(tbl(org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat,"monday"),tbl(org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat,"tuesday"))
}
