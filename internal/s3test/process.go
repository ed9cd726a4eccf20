package s3test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
)

const (
	loopback     = "127.0.0.1"
	longestStart = 2 * time.Minute
)

// runProgram starts a server in dir/data, and waits until it has made the bucket.
func (s *Server) runProgram(ctx context.Context, dir, port, program string, arguments ...string) error {
	data := filepath.Join(dir, "data")
	if err := os.MkdirAll(data, 0o755); err != nil {
		return err
	}
	log, err := os.Create(filepath.Join(dir, "server.log"))
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	command := exec.Command(program, arguments...)
	command.Dir, command.Stdout, command.Stderr = data, log, log
	// Nothing of the machine's environment may configure the server. SeaweedFS takes its account from here.
	command.Env = append([]string{"HOME=" + data, "AWS_ACCESS_KEY_ID=" + AccessKey, "AWS_SECRET_ACCESS_KEY=" + SecretKey}, isolation...)
	command.SysProcAttr = dieWithParent()
	if err := command.Start(); err != nil {
		return err
	}

	s.PID = command.Process.Pid

	ctx, giveUp := context.WithTimeout(ctx, longestStart)
	defer giveUp()
	ended := make(chan struct{})
	go func() {
		_ = command.Wait() // The log says why.
		giveUp()
		close(ended)
	}()
	s.stop = func() {
		_ = command.Process.Kill() // It may have ended.
		<-ended
	}
	s.connect("http://" + loopback + ":" + port)
	if err := s.awaitBucket(ctx); err != nil {
		written, _ := os.ReadFile(log.Name())
		return fmt.Errorf("%w\nits log ends:\n%s", err, written[max(len(written)-2000, 0):])
	}
	return nil
}

func (s *Server) awaitBucket(ctx context.Context) error {
	once := func(o *s3.Options) { o.RetryMaxAttempts = 1 }
	for {
		_, err := s.Client.CreateBucket(ctx, &s3.CreateBucketInput{Bucket: &s.Bucket}, once)
		if _, exists := errors.AsType[*types.BucketAlreadyOwnedByYou](err); err == nil || exists {
			return nil
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(10 * time.Millisecond):
		}
	}
}
