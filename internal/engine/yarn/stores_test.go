package yarn

import (
	"fmt"
	"testing"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/filesystem"
)

func parsePaths(t *testing.T, names ...string) (paths []filesystem.Path) {
	for _, name := range names {
		path, err := filesystem.ParsePath(name)
		if err != nil {
			t.Fatal(err)
		}
		paths = append(paths, path)
	}
	return paths
}

func TestBucketsAreFoundBehindArchives(t *testing.T) {
	got := bucketsOf(parsePaths(t, "hdfs://nn/a", "s3a://one/a/b", "s3a://one/c", "har://s3-two-2/x.har/a", "har://hdfs-nn:8020/x.har", "har://file-:/x.har")...)
	if fmt.Sprint(got) != "[s3a://one/ s3://two-2/]" {
		t.Errorf("got %v", got)
	}
}

func TestOnlyTheJavaSideThatWouldTouchS3IsRefused(t *testing.T) {
	paths := parsePaths(t, "s3a://bucket/", "hdfs://nn/out")
	bucket, hdfs := paths[0], paths[1]
	wantError(t, refuseJavaOnS3(task.MapSide, paths[:1], hdfs), "Java mapper in mapreduce.job.map.class")
	wantError(t, refuseJavaOnS3(task.ReduceSide, nil, bucket), "Java reducer in mapreduce.job.reduce.class")
	for _, err := range []error{
		refuseJavaOnS3(task.MapSide, nil, bucket), refuseJavaOnS3(task.ReduceSide, paths[:1], hdfs), refuseJavaOnS3(task.NoSide, paths[:1], bucket),
	} {
		if err != nil {
			t.Error(err)
		}
	}
}
