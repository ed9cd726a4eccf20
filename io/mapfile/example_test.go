package mapfile_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/writable"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func Example() {
	ctx := context.Background()
	temp, err := os.MkdirTemp("", "ports")
	check(err)
	defer func() { check(os.RemoveAll(temp)) }()
	out, err := filesystem.ParsePath(temp)
	check(err)

	w, err := mapfile.Create[writable.Int, writable.Text](ctx, nil, out.Join("part-r-00000"), mapfile.Options{})
	check(err)
	check(w.Append(22, writable.Text("ssh")))
	check(w.Append(80, writable.Text("http")))
	check(w.Append(443, writable.Text("https")))
	check(w.Close())

	r, err := mapfile.Open[writable.Int, writable.Text](ctx, nil, out.Join("part-r-00000"))
	check(err)
	fmt.Println(r.Get(22))
	for record, err := range r.From(50) {
		check(err)
		fmt.Println(record.Key, record.Value)
	}
	check(r.Close())

	// The output of a job has a MapFile for each reducer.
	parts, err := mapfile.OpenParts[writable.Int, writable.Text](ctx, nil, out, nil)
	check(err)
	fmt.Println(parts.Get(443))
	check(parts.Close())
	// Output:
	// ssh true <nil>
	// 80 http
	// 443 https
	// https true <nil>
}
