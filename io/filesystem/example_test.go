package filesystem_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
)

func ExampleParsePath() {
	dir, err := filesystem.ParsePath("hdfs://nn:8020/logs//2024/")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(dir.Scheme(), dir.Authority(), dir.Path())
	fmt.Println(dir.Join("12:00 100%.log"))
	// Output:
	// hdfs nn:8020 /logs/2024
	// hdfs://nn:8020/logs/2024/12:00 100%.log
}

func ExampleGlob() {
	ctx := context.Background()
	pattern, err := filesystem.ParsePath("testdata/{2023,2024}/*.log")
	if err != nil {
		log.Fatal(err)
	}
	fsys, _, err := filesystem.Get(ctx, conf.New(), pattern)
	if err != nil {
		log.Fatal(err)
	}
	files, err := filesystem.Glob(ctx, fsys, pattern)
	if err != nil {
		log.Fatal(err)
	}
	for _, file := range files {
		fmt.Println(file.Path.Parent().Name(), file.Path.Name(), file.Length)
	}
	// Output:
	// 2023 dec.log 4
	// 2024 jan.log 4
}

// unreadable is a file system whose files can be listed but not opened.
type unreadable struct{ filesystem.FileSystem }

func (unreadable) Open(_ context.Context, p filesystem.Path) (io.ReadSeekCloser, error) {
	return nil, &fs.PathError{Op: "open", Path: p.String(), Err: fs.ErrPermission}
}

// A test can inject faults by wrapping the local files under a scheme of its own.
func ExampleRegister() {
	filesystem.Register("unreadable", func(ctx context.Context, c *conf.Configuration, root filesystem.Path) (filesystem.FileSystem, error) {
		local, err := filesystem.NewLocal(ctx, c, root)
		return unreadable{local}, err
	})

	ctx, c := context.Background(), conf.New()
	c.Set("fs.defaultFS", "unreadable:///")
	path, err := filesystem.ParsePath("testdata/2023/dec.log")
	if err != nil {
		log.Fatal(err)
	}
	fsys, path, err := filesystem.Get(ctx, c, path)
	if err != nil {
		log.Fatal(err)
	}
	_, err = fsys.Open(ctx, path)
	fmt.Println(path.Scheme(), errors.Is(err, fs.ErrPermission))
	// Output: unreadable true
}
