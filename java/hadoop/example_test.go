package hadoop_test

import (
	"context"
	"fmt"
	"os"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/java/hadoop"
	"github.com/howdah-mr/howdah/java/lang"
)

func ExampleFileSystem() {
	ctx, dir := context.Background(), hadoop.NewPath(lang.Must(os.MkdirTemp("", "example")))
	fs := lang.Must(hadoop.DefaultFileSystem(ctx, conf.New()))
	file := hadoop.Child(dir, "notes/today")
	for _, text := range []string{"the first text", "the next"} {
		out := lang.Must(fs.Create(ctx, file, true))
		lang.Throw(out.WriteText(text))
		lang.Throw(out.Close())
	}
	fmt.Println(lang.Must(fs.Status(ctx, file)).Length)
	fmt.Println(fs.Delete(ctx, dir, true))
	fmt.Println(fs.Delete(ctx, dir, true))
	// Output:
	// 8
	// true <nil>
	// false <nil>
}

func ExampleDefaulted() {
	c := conf.New()
	fmt.Println(c.GetInt("mapreduce.job.maps", 1))
	fmt.Println(hadoop.Defaulted(c, "mapreduce.job.maps").GetInt("mapreduce.job.maps", 1))
	// Output:
	// 1 <nil>
	// 2 <nil>
}
