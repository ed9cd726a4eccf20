package s3_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/filesystem"
	_ "github.com/howdah-mr/howdah/s3"
)

func Example() {
	ctx := context.Background()
	// This server stands in for S3. A real program finds these settings in core-site.xml.
	server, err := s3test.Launch(ctx, s3test.Memory, "")
	if err != nil {
		log.Fatal(err)
	}
	defer server.Close()
	c := new(conf.Configuration)
	c.Set("fs.s3a.endpoint", server.Endpoint)
	c.Set("fs.s3a.path.style.access", "true")
	c.Set("fs.s3a.access.key", s3test.AccessKey)
	c.Set("fs.s3a.secret.key", s3test.SecretKey)

	path, err := filesystem.ParsePath("s3a://" + server.Bucket + "/notes/hello.txt")
	if err != nil {
		log.Fatal(err)
	}
	out, err := filesystem.Create(ctx, c, path)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := fmt.Fprintln(out, "Hello, bucket"); err != nil {
		log.Fatal(err)
	}
	if err := out.Close(); err != nil { // The object appears only now.
		log.Fatal(err)
	}

	in, err := filesystem.Open(ctx, c, path)
	if err != nil {
		log.Fatal(err)
	}
	defer in.Close() //nolint:errcheck // It is only read.
	if _, err := io.Copy(os.Stdout, in); err != nil {
		log.Fatal(err)
	}
	// Output: Hello, bucket
}
