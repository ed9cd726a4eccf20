package hdfs_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/howdah-mr/howdah/conf"
	_ "github.com/howdah-mr/howdah/hdfs"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// This prints a file from the user's home directory, on the cluster that
// $HADOOP_CONF_DIR describes.
func Example() {
	ctx := context.Background()
	c, err := conf.Load()
	if err != nil {
		log.Fatal(err)
	}
	path, err := filesystem.ParsePath("out/part-r-00000")
	if err != nil {
		log.Fatal(err)
	}
	fsys, path, err := filesystem.Get(ctx, c, path)
	if err != nil {
		log.Fatal(err)
	}
	file, err := fsys.Open(ctx, path)
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if _, err := io.Copy(os.Stdout, file); err != nil {
		log.Print(err)
	}
}

// A mount table joins clusters under one root. Nothing connects before a file is used.
func Example_viewfs() {
	c := conf.New()
	c.Set("fs.defaultFS", "viewfs://company")
	c.Set("fs.viewfs.mounttable.company.link./data/logs", "hdfs://logs.example:8020/")
	c.Set("fs.viewfs.mounttable.company.link./user", "hdfs://homes.example:8020/user")

	path, err := filesystem.ParsePath("/data")
	if err != nil {
		log.Fatal(err)
	}
	fsys, path, err := filesystem.Get(context.Background(), c, path)
	if err != nil {
		log.Fatal(err)
	}
	status, err := fsys.Stat(context.Background(), path)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(status.Path, status.IsDir)
	// Output: viewfs://company/data true
}
