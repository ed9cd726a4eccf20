package main

import (
	"context"
	"log"
	"maps"
	"os"
	"path/filepath"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/internal/s3test"
)

type s3Flags struct{ besideHadoop, alone bool }

// serveS3 runs an S3 server and, unless that is to be alone, a cluster that knows of it.
func serveS3(ctx context.Context, options cluster.Options, dirs directories, alone bool) error {
	root := options.Dir
	if root == "" {
		temporary, err := os.MkdirTemp("", "howdah-s3-")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(temporary) }()
		root = temporary
	}
	root, err := filepath.Abs(root)
	if err != nil {
		return err
	}
	server, err := s3test.Launch(ctx, s3test.Versity, filepath.Join(root, "s3"))
	if err != nil {
		return err
	}
	defer server.Close()
	log.Printf("The S3 server is process %d at %s. Once all is ready, try:", server.PID, server.Endpoint)
	log.Printf("  howdah fs -put examples/province/sample.txt %s", server.Path("sample.txt"))
	log.Printf("  howdah example province %s %s", server.Path("sample.txt"), server.Path("out"))

	settings := server.Settings()
	hadoopDir := filepath.Join(root, "hadoop")
	if err := os.MkdirAll(hadoopDir, 0o755); err != nil {
		return err
	}
	if !alone {
		// The nodes share these site files, and the history would show any keys in them.
		delete(settings, "fs.s3a.access.key")
		delete(settings, "fs.s3a.secret.key")
		settings["fs.s3a.aws.credentials.provider"] = "software.amazon.awssdk.auth.credentials.EnvironmentVariableCredentialsProvider"
		maps.Copy(settings, options.Settings)
		options.Settings, options.Dir = settings, hadoopDir
		return serve(ctx, options, dirs, "AWS_ACCESS_KEY_ID="+s3test.AccessKey, "AWS_SECRET_ACCESS_KEY="+s3test.SecretKey)
	}
	maps.Copy(settings, options.Settings)
	if err := cluster.WriteClientConf(hadoopDir, settings); err != nil {
		return err
	}
	announce(server.Path(""), []string{"HADOOP_CONF_DIR=" + hadoopDir})
	<-ctx.Done()
	return nil
}
