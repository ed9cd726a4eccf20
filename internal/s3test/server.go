// Package s3test starts S3 servers on loopback for tests, and relays that record and disturb the
// requests to them.
package s3test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/s3"

	"github.com/howdah-mr/howdah/internal/s3test/memory"
)

// The only account of every server, and its region.
const (
	AccessKey = "dummy-access-key"
	SecretKey = "dummy-secret-key"
	Region    = "us-east-1"
)

// Kind names a server program.
type Kind string

// The kinds of server.
const (
	Memory  Kind = "memory"    // runs in this process, and checks no signature
	Versity Kind = "versitygw" // is installed if it is missing; cannot hold both of the keys a and a/b
	Seaweed Kind = "seaweedfs" // needs the program weed on the PATH
)

// Server is a running S3 server with one bucket.
type Server struct {
	Endpoint string // http://127.0.0.1:PORT
	Bucket   string
	Client   *s3.Client // leads straight to the server
	PID      int        // of the server's process; 0 for Memory

	stop   func()
	litter []string // files that the program leaves outside its directory
}

// Start starts a server with an empty bucket until the end of the test, and calls [Isolate]. The
// server is of the kind [Default].
func Start(t testing.TB) *Server {
	t.Helper()
	return StartKind(t, Default)
}

// StartKind is [Start] for a given kind of server.
func StartKind(t testing.TB, kind Kind) *Server {
	t.Helper()
	Isolate(t)
	dir := ""
	if kind != Memory {
		dir = t.TempDir()
	}
	server, err := Launch(t.Context(), kind, dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return server
}

// Launch starts a server that keeps its data and its log in dir, and runs until Close. The context
// limits only the start.
func Launch(ctx context.Context, kind Kind, dir string) (*Server, error) {
	s := &Server{Bucket: "bucket"}
	var err error
	switch kind {
	case Memory:
		err = s.runInMemory(ctx)
	case Versity:
		err = s.runVersity(ctx, dir)
	case Seaweed:
		err = s.runSeaweed(ctx, dir)
	default:
		err = fmt.Errorf("the kinds are %s, %s and %s", Memory, Versity, Seaweed)
	}
	if err != nil {
		s.Close()
		return nil, fmt.Errorf("starting the S3 server %s: %w", kind, err)
	}
	return s, nil
}

// Close stops the server.
func (s *Server) Close() {
	if s.stop != nil {
		s.stop()
	}
	for _, name := range s.litter {
		_ = os.Remove(name) // It may never have been made.
	}
}

func (s *Server) runInMemory(ctx context.Context) error {
	server := httptest.NewServer(&memory.Server{})
	s.stop = func() {
		server.CloseClientConnections()
		server.Close()
	}
	s.connect(server.URL)
	_, err := s.Client.CreateBucket(ctx, &s3.CreateBucketInput{Bucket: &s.Bucket})
	return err
}

func (s *Server) connect(endpoint string) {
	s.Endpoint = endpoint
	s.Client = s3.New(s3.Options{
		BaseEndpoint:               &endpoint,
		Region:                     Region,
		UsePathStyle:               true,
		Credentials:                credentials.NewStaticCredentialsProvider(AccessKey, SecretKey, ""),
		HTTPClient:                 &http.Client{Transport: transport},
		RequestChecksumCalculation: aws.RequestChecksumCalculationWhenRequired,
		ResponseChecksumValidation: aws.ResponseChecksumValidationWhenRequired,
	})
}
