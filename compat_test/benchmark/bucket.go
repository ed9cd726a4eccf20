//go:build linux

package main

import (
	"context"
	"errors"
	"log"
	"os"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/compat_test/internal/measure"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/s3test"
	_ "github.com/howdah-mr/howdah/s3" // for s3a:// paths
)

// latency is what the relay adds to each request.
const latency = 30 * time.Millisecond

// A bucket is on a server, which the sides reach only through a relay in this process.
type bucket struct {
	server *s3test.Server
	relay  *s3test.Relay
	dir    string // the server's
}

// startBucket returns a site whose own configuration leads past the relay.
func startBucket(ctx context.Context, parent string) (*site, error) {
	log.Print("starting an S3 server")
	if err := leaveAccount(); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(parent, "s3")
	if err != nil {
		return nil, err
	}
	server, err := s3test.Launch(ctx, s3test.Versity, dir)
	if err != nil {
		return nil, err
	}
	b := &bucket{server, server.LaunchRelay(), dir}
	b.relay.Delay(latency)
	s := &site{place: onS3, root: "s3a://" + server.Bucket, bucket: b, conf: conf.New()}
	server.Configure(s.conf)
	return s, nil
}

// leaveAccount hides the user's own account at Amazon from this process and its children.
func leaveAccount() error {
	isolated := s3test.Environment()
	os.Clearenv()
	var failures []error
	for _, entry := range isolated {
		name, value, _ := strings.Cut(entry, "=")
		failures = append(failures, os.Setenv(name, value))
	}
	return errors.Join(failures...)
}

func (b *bucket) close() error {
	b.relay.Close()
	b.server.Close()
	return os.RemoveAll(b.dir)
}

// traffic is what a side has cost the relay and the server, which share its cores.
type traffic struct {
	Requests            float64
	RelayCPU, ServerCPU float64 // in seconds
}

// watch returns the traffic while run runs.
func (b *bucket) watch(run func() error) (traffic, error) {
	b.relay.Clear()
	before, err := b.soFar()
	if err != nil {
		return traffic{}, err
	}
	if err := run(); err != nil {
		return traffic{}, err
	}
	after, err := b.soFar()
	return traffic{after.Requests, after.RelayCPU - before.RelayCPU, after.ServerCPU - before.ServerCPU}, err
}

func (b *bucket) soFar() (traffic, error) {
	relay, relayErr := measure.CPUSoFar(os.Getpid())
	server, serverErr := measure.CPUSoFar(b.server.PID)
	return traffic{float64(b.relay.Count()), relay, server}, errors.Join(relayErr, serverErr)
}
