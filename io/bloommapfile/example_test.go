package bloommapfile_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/howdah-mr/howdah/io/bloommapfile"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/writable"
)

func Example() {
	name, err := os.MkdirTemp("", "example")
	check(err)
	defer os.RemoveAll(name) //nolint:errcheck // It is temporary.
	dir, err := filesystem.ParsePath(name + "/primes")
	check(err)

	ctx := context.Background()
	w, err := bloommapfile.Create[writable.Int, writable.Text](ctx, nil, dir, mapfile.Options{})
	check(err)
	check(errors.Join(w.Append(2, writable.Text("two")), w.Append(3, writable.Text("three")), w.Close()))

	r, err := bloommapfile.Open[writable.Int, writable.Text](ctx, nil, dir)
	check(err)
	fmt.Println(r.Get(3))
	fmt.Println(r.ProbablyHasKey(4))
	check(r.Close())
	// Output:
	// three true <nil>
	// false <nil>
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
